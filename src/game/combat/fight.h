/* The result of a fight. There are no dice: the preview, the AI and the fight all ask here. */
#ifndef HEXREACH_GAME_COMBAT_FIGHT_H
#define HEXREACH_GAME_COMBAT_FIGHT_H

#include "game/command.h"

enum { MAX_MODIFIERS = 16 };

typedef struct {
    const char *label; /* "flanking", or a name from the rules such as a terrain's */
    int32_t percent;
} StrengthModifier;

/* One side of a fight. A city fights as some soldiers, and loses only health. */
typedef struct {
    Centi base, strength; /* of one soldier, before and after the modifiers */
    int32_t soldiers, health;
    int32_t soldiers_after, health_after; /* both 0 for a group that is destroyed */
    int32_t modifier_count;
    StrengthModifier modifiers[MAX_MODIFIERS];
} FightSide;

typedef struct {
    bool ranged, at_city;
    bool city_falls; /* it is taken, or sacked by barbarians */
    FightSide attacker, defender;
    /* Strength that each side loses, in the units of group_power(). */
    int32_t dealt, taken;
} Fight;

/* Whether a group, were it on `from` with moves left, could attack the group or city on `target`.
 */
Refusal check_attack_from(const World *world, const Piece *attacker, Hex from, Hex target);
/* The part of that check that depends only on range and on the ground. */
Refusal check_reach(const World *world, const Piece *attacker, Hex from, Hex target);
/* What would then happen. There must be a group or a city on `target`. */
void fight_preview(const World *world, const Piece *attacker, Hex from, Hex target, Fight *fight);
/* A city's shot at the group on `target`. */
void city_shot_preview(const World *world, const City *city, Hex target, Fight *fight);

/* Whether its blow can take a city that has no health left. */
bool group_takes_cities(const World *world, const Piece *piece);
bool unit_takes_cities(const Rules *rules, const UnitRule *unit);
/* Of one of its defenders. */
Centi city_strength(const World *world, const City *city);
/* The same with another garrison, or with none if that is NULL. */
Centi city_strength_with(const World *world, const City *city, const Piece *garrison);
/* Strength, times soldiers, times health: 72 for nine whole soldiers of strength 8. */
int32_t group_power(const World *world, const Piece *piece);
/* The same measure for a city with its garrison's help. */
int32_t city_power(const World *world, const City *city);
/* The bonus, in percent, that the terrain and improvement of a hex give a defender. */
int32_t hex_defence(const World *world, Hex hex);

/* The parts of a group's modifiers, in percent, for a search that adds them up itself. An attacker
 * has the first two, and hand to hand its flankers and any landing; a defender the first three. */
typedef enum { ATTACKING, IN_MELEE, UNDER_FIRE } FightRole;
/* `enemy` is NULL for a city. */
int32_t matchup_bonus(const World *world, const Piece *piece, const Piece *enemy, FightRole role);
/* `field` is the defender's hex. */
int32_t field_bonus(const World *world, const Piece *piece, Hex field);
int32_t ground_bonus(const World *world, const Piece *defender, Hex hex);
/* For each flanker. */
int32_t flanking_bonus(const World *world, const Piece *attacker);
/* Whether a group there stays there when it destroys an enemy hand to hand. */
bool keeps_its_garrison(const World *world, Hex hex);

#endif
