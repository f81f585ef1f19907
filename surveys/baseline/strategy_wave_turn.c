#include "strategy_wave_turn.h"

#include "game/combat/fight.h"

bool old_is_present(const Column *column, PieceId id)
{
    return piece_exists(column->world, id) &&
           piece_of(column->world, id)->wave == column->wave.serial;
}

bool old_call_roll(Column *column)
{
    return wave_groups(column->world, column->army->civ, column->wave.serial, &column->groups) > 0;
}

Hex old_column_centre(const Column *column)
{
    const World *world = column->world;
    Hex centre = NONE;
    int32_t smallest = INT32_MAX;
    EACH_ID (id, column->groups) {
        if (!old_is_present(column, id))
            continue;
        const Piece *group = piece_of(world, id);
        int32_t sum = piece_is_naval(world, group) ? NUMBER_LIMIT : 0;
        EACH_ID (other, column->groups)
            if (old_is_present(column, other))
                sum += distance(world, group->hex, piece_of(world, other)->hex);
        if (sum < smallest) {
            centre = group->hex;
            smallest = sum;
        }
    }
    return centre;
}

int32_t old_column_power(const Column *column)
{
    int32_t power = 0;
    EACH_ID (id, column->groups)
        if (old_is_present(column, id))
            add_saturating(&power, group_power(column->world, piece_of(column->world, id)));
    return power;
}

int32_t old_strength_left(const Column *column)
{
    int64_t health = 0;
    EACH_ID (id, column->groups)
        health += piece_of(column->world, id)->soldiers * piece_of(column->world, id)->health;
    return saturate(health / most(1, column->wave.soldiers));
}

const Attack *old_attack_of(const Column *column)
{
    return &column->army->civ->attacks.items[column->wave.attack];
}

const City *old_enemy_city(const Column *column)
{
    const City *city = city_at(column->world, column->wave.target);
    return city && are_enemies(column->world, column->army->turn->id, city->civ) ? city : NULL;
}

bool old_has_no_later_chance(const Column *column)
{
    return old_is_last_chance(column->world, column->army->civ, &column->wave);
}

int32_t old_turns_behind(const Column *column)
{
    int32_t due = strike_turn(column->world, old_attack_of(column), &column->wave);
    return due > 0 && column->wave.state != WAVE_RETURNING ? column->world->turn - due : NONE;
}

bool old_comes_within(const Column *column, Hex hex, int32_t radius)
{
    EACH_ID (id, column->groups)
        if (old_is_present(column, id) &&
            distance(column->world, piece_of(column->world, id)->hex, hex) <= radius)
            return true;
    return false;
}

bool old_is_assembled(const Column *column, Hex hex, int32_t radius)
{
    int32_t balance = 0;
    EACH_ID (id, column->groups) {
        const Piece *group = piece_of(column->world, id);
        if (old_is_present(column, id))
            balance +=
                (distance(column->world, group->hex, hex) <= radius ? 1 : -1) * group->soldiers;
    }
    return balance > 0;
}

void old_strike_with_all(Column *column, const Licence *licence)
{
    Army *army = column->army;
    for (int32_t shooters = 1; shooters >= 0; shooters--)
        EACH_ID (id, column->groups)
            if (old_turn_can_use(army->turn, id) &&
                old_is_shooter(column->world, piece_of(column->world, id)) == shooters)
                old_skirmish(army, id, licence);
}
