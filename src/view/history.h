/* What a match remembers of its past: the news, and the standings at the end of each turn. */
#ifndef HEXREACH_VIEW_HISTORY_H
#define HEXREACH_VIEW_HISTORY_H

#include "game/event.h"

/* The oldest lesser news is dropped to keep within about this much. */
enum { MAX_RECENT_NEWS = 256 };

typedef enum {
    MEASURE_SCORE,
    MEASURE_CITIES,
    MEASURE_CITIZENS,
    MEASURE_SOLDIERS,
    MEASURE_TECHS,
    MEASURE_GOLD,
    MEASURE_COUNT
} Measure;

extern const char *const MEASURE_NAMES[];

typedef struct {
    /* Oldest first: all that is NEWS_EPIC to anyone, and recent news for the human seats. */
    ARRAY(Event) news;
    int32_t lesser;   /* how many of those are not epic */
    IdList standings; /* by turn, then civilization, then Measure */
} Annals;

extern const Schema ANNALS_SCHEMA;

void annals_note(Annals *annals, const World *world, const Event *event);
/* Records the standings of the turn that has just ended. */
void annals_close_turn(Annals *annals, const World *world);
/* For annals that are in range, and a restored world; if they are not possible, says why. */
bool annals_are_possible(const Annals *annals, const World *world, Line *fault);

/* How many turns have standings. */
int32_t annals_turns(const Annals *annals, const World *world);
/* For a turn from 1 to that. */
int32_t annals_standing(const Annals *annals, const World *world, int32_t turn, CivId civ,
                        Measure measure);
/* The same, as it is now. */
int32_t measure_of(const World *world, const Civ *civ, Measure measure);

#endif
