/* The unfinished replay that lies beside a save. The save says how much of it is its own, so the
 * two agree even if the program is killed between writing one and the other. */
#ifndef HEXREACH_STORE_RUN_PARTIAL_REPLAY_H
#define HEXREACH_STORE_RUN_PARTIAL_REPLAY_H

#include "store/save/save_file.h"

/* A zeroed PartialReplay is empty. */
typedef struct {
    Text packed; /* a gzip member for each addition, so that nothing is compressed twice */
    int32_t bytes;
    uint32_t sum;
} PartialReplay;

/* A save and its backup share a partial replay. */
Path partial_replay_path(const char *save);

void partial_replay_add(PartialReplay *partial, const Text *more);
/* Writes the replay beside the save at `save`, and notes in `info` what was written. */
bool partial_replay_write(const PartialReplay *partial, const char *save,
                          BackupPolicy backup_policy, RunInfo *info, Line *why);
void partial_replay_free(PartialReplay *partial);

/* The replay as it was when a save, or a backup, with this `info` was made; or false and empty. */
bool partial_replay_read(const char *save, const RunInfo *info, Text *replay);

#endif
