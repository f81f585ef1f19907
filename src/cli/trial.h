/* One game of `sim`, played to its end with no screen. Any number can run at once. */
#ifndef HEXREACH_CLI_TRIAL_H
#define HEXREACH_CLI_TRIAL_H

#include "cli/progress.h"
#include "cli/result.h"

typedef struct {
    Pilot humans;
    int32_t last_turn;
    bool verify, counts;
    bool names_seed;           /* in each event, to tell games apart */
    const char *save, *record; /* files to write, or NULL */
} TrialPlan;

/* Set the first three, and zero the rest. */
typedef struct {
    Match *match;
    FILE *events;       /* or NULL */
    Progress *progress; /* of its turns, or NULL */
    Census census;      /* if the plan counts */
    Timing timing;
} Trial;

/* False, and why, if an invariant broke or a file could not be written. */
bool trial_run(Trial *trial, const TrialPlan *plan, Line *why);
/* Frees the match too. */
void trial_free(Trial *trial);

#endif
