/* The barbarians' AI: each piece in turn does whatever its goals value most. */
#ifndef HEXREACH_AI_BARBARIAN_BARBARIAN_H
#define HEXREACH_AI_BARBARIAN_BARBARIAN_H

#include "game/game.h"
#include "view/influence.h"

/* A piece's last decision. */
typedef struct {
    int32_t serial; /* of the piece */
    GoalKind goal;
    Hex target; /* or NONE */
    int32_t utilities[GOAL_COUNT];
    Hex trail[2]; /* the hexes from which the piece's last two walks set out, latest first; or NONE
                   */
    int32_t waited; /* turns in a row that the piece has stood still, wandering, mustering or a
                       prisoner */
    int32_t hemmed; /* turns in a row that wandering has taken it nowhere new */
    int32_t
        thwarted; /* turns until the piece looks for distant pillage again, having found no way */
} BarbarianIntent;

/* A zeroed mind is that of a new game. */
typedef struct {
    ARRAY(BarbarianIntent) intents; /* by PieceId */
    IdList sacked;                  /* by CityId: the turn in which it was last sacked, or 0 */
    struct BarbarianTurn *shared;   /* scratch */
} BarbarianMind;

extern const Schema BARBARIAN_MIND_SCHEMA;

/* Gives every order of the barbarians' turn but the one that ends it. */
void barbarians_play(Game *game, BarbarianMind *mind);
/* Frees the mind's members and its scratch. */
void barbarian_mind_free(BarbarianMind *mind);

/* NULL if the piece has not yet decided anything. */
const BarbarianIntent *barbarian_intent(const BarbarianMind *mind, const World *world,
                                        PieceId piece);
/* "pillage your mine": what the piece wants, telling `reader` nothing that is under its fog. A
 * reader of NONE is a spectator. */
Line intent_line(const World *world, const BarbarianIntent *intent, CivId reader);

typedef enum { HEAT_ALLIES, HEAT_ENEMIES, HEAT_PILLAGE, HEAT_CAMP_SITES, HEAT_COUNT } HeatMapKind;

/* Redraws `map` as the barbarians would see the world now, for a spectator. */
void barbarian_heat_map(Influence *map, const World *world, HeatMapKind heat);

#endif
