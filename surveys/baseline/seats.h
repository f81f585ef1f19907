/* Seats 1.0's AI in a match. */
#ifndef HEXREACH_BASELINE_SEATS_H
#define HEXREACH_BASELINE_SEATS_H

#include "match/match.h"

/* Plays a new match to its end, with 1.0's AI in `seats` and today's in the others. */
void baseline_play_match(Match *match, CivSet seats);

#endif
