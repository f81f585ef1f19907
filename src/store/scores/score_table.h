/* The score table. Any number of games may add to it at once, and a damaged one is never lost. */
#ifndef HEXREACH_STORE_SCORES_SCORE_TABLE_H
#define HEXREACH_STORE_SCORES_SCORE_TABLE_H

#include "store/save/save_file.h"
#include "store/scores/setup_by_name.h"

/* One human seat's result. Texts are as a player reads them. */
typedef struct {
    char run[NAME_MAX + 1]; /* the id of the score's run */
    int32_t seat, points, turns;
    int64_t finished; /* in seconds since 1970 */
    RunMode mode;
    bool won, modded;
    char civ[MAX_NAME_BYTES + 1], people[MAX_NAME_BYTES + 1], difficulty[MAX_NAME_BYTES + 1];
    char scenario[MAX_NAME_BYTES + 1];          /* "" if none */
    char fate[256];                             /* "Won by conquest", "Conquered by Karth" */
    char feats[MAX_FEATS * (MAX_ID_BYTES + 1)]; /* ids, with commas between */
    NamedSetup recipe;                          /* to retry the run's seed */
} Score;

extern const Schema SCORE_SCHEMA;
extern const FileFormat SCORES_FORMAT;

/* Free the list with ARRAY_FREE. */
typedef ARRAY(Score) ScoreList;

/* Best first. */
void scores_sort(ScoreList *scores);

/* "Normal +3", for three omens. */
Line score_hardship(const Score *score);

/* All but `run` and `finished`. */
Score score_of(const Match *match, CivId seat, const RunInfo *info);
/* Whether such a run goes on the table. */
bool run_counts_for_scores(const RunInfo *info, const World *world);

Path scores_path(void);
/* Best first; empty if there is no file yet. If the file is damaged it returns false with the
 * cause, and `scores` holds those of the backup. */
bool scores_read(const char *path, ScoreList *scores, Line *why);
/* Returns the score's rank from 1, or 0 and why. It replaces a score of the same run and seat. */
int32_t scores_add(const char *path, const Score *score, Line *why);

/* Where a finished run left these. */
Path chronicle_path(const char *run);
Path replay_path(const char *run);

#endif
