/* The attacks that a civilization with no written ones makes for itself. */
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "game/score_and_beacon.h"
#include "strategy_army_turn.h"

typedef struct {
    int32_t soldiers, power;
    bool takes_cities;
} Force;

/* Those that every rival is dealt do not make a script. */
static bool has_written_attacks(const Army *army)
{
    EACH (const Attack, attack, army->civ->attacks) {
        const AttackRule *rule = attack_rule(army->world, attack);
        if (rule && !rule->every_rival && !rule->nearest_rival)
            return true;
    }
    return false;
}

static Force spare_force(const Army *army)
{
    const World *world = army->world;
    Force force = {0};
    EACH_ID (id, army->civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        if (!group_is_idle(world, group) || piece_is_naval(world, group))
            continue;
        add_saturating(&force.soldiers, group->soldiers);
        add_saturating(&force.power, group_power(world, group));
        force.takes_cities |= group_takes_cities(world, group);
    }
    return force;
}

/* Its walls, the groups around it, and half of those that could come to its relief. */
static int32_t defence_of(const Army *army, const City *city)
{
    const World *world = army->world;
    int32_t power = city_power(world, city);
    EACH_ID (id, civ_of(world, city->civ)->facts.pieces) {
        const Piece *group = piece_of(world, id);
        int32_t away = distance(world, group->hex, city->hex);
        if (!group->wave && away <= army->tactics->defence_radius)
            add_saturating(&power, group_power(world, group) / (away <= 3 ? 1 : 2));
    }
    return power;
}

/* Each enemy's nearest city and its capital are weighed; an enemy's Beacon comes before all. */
static const City *choose_target(const Army *army)
{
    enum { EACH_HEX = 25 };
    const World *world = army->world;
    Hex home = city_of(world, army->civ->capital)->hex;
    const City *best = NULL;
    int32_t cheapest = INT32_MAX;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *enemy = civ_of(world, id);
        const CityId choices[] = {enemy->beacon, nearest_city(world, home, civ_bit(id)),
                                  enemy->capital};
        for (int32_t i = 0; i < COUNT_OF(choices); i++) {
            const City *city = choices[i] == NONE ? NULL : city_of(world, choices[i]);
            if (!city || !may_attack(world, army->turn->id, city->civ) ||
                !could_travel(world, army->civ, home, city->hex))
                continue;
            if (choices[i] == enemy->beacon)
                return city;
            int32_t cost = distance(world, old_nearest_home(army, city->hex), city->hex) * EACH_HEX;
            if (cost < cheapest)
                add_saturating(&cost,
                               defence_of(army, city) / (city_is_capital(world, city) ? 2 : 1));
            if (cost < cheapest) {
                best = city;
                cheapest = cost;
            }
        }
    }
    return best;
}

void old_plan_attack(Army *army, bool threatened)
{
    const World *world = army->world;
    const OldTacticsRules *tactics = army->tactics;
    const Civ *civ = army->civ;
    if (world->turn < paced(world, tactics->plan_turn) || civ->capital == NONE ||
        has_written_attacks(army))
        return;
    bool armed =
        civ->attacks.count > 0 && civ->attacks.items[civ->attacks.count - 1].target != NONE;
    if (!armed && (threatened || (world->turn + army->turn->id) % tactics->plan_review != 0))
        return;
    Command plan = {COMMAND_PLAN, .hex = NONE};
    Force spare = spare_force(army);
    const City *city = !threatened && spare.takes_cities && spare.soldiers >= tactics->plan_soldiers
                           ? choose_target(army)
                           : NULL;
    bool beacon = city && city_has_beacon(world, city);
    /* With a final assault announced, or a Beacon to hold, the army is needed at home. */
    if (city && (beacon || (civ->beacon == NONE && !awaits_final_assault(world, civ)))) {
        int32_t needed = percent_of(defence_of(army, city), beacon ? 50 : tactics->plan_odds);
        /* It sends half as much again as it needs, if it has that. */
        int64_t soldiers = (int64_t)spare.soldiers * needed * 3 / 2 / most(1, spare.power);
        if (spare.power >= needed) {
            plan.hex = city->hex;
            plan.amount = beacon || soldiers >= spare.soldiers
                              ? ALL_SOLDIERS
                              : most(tactics->plan_soldiers, saturate(soldiers));
        }
    }
    if (armed || plan.hex != NONE)
        old_turn_order(army->turn, plan);
}
