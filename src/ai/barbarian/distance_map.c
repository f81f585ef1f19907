#include "ai/barbarian/distance_map.h"

#include <string.h>

_Static_assert((MAX_MAP_WIDTH * MAX_MAP_HEIGHT) < NO_DISTANCE, "a hex and a distance fit a Trace");

static bool sources_only_grew(const DistanceMap *distances, const IdList *sources)
{
    if (distances->at.count == 0 || distances->sources.count > sources->count)
        return false;
    for (int32_t i = 0; i < distances->sources.count; i++)
        if (distances->sources.items[i] != sources->items[i])
            return false;
    return true;
}

void distance_map_update(DistanceMap *distances, const World *world, const IdList *sources,
                         int32_t reach, bool by_sea)
{
    if (!sources_only_grew(distances, sources)) {
        ARRAY_RESIZE(distances->at, world->tiles.count);
        memset(distances->at.items, 0xFF, (size_t)distances->at.count * sizeof(NearestSource));
        distances->sources.count = 0;
    }
    ARRAY_RESIZE(distances->queue, world->tiles.count);
    NearestSource *at = distances->at.items;
    Hex *queue = distances->queue.items, *end = queue;
    while (distances->sources.count < sources->count) {
        Hex source = sources->items[distances->sources.count];
        ARRAY_PUSH(distances->sources, source);
        at[source] = (NearestSource){0, (uint16_t)source};
        *end++ = source;
    }
    for (; queue < end && at[*queue].steps < reach; queue++) {
        NearestSource onward = {(uint16_t)(at[*queue].steps + 1), at[*queue].source};
        bool may_launch = by_sea && onward.steps == 1;
        EACH_NEIGHBOUR (next, world->grid, *queue)
            if (at[next].steps > onward.steps && (same_region(world, *queue, next) ||
                                                  (may_launch && terrain_at(world, next)->water))) {
                at[next] = onward;
                *end++ = next;
            }
    }
}

void distance_map_free(DistanceMap *distances)
{
    ARRAY_FREE(distances->at);
    ARRAY_FREE(distances->sources);
    ARRAY_FREE(distances->queue);
}
