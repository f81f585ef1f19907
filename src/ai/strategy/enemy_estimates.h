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

/* Notes that a wave of this strength was cut to pieces around a hex. */
void remember_defeat(Army *army, Hex hex, int32_t power);
/* The strength that a wave needs to pass a hex, if waves were twice cut to pieces near it; or 0. */
int32_t power_needed_at(const Army *army, Hex hex);
enum { DEFEAT_RADIUS = 3 };

#endif
