/* The thread that writes a run's saves. It alone touches the run's folder, and holds its lock. */
#ifndef HEXREACH_STORE_RUN_AUTOSAVE_THREAD_H
#define HEXREACH_STORE_RUN_AUTOSAVE_THREAD_H

#include "store/save/save_file.h"

typedef struct Writer Writer;

/* The save in a run's folder. */
Path run_save_path(const char *folder);

/* Takes over `lock`, or with -1 makes and locks the folder when it first writes. If the save there
 * is `damaged`, it is set aside rather than kept as the backup. */
Writer *writer_new(const char *folder, int lock, bool damaged);
/* Finishes what it was given first. */
void writer_free(Writer *writer);

/* These are run_save(), run_replace_replay(), run_is_saving(), run_poll() and run_flush(). */
void writer_submit(Writer *writer, const Match *match, RunFacts facts, const Text *replay);
void writer_replace_replay(Writer *writer);
bool writer_is_busy(Writer *writer);
bool writer_poll(Writer *writer, Line *news);
bool writer_flush(Writer *writer, Line *why);

#endif
