/* The commands' messages, on standard error. */
#ifndef HEXREACH_CLI_ERROR_MESSAGES_H
#define HEXREACH_CLI_ERROR_MESSAGES_H

#include "rules/ini/error_report.h"

#include <stdio.h>

/* Returns EXIT_FAILURE. */
PRINTF_LIKE(1) int failure(const char *format, ...);
/* The same for a message of any length. */
int long_failure(const char *message);
PRINTF_LIKE(1) void warning(const char *format, ...);
/* Prints every problem of a report, and frees it. */
void print_and_free_report(ErrorReport *report);
/* False, and why, if this or any earlier write to the stream failed. `path` names any stream but
 * standard output. Call it soon after writing, and on the same thread, for errno's sake. */
bool stream_flush(FILE *stream, const char *path, Line *why);

#endif
