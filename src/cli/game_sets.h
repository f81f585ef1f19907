/* Files of `sim --json` lines, read and sorted by their rules and set-up. */
#ifndef HEXREACH_CLI_GAME_SETS_H
#define HEXREACH_CLI_GAME_SETS_H

#include "cli/balance_figures.h"
#include "rules/ini/error_report.h"

/* Games under the same rules and set-up: the only ones whose figures may be pooled. */
typedef struct {
    BalanceReport balance;
    json_t *rules, *setup; /* as the lines give them; NULL in those of 1.0 */
    size_t seats;
    const char *file; /* of the first game */
    bool merged;      /* from more than one file */
    json_t *hashes;   /* of the games so far */
    json_t *seeds;    /* from each seed to its hash, if the rules are not given */
} GameBatch;

typedef enum {
    GAMES_ALONE,
    GAMES_COMPARED, /* each game is kept, to be paired by its seed */
    GAMES_VERSUS    /* the same, and each file is meant to differ */
} GameSetUse;

/* One side of a report. */
typedef struct {
    ARRAY(GameBatch) batches;
    GameSetUse use;
    int32_t games, repeats;
    char *line;
} GameSet;

/* "-" is standard input. Free the set whatever `report` then holds. */
GameSet read_games(const TextList *paths, GameSetUse use, ErrorReport *report);
void game_set_free(GameSet *set);
/* Either may be NULL. */
bool same_value(const json_t *one, const json_t *other);

#endif
