/* The thread that writes a run's saves. It alone touches the run's folder, and holds its lock. */
#ifndef HEXREACH_STORE_RUN_AUTOSAVE_THREAD_H
#define HEXREACH_STORE_RUN_AUTOSAVE_THREAD_H

#include "store/save/save_file.h"

typedef struct AutosaveThread AutosaveThread;

/* The save in a run's folder. */
Path run_save_path(const char *folder);

/* Takes over `lock`, or with -1 makes and locks the folder when it first writes. If the save there
 * is `damaged`, it is set aside rather than kept as the backup. */
AutosaveThread *autosave_thread_new(const char *folder, int lock, bool damaged);
/* Finishes what the thread was given first. */
void autosave_thread_free(AutosaveThread *writer);

/* These are run_save(), run_replace_replay(), run_is_saving(), run_poll_save_news() and
 * run_flush(). */
void autosave_thread_submit(AutosaveThread *writer, const Match *match, RunInfo facts,
                            const Text *replay);
void autosave_thread_replace_replay(AutosaveThread *writer);
bool autosave_thread_is_busy(AutosaveThread *writer);
bool autosave_thread_poll(AutosaveThread *writer, Line *news);
bool autosave_thread_flush(AutosaveThread *writer, Line *why);

#endif
