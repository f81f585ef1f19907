/* Victories, and the road to each, in English. */
#ifndef HEXREACH_TEXT_VICTORY_TEXT_H
#define HEXREACH_TEXT_VICTORY_TEXT_H

#include "game/victory.h"

/* "by conquest" */
Line victory_phrase(const Rules *rules, VictoryId victory);
/* "Finish the Beacon and hold 3 watchtowers, for 10 turns." */
Line victory_needs_line(const Rules *rules, VictoryId victory);
/* "stage 2 of 3, 1 of 3 towers"; "" if nothing of it is known. */
Line victory_progress_line(const Rules *rules, VictoryId victory, const VictoryProgress *progress);
/* "Conquest, Beacon or Endurance": those that are not won by goals. */
Line victory_names_line(const Rules *rules);
/* For a civilization that has a `claim_city`: "Beacon". */
const char *claim_name(const World *world, const Civ *civ);
/* And "wins in turn 96", "is paused, 1 tower short" or "would win about turn 110". */
Line claim_state_line(const World *world, const Civ *civ);

#endif
