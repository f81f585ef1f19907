/* The life of a World: deriving its caches from its saved members, freeing it, and
 * checking that its caches are current. */
#include "world/visibility.h"

#include <string.h>

static void restore_civs(World *world)
{
    EACH (Civ, civ, world->civs) {
        civ->facts.knows = NEW(bool, world->rules->techs.count);
        EACH (const Civ, other, world->civs)
            if (other->team == civ->team)
                civ->facts.allies |= civ_bit(id_of_civ(world, other));
    }
    EACH (City, city, world->cities)
        ARRAY_PUSH(world->civs.items[city->civ].facts.cities, id_of_city(world, city));
}

static void restore_hexes(World *world)
{
    CivSet barbarians = civ_bit(barbarians_of(world));
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        HexState *plot = &world->plots.items[hex];
        world->spots[hex] = (HexCache){NONE, NONE, barbarians, 0};
        plot->explored |= barbarians;
        if (plot->city != NONE)
            ARRAY_PUSH(world->cities.items[plot->city].facts.territory, hex);
    }
    EACH (const TileMemory, memory, world->memories)
        world->spots[memory->hex].stale |= memory->civs;
}

void world_reserve_pieces(World *world, int32_t hexes)
{
    enum { ON_A_HEX = 2 }; /* a group and a civilian */
    world->pieces.items = array_reserve(world->pieces.items, &world->pieces.capacity,
                                        ON_A_HEX * hexes, sizeof(Piece));
}

static void restore_pieces(World *world)
{
    Ranking by_age = {0};
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial)
            ARRAY_PUSH(by_age, (Ranked){id_of_piece(world, piece), piece->tag.serial});
    ranking_sort(&by_age);
    EACH (const Ranked, next, by_age) {
        Piece *piece = &world->pieces.items[next->id];
        HexCache *spot = &world->spots[piece->hex];
        *(piece_is_group(piece) ? &spot->group : &spot->civilian) = next->id;
        ARRAY_PUSH(world->civs.items[piece->civ].facts.pieces, next->id);
        sight_add_piece(world, piece);
    }
    ARRAY_FREE(by_age);
}

void world_restore_to_show(World *world, const Rules *rules, Geography *geography)
{
    world->rules = rules_retain(rules);
    world->geography = geography ? geography_retain(geography)
                                 : geography_new(rules, world->setup.width, world->setup.height,
                                                 world->tiles.items);
    world->grid = &world->geography->grid;
    world->regions = world->geography->regions;
    world->spots = memory_resize(NULL, (size_t)world->tiles.count, sizeof(HexCache));
    world->watchers = NEW(uint8_t, world->civs.count * world->tiles.count);
    world->first_free = 0;
    restore_civs(world);
    truces_refresh(world);
    restore_hexes(world);
    EACH (Civ, civ, world->civs)
        civ_refresh_alone(world, civ);
    EACH (City, city, world->cities) {
        city_refresh(world, city);
        sight_add_city(world, city);
    }
    restore_pieces(world);
}

void world_restore(World *world, const Rules *rules, Geography *geography)
{
    world_reserve_pieces(world, world->tiles.count);
    world_restore_to_show(world, rules, geography);
}

void world_free(World *world)
{
    EACH (Civ, civ, world->civs) {
        ARRAY_FREE(civ->facts.pieces);
        ARRAY_FREE(civ->facts.cities);
        free(civ->facts.knows);
    }
    EACH (City, city, world->cities) {
        ARRAY_FREE(city->facts.territory);
        ARRAY_FREE(city->facts.worked);
        ARRAY_FREE(city->facts.supplies);
    }
    schema_free(&WORLD_SCHEMA, world);
    change_log_free(&world->changes);
    free(world->spots);
    free(world->watchers);
    geography_release(world->geography);
    rules_release(world->rules);
    *world = (World){0};
}

/* The first cache that differs between a world and a fresh copy of it, or NULL. */
static const char *stale_cache(const World *world, const World *fresh)
{
    size_t hexes = (size_t)world->tiles.count;
    if (memcmp(world->spots, fresh->spots, hexes * sizeof(HexCache)) != 0 ||
        memcmp(world->watchers, fresh->watchers, hexes * (size_t)world->civs.count) != 0)
        return "the index of pieces and sight";
    for (CityId id = 0; id < world->cities.count; id++) {
        const CityCache *a = &city_of(world, id)->facts, *b = &city_of(fresh, id)->facts;
        if (!id_list_equals(&a->territory, &b->territory) ||
            !id_list_equals(&a->worked, &b->worked) ||
            !id_list_equals(&a->supplies, &b->supplies) || a->effects != b->effects ||
            memcmp(&a->yields, &b->yields, sizeof a->yields) != 0)
            return "what is derived for a city";
    }
    for (CivId id = 0; id < world->civs.count; id++) {
        const CivCache *a = &civ_of(world, id)->facts, *b = &civ_of(fresh, id)->facts;
        if (!id_list_equals(&a->pieces, &b->pieces) || !id_list_equals(&a->cities, &b->cities) ||
            a->era != b->era || a->truces != b->truces ||
            memcmp(a->best, b->best, sizeof a->best) != 0 ||
            memcmp(a->effects, b->effects, sizeof a->effects) != 0)
            return "what is derived for a civilization";
    }
    return NULL;
}

bool world_is_sound(const World *world, Line *fault)
{
    if (!world_is_possible(world, world->rules, fault))
        return false;
    World fresh;
    schema_copy(&WORLD_SCHEMA, &fresh, world);
    world_restore(&fresh, world->rules, world->geography);
    const char *stale = stale_cache(world, &fresh);
    world_free(&fresh);
    if (stale)
        *fault = line_of("%s is out of date", stale);
    return !stale;
}
