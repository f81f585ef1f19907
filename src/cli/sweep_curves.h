/* Draws how the figures of a sweep move with the value of its key, on standard output. */
#ifndef HEXREACH_CLI_SWEEP_CURVES_H
#define HEXREACH_CLI_SWEEP_CURVES_H

#include "cli/balance_figures.h"

typedef struct {
    const char *value;
    const BalanceReport *games; /* which keeps them */
} SweepPoint;

void sweep_print_curves(const char *key, const SweepPoint *points, int32_t count);

#endif
