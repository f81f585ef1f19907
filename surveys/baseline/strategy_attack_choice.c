#include "strategy_attack_choice.h"

#include "game/combat/fight.h"

enum { MOST_TARGETS = 24, CITY_WORTH = 10000 };

typedef struct {
    Hex target, stand;
    int32_t worth;
} Blow;

typedef struct {
    Army *army;
    const World *world;
    const Piece *group;
    const Licence *licence;
    Peril *peril;
    Mover mover;
    const IdList *reach;
} Bout;

static bool is_target(const Army *army, const Licence *licence, const Piece *group, Hex hex)
{
    const World *world = army->world;
    const HexCache *spot = &world->spots[hex];
    const Tile *tile = tile_at(world, hex);
    if (spot->group == NONE && spot->civilian == NONE && tile->site != SITE_CITY)
        return false;
    CivId owner = tile->site == SITE_CITY
                      ? tile->owner
                      : piece_of(world, spot->group != NONE ? spot->group : spot->civilian)->civ;
    return owner != group->civ && !(licence->spared & civ_bit(owner)) &&
           (spot->group == NONE || old_foe_of(army, spot->group)) &&
           may_attack(world, group->civ, owner) && civ_sees(world, group->civ, hex) &&
           (distance(world, hex, licence->centre) <= licence->radius ||
            distance(world, hex, group->hex) <= licence->reach);
}

/* Good ground, no step taken, and for a shooter as far off as it can be. */
static int32_t footing(const Bout *bout, Hex stand, Hex target)
{
    enum { STAYING = 20, EACH_HEX_OFF = 40, WALLS = 100, AFLOAT = -100 };
    const World *world = bout->world;
    return hex_defence(world, stand) + (stand == bout->group->hex ? STAYING : 0) +
           distance(world, stand, target) * EACH_HEX_OFF + (city_at(world, stand) ? WALLS : 0) +
           (terrain_at(world, stand)->water && !bout->mover.naval ? AFLOAT : 0) -
           old_peril_cost(bout->peril, bout->group, stand, NONE) * 2;
}

static Hex best_stand(const Bout *bout, Hex target)
{
    const World *world = bout->world;
    int32_t range = strike_range(world, bout->group), best_footing = INT32_MIN;
    Hex best = NONE;
    EACH_ID (stand, *bout->reach) {
        if (distance(world, stand, target) > range ||
            (stand != bout->group->hex && (paths_moves_left(bout->army->turn->paths, stand) == 0 ||
                                           !can_stop(world, &bout->mover, stand))))
            continue;
        int32_t ground = footing(bout, stand, target);
        if (ground > best_footing && !check_attack_from(world, bout->group, stand, target)) {
            best = stand;
            best_footing = ground;
        }
    }
    return best;
}

/* What it costs to end its turn where the blow leaves it, beyond what it risks already. */
static int32_t exposure_at(const Bout *bout, Hex end, Hex target)
{
    const Piece *group = bout->group;
    if (end == group->hex)
        return 0;
    int32_t more = old_peril_cost(bout->peril, group, end, target) -
                   old_peril_cost(bout->peril, group, group->hex, NONE);
    return percent_of(most(0, more), bout->army->tactics->caution);
}

/* The strength of the friends that could follow up its blow, in percent of the enemy's, up to 100.
 */
static int32_t backing(const Bout *bout, Hex target)
{
    const World *world = bout->world;
    int64_t power = 0;
    EACH_WITHIN (hex, world->grid, target, 2) {
        const Piece *friend = group_at(world, hex);
        if (friend && friend != bout->group && !friend->attacked &&
            old_turn_can_use(bout->army->turn, id_of_piece(world, friend)))
            power += group_power(world, friend);
    }
    return least(100, saturate(power * 100 / most(1, group_power(world, group_at(world, target)))));
}

static int32_t worth_of_fight(const Bout *bout, Hex stand, Hex target)
{
    const Licence *licence = bout->licence;
    Fight old_fight;
    fight_preview(bout->world, bout->group, stand, target, &old_fight);
    if (old_fight.city_falls)
        return CITY_WORTH;
    if (old_fight.attacker.soldiers_after == 0)
        return 0;
    bool focus = target == licence->focus;
    int32_t keenness = focus ? licence->focus_keenness : licence->keenness;
    if (old_fight.at_city && !focus)
        keenness = old_fight.ranged && stand == bout->group->hex && !licence->on_the_way ? 10 : 0;
    if (!old_fight.at_city)
        keenness += percent_of(backing(bout, target), bout->army->tactics->backing);
    /* A loss for a loss: a shooter gains nothing by being keen, but picks its focus first. */
    int32_t worth = percent_of(old_fight.dealt, keenness) - old_fight.taken;
    if (!old_fight.at_city && old_fight.defender.soldiers_after == 0)
        worth += bout->army->tactics->kill_worth;
    else if (!old_fight.at_city && worth > 0)
        worth += worth * (FULL_HEALTH - old_fight.defender.health_after) / FULL_HEALTH;
    /* A city is left to those who can still stand after the blow, and so take it later. */
    if (old_fight.at_city && !old_fight.ranged &&
        old_fight.attacker.health_after < bout->army->tactics->rest_health / 2)
        return 0;
    return worth;
}

static Blow weigh(const Bout *bout, Hex target)
{
    const World *world = bout->world;
    Blow blow = {target, NONE, 0};
    if (!group_at(world, target) && !city_at(world, target)) {
        if (id_list_has(bout->reach, target))
            blow = (Blow){target, target, bout->army->tactics->capture_worth};
    } else if ((blow.stand = best_stand(bout, target)) != NONE) {
        blow.worth = worth_of_fight(bout, blow.stand, target);
    }
    if (blow.worth > 0)
        blow.worth -= exposure_at(bout, blow.stand, target);
    return blow;
}

static int32_t find_targets(const Army *army, const Piece *group, const Licence *licence,
                            Hex targets[MOST_TARGETS])
{
    const World *world = army->world;
    int32_t range = strike_range(world, group);
    int32_t radius = range + (licence->stands ? 0 : divide_up(group->moves, MOVE) - 1);
    int32_t count = 0;
    EACH_WITHIN (hex, world->grid, group->hex, radius)
        if (count < MOST_TARGETS && is_target(army, licence, group, hex))
            targets[count++] = hex;
    return count;
}

bool old_skirmish(Army *army, PieceId id, const Licence *licence)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    Hex targets[MOST_TARGETS], here = group->hex;
    int32_t count =
        group->moves > 0 && !group->attacked ? find_targets(army, group, licence, targets) : 0;
    if (count == 0)
        return false;
    const IdList only_here = {&here, 1, 1};
    Bout bout = {
        army,      world, group, licence, old_army_peril(army, group), mover_of(world, group),
        &only_here};
    if (!licence->stands && !old_minds_the_gate(army, group))
        bout.reach = paths_reach(army->turn->paths, world, &bout.mover, 1);
    Blow best = {NONE, NONE, 0};
    for (int32_t i = 0; i < count; i++) {
        Blow blow = weigh(&bout, targets[i]);
        if (blow.worth > best.worth)
            best = blow;
    }
    if (best.target == NONE || (best.stand != here && !old_turn_follow(army->turn, id, best.stand)))
        return false;
    if (best.stand != best.target)
        old_turn_order(army->turn, (Command){COMMAND_ATTACK, .piece = id, .hex = best.target});
    if (piece_exists(world, id))
        old_peril_accept(bout.peril, piece_of(world, id));
    return true;
}
