#include "ai/barbarian/distance_map.h"

#include <string.h>

_Static_assert((MAX_MAP_WIDTH * MAX_MAP_HEIGHT) < NO_SCENT, "a hex and a distance fit a Trace");

static bool only_adds(const Scent *scent, const IdList *sources)
{
    if (scent->at.count == 0 || scent->sources.count > sources->count)
        return false;
    for (int32_t i = 0; i < scent->sources.count; i++)
        if (scent->sources.items[i] != sources->items[i])
            return false;
    return true;
}

void scent_update(Scent *scent, const World *world, const IdList *sources, int32_t reach,
                  bool by_sea)
{
    if (!only_adds(scent, sources)) {
        ARRAY_RESIZE(scent->at, world->tiles.count);
        memset(scent->at.items, 0xFF, (size_t)scent->at.count * sizeof(Trace));
        scent->sources.count = 0;
    }
    ARRAY_RESIZE(scent->queue, world->tiles.count);
    Trace *at = scent->at.items;
    Hex *queue = scent->queue.items, *end = queue;
    while (scent->sources.count < sources->count) {
        Hex source = sources->items[scent->sources.count];
        ARRAY_PUSH(scent->sources, source);
        at[source] = (Trace){0, (uint16_t)source};
        *end++ = source;
    }
    for (; queue < end && at[*queue].steps < reach; queue++) {
        Trace onward = {(uint16_t)(at[*queue].steps + 1), at[*queue].source};
        bool may_launch = by_sea && onward.steps == 1;
        EACH_NEIGHBOUR (next, world->grid, *queue)
            if (at[next].steps > onward.steps && (same_region(world, *queue, next) ||
                                                  (may_launch && terrain_at(world, next)->water))) {
                at[next] = onward;
                *end++ = next;
            }
    }
}

void scent_free(Scent *scent)
{
    ARRAY_FREE(scent->at);
    ARRAY_FREE(scent->sources);
    ARRAY_FREE(scent->queue);
}
