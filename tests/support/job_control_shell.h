/* A stand-in for the user's shell. The kernel ignores Ctrl-Z in a process that has no parent in its
 * own session, so the program cannot simply lead one. */
#ifndef HEXREACH_TESTS_SUPPORT_JOB_CONTROL_SHELL_H
#define HEXREACH_TESTS_SUPPORT_JOB_CONTROL_SHELL_H

#include "support/pseudo_terminal.h"

typedef struct {
    pid_t shell, program;
    int reports; /* to read: a wait status, as an int, each time the program stops or ends */
} ShellJob;

/* Runs the program on the `slave` side of a pseudo-terminal. `launch` has its `term` and `home`. */
ShellJob job_start(const TerminalOptions *launch, int master, int slave);

#endif
