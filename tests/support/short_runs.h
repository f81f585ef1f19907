/* Runs of a few turns, in the home that scratch_enter() made. Their replay is "turn 1\n" and so on.
 */
#ifndef HEXREACH_TESTS_SUPPORT_SHORT_RUNS_H
#define HEXREACH_TESTS_SUPPORT_SHORT_RUNS_H

#include "store/run/current_run.h"

/* A new one, with so many turns opened and on disk. */
OpenRun run_of(RunMode mode, int32_t turns);
/* Opens the next turn and saves it, without waiting for the disk. */
void run_on(OpenRun *game);
/* One that must resume in that turn. */
OpenRun run_resumed(const char *id, bool from_backup, int32_t turn);
void resign(Match *match);

/* The score table, which must be sound and hold so many. */
ScoreList table_of(int32_t count);
void assert_score_count(int32_t count);

#endif
