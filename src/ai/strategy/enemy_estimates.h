/* What a civilization makes of enemies that it does not see: those that it saw lately, and those
 * that may be under the fog. */
#ifndef HEXREACH_AI_STRATEGY_ENEMY_ESTIMATES_H
#define HEXREACH_AI_STRATEGY_ENEMY_ESTIMATES_H

#include "ai/strategy/army_turn.h"

Piece piece_as_seen(const SeenGroup *seen);
/* Notes the rivals' groups in sight, and forgets those that are long gone or not where they were.
 */
void remember_enemies(Army *army, bool have_moved);
/* The strength of some rivals' groups, seen or remembered, within a radius. */
int32_t known_power_near(const Army *army, CivSet civs, Hex hex, int32_t radius);
/* A city's walls, the groups known to be around it, half of those that could come to its relief,
 * and an allowance for the hexes around it that are out of sight. */
int32_t estimated_defence(const Army *army, const City *city);
/* That of a full group of its own best unit, by which it judges what it cannot see. */
int32_t best_group_power(const Army *army);
/* A camp out of sight is taken to be held by a group like the best of its own, and a stronghold by
 * its chieftain and his escort too, for as long as he lives. */
int32_t estimated_camp_guard(const Army *army, Hex hex);
/* One out of sight is taken to have a guard, if it has a holder. */
int32_t estimated_tower_guard(const Army *army, const Tower *tower);

/* Notes that a wave of this strength was cut to pieces around a hex. */
void remember_defeat(Army *army, Hex hex, int32_t power);
/* The strength that a wave needs to pass a hex, if waves were twice cut to pieces near it; or 0. */
int32_t power_needed_at(const Army *army, Hex hex);
enum { DEFEAT_RADIUS = 3 };

#endif
