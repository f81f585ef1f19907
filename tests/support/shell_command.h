/* Command lines, run by sh in a scratch folder with the built program on its PATH. */
#ifndef HEXREACH_TESTS_SUPPORT_SHELL_COMMAND_H
#define HEXREACH_TESTS_SUPPORT_SHELL_COMMAND_H

#include "support/temp_home.h"

#include <jansson.h>

/* Each of these fails the test unless the command ends as it says. What the first two return is
 * good until the next command. */

/* Exits with 0, and says nothing on standard error. Returns its standard output. */
PRINTF_LIKE(1) const char *output_of(const char *format, ...);
/* Exits with `status`. Returns its standard error. */
PRINTF_LIKE(2) const char *messages_of(int status, const char *format, ...);
/* Exits with `status` and `message`, and prints no result. */
void assert_exits(const char *command, int status, const char *message);
/* As output_of(). Returns a new array of the JSON lines that it prints. */
PRINTF_LIKE(1) json_t *json_lines_of(const char *format, ...);

/* Each fails the test unless the object has such a member. */
const char *string_in(const json_t *object, const char *key);
int64_t integer_in(const json_t *object, const char *key);

/* Of the first game that a `sim` command plays. */
Line hash_of(const char *command);

#endif
