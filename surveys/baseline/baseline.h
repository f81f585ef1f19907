/* The realm AI of 1.0, with its weights and its sight through the fog, to measure against. */
#ifndef HEXREACH_BASELINE_BASELINE_H
#define HEXREACH_BASELINE_BASELINE_H

#include "view/player.h"

typedef struct Baseline Baseline;

Baseline *baseline_new(void);
void baseline_free(Baseline *baseline);
/* Gives every order of the active civilization's turn but the one that ends it. */
void baseline_play(Baseline *baseline, Player *player, const World *world);

#endif
