/* What write_samples.c puts in the files of tests/store/save/samples/, and released_formats.c
 * expects of them. None of it depends on the shipped data or on how the AI plays. */
#ifndef HEXREACH_TESTS_STORE_SAVE_SAMPLES_H
#define HEXREACH_TESTS_STORE_SAVE_SAMPLES_H

#include "store/files/atomic_file.h"

/* The last whose files are kept. A later one may still change. */
enum { RELEASED_FORMAT = 2 };

enum { KEPT_TURN = 46, KEPT_SCORES = 2, KEPT_POINTS = 100 /* times the seat, from 1 */ };

#define KEPT_WARRIOR "Old Guard"

static inline Path kept_save(const char *folder, int32_t version)
{
    return path_of("%s/format-%d.save", folder, version);
}

static inline Path kept_scores(const char *folder, int32_t version)
{
    return path_of("%s/scores-%d.json", folder, version);
}

#endif
