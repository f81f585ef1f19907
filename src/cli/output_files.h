/* Keeps what a command writes from replacing anything that it should not. */
#ifndef HEXREACH_CLI_OUTPUT_FILES_H
#define HEXREACH_CLI_OUTPUT_FILES_H

#include "cli/options.h"

/* Every command is checked before it runs, so a new output needs only a place in OUTPUT_OPTIONS.
 * None may replace an input (an operand, or the file of another option), another output, an INI
 * file, the score table, or a save or one of its side files. Only --save may replace a save.
 * Returns 0, or an exit status after saying why. */
int outputs_check(const CommandLine *command_line);

/* As "-" or by any other name, which if opened anew would write over the results. */
bool is_standard_output(const char *path);

#endif
