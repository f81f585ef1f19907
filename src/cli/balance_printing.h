/* Lays out the balance report, and the comparison of two, on standard output. */
#ifndef HEXREACH_CLI_BALANCE_PRINTING_H
#define HEXREACH_CLI_BALANCE_PRINTING_H

#include "cli/balance_changes.h"

extern const char *const TOPIC_TITLES[TOPIC_COUNT];

void balance_print(const BalanceReport *balance);
/* Both must keep their games. */
void balance_compare(const BalanceReport *before, const BalanceReport *after);

/* "52.0%" or "3.25" */
Line value_line(BalanceTopic topic, Estimate estimate);
/* Three cells of a TextTable: the change, its interval and its mark. */
Line change_cells(const Change *change);
/* Explains those cells. */
void print_change_legend(void);

#endif
