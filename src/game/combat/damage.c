#include "game/combat/damage.h"

/* The health, summed over soldiers, that `side` takes from `enemy`. */
static int32_t damage_dealt(const CombatRules *rules, const CombatStats *side,
                            const CombatStats *enemy, bool ranged)
{
    if (side->health == 0)
        return 0;
    int32_t fading = 100 - rules->wounded_strength;
    int64_t vigour =
        rules->wounded_strength +
        (side->city_health ? fading * least(side->health, side->city_health) / side->city_health
                           : fading * side->health / FULL_HEALTH);
    int64_t odds = saturate((int64_t)side->strength * 1000 / enemy->strength);
    if (odds * rules->max_odds < 1000)
        odds = 1000 / rules->max_odds;
    odds = least((int32_t)odds, 1000 * rules->max_odds);
    int64_t damage = ranged ? rules->ranged_damage : rules->melee_damage;
    return saturate(damage * side->soldiers * vigour * odds / (100 * 1000));
}

static void take_damage(const Rules *rules, CombatStats *side, int32_t damage, bool ranged)
{
    if (damage == 0)
        return;
    if (side->city_health) {
        int32_t harm = divide_up(damage, rules->cities.bulk);
        int32_t excess = ranged || !side->is_capital ? 0 : most(0, harm - rules->cities.heavy_blow);
        side->health =
            most(0, side->health - harm + excess - percent_of(excess, rules->cities.heavy_share));
        return;
    }
    int32_t lethality = ranged ? rules->combat.ranged_lethality : rules->combat.melee_lethality;
    int32_t killed = (percent_of(damage, lethality) + side->health / 2) / side->health;
    int32_t left = side->soldiers * side->health - damage;
    side->soldiers = most(1, side->soldiers - killed);
    side->health = least(side->health, left / side->soldiers);
    if (side->health <= rules->combat.rout_health)
        side->soldiers = side->health = 0;
}

void exchange_blows(const Rules *rules, CombatStats *attacker, CombatStats *defender, bool ranged)
{
    const CombatStats attacker_before = *attacker, defender_before = *defender;
    int32_t dealt = damage_dealt(&rules->combat, attacker, defender, ranged);
    int32_t taken = ranged ? 0 : damage_dealt(&rules->combat, defender, attacker, false);
    take_damage(rules, defender, dealt, ranged);
    take_damage(rules, attacker, taken, ranged);
    if (attacker->soldiers > 0 || defender->soldiers > 0)
        return;
    /* Someone always holds the field: the side that came nearer to surviving. */
    bool holds = defender_before.soldiers * defender_before.health - dealt >=
                 attacker_before.soldiers * attacker_before.health - taken;
    CombatStats *last = holds ? defender : attacker;
    last->soldiers = 1;
    last->health =
        least((holds ? defender_before : attacker_before).health, rules->combat.rout_health + 1);
}
