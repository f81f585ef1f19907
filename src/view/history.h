/* What a match remembers of its past: the news, and the standings at the end of each turn. */
#ifndef HEXREACH_VIEW_HISTORY_H
#define HEXREACH_VIEW_HISTORY_H

#include "game/event.h"

/* The oldest lesser news is dropped to keep within about this much. */
enum { MAX_RECENT_NEWS = 256 };

typedef enum {
    MEASURE_SCORE,
    MEASURE_CITIES,
    MEASURE_CITIZENS,
    MEASURE_SOLDIERS,
    MEASURE_TECHS,
    MEASURE_GOLD,
    MEASURE_COUNT
} Statistic;

extern const char *const MEASURE_NAMES[];

typedef struct {
    /* Oldest first: all that is NEWS_EPIC to anyone, and recent news for the human seats. */
    ARRAY(Event) news;
    int32_t lesser;   /* how many of those are not epic */
    IdList standings; /* by turn, then civilization, then Statistic */
} History;

extern const Schema HISTORY_SCHEMA;

void history_add_event(History *history, const World *world, const Event *event);
/* Records the standings of the turn that has just ended. */
void history_close_turn(History *history, const World *world);
/* For history that are in range, and a restored world; if they are not possible, says why. */
bool history_is_valid(const History *history, const World *world, Line *fault);

/* How many turns have standings. */
int32_t history_turns(const History *history, const World *world);
/* For a turn from 1 to that. */
int32_t history_standing(const History *history, const World *world, int32_t turn, CivId civ,
                         Statistic statistic);
/* The same, as it is now. */
int32_t statistic_of(const World *world, const Civ *civ, Statistic statistic);

#endif
