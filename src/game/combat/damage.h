/* The result of a fight. There are no dice: the preview, the AI and the fight all ask here. */
#ifndef HEXREACH_GAME_COMBAT_DAMAGE_H
#define HEXREACH_GAME_COMBAT_DAMAGE_H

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
/* What would then happen. There must be a group or a city on `target`. */
void fight_preview(const World *world, const Piece *attacker, Hex from, Hex target, Fight *fight);
/* The same for two groups where they stand, however far apart, and whatever walls shelter them. */
void open_field_preview(const World *world, const Piece *attacker, const Piece *defender,
                        Fight *fight);
/* A city's shot at the group on `target`. */
void city_shot_preview(const World *world, const City *city, Hex target, Fight *fight);

/* Whether the group's blow can take a city that has no health left. */
bool group_takes_cities(const World *world, const Piece *piece);
/* Of one of the city's defenders. */
Centi city_strength(const World *world, const City *city);
/* Strength, times soldiers, times health: 72 for nine whole soldiers of strength 8. */
int32_t group_power(const World *world, const Piece *piece);
/* The same measure for a city with its garrison's help. */
int32_t city_power(const World *world, const City *city);
/* The bonus, in percent, that the terrain and improvement of a hex give a defender. */
int32_t hex_defence(const World *world, Hex hex);
/* What the ground of a hex would make of a group's strength in defence, in percent; at least 1. */
int32_t group_defence_percent(const World *world, const Piece *group, Hex hex);

#endif
