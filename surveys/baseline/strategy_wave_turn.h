/* One wave in one turn: its groups, its route, and how they old_march and old_fight. */
#ifndef HEXREACH_BASELINE_STRATEGY_WAVE_TURN_H
#define HEXREACH_BASELINE_STRATEGY_WAVE_TURN_H

#include "game/military/attack_conditions.h"
#include "strategy_attack_choice.h"

typedef struct {
    Army *army;
    const World *world;
    Wave wave;     /* a copy, as last steered */
    IdList groups; /* as the turn began; some may since be gone */
    Route *route;
} Column;

/* Whether one of `groups` still exists, and is of the wave. */
bool old_is_present(const Column *column, PieceId id);
/* Brings `groups` up to date. False if none is left. */
bool old_call_roll(Column *column);
/* The hex of its group that is nearest to the rest. There must be one. */
Hex old_column_centre(const Column *column);
int32_t old_column_power(const Column *column);
/* Its soldiers, each counted by his health, in percent of those that set out. */
int32_t old_strength_left(const Column *column);
const Attack *old_attack_of(const Column *column);
/* The one that is its target, or NULL. */
const City *old_enemy_city(const Column *column);

/* See old_is_last_chance(). */
bool old_has_no_later_chance(const Column *column);
/* Turns since its strike_turn(); below 0 before that, or if it has none. From 0 on the game's end
 * is near, and it spares no haste. */
int32_t old_turns_behind(const Column *column);

/* For a wave whose target is gone, and for one that marches on a target that stands. The hex of
 * either is NONE if there is nothing. */
WaveTarget old_next_target(const Column *column);
WaveTarget old_better_target(const Column *column);

/* Finds its route, and returns the turns that it takes. If there is none, or none within `longest`
 * turns unless that is NONE, it keeps the old one and returns NONE. */
int32_t old_plan_route(Column *column, Hex from, Hex goal, int32_t longest);
/* Changes its route to avoid the first foe or other rival's wave that stands on it, if it has the
 * time for that. */
void old_find_way_round(Column *column);
bool old_route_leads_to(const Column *column, Hex goal);

/* The stretch of its route that a wave minds, in hexes from its middle. */
enum { BEHIND = 4, AHEAD = 6 };
/* A group this near its target has come to it. */
enum { AT_TARGET = 3 };
/* An enemy this near is in its way. */
enum { CONTACT = 4 };

static inline Hex waypoint(const Route *route, int32_t index)
{
    return route->hexes.items[clamp(index, 0, route->hexes.count - 1)];
}

/* How a wave goes along its route in one turn. */
typedef struct {
    int32_t within;    /* groups this near the goal are left as they are */
    int32_t lead;      /* the moves that a group may gain on the wave's own pace; NONE for any */
    int32_t berth;     /* unless 0, it keeps so far from enemy cities, and out of all foes' reach */
    bool until_massed; /* the berth holds only until most of it has come up */
} Gait;

void old_bring_up(Column *column, Hex goal, Gait gait);
/* Goes toward a hex. If enemies bar every short way, it walks up to them. */
void old_push_toward(Column *column, PieceId id, Hex goal);

/* Each of these plays the wave's groups for the turn. */
void old_gather(Column *column);
void old_march(Column *column);
void old_fight(Column *column, bool storms);
void old_withdraw(Column *column, Hex home);

/* Whether any of its groups is within so many hexes. */
bool old_comes_within(const Column *column, Hex hex, int32_t radius);
/* Whether most of its soldiers are within so many hexes. */
bool old_is_assembled(const Column *column, Hex hex, int32_t radius);
/* Whether, by its blows and the losses that they cost, it could take the city. */
bool old_can_take(const Column *column, const City *city);
/* It could take the city, or has no later chance to; and then it is twice as keen. */
bool old_will_storm(const Column *column, const City *city);
int32_t old_storming_keenness(const Column *column);
/* Shooters first, so that the others strike at the wounded. */
void old_strike_with_all(Column *column, const Licence *licence);

/* Whether an enemy's improvement stands there unburnt. */
bool old_has_loot(const Army *army, Hex hex);
/* Burns the enemy's improvement that it stands on, if any. */
bool old_plunder(Army *army, PieceId group);
/* The best such improvement around the target that no one stands on, or NONE. */
Hex old_find_loot(const Column *column, const Piece *group);
/* Burns those of its victim's mines and pastures that its groups can get at this turn. */
void old_burn_in_passing(Column *column);

#endif
