/* What a player has done over all runs: feats, omens opened, and how each people has fared. It is
 * all read from the score table, so it is as safe as that. Scenarios do not count. */
#ifndef HEXREACH_STORE_SCORES_RECORD_H
#define HEXREACH_STORE_SCORES_RECORD_H

#include "store/scores/score_table.h"

typedef struct {
    int32_t runs, wins;
    const Score *best;    /* by points; NULL with no run */
    const Score *hardest; /* the win under most omens; NULL with no win */
} Record;

/* Of the people with this name, or with NULL of all. It borrows from the scores. */
Record record_of(const ScoreList *scores, const char *people);
/* "2 wins in 5 runs, at best Normal +3", or "never played". */
Line record_line(const Record *record);
/* The most omens that the menu offers: one more than have been won under. */
int32_t omens_open(const ScoreList *scores, const Rules *rules);

/* Fills the `feats` of a score that has the rest, from the world at the end of its run. */
void note_feats(Score *score, const World *world);
bool score_has_feat(const Score *score, const FeatRule *feat);
/* The earliest to earn it, or NULL. */
const Score *first_with_feat(const ScoreList *scores, const FeatRule *feat);

/* What a score adds to the record of all the others: "Omen 3 is open: War Drums. New feat:
 * Conqueror." It may be "". */
Line record_news_line(const ScoreList *scores, const Score *score, const Rules *rules);

#endif
