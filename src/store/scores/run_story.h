/* What a run was built on and where it turned, for the end screen and the chronicle. */
#ifndef HEXREACH_STORE_SCORES_RUN_STORY_H
#define HEXREACH_STORE_SCORES_RUN_STORY_H

#include "world/world.h"

enum { MAX_TURNINGS = 3 };

typedef struct {
    int32_t turn;
    int32_t swing; /* in points of the chance of winning, up or down */
    Line line;
} Turning;

/* In order of time. The spectator finds them, in the run's replay. */
typedef struct {
    Turning items[MAX_TURNINGS];
    int32_t count;
} Turnings;

/* "4 relics of the Grave among 9, an army of Legionary and 2 ambitions met"; "" for nothing. */
Line built_on_line(const World *world, CivId civ);
/* Each adds a list, or nothing. "Smoke Them Out (met), The Crown (failed)" */
void add_ambitions_taken(const World *world, CivId civ, Text *out);
/* "Plague: Seal the gates (turn 40); ..." */
void add_answers_given(const World *world, CivId civ, Text *out);

#endif
