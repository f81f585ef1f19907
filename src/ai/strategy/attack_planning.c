/* The attacks that a civilization with no written ones makes for itself. */
#include "ai/strategy/enemy_estimates.h"
#include "ai/strategy/wave_turn.h"
#include "game/combat/fight.h"
#include "game/score.h"
#include "game/victory.h"

typedef struct {
    int32_t soldiers, power;
    bool takes_cities;
} AvailableForce;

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

static AvailableForce spare_force(const Army *army)
{
    const World *world = army->world;
    AvailableForce force = {0};
    EACH_PIECE_OF (group, world, army->civ) {
        if (!group_is_idle(world, group) || piece_is_naval(world, group))
            continue;
        add_saturating(&force.soldiers, group->soldiers);
        add_saturating(&force.power, group_power(world, group));
        force.takes_cities |= group_takes_cities(world, group);
    }
    return force;
}

/* Of the enemy cities that it knows, the cheapest to march on and take. A capital counts double,
 * and a claim to victory comes before all. */
const City *war_target(const Army *army)
{
    enum { EACH_HEX = 25 };
    const World *world = army->world;
    if (army->civ->capital == NONE)
        return NULL;
    Hex home = city_of(world, army->civ->capital)->hex;
    const City *best = NULL;
    int32_t cheapest = INT32_MAX;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *enemy = civ_of(world, id);
        if (!enemy->alive || !are_enemies(world, army->turn->id, id) ||
            have_truce(world, army->turn->id, id))
            continue;
        const CityId choices[] = {timely_win_turn(world, enemy) == NONE ? NONE : enemy->claim_city,
                                  nearest_city(world, home, civ_bit(id)), enemy->capital};
        for (int32_t i = 0; i < COUNT_OF(choices); i++) {
            const City *city = choices[i] == NONE ? NULL : city_of(world, choices[i]);
            if (!city || !could_travel(world, army->civ, home, city->hex))
                continue;
            if (i == 0)
                return city;
            int32_t cost = distance(world, nearest_own_city(army, city->hex), city->hex) * EACH_HEX;
            if (cost < cheapest)
                add_saturating(
                    &cost, most(estimated_defence(army, city), power_needed_at(army, city->hex)) /
                               (city_is_capital(world, city) ? 2 : 1));
            if (cost < cheapest) {
                best = city;
                cheapest = cost;
            }
        }
    }
    return best;
}

/* The city that one of its waves is marching on or storming with a fair hope, or NULL. */
static const City *city_under_attack(const Army *army, int32_t *power)
{
    for (int32_t i = 0; i < army->wave_count; i++) {
        const WaveTurn *wave = &army->waves[i];
        if (wave->groups.count > 0 && wave->wave.state < WAVE_RETURNING && target_city(wave)) {
            *power = joint_power(wave);
            return target_city(wave);
        }
    }
    return NULL;
}

/* The whole spare army goes, or none of it: to help a wave that is out, or else on a war of its
 * own. */
static Hex choose_attack(const Army *army)
{
    const World *world = army->world;
    const TacticsRules *tactics = army->tactics;
    AvailableForce spare = spare_force(army);
    if (spare.soldiers < tactics->plan_soldiers)
        return NONE;
    int32_t there = 0;
    const City *target = war_target(army), *besieged = city_under_attack(army, &there);
    bool stops_claim = target && city_holds_claim(world, target) &&
                       timely_win_turn(world, civ_of(world, target->civ)) != NONE;
    if (besieged && !stops_claim)
        target = besieged;
    else
        there = 0;
    /* With a final assault announced, or a claim to hold, the army is needed at home. */
    if (!target || army->turn->skill->aggression == 0 || (!there && !spare.takes_cities) ||
        !may_attack(world, army->turn->id, target->civ) ||
        (!stops_claim && (army->civ->claim_city != NONE || awaits_final_assault(world, army->civ))))
        return NONE;
    int32_t needed =
        most(percent_of(estimated_defence(army, target), stops_claim ? 50 : tactics->plan_odds),
             stops_claim ? 0 : power_needed_at(army, target->hex));
    return percent_of(spare.power + there, army->turn->skill->aggression) >= needed ? target->hex
                                                                                    : NONE;
}

void plan_attack(Army *army, bool threatened)
{
    const World *world = army->world;
    const TacticsRules *tactics = army->tactics;
    const Civ *civ = army->civ;
    if (world->turn < paced(world, tactics->plan_turn) || civ->capital == NONE ||
        has_written_attacks(army))
        return;
    bool armed =
        civ->attacks.count > 0 && civ->attacks.items[civ->attacks.count - 1].target != NONE;
    if (!armed && (threatened || (world->turn + army->turn->id) % tactics->plan_review != 0))
        return;
    Hex target = threatened ? NONE : choose_attack(army);
    AvailableForce spare = spare_force(army);
    if (target == NONE && !threatened && spare.soldiers >= tactics->plan_soldiers)
        target = raid_target(army, spare.power);
    if (armed || target != NONE)
        turn_order(army->turn, (Command){COMMAND_PLAN, .hex = target, .amount = ALL_SOLDIERS});
}
