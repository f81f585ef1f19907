/* One game of `sim`, played to its end with no screen. Any number can run at once. */
#ifndef HEXREACH_CLI_SIM_GAME_H
#define HEXREACH_CLI_SIM_GAME_H

#include "bot/bots.h"
#include "cli/progress_bar.h"
#include "cli/sim_result.h"

#include <stdatomic.h>

typedef struct {
    Controller humans;
    int32_t last_turn;
    bool verify, counts;
    BotOptions bots;
    const GameSetup *unrotated; /* the seats as they were asked for, if they rotate; or NULL */
    bool names_seed;            /* in each event, to tell games apart */
    const char *save, *record, *events; /* files to write, or NULL */
    atomic_bool abandoned; /* set from any thread, to stop every game at the end of its turn */
} SimOptions;

/* Set the first three, and zero the rest. */
typedef struct {
    Match *match;
    FILE *events;          /* or NULL */
    ProgressBar *progress; /* of the game's turns, or NULL */
    EventCounts totals;    /* if the plan counts */
    Timing timing;
} SimGame;

/* Where --rotate puts whoever was given `seat`. It depends on the seed alone, so that seeds can be
 * split among machines. Seed 1 moves nobody. */
int32_t rotated_seat(int32_t seat, int32_t seats, uint64_t seed);
/* False, and why, if an invariant broke, a bot or a write failed or the plan was abandoned. */
bool sim_game_run(SimGame *sim_game, const SimOptions *options, Line *why);
/* The game's line of `sim --json`; a new object. */
json_t *sim_game_json(const SimGame *sim_game, const SimOptions *options);
/* The `rules` of that line. */
Line rules_hash(const Rules *rules);
/* Frees the match too. */
void sim_game_free(SimGame *sim_game);

#endif
