#include "view/threat.h"

#include "game/combat/fight.h"

/* For a group in sight. `mover` is its own, changed by whatever the caller assumes of the way. */
static EnemyReach enemy_reach_next_turn(const World *world, Paths *paths, const Piece *enemy,
                                        Mover mover)
{
    mover.moves = mover.full_moves;
    EnemyReach reach = {.steps = paths_reach(paths, world, &mover, 1)};
    int32_t range = strike_range(world, enemy);
    bool *listed = NEW(bool, world->tiles.count);
    EACH_ID (from, *reach.steps)
        if (from == enemy->hex || paths_moves_left(paths, from) > 0)
            EACH_WITHIN (hex, world->grid, from, range)
                if (!listed[hex]) {
                    listed[hex] = true;
                    ARRAY_PUSH(reach.strikes, hex);
                }
    free(listed);
    return reach;
}

IdList attack_hexes(const World *world, const Paths *paths, const IdList *reach, const Mover *mover,
                    const Piece *group, Hex target)
{
    IdList hexes = {0};
    int32_t range = strike_range(world, group);
    EACH_ID (from, *reach)
        if (distance(world, from, target) <= range &&
            (from == group->hex ||
             (paths_moves_left(paths, from) > 0 && can_stop(world, mover, from))) &&
            !check_attack_from(world, group, from, target))
            ARRAY_PUSH(hexes, from);
    return hexes;
}

EnemyReach known_enemy_reach(const World *world, Paths *paths, CivId civ, const Piece *enemy)
{
    Mover mover = mover_of(world, enemy);
    mover.civ = civ;
    mover.through_fog = false;
    mover.ignores_pieces = true;
    return enemy_reach_next_turn(world, paths, enemy, mover);
}

static void add_group_danger(DangerMap *danger, const World *world, Paths *paths, CivId civ,
                             const Piece *group)
{
    EnemyReach reach = known_enemy_reach(world, paths, civ, group);
    EACH_ID (hex, *reach.steps)
        danger->capture.at[hex]++;
    EACH_ID (hex, reach.strikes)
        danger->strike.at[hex]++;
    ARRAY_FREE(reach.strikes);
}

/* One that moves earlier in the round strikes first once a truce is over. */
static bool may_strike_next(const World *world, CivId enemy, CivId civ)
{
    return may_attack(world, enemy, civ) || (enemy < civ && have_truce(world, enemy, civ) &&
                                             last_truce(world, enemy, civ)->until == world->turn);
}

void danger_map_compute(DangerMap *danger, const World *world, Paths *paths, CivId civ)
{
    influence_clear(&danger->strike, world->grid);
    influence_clear(&danger->capture, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) && may_strike_next(world, piece->civ, civ))
            add_group_danger(danger, world, paths, civ, piece);
    EACH_CITY (city, world)
        if (civ_sees(world, civ, city->hex) && may_strike_next(world, city->civ, civ))
            EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
                danger->strike.at[hex]++;
}

void danger_map_free(DangerMap *danger)
{
    influence_free(&danger->strike);
    influence_free(&danger->capture);
}

int32_t captors_at(const DangerMap *danger, const World *world, CivId civ, Hex hex)
{
    const Piece *group = group_at(world, hex);
    bool sheltered = city_at(world, hex) || (group && are_allies(world, civ, group->civ));
    return sheltered ? 0 : danger->capture.at[hex];
}

int32_t captors_ahead(const World *world, Paths *paths, const Piece *piece, Hex goal)
{
    if (piece_is_group(piece) || escort_of(world, piece) || piece->moves <= 0)
        return 0;
    Mover mover = traveller_of(world, piece);
    if (paths_find(paths, world, &mover, goal, 0, NONE) == NONE)
        return 0;
    Hex halt = piece->hex;
    const IdList *way = paths_trace(paths, goal);
    EACH_ID (hex, *way)
        if (paths_turns(paths, hex) <= 1 && can_stop(world, &mover, hex))
            halt = hex;
    DangerMap danger = {0};
    danger_map_compute(&danger, world, paths, piece->civ);
    int32_t captors = captors_at(&danger, world, piece->civ, halt);
    danger_map_free(&danger);
    return captors;
}

bool city_may_fall(const World *world, Paths *paths, const City *city)
{
    int32_t harm = 0;
    bool has_taker = false;
    EACH (const Piece, enemy, world->pieces) {
        if (!enemy->tag.serial || !piece_is_group(enemy) || enemy->civ == barbarians_of(world) ||
            !may_strike_next(world, enemy->civ, city->civ))
            continue;
        Mover mover = mover_of(world, enemy);
        if (distance(world, enemy->hex, city->hex) > mover.full_moves + strike_range(world, enemy))
            continue;
        EnemyReach reach = enemy_reach_next_turn(world, paths, enemy, mover);
        if (id_list_has(&reach.strikes, city->hex)) {
            Fight fight;
            fight_preview(world, enemy, enemy->hex, city->hex, &fight);
            add_saturating(&harm, fight.defender.health - fight.defender.health_after);
            has_taker |= group_takes_cities(world, enemy);
        }
        ARRAY_FREE(reach.strikes);
    }
    return has_taker && harm >= city->health;
}
