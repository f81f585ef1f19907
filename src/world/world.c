/* Small questions about the world as a whole. */
#include "world/world.h"

bool tile_has_extractor(const Rules *rules, Tile tile)
{
    return tile.improvement != NONE && tile.resource != NONE &&
           id_list_has(&rules->improvements.items[tile.improvement].resources, tile.resource);
}

int32_t repair_turns(const Rules *rules, Tile tile)
{
    if (tile_supply(rules, tile) == SUPPLY_NONE || !tile_has_extractor(rules, tile))
        return rules->economy.repair_turns;
    return rebuild_turns(rules, &rules->improvements.items[tile.improvement]);
}

CityId nearest_city(const World *world, Hex hex, CivSet civs)
{
    CityId nearest = NONE;
    int32_t shortest = INT32_MAX;
    EACH_CIV_IN (civ, civs & (civ_bit(barbarians_of(world)) - 1))
        EACH_ID (city, civ_of(world, civ)->facts.cities) {
            int32_t away = distance(world, hex, city_of(world, city)->hex);
            if (away < shortest) {
                nearest = city;
                shortest = away;
            }
        }
    return nearest;
}

int32_t gold_price(int32_t count, Centi each, int32_t bonus)
{
    enum { PARTS = 100 * 100 };
    return saturate(((int64_t)count * each * most(0, 100 + bonus) + PARTS - 1) / PARTS);
}

Clock turn_clock(const World *world)
{
    return (Clock)(world->turn - 1) * world->rules->game.turn_length;
}

CivSet human_seats(const World *world)
{
    CivSet seats = 0;
    EACH (const Civ, civ, world->civs)
        if (civ->control == CONTROL_HUMAN)
            seats |= civ_bit(id_of_civ(world, civ));
    return seats;
}

int32_t run_turns_left(const World *world)
{
    return world->setup.endless ? NUMBER_LIMIT : most(0, world->last_turn - world->turn);
}

int32_t peace_turns_left(const World *world)
{
    const Rules *rules = world->rules;
    if (!has_peacetime(world))
        return 0;
    Duration peace = rules->scenario.peacetime != NONE ? rules->scenario.peacetime
                                                       : paced(world, rules->game.peacetime);
    if (turn_clock(world) >= peace)
        return 0;
    return divide_up(peace - (Duration)turn_clock(world), rules->game.turn_length);
}

const char *why_not_at_war(const World *world, CivId civ, CivId other)
{
    return have_truce(world, civ, other) ? "You have a truce with them." : "It is still peacetime.";
}

int32_t world_era(const World *world)
{
    int32_t era = 1;
    EACH (const Civ, civ, world->civs)
        era = most(era, civ->facts.era);
    return era;
}

const Tower *tower_at(const World *world, Hex hex)
{
    EACH (const Tower, tower, world->towers)
        if (tower->hex == hex)
            return tower;
    return NULL;
}

int32_t towers_held(const World *world, CivSet civs)
{
    int32_t held = 0;
    EACH (const Tower, tower, world->towers)
        held += (civs & civ_bit(tower->holder)) != 0;
    return held;
}
