#include "ai/strategy/attack_choice.h"

#include "game/combat/damage.h"
#include "view/threat.h"

enum { MOST_TARGETS = 24, CITY_WORTH = 10000 };

typedef struct {
    Hex target, stand;
    int32_t worth;
} AttackOption;

typedef struct {
    Army *army;
    const World *world;
    const Piece *group;
    const EngagementRules *engagement;
    ThreatMap *threats;
    Mover mover;
    const IdList *reach;
} AttackSearch;

static bool is_target(const Army *army, const EngagementRules *engagement, const Piece *group,
                      Hex hex)
{
    const World *world = army->world;
    const HexCache *spot = &world->spots[hex];
    const Tile *tile = tile_at(world, hex);
    if (spot->group == NONE && spot->civilian == NONE && tile->site != SITE_CITY)
        return false;
    CivId owner = tile->site == SITE_CITY
                      ? tile->owner
                      : piece_of(world, spot->group != NONE ? spot->group : spot->civilian)->civ;
    return owner != group->civ && !(engagement->spared & civ_bit(owner)) &&
           (spot->group == NONE || visible_foe(army, spot->group)) &&
           may_attack(world, group->civ, owner) && civ_sees(world, group->civ, hex) &&
           (distance(world, hex, engagement->centre) <= engagement->radius ||
            distance(world, hex, group->hex) <= engagement->reach);
}

/* Good ground, no step taken, and for a shooter as far off as it can be. */
static int32_t footing(const AttackSearch *search, Hex stand, Hex target)
{
    enum { STAYING = 20, EACH_HEX_OFF = 40, WALLS = 100, AFLOAT = -100 };
    const World *world = search->world;
    return hex_defence(world, stand) + (stand == search->group->hex ? STAYING : 0) +
           distance(world, stand, target) * EACH_HEX_OFF + (city_at(world, stand) ? WALLS : 0) +
           (terrain_at(world, stand)->water && !search->mover.naval ? AFLOAT : 0) -
           threat_map_expected_loss(search->threats, search->group, stand, NONE) * 2;
}

static Hex best_stand(const AttackSearch *search, Hex target)
{
    IdList stands = attack_hexes(search->world, search->army->turn->paths, search->reach,
                                 &search->mover, search->group, target);
    int32_t best_footing = INT32_MIN;
    Hex best = NONE;
    EACH_ID (stand, stands) {
        int32_t ground = footing(search, stand, target);
        if (ground > best_footing) {
            best = stand;
            best_footing = ground;
        }
    }
    ARRAY_FREE(stands);
    return best;
}

/* What it costs to end its turn where the blow leaves it, beyond what it risks already. */
static int32_t exposure_at(const AttackSearch *search, Hex end, Hex target)
{
    const Piece *group = search->group;
    if (end == group->hex)
        return 0;
    int32_t more = threat_map_expected_loss(search->threats, group, end, target) -
                   threat_map_expected_loss(search->threats, group, group->hex, NONE);
    return percent_of(most(0, more), search->army->tactics->caution);
}

/* The strength of the friends that could follow up its blow, in percent of the enemy's, up to 100.
 */
static int32_t backing(const AttackSearch *search, Hex target)
{
    const World *world = search->world;
    int64_t power = 0;
    EACH_WITHIN (hex, world->grid, target, 2) {
        const Piece *friend = group_at(world, hex);
        if (friend && friend != search->group && !friend->attacked &&
            turn_can_use(search->army->turn, id_of_piece(world, friend)))
            power += group_power(world, friend);
    }
    return least(100, saturate(power * 100 / most(1, group_power(world, group_at(world, target)))));
}

static int32_t worth_of_fight(const AttackSearch *search, Hex stand, Hex target)
{
    const EngagementRules *engagement = search->engagement;
    Fight fight;
    fight_preview(search->world, search->group, stand, target, &fight);
    if (fight.city_falls)
        return CITY_WORTH;
    if (fight.attacker.soldiers_after == 0)
        return 0;
    bool focus = target == engagement->focus;
    int32_t keenness = focus ? engagement->focus_keenness : engagement->keenness;
    if (fight.at_city && !focus)
        keenness = fight.ranged && stand == search->group->hex && !engagement->on_the_way ? 10 : 0;
    if (!fight.at_city)
        keenness += percent_of(backing(search, target), search->army->tactics->backing);
    /* A loss for a loss: a shooter gains nothing by being keen, but picks its focus first. */
    int32_t worth = percent_of(fight.dealt, keenness) - fight.taken;
    if (!fight.at_city && fight.defender.soldiers_after == 0)
        worth += search->army->tactics->kill_worth;
    else if (!fight.at_city && worth > 0)
        worth += worth * (FULL_HEALTH - fight.defender.health_after) / FULL_HEALTH;
    /* A city is left to those who can still stand after the blow, and so take it later. */
    if (fight.at_city && !fight.ranged &&
        fight.attacker.health_after < search->army->tactics->rest_health / 2)
        return 0;
    return worth;
}

static AttackOption weigh(const AttackSearch *search, Hex target)
{
    const World *world = search->world;
    AttackOption blow = {target, NONE, 0};
    if (!group_at(world, target) && !city_at(world, target)) {
        if (id_list_has(search->reach, target))
            blow = (AttackOption){target, target, search->army->tactics->capture_worth};
    } else if ((blow.stand = best_stand(search, target)) != NONE) {
        blow.worth = worth_of_fight(search, blow.stand, target);
    }
    if (blow.worth > 0)
        blow.worth -= exposure_at(search, blow.stand, target);
    return blow;
}

static int32_t find_targets(const Army *army, const Piece *group, const EngagementRules *engagement,
                            Hex targets[MOST_TARGETS])
{
    const World *world = army->world;
    int32_t range = strike_range(world, group);
    int32_t radius = range + (engagement->stands ? 0 : divide_up(group->moves, MOVE) - 1);
    int32_t count = 0;
    EACH_WITHIN (hex, world->grid, group->hex, radius)
        if (count < MOST_TARGETS && is_target(army, engagement, group, hex))
            targets[count++] = hex;
    return count;
}

bool attack_best_target(Army *army, PieceId id, const EngagementRules *engagement)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    Hex targets[MOST_TARGETS], here = group->hex;
    int32_t count =
        group->moves > 0 && !group->attacked ? find_targets(army, group, engagement, targets) : 0;
    if (count == 0)
        return false;
    const IdList only_here = {&here, 1, 1};
    AttackSearch search = {
        army,      world, group, engagement, army_threats(army, group), mover_of(world, group),
        &only_here};
    if (!engagement->stands && !garrison_must_stay(army, group))
        search.reach = paths_reach(army->turn->paths, world, &search.mover, 1);
    AttackOption best = {NONE, NONE, 0};
    for (int32_t i = 0; i < count; i++) {
        AttackOption blow = weigh(&search, targets[i]);
        if (blow.worth > best.worth)
            best = blow;
    }
    if (best.target == NONE || (best.stand != here && !turn_follow(army->turn, id, best.stand)))
        return false;
    if (best.stand != best.target)
        turn_order(army->turn, (Command){COMMAND_ATTACK, .piece = id, .hex = best.target});
    if (piece_exists(world, id))
        threat_map_commit_group(search.threats, piece_of(world, id));
    return true;
}
