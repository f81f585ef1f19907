/* The commands' messages, on standard error. */
#ifndef HEXREACH_CLI_COMPLAIN_H
#define HEXREACH_CLI_COMPLAIN_H

#include "rules/report.h"

/* Returns EXIT_FAILURE. */
PRINTF_LIKE(1) int failure(const char *format, ...);
PRINTF_LIKE(1) void warning(const char *format, ...);
/* Prints every problem of a report, and frees it. */
void complain_of(Report *report);

#endif
