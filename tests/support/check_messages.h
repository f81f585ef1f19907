/* What `check` would say of a file. */
#ifndef HEXREACH_TESTS_SUPPORT_CHECK_MESSAGES_H
#define HEXREACH_TESTS_SUPPORT_CHECK_MESSAGES_H

#include "support/fixture.h"

/* Lines 1 to 9. The mountain at 3,0 cuts the map in two. */
#define ISLAND                                                                                     \
    "[map]\nrow = . . . ^ . ,\n[barbarians]\nmin_camps = 0\n[civ red]\ncontrol = script\n"         \
    "[city karth]\nciv = red\nat = 1,0\n"

/* The scenario file's errors, or else its warnings, over the shipped data. The caller frees it. */
ErrorReport report_of(const char *ini);
/* Frees the report. */
void assert_sole_problem(ErrorReport report, const char *message);
/* The file has this problem, and no other. */
void assert_check_says(const char *ini, const char *message);

#endif
