#include "match/world_setup.h"

#include "game/camps/camp_lifecycle.h"
#include "game/camps/tribes.h"
#include "game/shared_changes.h"
#include "game/story/triggers.h"
#include "match/civ_assignment.h"
#include "match/tower_placement.h"
#include "world/mapgen/mapgen.h"
#include "world/primitive_edits.h"

enum { PLAY_STREAM = 1 };

static void lay_blank_hexes(World *world)
{
    int32_t hexes = world->setup.width * world->setup.height;
    ARRAY_RESIZE(world->tiles, hexes);
    ARRAY_RESIZE(world->plots, hexes);
    for (Hex hex = 0; hex < hexes; hex++) {
        world->tiles.items[hex] = (Tile){.resource = NONE, .improvement = NONE, .owner = NONE};
        world->plots.items[hex].city = NONE;
    }
}

static void copy_scenario_hexes(World *world, const Rules *rules)
{
    int32_t width = world->setup.width;
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        world->tiles.items[hex].terrain =
            (uint8_t)map_terrain(rules, (Point){hex % width, hex / width});
    EACH (const HexRule, rule, rules->hexes) {
        Point at = hex_rule_point(rule);
        Hex hex = at.y * width + at.x;
        Tile *tile = &world->tiles.items[hex];
        tile->resource = (int8_t)rule->resource;
        tile->improvement = (int8_t)rule->improvement;
        tile->pillaged = rule->pillaged;
        tile->road = rule->road ? ROAD_WHOLE : ROAD_NONE;
        tile->site = rule->ruin ? SITE_RUIN : SITE_NONE;
        if (rule->resource == NONE)
            continue;
        Range usual = rules->resources.items[rule->resource].deposit;
        world->plots.items[hex].deposit =
            100 * (rule->deposit != NONE ? rule->deposit : (usual.low + usual.high) / 2);
    }
}

/* The city is left at full health. */
static void add_buildings(World *world, CityId city, const IdList *buildings)
{
    EACH_ID (building, *buildings)
        if (!id_list_has(&city_of(world, city)->buildings, building))
            city_add_building(world, city, building);
    edit_city(world, city)->health = city_full_health(world, city_of(world, city));
}

/* A drawn city has a capital's borders. All have their inner ring before any takes its outer. */
static void place_cities(World *world)
{
    const Rules *rules = world->rules;
    EACH (const CityRule, rule, rules->drawn_cities) {
        CityId city =
            city_add(world, rule->civ, hex_at(world->grid, rule->at), rule->about.name, 0);
        edit_city(world, city)->rule = city;
    }
    for (int32_t ring = 1; ring <= rules->cities.capital_radius; ring++)
        EACH (const City, city, world->cities)
            EACH_WITHIN (hex, world->grid, city->hex, ring)
                if (hex_is_unclaimed(world, hex))
                    hex_claim(world, hex, id_of_city(world, city));
    for (CityId city = 0; city < world->cities.count; city++) {
        city_resize(world, city, rules->drawn_cities.items[city].size);
        add_buildings(world, city, &rules->drawn_cities.items[city].buildings);
    }
}

static void place_scenario_contents(World *world)
{
    const Rules *rules = world->rules;
    EACH (const CampRule, camp, rules->camps)
        camp_add(world, hex_at(world->grid, camp->at), camp);
    EACH (const HexRule, rule, rules->hexes)
        if (rule->tower)
            tower_add(world, hex_at(world->grid, hex_rule_point(rule)));
    place_cities(world);
    for (int32_t i = 0; i < rules->posts.count; i++) {
        const PostRule *rule = &rules->posts.items[i];
        ARRAY_PUSH(
            edit_civ(world, rule->civ)->posts,
            (Post){i, hex_at(world->grid, rule->at), rule->type, rule->line, rule->radius, NONE});
    }
    for (int32_t i = 0; i < rules->groups.count; i++)
        if (!rules->groups.items[i].about.on_cue)
            place_scenario_group(world, i);
}

static void place_first_pieces(World *world, CivId civ, Hex start, const IdList *units)
{
    EACH_ID (unit, *units) {
        Hex room = free_hex_near(world, civ, unit, start, MAX_CITY_RADIUS);
        if (room != NONE)
            piece_add(world, civ, unit, room, unit_full_size(world, civ, unit));
    }
}

static void place_realm(World *world, CivId civ, Hex start)
{
    const Rules *rules = world->rules;
    CityId capital =
        city_add(world, civ, start, next_city_name(world, civ).text, rules->cities.capital_radius);
    city_resize(world, capital, rules->start.city_size);
    add_buildings(world, capital, &rules->start.buildings);
    const PeopleRule *people = &rules->peoples.items[civ_of(world, civ)->people];
    add_buildings(world, capital, &people->buildings);
    place_first_pieces(world, civ, start, &rules->start.units);
    place_first_pieces(world, civ, start, &people->units);
}

static bool generate(World *world, const Rules *rules, Line *why)
{
    GeneratedMap land;
    if (!generate_map(&land, rules, &world->setup, why))
        return false;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        world->tiles.items[hex] = land.tiles[hex];
        world->plots.items[hex].deposit = land.deposits[hex];
    }
    world_restore(world, rules, NULL);
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        place_realm(world, civ, land.starts[civ]);
    place_towers(world);
    generated_map_free(&land);
    return true;
}

static void reveal_maps(World *world)
{
    for (CivId civ = 0; civ < world->rules->civs.count; civ++)
        for (Hex hex = 0; world->rules->civs.items[civ].explored && hex < world->tiles.count; hex++)
            hex_reveal(world, hex, civ);
}

bool world_create(World *world, const Rules *rules, const GameSetup *setup, Line *why)
{
    bool drawn = rules_have_map(rules);
    *world =
        (World){.setup = *setup,
                .turn = 1,
                .last_turn = rules->scenario.turns != NONE ? rules->scenario.turns
                                                           : rules->sizes.items[setup->size].turns,
                .outcome = {.winner = NONE, .victory = NONE, .objective = NONE},
                .random = random_stream(setup->seed, PLAY_STREAM)};
    if (drawn) {
        world->setup.width = map_extent(rules).x;
        world->setup.height = map_extent(rules).y;
    }
    add_civs_to_world(world, rules);
    lay_blank_hexes(world);
    tribes_draw(world, rules);
    if (drawn) {
        copy_scenario_hexes(world, rules);
        world_restore(world, rules, NULL);
        place_scenario_contents(world);
    } else if (!generate(world, rules, why)) {
        world_free(world);
        return false;
    }
    reveal_maps(world);
    assign_attacks(world);
    if (!drawn || world_is_possible(world, rules, why))
        return true;
    world_free(world);
    return false;
}
