#include "ai/economy/research_path.h"

bool research_path_has(const ResearchPath *path, TechId tech)
{
    for (int32_t i = 0; i < path->count; i++)
        if (path->techs[i] == tech)
            return true;
    return false;
}

bool plan_research_path(const World *world, const Civ *civ, TechId goal, int32_t limit,
                        ResearchPath *path)
{
    path->techs[0] = goal;
    path->count = 1;
    path->cost = 0;
    for (int32_t i = 0; i < path->count; i++) {
        path->cost += tech_cost(world, path->techs[i], civ->techs.count + i);
        EACH_ID (earlier, world->rules->techs.items[path->techs[i]].needs) {
            if (civ_knows(civ, earlier) || research_path_has(path, earlier))
                continue;
            if (path->count == limit)
                return false;
            path->techs[path->count++] = earlier;
        }
    }
    return true;
}
