/* The techs that lie between a civilization and a goal. */
#ifndef HEXREACH_AI_ECONOMY_RESEARCH_PATH_H
#define HEXREACH_AI_ECONOMY_RESEARCH_PATH_H

#include "world/world.h"

enum { LONGEST_RESEARCH_PATH = 64 };

/* A goal, and every unknown tech that it requires. */
typedef struct {
    TechId techs[LONGEST_RESEARCH_PATH];
    int32_t count;
    int64_t cost;
} ResearchPath;

/* False if the path is longer than `limit`. */
bool plan_research_path(const World *world, const Civ *civ, TechId goal, int32_t limit,
                        ResearchPath *path);
bool research_path_has(const ResearchPath *path, TechId tech);

#endif
