#include "ai/strategy/wave_turn.h"

#include "game/combat/damage.h"

bool is_in_wave(const WaveTurn *wave_turn, PieceId id)
{
    return piece_exists(wave_turn->world, id) &&
           piece_of(wave_turn->world, id)->wave == wave_turn->wave.serial;
}

bool refresh_wave_groups(WaveTurn *wave_turn)
{
    return wave_groups(wave_turn->world, wave_turn->army->civ, wave_turn->wave.serial,
                       &wave_turn->groups) > 0;
}

Hex wave_centre(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    Hex centre = NONE;
    int32_t smallest = INT32_MAX;
    EACH_ID (id, wave_turn->groups) {
        if (!is_in_wave(wave_turn, id))
            continue;
        const Piece *group = piece_of(world, id);
        int32_t sum = piece_is_naval(world, group) ? NUMBER_LIMIT : 0;
        EACH_ID (other, wave_turn->groups)
            if (is_in_wave(wave_turn, other))
                sum += distance(world, group->hex, piece_of(world, other)->hex);
        if (sum < smallest) {
            centre = group->hex;
            smallest = sum;
        }
    }
    return centre;
}

int32_t wave_power(const WaveTurn *wave_turn)
{
    int32_t power = 0;
    EACH_ID (id, wave_turn->groups)
        if (is_in_wave(wave_turn, id))
            add_saturating(&power, group_power(wave_turn->world, piece_of(wave_turn->world, id)));
    return power;
}

int32_t strength_left(const WaveTurn *wave_turn)
{
    int64_t health = 0;
    EACH_ID (id, wave_turn->groups)
        health += piece_of(wave_turn->world, id)->soldiers * piece_of(wave_turn->world, id)->health;
    return saturate(health / most(1, wave_turn->wave.soldiers));
}

const Attack *attack_of(const WaveTurn *wave_turn)
{
    return &wave_turn->army->civ->attacks.items[wave_turn->wave.attack];
}

const City *target_city(const WaveTurn *wave_turn)
{
    const City *city = city_at(wave_turn->world, wave_turn->wave.target);
    return city && are_enemies(wave_turn->world, wave_turn->army->turn->id, city->civ) ? city
                                                                                       : NULL;
}

bool has_no_later_chance(const WaveTurn *wave_turn)
{
    return is_last_chance(wave_turn->world, wave_turn->army->civ, &wave_turn->wave);
}

int32_t turns_past_strike_turn(const WaveTurn *wave_turn)
{
    int32_t due = strike_turn(wave_turn->world, attack_of(wave_turn), &wave_turn->wave);
    return due > 0 && wave_turn->wave.state != WAVE_RETURNING ? wave_turn->world->turn - due : NONE;
}

bool any_group_within(const WaveTurn *wave_turn, Hex hex, int32_t radius)
{
    EACH_ID (id, wave_turn->groups)
        if (is_in_wave(wave_turn, id) &&
            distance(wave_turn->world, piece_of(wave_turn->world, id)->hex, hex) <= radius)
            return true;
    return false;
}

bool is_assembled(const WaveTurn *wave_turn, Hex hex, int32_t radius)
{
    int32_t balance = 0;
    EACH_ID (id, wave_turn->groups) {
        const Piece *group = piece_of(wave_turn->world, id);
        if (is_in_wave(wave_turn, id))
            balance +=
                (distance(wave_turn->world, group->hex, hex) <= radius ? 1 : -1) * group->soldiers;
    }
    return balance > 0;
}

void strike_with_all(WaveTurn *wave_turn, const EngagementRules *engagement)
{
    Army *army = wave_turn->army;
    for (int32_t shooters = 1; shooters >= 0; shooters--)
        EACH_ID (id, wave_turn->groups)
            if (turn_can_use(army->turn, id) &&
                is_shooter(wave_turn->world, piece_of(wave_turn->world, id)) == shooters)
                attack_best_target(army, id, engagement);
}
