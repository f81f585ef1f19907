/* Sending civilians and scouts about the map, and keeping them out of harm. */
#ifndef HEXREACH_AI_ECONOMY_CIVILIAN_TRAVEL_H
#define HEXREACH_AI_ECONOMY_CIVILIAN_TRAVEL_H

#include "ai/economy/autobuild_steps.h"

#define NO_JOB ((Job){JOB_NONE, NONE})

/* A piece's errand, new and empty if it had none. Good until another piece's is asked for. */
PieceErrand *errand_of(AutobuildTurn *autobuild, PieceId piece);
void errand_set(PieceErrand *errand, Hex target, Job job);
/* Drops the errand, and keeps everyone away from its target for so many turns. For any piece but a
 * worker, the target's surroundings are avoided too. */
void errand_give_up(AutobuildTurn *autobuild, PieceErrand *errand, int32_t turns);
/* Counts a turn lost, and gives the errand up after too many. */
void errand_count_delay(AutobuildTurn *autobuild, PieceErrand *errand);
/* Drops the errands of pieces that are gone or that a person has taken back, and places that need
 * be shunned no longer. A piece that was lost on its errand leaves the place avoided. */
void forget_old_errands(AutobuildTurn *autobuild);
/* Whether a hex is shunned, or another piece than `piece` is bound for it. */
bool hex_is_reserved(const AutobuildMind *mind, Hex hex, PieceId piece);
/* Whether the hex is near a recent loss or failure. */
bool hex_is_near_recent_loss(const World *world, const AutobuildMind *mind, Hex hex);

/* Whether an enemy in sight could strike the piece on that hex before its next turn. */
bool is_exposed(const AutobuildTurn *autobuild, const Piece *piece, Hex hex);
/* If the piece is exposed, runs for a city, a guard or open ground, and returns true. */
bool take_shelter(AutobuildTurn *autobuild, PieceId piece);

/* Walks toward a hex, unless the way there is much longer than the distance. True if the piece
 * moved. */
bool approach(AutobuildTurn *autobuild, PieceId piece, Hex goal, int32_t within);
/* The way to the errand's target as the last search, or NULL if there is none. */
const IdList *errand_path(AutobuildTurn *autobuild, const PieceErrand *errand, const Mover *mover);
/* Goes as far toward the target as is safe. Gives the errand up if there is no way, or if it has
 * been held up for too long. True if the piece is there. */
bool errand_travel(AutobuildTurn *autobuild, PieceErrand *errand);

#endif
