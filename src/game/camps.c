#include "game/camps.h"

#include "game/change.h"

void camp_add(World *world, Hex hex, int32_t loot)
{
    Tile tile = *tile_at(world, hex);
    tile.site = SITE_CAMP;
    tile_change(world, hex, tile);
    ARRAY_PUSH(world->wilds.camps, (Camp){.hex = hex, .loot = most(loot, 0)});
}

void camps_seed(Game *game)
{
    (void)game;
}

void camps_begin_turn(Game *game)
{
    (void)game;
}

void camp_clear(Game *game, PieceId group)
{
    World *world = game->world;
    Event event = event_by(world, EVENT_CAMP_CLEARED, piece_of(world, group));
    Tile tile = *tile_at(world, event.at);
    tile.site = SITE_NONE;
    tile_change(world, event.at, tile);
    ARRAY_REMOVE(world->wilds.camps,
                 (int32_t)(camp_at(world, event.at) - world->wilds.camps.items));
    emit(game, &event);
}
