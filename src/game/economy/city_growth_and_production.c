/* A city's turn: it grows, spreads, mends and builds. */
#include "game/upkeep_steps.h"

/* The remainder is rounded by turn, so that a small levy still tells in a small city. */
static int32_t stored_this_turn(const World *world, const City *city, Yield yield)
{
    Centi amount = city_after_levy(world, city, yield);
    return (amount + (amount > 0 ? world->turn % 5 * 2 % 5 * 20 + 10 : 0)) / 100;
}

static void grow_city(Game *game, CityId id)
{
    World *world = game->world;
    City *city = edit_city(world, id);
    int32_t cost = city_growth_cost(world, city);
    add_saturating(&city->food, stored_this_turn(world, city, FOOD));
    bool grows = city->food >= cost && city->size < MAX_CITY_SIZE;
    bool starves = city->food < 0 && city->size > 1;
    city->food = most(0, grows ? city->food - cost : city->food);
    if (!grows && !starves)
        return;
    city_resize(world, id, city->size + (grows ? 1 : -1));
    Event event = event_in_city(world, grows ? EVENT_CITY_GREW : EVENT_CITY_STARVED, city);
    event.amount = city->size;
    emit_event(game, &event);
}

static bool hex_touches_city_land(const World *world, Hex hex, CityId city)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (world->plots.items[next].city == city)
            return true;
    return false;
}

/* How much a city wants a hex: for its yields, or as a step toward a resource beyond. */
static int32_t claim_worth(const World *world, const City *city, Hex hex)
{
    const Rules *rules = world->rules;
    const Tile *tile = tile_at(world, hex);
    int32_t weight = rules->cities.resource_weight;
    int32_t worth = yields_worth(rules, tile_yields(world, city, *tile), FOCUS_BALANCED) -
                    distance(world, city->hex, hex) * weight / 2;
    if (tile->resource != NONE)
        worth += tile_supply(rules, *tile) == SUPPLY_NONE ? weight : 4 * weight;
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (tile_supply(rules, *tile_at(world, next)) != SUPPLY_NONE &&
            hex_is_unclaimed(world, next) &&
            distance(world, city->hex, next) <= rules->cities.max_radius)
            return worth + 2 * weight;
    return worth;
}

static void expand_borders(World *world, CityId id)
{
    City *city = edit_city(world, id);
    int32_t cost = city_border_cost(world, city);
    /* Counted in hundredths for the turn, with the remainder rounded by turn, so that a small bonus
     * still tells in a small city. */
    int32_t gain = with_bonus(100 * city->size, city_effect(world, city, EFFECT_BORDERS, NONE));
    add_saturating(&city->culture, (gain + world->turn % 4 * 25) / 100);
    if (city->culture < cost)
        return;
    city->culture -= cost;
    Hex best = NONE;
    int32_t best_worth = INT32_MIN;
    EACH_WITHIN (hex, world->grid, city->hex, world->rules->cities.max_radius) {
        if (!hex_is_unclaimed(world, hex) || !hex_touches_city_land(world, hex, id))
            continue;
        int32_t worth = claim_worth(world, city, hex);
        if (worth > best_worth) {
            best = hex;
            best_worth = worth;
        }
    }
    if (best == NONE)
        return;
    city->claimed++;
    hex_claim(world, best, id);
}

Refusal check_build_can_finish(const World *world, const City *city)
{
    Build build = city->queue.items[0];
    if (build.kind != BUILD_UNIT)
        return NULL;
    if (city->size <= world->rules->units.items[build.unit].citizens)
        return "The city is too small to spare the citizens.";
    if (free_hex_near(world, city->civ, build.unit, city->hex,
                      world->rules->cities.delivery_radius) == NONE)
        return "There is no room for it near the city.";
    return NULL;
}

static int32_t *work_on(const World *world, City *city, Build build)
{
    return build_needs_towers(world->rules, build) ? &city->tower_work : &city->production;
}

PieceId city_finish_build(Game *game, CityId id)
{
    World *world = game->world;
    City *city = edit_city(world, id);
    Build build = city->queue.items[0];
    int32_t *work = work_on(world, city, build);
    *work = most(0, *work - build_cost(world, build));
    ARRAY_REMOVE(city->queue, 0);
    Event event = event_in_city(world, EVENT_BUILDING_BUILT, city);
    event_keep_private(world, &event);
    PieceId piece = NONE;
    if (build.kind == BUILD_BUILDING) {
        event.subject = build.building;
        if (world->rules->buildings.items[build.building].stage_of != NONE &&
            !is_wonder(&world->rules->buildings.items[build.building]))
            event.witnesses = EVERYONE;
        city_add_building(world, id, build.building);
    } else {
        piece = piece_add(world, city->civ, build.unit,
                          free_hex_near(world, city->civ, build.unit, city->hex,
                                        world->rules->cities.delivery_radius),
                          unit_full_size(world, city->civ, build.unit));
        if (piece_is_group(piece_of(world, piece)))
            edit_piece(world, piece)->experience =
                most(0, city_effect(world, city, EFFECT_START_EXPERIENCE, NONE));
        city_resize(world, id, city->size - world->rules->units.items[build.unit].citizens);
        event.kind = EVENT_PIECE_BUILT;
        event.actor = actor_of_piece(piece_of(world, piece));
    }
    emit_event(game, &event);
    return piece;
}

static void advance_production(Game *game, CityId id)
{
    World *world = game->world;
    City *city = edit_city(world, id);
    while (city->queue.count > 0 && check_build(world, city, city->queue.items[0]))
        ARRAY_REMOVE(city->queue, 0);
    int32_t cost = city->queue.count ? build_cost(world, city->queue.items[0]) : 0;
    if (cost == 0)
        return;
    int32_t *work = work_on(world, city, city->queue.items[0]);
    if (*work < cost)
        add_saturating(work, stored_this_turn(world, city, PRODUCTION));
    if (*work >= cost && !check_build_can_finish(world, city))
        city_finish_build(game, id);
}

static void calm_down(World *world, City *city)
{
    const Piece *garrison = group_at(world, city->hex);
    bool held = garrison && unit_of(world, garrison)->role == ROLE_SOLDIER;
    city->resistance = most(0, city->resistance - 1 - held);
    city_refresh(world, city);
}

void city_begin_turn(Game *game, CityId id)
{
    World *world = game->world;
    City *city = edit_city(world, id);
    city->health = least(city->health + world->rules->cities.heal, city_full_health(world, city));
    if (city->resistance > 0) {
        calm_down(world, city);
        return;
    }
    advance_production(game, id);
    grow_city(game, id);
    expand_borders(world, id);
}
