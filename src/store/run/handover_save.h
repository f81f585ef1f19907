/* Keeps a run saved while the AI plays its people's seats. They may yet take the game back at any
 * earlier moment, so the run's own match and recorder must wait: this plays and records a copy. */
#ifndef HEXREACH_STORE_RUN_HANDOVER_SAVE_H
#define HEXREACH_STORE_RUN_HANDOVER_SAVE_H

#include "store/run/current_run.h"

typedef struct HandoverSaver HandoverSaver;

/* Borrows the run. `replay` is its recording up to where the match stands. */
HandoverSaver *handover_saver_new(Run *run, const Match *match, const Text *replay);
/* The run may then be saved from its own match again. Does nothing with NULL. */
void handover_saver_free(HandoverSaver *saver);

/* Saves the run as it is once that turn has ended, unless it has got so far already. */
void handover_saver_save_turn(HandoverSaver *saver, int32_t turn);
/* As run_poll_save_news(). */
bool handover_saver_poll(HandoverSaver *saver, Line *news);

#endif
