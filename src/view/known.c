#include "view/known.h"

Yields shown_yields(const World *world, CivId viewer, Hex hex)
{
    const Tile *tile = shown_tile(world, viewer, hex);
    CityId city = world->plots.items[hex].city;
    bool own = tile && tile->owner != NONE && city != NONE &&
               viewer_knows_secrets_of(world, viewer, city_of(world, city)->civ);
    return tile ? tile_yields(world, own ? city_of(world, city) : NULL, *tile) : (Yields){0};
}

IdList known_camps(const World *world, CivId viewer)
{
    IdList camps = {0};
    EACH (const Camp, camp, world->wilds.camps)
        if (shown_tile(world, viewer, camp->hex) == tile_at(world, camp->hex))
            ARRAY_PUSH(camps, camp->hex);
    EACH (const TileMemory, memory, world->memories)
        if (memory->tile.site == SITE_CAMP &&
            shown_tile(world, viewer, memory->hex) == &memory->tile)
            ARRAY_PUSH(camps, memory->hex);
    return camps;
}
