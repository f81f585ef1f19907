/* Sending civilians and scouts about the map, and keeping them out of harm. */
#ifndef HEXREACH_BASELINE_ECONOMY_CIVILIAN_TRAVEL_H
#define HEXREACH_BASELINE_ECONOMY_CIVILIAN_TRAVEL_H

#include "economy_autobuild_steps.h"

#define NO_JOB ((Job){JOB_NONE, NONE})

/* A piece's errand, new and empty if it had none. Good until another piece's is asked for. */
Errand *old_errand_of(Steward *steward, PieceId piece);
void old_errand_set(Errand *errand, Hex target, Job job);
/* Drops the errand, and keeps everyone away from its target for so many turns. For any piece but a
 * worker, the target's surroundings are haunted too. */
void old_errand_give_up(Steward *steward, Errand *errand, int32_t turns);
/* Counts a turn lost, and gives the errand up after too many. */
void old_errand_hold_up(Steward *steward, Errand *errand);
/* Drops the errands of pieces that are gone or that a person has taken back, and places that need
 * be shunned no longer. A piece that was lost on its errand leaves the place haunted. */
void old_forget_old_errands(Steward *steward);
/* Whether a hex is shunned, or another piece than `piece` is bound for it. */
bool old_hex_is_spoken_for(const RealmMind *mind, Hex hex, PieceId piece);
/* Whether it is near a recent loss or failure. */
bool old_hex_is_haunted(const World *world, const RealmMind *mind, Hex hex);

/* Whether an enemy in sight could strike the piece on that hex before its next turn. */
bool old_is_exposed(const Steward *steward, const Piece *piece, Hex hex);
/* If the piece is exposed, runs for a city, a guard or open ground, and returns true. */
bool old_take_shelter(Steward *steward, PieceId piece);

/* Walks toward a hex, unless the way there is much longer than the distance. True if the piece
 * moved. */
bool old_approach(Steward *steward, PieceId piece, Hex goal, int32_t within);
/* The way to the errand's target as the last search, or NULL if there is none. */
const IdList *old_errand_way(Steward *steward, const Errand *errand, const Mover *mover);
/* Goes as far toward the target as is safe. Gives the errand up if there is no way, or if it has
 * been held up for too long. True if the piece is there. */
bool old_errand_travel(Steward *steward, Errand *errand);

#endif
