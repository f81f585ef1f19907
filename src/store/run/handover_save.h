/* Keeps a run saved while the AI plays its people's seats. They may yet take the game back at any
 * earlier moment, so the run's own match and recorder must wait: this plays and records a copy. */
#ifndef HEXREACH_STORE_RUN_HANDOVER_SAVE_H
#define HEXREACH_STORE_RUN_HANDOVER_SAVE_H

#include "store/run/current_run.h"

typedef struct Keeper Keeper;

/* Borrows the run. `replay` is its recording up to where the match stands. */
Keeper *keeper_new(Run *run, const Match *match, const Text *replay);
/* The run may then be saved from its own match again. Does nothing with NULL. */
void keeper_free(Keeper *keeper);

/* Saves the run as it is once that turn has ended, unless it has got so far already. */
void keeper_reach(Keeper *keeper, int32_t turn);
/* As run_poll(). */
bool keeper_poll(Keeper *keeper, Line *news);

#endif
