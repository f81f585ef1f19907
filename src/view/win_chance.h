/* Each side's chance of winning: a logistic model of the real world, whose weights in [chance] are
 * fitted on simulated games by surveys/win_chance. It goes only by what a replay holds. */
#ifndef HEXREACH_VIEW_WIN_CHANCE_H
#define HEXREACH_VIEW_WIN_CHANCE_H

#include "world/world.h"

/* The ways in which a game can go: one for each living team, and one in which the human seats fall
 * and so end it with no winner. */
typedef struct {
    double phase; /* from 0 in the first turn to 1 in the last */
    int32_t count;
    struct {
        CivSet team; /* 0 for no winner */
        double signs[SIGN_COUNT];
    } outcomes[MAX_CIVS + 1];
} Prospects;

/* There are none once the game is over, or where the victories do not apply. */
void prospects_of(const World *world, Prospects *prospects);
/* Sets a chance from 0 to 1 for each outcome. */
void weigh_prospects(const Prospects *prospects, const ChanceRules *weights, double *chances);

/* By turn, then civilization: its team's chance as that turn ended, in percent. A zeroed
 * ChanceHistory is empty, and it stays so where the victories do not apply. */
typedef struct {
    int32_t first_turn, civs;
    IdList percents;
} ChanceHistory;

/* Takes in each turn in order, with the world as that ends. */
void chances_add_turn(ChanceHistory *history, const World *world, int32_t turn);
/* As the nearest turn that it holds ended; NONE if it holds none. */
int32_t chance_in(const ChanceHistory *history, int32_t turn, CivId civ);

#endif
