/* What a piece does when a person ends the turn without giving it orders. */
#ifndef HEXREACH_MATCH_DEFAULT_STANDING_ORDER_H
#define HEXREACH_MATCH_DEFAULT_STANDING_ORDER_H

#include "match/match.h"

enum { WARNING_TURNS = 4 }; /* before a wave is due */

/* The standing order that a piece with no orders takes up as the turn ends, or STANCE_NONE. Scouts
 * do not set out while a wave is nearly due. */
Stance default_stance_of(const MatchState *match, const Piece *piece);

/* Whether the piece has no stance, job, wave or post. */
bool is_without_orders(const Piece *piece);

#endif
