/* Where the enemies that a civilization sees could strike next turn, and from where its own
 * groups could. */
#ifndef HEXREACH_VIEW_THREAT_H
#define HEXREACH_VIEW_THREAT_H

#include "view/influence.h"
#include "world/pathfinding.h"

typedef struct {
    const IdList *steps; /* the hexes that it could enter; good until the next search */
    IdList strikes;      /* those that it could attack, each once; the caller frees it */
} EnemyReach;

/* For a group in sight, by what `civ` knows of the ground, were no piece in the way. */
EnemyReach known_enemy_reach(const World *world, Paths *paths, CivId civ, const Piece *enemy);
/* Those of `reach`, from the last search, from which a group could attack `target` this turn. The
 * caller frees the list. */
IdList attack_hexes(const World *world, const Paths *paths, const IdList *reach, const Mover *mover,
                    const Piece *group, Hex target);

/* For each hex, how many enemies could, were no piece in their way. May start zeroed. */
typedef struct {
    Influence strike;  /* attack the hex: groups and cities */
    Influence capture; /* step on the hex, which is the only way to take a lone civilian */
} DangerMap;

/* `world` is the view of `civ`. */
void danger_map_compute(DangerMap *danger, const World *world, Paths *paths, CivId civ);
void danger_map_free(DangerMap *danger);
/* How many of them could take a civilian there: none, in a city or with a friendly group. */
int32_t captors_at(const DangerMap *danger, const World *world, CivId civ, Hex hex);
/* The same where a civilian with no escort would halt this turn on its way to `goal`. 0 for any
 * other piece, and for one with no moves left. `world` is its owner's view. */
int32_t captors_ahead(const World *world, Paths *paths, const Piece *piece, Hex goal);
/* Whether the rivals' groups in sight could take it next turn, if each that can reach it struck. */
bool city_may_fall(const World *world, Paths *paths, const City *city);

#endif
