/* What a simulated game came to: the line of `sim --json`, and its standings. */
#ifndef HEXREACH_CLI_SIM_RESULT_H
#define HEXREACH_CLI_SIM_RESULT_H

#include "cli/sim_event_counts.h"
#include "match/match.h"

typedef struct {
    double cpu_ms, worst_turn_ms;
} Timing;

/* A new object. */
json_t *result_json(const Match *match, const EventCounts *counts, Timing timing);
/* The same for a reader: how it ended, and the standings. To standard output. */
void result_print(const Match *match, Timing timing);

#endif
