/* What a simulated game came to: the line of `sim --json`, and the counts that go into it. */
#ifndef HEXREACH_CLI_RESULT_H
#define HEXREACH_CLI_RESULT_H

#include "match/match.h"

#include <jansson.h>

/* Counts of what was heard, each by the id of a rule. A zeroed Census is empty. */
typedef struct {
    IdList raised, kills, losses; /* soldiers by unit; a civilian counts as one */
    IdList waves, wave_soldiers;  /* by attack + 1, so that planned attacks come first */
    IdList buildings, goals, events;
} Census;

void census_hear(Census *census, const Event *event);
void census_free(Census *census);

typedef struct {
    double cpu_ms, worst_turn_ms;
} Timing;

/* A new object. */
json_t *result_json(const Match *match, const Census *census, Timing timing);
/* The same for a reader: how it ended, and the standings. To standard output. */
void result_print(const Match *match, Timing timing);

#endif
