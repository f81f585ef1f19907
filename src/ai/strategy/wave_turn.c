/* Questions about one wave. */
#include "ai/strategy/wave_turn.h"

#include "ai/strategy/enemy_estimates.h"
#include "game/combat/damage.h"
#include "game/combat/fight.h"
#include "game/score.h"
#include "game/victory.h"

Hex centre_of_groups(const World *world, const IdList *groups)
{
    int64_t q = 0, r = 0, count = groups->count, nearest = INT64_MAX;
    EACH_ID (id, *groups) {
        q += world->grid->axial[piece_of(world, id)->hex].q;
        r += world->grid->axial[piece_of(world, id)->hex].r;
    }
    Hex centre = NONE;
    EACH_ID (id, *groups) {
        const Piece *group = piece_of(world, id);
        Axial at = world->grid->axial[group->hex];
        int64_t away = axial_length((int32_t)(at.q * count - q), (int32_t)(at.r * count - r)) +
                       (piece_is_naval(world, group) ? (int64_t)NUMBER_LIMIT : 0);
        if (away < nearest) {
            centre = group->hex;
            nearest = away;
        }
    }
    return centre;
}

bool count_groups(WaveTurn *wave)
{
    if (wave_groups(wave->world, wave->army->civ, wave->wave.serial, &wave->groups) == 0)
        return false;
    wave->centre = centre_of_groups(wave->world, &wave->groups);
    return true;
}

int32_t wave_power(const WaveTurn *wave)
{
    int32_t power = 0;
    EACH_ID (id, wave->groups)
        add_saturating(&power, group_power(wave->world, piece_of(wave->world, id)));
    return power;
}

bool fights_beside(const WaveTurn *wave, const WaveTurn *other)
{
    return other == wave ||
           (other->groups.count > 0 && other->wave.state < WAVE_RETURNING &&
            distance(wave->world, other->wave.target, wave->wave.target) <= AT_TARGET &&
            distance(wave->world, other->centre, wave->centre) <= 2 * CONTACT_RANGE);
}

int32_t joint_power(const WaveTurn *wave)
{
    int32_t power = 0;
    for (int32_t i = 0; i < wave->army->wave_count; i++)
        if (fights_beside(wave, &wave->army->waves[i]))
            add_saturating(&power, wave_power(&wave->army->waves[i]));
    return power;
}

int32_t strength_left(const WaveTurn *wave)
{
    int64_t health = 0;
    EACH_ID (id, wave->groups)
        health += piece_of(wave->world, id)->soldiers * piece_of(wave->world, id)->health;
    return saturate(health / most(1, wave->wave.soldiers));
}

const Attack *attack_of(const WaveTurn *wave)
{
    return &wave->army->civ->attacks.items[wave->wave.attack];
}

bool is_sent_by_a_person(const WaveTurn *wave)
{
    return !wave->army->whole_realm && attack_of(wave)->rule == NONE;
}

const City *target_city(const WaveTurn *wave)
{
    const City *city = city_at(wave->world, wave->wave.target);
    return city && are_enemies(wave->world, wave->army->turn->id, city->civ) ? city : NULL;
}

bool has_no_later_chance(const WaveTurn *wave)
{
    return is_last_chance(wave->world, wave->army->civ, &wave->wave);
}

int32_t turns_past_strike_turn(const WaveTurn *wave)
{
    int32_t due = strike_turn(wave->world, attack_of(wave), &wave->wave);
    return due > 0 && wave->wave.state != WAVE_RETURNING ? wave->world->turn - due : NONE;
}

int32_t turns_stalled(const WaveTurn *wave)
{
    return most(0, wave->world->turn - wave->route->moved - 1);
}

bool any_group_within(const WaveTurn *wave, Hex hex, int32_t radius)
{
    EACH_ID (id, wave->groups)
        if (distance(wave->world, piece_of(wave->world, id)->hex, hex) <= radius)
            return true;
    return false;
}

bool is_assembled(const WaveTurn *wave, Hex hex, int32_t radius, int32_t share)
{
    int64_t there = 0;
    EACH_ID (id, wave->groups) {
        const Piece *group = piece_of(wave->world, id);
        if (distance(wave->world, group->hex, hex) <= radius)
            there += group_power(wave->world, group);
    }
    return there * 100 > (int64_t)wave_power(wave) * share;
}

/* The health that a group would take from a city over a siege. */
static int32_t siege_damage(const WaveTurn *wave, const Piece *group, const City *city)
{
    /* A melee group spends about two thirds of itself, and strikes weaker as it does. */
    enum { ROUNDS = 5, SPENT = 65, FADING = 75 };
    const World *world = wave->world;
    int32_t bonus = matchup_bonus(world, group, NULL, ATTACKING),
            full = city_full_health(world, city);
    CombatStats attacker = {
        modified_strength(world->rules, unit_of(world, group)->strength * 100, bonus),
        group->soldiers, group->health};
    CombatStats walls = {estimated_city_strength(wave->army->turn, city),
                         world->rules->cities.defenders, most(1, city->health), full,
                         city_is_capital(world, city)};
    exchange_blows(world->rules, &attacker, &walls, is_shooter(world, group));
    int64_t blow = most(1, city->health) - walls.health;
    if (is_shooter(world, group))
        return saturate(blow * ROUNDS);
    int32_t pool = group->soldiers * group->health,
            cost = pool - attacker.soldiers * attacker.health;
    if (walls.health == 0 && attacker.soldiers > 0 && group_takes_cities(world, group))
        return NUMBER_LIMIT;
    return saturate(blow * least(ROUNDS * 100, pool * SPENT / most(1, cost)) / 100 * FADING / 100);
}

bool can_take_city(const WaveTurn *wave, const City *city)
{
    const World *world = wave->world;
    int64_t damage = 0, power = joint_power(wave);
    bool has_taker = false;
    for (int32_t i = 0; i < wave->army->wave_count; i++)
        if (fights_beside(wave, &wave->army->waves[i]))
            EACH_ID (id, wave->army->waves[i].groups) {
                damage += siege_damage(wave, piece_of(world, id), city);
                has_taker |= group_takes_cities(world, piece_of(world, id));
            }
    int64_t relief = known_power_near(wave->army, civ_bit(city->civ), city->hex, CONTACT_RANGE) -
                     known_power_near(wave->army, civ_bit(city->civ), city->hex, 0) / 2;
    return has_taker && power > 0 &&
           (damage >= NUMBER_LIMIT ||
            damage * (power - relief * wave->army->tactics->relief_worth / 100) / power >=
                city->health + world->rules->cities.heal * 2);
}

int32_t turns_to_the_end(const WaveTurn *wave)
{
    const World *world = wave->world;
    const City *city = target_city(wave);
    int32_t end = city && city_holds_claim(world, city)
                      ? timely_win_turn(world, civ_of(world, city->civ))
                      : NONE;
    return (end == NONE ? world->last_turn : end) - world->turn;
}

/* It has no later chance, and no time to wait for another wave that is on its way. */
static bool must_storm(const WaveTurn *wave)
{
    const World *world = wave->world;
    int32_t left = turns_to_the_end(wave);
    if (!has_no_later_chance(wave) || left <= wave->army->tactics->raid_turns)
        return has_no_later_chance(wave);
    for (int32_t i = 0; i < wave->army->wave_count; i++) {
        const WaveTurn *other = &wave->army->waves[i];
        if (!other->leader && !fights_beside(wave, other) && other->wave.state < WAVE_FIGHTING &&
            other->wave.target == wave->wave.target &&
            other->wave.arrival - world->turn < left - wave->army->tactics->raid_turns)
            return false;
    }
    return true;
}

bool will_storm(const WaveTurn *wave, const City *city)
{
    return must_storm(wave) || can_take_city(wave, city);
}

bool is_staying(const WaveTurn *wave)
{
    const AttackRule *rule = attack_rule(wave->world, attack_of(wave));
    return rule && rule->target.kind == TARGET_HEX && wave->wave.state == WAVE_FIGHTING &&
           !target_city(wave) && wave->world->turn - wave->wave.since < rule->stay;
}

void set_wave_state(WaveTurn *wave, WaveState state)
{
    Army *army = wave->army;
    wave->wave.state = state;
    turn_order(army->turn, (Command){COMMAND_STEER, .wave = &wave->wave});
    const Wave *now = civ_wave(army->civ, wave->wave.serial);
    if (now)
        wave->wave = *now;
}
