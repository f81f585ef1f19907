/* The ways in which a twin world differs. */
#include "support/twin_worlds.h"

#include "game/score.h"
#include "game/victory.h"
#include "match/match_internal.h"
#include "world/primitive_edits.h"

enum { TRIES = 40 };

const char *const HIDDEN_NAMES[] = {"pieces added", "pieces removed", "cities", "terrain",
                                    "resources",    "accounts",       "techs",  "orders"};

typedef struct {
    World *world;
    CivId civ; /* who must not notice */
    Random *random;
} Twin;

static int32_t draw(const Twin *twin, int32_t count)
{
    return random_below(twin->random, count);
}

/* A living enemy, which may be the barbarians; or NONE. */
static CivId draw_enemy(const Twin *twin)
{
    CivId id = draw(twin, twin->world->civs.count);
    return are_enemies(twin->world, twin->civ, id) && civ_of(twin->world, id)->alive ? id : NONE;
}

static bool is_bare_and_unseen(const Twin *twin, Hex hex)
{
    const World *world = twin->world;
    return !civ_sees(world, twin->civ, hex) && !group_at(world, hex) && !civilian_at(world, hex) &&
           tile_at(world, hex)->site == SITE_NONE;
}

static void add_pieces(const Twin *twin)
{
    World *world = twin->world;
    for (int32_t i = 0; i < 3 * TRIES; i++) {
        CivId owner = draw_enemy(twin);
        Hex hex = draw(twin, world->tiles.count);
        UnitId unit = draw(twin, world->rules->units.count);
        if (owner != NONE && world->rules->units.items[unit].role == ROLE_SOLDIER &&
            is_bare_and_unseen(twin, hex) && free_hex_near(world, owner, unit, hex, 0) == hex)
            piece_add(world, owner, unit, hex, unit_full_size(world, owner, unit));
    }
}

/* Those in waves stay, since a wave's victim is told when it is gone. */
static void remove_pieces(const Twin *twin)
{
    World *world = twin->world;
    for (PieceId id = 0; id < world->pieces.count; id++) {
        const Piece *piece = piece_of(world, id);
        if (piece_exists(world, id) && !civ_sees(world, twin->civ, piece->hex) && !piece->wave &&
            draw(twin, 3) > 0)
            piece_remove(world, id);
    }
}

static bool sees_land_of(const Twin *twin, const City *city)
{
    EACH_ID (hex, city->facts.territory)
        if (civ_sees(twin->world, twin->civ, hex))
            return true;
    return false;
}

static void change_cities(const Twin *twin)
{
    World *world = twin->world;
    for (CityId id = 0; id < world->cities.count; id++) {
        const City *city = city_of(world, id);
        BuildingId building = draw(twin, world->rules->buildings.count);
        if (civ_sees(world, twin->civ, city->hex))
            continue;
        city_resize(world, id, 1 + draw(twin, 8));
        if (!id_list_has(&city->buildings, building) &&
            !is_wonder(&world->rules->buildings.items[building]))
            city_add_building(world, id, building);
        CivId heir = draw_enemy(twin);
        if (heir != NONE && heir != barbarians_of(world) && heir != city->civ &&
            !sees_land_of(twin, city) && !city_is_capital(world, city) &&
            !city_holds_claim(world, city) && !group_at(world, city->hex) &&
            !civilian_at(world, city->hex))
            city_hand_over(world, id, heir);
        edit_city(world, id)->health = 1 + draw(twin, city_full_health(world, city));
    }
    for (int32_t i = 0; i < TRIES; i++) {
        CivId owner = draw_enemy(twin);
        Hex hex = draw(twin, world->tiles.count);
        if (owner != NONE && owner != barbarians_of(world) && is_bare_and_unseen(twin, hex) &&
            hex_is_unclaimed(world, hex) && terrain_is_land(terrain_at(world, hex)) &&
            tile_at(world, hex)->improvement == NONE)
            city_add(world, owner, hex, line_of("Twin %d", i).text, 0);
    }
}

static bool is_wild_and_unexplored(const Twin *twin, Hex hex)
{
    const Tile *tile = tile_at(twin->world, hex);
    return !civ_explored(twin->world, twin->civ, hex) && is_bare_and_unseen(twin, hex) &&
           tile->owner == NONE && tile->improvement == NONE && tile->road == ROAD_NONE &&
           !twin->world->spots[hex].stale;
}

/* Leaves the caches wrong, which twin_of() builds afresh. */
static void change_terrain(const Twin *twin)
{
    World *world = twin->world;
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (is_wild_and_unexplored(twin, hex) && tile_at(world, hex)->resource == NONE)
            world->tiles.items[hex].terrain = (uint8_t)draw(twin, world->rules->terrains.count);
}

/* What is left of a deposit is known only in sight. */
static void change_resources(const Twin *twin)
{
    World *world = twin->world;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        HexState *plot = &world->plots.items[hex];
        if (is_wild_and_unexplored(twin, hex)) {
            world->tiles.items[hex].resource =
                (int8_t)(draw(twin, 4) ? NONE : draw(twin, world->rules->resources.count));
            plot->deposit = 0;
        } else if (!civ_sees(world, twin->civ, hex) && plot->deposit > 0) {
            plot->deposit = 1 + draw(twin, plot->deposit);
        }
    }
}

static void change_accounts(const Twin *twin, CivId id)
{
    Civ *civ = edit_civ(twin->world, id);
    civ->gold = draw(twin, 3) ? draw(twin, 2000) : -20;
    civ->science = draw(twin, 50);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        civ->gear[gear] = draw(twin, 3000);
}

static bool is_plain_to_see(const TechRule *tech)
{
    EACH (const Effect, effect, tech->effects)
        if (shows_in_a_fight(effect->kind))
            return true;
    return false;
}

/* A tech that shows in a fight ends the comparison once its owner is seen, so few are given. */
static void change_techs(const Twin *twin, CivId id)
{
    const Rules *rules = twin->world->rules;
    for (TechId tech = 0; tech < rules->techs.count; tech++)
        if (!civ_knows(civ_of(twin->world, id), tech) &&
            draw(twin, is_plain_to_see(&rules->techs.items[tech]) ? 20 : 3) == 0)
            civ_learn(twin->world, id, tech);
}

static void change_orders(const Twin *twin, CivId id)
{
    World *world = twin->world;
    Civ *civ = edit_civ(world, id);
    civ->research = NONE;
    for (TypeId type = 0; type < world->rules->types.count; type++)
        civ->orders.shares[type] = 1 + draw(twin, 3);
    EACH_ID (city, civ->facts.cities)
        if (city != civ->claim_city)
            edit_city(world, city)->queue.count = 0;
    EACH_ID (each, civ->facts.pieces) {
        piece_assign_post(world, each, NONE);
        Piece *piece = edit_piece(world, each);
        piece->moves = draw(twin, piece->moves + 1);
        piece->experience = draw(twin, 5);
        if (piece->stance == STANCE_NONE && piece_is_group(piece))
            piece->stance = STANCE_SENTRY;
    }
}

static void change_world(const Twin *twin, HiddenChange change)
{
    static void (*const OF_THE_MAP[HIDDEN_COUNT])(const Twin *) = {
        [HIDDEN_PIECES_ADDED] = add_pieces,
        [HIDDEN_PIECES_REMOVED] = remove_pieces,
        [HIDDEN_CITIES] = change_cities,
        [HIDDEN_TERRAIN] = change_terrain,
        [HIDDEN_RESOURCES] = change_resources};
    static void (*const OF_AN_ENEMY[HIDDEN_COUNT])(const Twin *,
                                                   CivId) = {[HIDDEN_ACCOUNTS] = change_accounts,
                                                             [HIDDEN_TECHS] = change_techs,
                                                             [HIDDEN_ORDERS] = change_orders};
    if (OF_THE_MAP[change])
        OF_THE_MAP[change](twin);
    else
        for (CivId id = 0; id < barbarians_of(twin->world); id++)
            if (are_enemies(twin->world, twin->civ, id))
                OF_AN_ENEMY[change](twin, id);
}

Match *twin_of(const Match *match, CivId civ, HiddenChange change, Random *random)
{
    Match *draft = match_copy(match);
    change_world(&(Twin){&draft->state.world, civ, random}, change);
    MatchState state;
    schema_copy(&MATCH_SCHEMA, &state, &draft->state);
    match_free(draft);
    Line why;
    Match *twin = match_restore(match_world(match)->rules, &state, &why);
    if (!twin)
        fail_now("a twin with other %s is impossible: %s", HIDDEN_NAMES[change], why.text);
    return twin;
}
