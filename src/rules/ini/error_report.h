/* Errors and warnings about data files, gathered so that one run can show them all. */
#ifndef HEXREACH_RULES_INI_ERROR_REPORT_H
#define HEXREACH_RULES_INI_ERROR_REPORT_H

#include "base/array.h"
#include "base/text.h"

#include <stdio.h>

/* Past this many problems reading stops. */
enum { MAX_PROBLEMS = 500 };

typedef struct {
    const char *file; /* NULL when no one file is at fault */
    int32_t line;     /* from 1; 0 for the file as a whole */
    int32_t order;    /* of the file among those read */
} FileLocation;

typedef struct {
    Line line; /* "units.ini:12: error: ..." */
    int32_t file_order, line_number;
} Problem;

/* A zeroed ErrorReport is empty. */
typedef struct {
    ARRAY(Problem) problems; /* in order of file and line */
    int32_t errors, warnings;
} ErrorReport;

PRINTF_LIKE(3) void report_error(ErrorReport *report, FileLocation origin, const char *format, ...);
PRINTF_LIKE(3)
void report_warning(ErrorReport *report, FileLocation origin, const char *format, ...);
/* The start of a user's text, short enough to leave room for what a message says of it. */
Line excerpt(const char *text);
/* The first problem on that very line, or NULL. */
Problem *report_at(ErrorReport *report, FileLocation origin);
bool report_is_full(const ErrorReport *report);
void report_print(const ErrorReport *report, FILE *out);
void report_free(ErrorReport *report);

#endif
