/* Totals of a simulated game's events: the "counts" of `sim --json`. */
#ifndef HEXREACH_CLI_SIM_EVENT_COUNTS_H
#define HEXREACH_CLI_SIM_EVENT_COUNTS_H

#include "game/event.h"

#include <jansson.h>

/* Counts of what was heard, each by the id of a rule. A zeroed EventCounts is empty. */
typedef struct {
    IdList raised, kills, losses; /* soldiers by unit; a civilian counts as one */
    IdList waves, wave_soldiers;  /* by attack + 1, so that planned attacks come first */
    IdList buildings, goals, events;
} EventCounts;

void event_counts_add(EventCounts *counts, const Event *event);
/* A new object. */
json_t *event_counts_json(const Rules *rules, const EventCounts *counts);
void event_counts_free(EventCounts *counts);

#endif
