/* The unfinished replay that lies beside a save. The save says how much of it is its own, so the
 * two agree even if the program is killed between writing one and the other. */
#ifndef HEXREACH_STORE_RUN_PARTIAL_REPLAY_H
#define HEXREACH_STORE_RUN_PARTIAL_REPLAY_H

#include "store/save/save_file.h"

/* A zeroed Reel is empty. */
typedef struct {
    Text packed; /* a gzip member for each addition, so that nothing is compressed twice */
    int32_t bytes;
    uint32_t sum;
} Reel;

/* A save and its backup share a reel. */
Path reel_path(const char *save);

void reel_add(Reel *reel, const Text *more);
/* Writes it beside the save at `save`, and notes in `facts` what was written. */
bool reel_write(const Reel *reel, const char *save, Keeping keeping, RunFacts *facts, Line *why);
void reel_free(Reel *reel);

/* The replay as it was when a save, or a backup, with these facts was made; or false and empty. */
bool reel_read(const char *save, const RunFacts *facts, Text *replay);

#endif
