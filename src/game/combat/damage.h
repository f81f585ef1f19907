/* The one formula for what an attack does to each side. The fight itself, its preview and the AI's
 * search all call it. */
#ifndef HEXREACH_GAME_COMBAT_DAMAGE_H
#define HEXREACH_GAME_COMBAT_DAMAGE_H

#include "rules/rules.h"

/* One side of an attack. A city fights as some soldiers, and loses only health. */
typedef struct {
    Centi strength;           /* of one soldier, with every modifier; at least 1 */
    int32_t soldiers, health; /* both 0 for a group that is destroyed */
    int32_t city_health;      /* a city's health when whole; 0 for a group */
    bool is_capital;
} CombatStats;

/* The strength of a soldier whose modifiers add up to `bonus` percent. */
static inline Centi modified_strength(const Rules *rules, Centi base, int32_t bonus)
{
    return most(1, with_bonus(base, most(bonus, -rules->combat.worst_penalty)));
}

/* Changes the soldiers and health of both sides to what is left after the attack. */
void exchange_blows(const Rules *rules, CombatStats *attacker, CombatStats *defender, bool ranged);

#endif
