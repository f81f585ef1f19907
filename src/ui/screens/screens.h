/* The full screens other than the map. Each runs until the player leaves it or `ui->quitting` is
 * set, and shows its viewer nothing that is under the fog. */
#ifndef HEXREACH_UI_SCREENS_SCREENS_H
#define HEXREACH_UI_SCREENS_SCREENS_H

#include "store/run.h"
#include "ui/shell.h"

/* A game as somebody looks at it. All of it is only borrowed. */
typedef struct {
    const World *world;
    const Annals *annals;
    CivId viewer; /* NONE is a spectator */
    Match *match; /* takes the viewer's orders and gives advice; NULL to look and not touch */
} Vantage;

/* That of the person whose turn it is. */
static inline Vantage vantage_of(Match *match, CivId civ)
{
    return (Vantage){match_world(match), &match_state(match)->annals, civ, match};
}

/* Starts and continues runs until the player leaves. False if the rules do not load. */
bool show_title(Ui *ui, const RuleSources *sources);

/* Whether they are anything but the shipped data, a scenario aside. */
bool sources_are_modded(const RuleSources *sources);
/* How a scenario is played when it is not practised: the tutorial does not score. */
RunMode scenario_mode(const RuleSources *sources);

/* `city` may be NONE, for the first. It steps through all cities whose accounts the viewer may see,
 * and says so if there is none. */
void show_city(Ui *ui, const Vantage *vantage, CityId city);
/* In the next two, `civ` must be one whose accounts the viewer may see. */
void show_techs(Ui *ui, const Vantage *vantage, CivId civ);
/* Returns the group that the player wants to go to, or NONE. */
PieceId show_army(Ui *ui, const Vantage *vantage, CivId civ);

/* These two return the hex that the player wants to go to, or NONE. */
Hex show_world_map(Ui *ui, const Vantage *vantage, Hex cursor);
Hex show_log(Ui *ui, const Vantage *vantage);

/* Standings, the race for each victory, and charts over time. */
void show_charts(Ui *ui, const Vantage *vantage);
/* Opens at whatever the viewer knows to be on `hex`, or at the start if that is NONE. */
void show_encyclopedia(Ui *ui, const Vantage *vantage, Hex hex);

/* These two need a match. Each returns false if the player put off the choice. */
bool choose_relic(Ui *ui, const Vantage *vantage);
bool choose_promotion(Ui *ui, const Vantage *vantage, PieceId piece);

typedef enum {
    ENDING_LEAVE,
    ENDING_RETRY,   /* start the same rules and Setup again */
    ENDING_WATCH_ON /* offered only when COMMAND_PLAY_ON would be obeyed */
} Ending;

/* The end of a run, with its chronicle and replay. `trouble` is NULL, or why run_finish() failed.
 */
Ending show_ending(Ui *ui, const Vantage *vantage, const RunFacts *facts, const Legacy *legacy,
                   const char *trouble);

#endif
