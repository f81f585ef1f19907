/* Seeded trials of saving. The tests run a few of each, and the survey many. */
#ifndef HEXREACH_TESTS_SUPPORT_SAVE_ROUND_TRIPS_H
#define HEXREACH_TESTS_SUPPORT_SAVE_ROUND_TRIPS_H

#include "store/run/current_run.h"
#include "support/fixture.h"

/* A generated game, with a person in each human seat and nothing played. */
Match *match_on(const Rules *rules, uint64_t seed, int32_t width, int32_t height, int32_t civs);
/* Ends the turn if a person's is open, and plays until one is again or the game is over. */
void next_turn(Match *match);

typedef enum { SAVED_BETWEEN_TURNS, SAVED_MID_TURN, SAVED_AT_END, SAVE_POINTS } SavePoint;

/* Plays a game of at most `turns` with the seed's own map type, difficulty, seats and random
 * commands, saves it at a random point, and plays both it and the loaded one to the end. False if
 * they differ. */
bool resume_trial(const Rules *rules, uint64_t seed, int32_t turns, SavePoint *point, Line *why);

typedef struct {
    int32_t kills, in_a_write, one_back, finished_runs, turns;
} KillTally;

/* Whether a kill left one of its files half written. */
bool run_was_in_a_write(const char *id);

/* Has another process play and finish runs, kills it after a random time, and continues from what
 * it left, so many times over. False if anything was lost. */
bool kill_trials(const Rules *rules, uint64_t seed, int32_t kills, KillTally *tally, Line *why);

#endif
