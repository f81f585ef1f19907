/* Comparing two views, to check that one which was kept up to date equals a fresh one. */
#include "view/view.h"

#include <string.h>

static bool same_lists(const World *world, const World *other)
{
    for (CivId id = 0; id < world->civs.count; id++) {
        const CivCache *a = &civ_of(world, id)->facts, *b = &civ_of(other, id)->facts;
        if (!id_list_equals(&a->pieces, &b->pieces) || !id_list_equals(&a->cities, &b->cities) ||
            a->best_strength != b->best_strength || a->truces != b->truces ||
            memcmp(a->effects, b->effects, sizeof a->effects) != 0)
            return false;
    }
    for (CityId id = 0; id < world->cities.count; id++) {
        const CityCache *a = &city_of(world, id)->facts, *b = &city_of(other, id)->facts;
        if (a->effects != b->effects || memcmp(&a->yields, &b->yields, sizeof a->yields) != 0)
            return false;
    }
    return true;
}

/* The numbers of regions may differ, so long as they pair off. */
static bool same_regions(const World *world, const World *other)
{
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        for (Hex earlier = hex / 2; earlier > 0; earlier /= 2)
            if (same_region(world, hex, earlier) != same_region(other, hex, earlier))
                return false;
    return true;
}

const char *view_difference(const View *view, const View *other)
{
    const World *a = &view->world, *b = &other->world;
    if (schema_hash(&WORLD_SCHEMA, a) != schema_hash(&WORLD_SCHEMA, b))
        return "what is known of hexes, pieces, cities or civilizations";
    if (memcmp(a->spots, b->spots, (size_t)a->tiles.count * sizeof *a->spots) != 0)
        return "what is in sight";
    if (!same_lists(a, b))
        return "what is derived for a civilization or a city";
    return same_regions(a, b) ? NULL : "the regions";
}
