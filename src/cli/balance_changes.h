/* What changed between two sets of games. Games of the same seed are paired: they share a map and
 * a seating, so much of their luck cancels. */
#ifndef HEXREACH_CLI_BALANCE_CHANGES_H
#define HEXREACH_CLI_BALANCE_CHANGES_H

#include "cli/balance_figures.h"

typedef struct {
    BalanceTopic topic;
    const char *name; /* borrowed from a report */
    Estimate before, after, difference;
    double by_chance; /* the p-value: how often luck alone gives as large a difference */
    bool clear;
} Change;

typedef ARRAY(Change) ChangeList;

/* Adds a change for each figure of either report, which must keep their games. Returns the number
 * of seeds that they share. */
int32_t changes_add(ChangeList *changes, const BalanceReport *before, const BalanceReport *after);
/* Marks those that stand out from the whole list. If nothing really changed, 19 lists in 20 get no
 * mark at all. */
void changes_mark_clear(ChangeList *changes);

#endif
