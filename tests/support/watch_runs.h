/* Whole sittings at the spectator's screen. The tests run a few of each, and the survey many. */
#ifndef HEXREACH_TESTS_SUPPORT_WATCH_RUNS_H
#define HEXREACH_TESTS_SUPPORT_WATCH_RUNS_H

#include "support/headless_watch.h"

/* What someone would have seen who watched to the end and touched nothing. */
typedef struct {
    int64_t milliseconds;
    int32_t cuts, shortest_shot;
    int32_t returns;                   /* cuts straight back to the shot before the last */
    int32_t wars, wars_seen;           /* turns with blows between realms; with one on screen */
    int32_t conquests, conquests_seen; /* cities taken */
    int32_t placed, placed_seen;       /* remarks about a place; with it on screen */
    int32_t remarks, repeats, silence; /* the last is the most turns in a row without one */
} Impression;

Impression watch_through(HeadlessWatch *watch);

/* Sends random keys, clicks and resizes, and lets time pass between them. */
void fidget(HeadlessWatch *watch, uint64_t seed, int32_t inputs);

/* Changes one digit of a replay's turns, so many times over, and fidgets through each that still
 * opens. Returns how many were refused. */
int32_t view_with_wrong_digits(Text *replay, uint64_t seed, int32_t trials);

#endif
