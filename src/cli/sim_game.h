/* One game of `sim`, played to its end with no screen. Any number can run at once. */
#ifndef HEXREACH_CLI_SIM_GAME_H
#define HEXREACH_CLI_SIM_GAME_H

#include "cli/progress_bar.h"
#include "cli/sim_result.h"

#include <stdatomic.h>

typedef struct {
    Pilot humans;
    int32_t last_turn;
    bool verify, counts;
    bool names_seed;                    /* in each event, to tell games apart */
    const char *save, *record, *events; /* files to write, or NULL */
    atomic_bool abandoned; /* set from any thread, to stop every game at the end of its turn */
} TrialPlan;

/* Set the first three, and zero the rest. */
typedef struct {
    Match *match;
    FILE *events;       /* or NULL */
    Progress *progress; /* of its turns, or NULL */
    Census census;      /* if the plan counts */
    Timing timing;
} Trial;

/* False, and why, if an invariant broke, a write failed or the plan was abandoned. */
bool trial_run(Trial *trial, const TrialPlan *plan, Line *why);
/* Its line of `sim --json`; a new object. */
json_t *trial_json(const Trial *trial, const TrialPlan *plan);
/* Frees the match too. */
void trial_free(Trial *trial);

#endif
