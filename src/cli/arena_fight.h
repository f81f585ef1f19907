/* Fights between two groups, each played as a tiny drawn scenario through the ordinary commands. */
#ifndef HEXREACH_CLI_ARENA_FIGHT_H
#define HEXREACH_CLI_ARENA_FIGHT_H

#include "world/world.h"

/* Each side is the civilization of that number. */
enum { ATTACKER, DEFENDER, SIDES };
enum { MAX_ROUNDS = 30 };

typedef struct {
    UnitId unit;
    int32_t soldiers; /* NONE for a full group, until the fight has begun */
    int32_t left, health;
} ArenaFighter;

/* Is shown each blow before it lands. A zeroed FightObserver sees nothing. */
typedef struct {
    void (*see)(void *context, const World *world, const Piece *striker, const Piece *struck);
    void *context;
} FightObserver;

/* The same rules, with the field and its two sides added; the caller releases them. `ground` is
 * under the defender, or NONE for open land. NULL after saying why not. */
const Rules *arena_rules_new(const Rules *rules, TerrainId ground);
/* Fills in what is left of each fighter. False after saying why there was no fight. */
bool arena_fight(const Rules *field, bool fortified, ArenaFighter fighters[SIDES],
                 FightObserver observer);

#endif
