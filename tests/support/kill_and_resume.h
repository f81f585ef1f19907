/* Sittings at the real program, in the home that scratch_enter() made. */
#ifndef HEXREACH_TESTS_SUPPORT_KILL_AND_RESUME_H
#define HEXREACH_TESTS_SUPPORT_KILL_AND_RESUME_H

#include "support/pseudo_terminal.h"
#include "support/save_round_trips.h"

Terminal *start_program(const char *const *arguments);
/* Chooses Continue on the title menu, and there the newest run. */
Terminal *start_and_continue_run(void);
/* Waits for the program to end with that status, and frees the terminal. */
void await_program_exit(Terminal *terminal, int status);

/* The turn in the top line, or 0. */
int32_t turn_shown(Terminal *terminal);
/* Ends turns until that one is open. */
void play_to_turn(Terminal *terminal, int32_t turn);

/* The newest of the runs to continue, of which there must be so many. */
SaveEntry newest_of(int32_t count);
Path file_of(const SaveEntry *run, const char *name);

/* Kills the program at a random moment while it is ending turns, and continues, so many times over.
 * The run must then be the same as one that was never stopped. */
KillTally program_kill_trials(uint64_t seed, int32_t kills);

#endif
