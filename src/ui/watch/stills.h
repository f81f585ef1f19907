/* The state of a live game in the middle of a civilization's turn. The AI cannot stop there, so
 * that turn is played again and copied as it goes by, which goes backward as easily as forward. */
#ifndef HEXREACH_UI_WATCH_STILLS_H
#define HEXREACH_UI_WATCH_STILLS_H

#include "store/replay/replay.h"

/* Where a moment falls. */
typedef struct {
    Moment moment;
    const Match *start; /* as its turn began */
    int32_t steps;      /* of match_step(), from there to the one in which it falls */
    int32_t events;     /* into that one, from 1 */
} Bearing;

typedef struct {
    Moment moment;    /* of turn 0 if there is none */
    MatchState state; /* restored only once it is shown */
} Still;

/* Of one game. A zeroed Stills holds none. */
typedef struct {
    Still shown, coming;
    Match *cursor; /* after `steps` of `turn`; or NULL */
    int32_t turn, steps;
    Match *again; /* a copy of the cursor, to be played and thrown away; or NULL */
    bool cold;    /* it is the barbarians' turn there, and their maps are yet to be drawn */
} Stills;

bool stills_hold(const Stills *stills, Moment moment);
/* Does a slice of the work for a moment that they do not hold. The one shown stays good. */
void stills_prepare(Stills *stills, Bearing bearing);
/* Does whatever work is left. Good until another is shown. */
const MatchState *stills_show(Stills *stills, Bearing bearing);
void stills_free(Stills *stills);

#endif
