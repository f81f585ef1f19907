/* One wave in one turn: its groups, its route, and how they march and fight. */
#ifndef HEXREACH_AI_STRATEGY_WAVE_TURN_H
#define HEXREACH_AI_STRATEGY_WAVE_TURN_H

#include "ai/strategy/attack_choice.h"
#include "game/military/attack_conditions.h"

typedef struct {
    Army *army;
    const World *world;
    Wave wave;     /* a copy, as last steered */
    IdList groups; /* as the turn began; some may since be gone */
    Route *route;
} WaveTurn;

/* Whether one of `groups` still exists, and is of the wave. */
bool is_in_wave(const WaveTurn *wave_turn, PieceId id);
/* Brings `groups` up to date. False if none is left. */
bool refresh_wave_groups(WaveTurn *wave_turn);
/* The hex of the wave's group that is nearest to the rest. There must be one. */
Hex wave_centre(const WaveTurn *wave_turn);
int32_t wave_power(const WaveTurn *wave_turn);
/* The wave's soldiers, each counted by his health, in percent of those that set out. */
int32_t strength_left(const WaveTurn *wave_turn);
const Attack *attack_of(const WaveTurn *wave_turn);
/* The one that is its target, or NULL. */
const City *target_city(const WaveTurn *wave_turn);

/* See is_last_chance(). */
bool has_no_later_chance(const WaveTurn *wave_turn);
/* Turns since the wave's strike_turn(); below 0 before that, or if it has none. From 0 on the
 * game's end is near, and it spares no haste. */
int32_t turns_past_strike_turn(const WaveTurn *wave_turn);

/* For a wave whose target is gone, and for one that marches on a target that stands. The hex of
 * either is NONE if there is nothing. */
WaveTarget next_target(const WaveTurn *wave_turn);
WaveTarget better_target(const WaveTurn *wave_turn);

/* Finds the wave's route, and returns the turns that it takes. If there is none, or none within
 * `longest` turns unless that is NONE, it keeps the old one and returns NONE. */
int32_t plan_route(WaveTurn *wave_turn, Hex from, Hex goal, int32_t longest);
/* Changes the wave's route to avoid the first foe or other rival's wave that stands on it, if it
 * has the time for that. */
void find_way_round(WaveTurn *wave_turn);
bool route_leads_to(const WaveTurn *wave_turn, Hex goal);

/* The stretch of its route that a wave minds, in hexes from its middle. */
enum { ROUTE_BEHIND = 4, ROUTE_AHEAD = 6 };
/* A group this near its target has come to it. */
enum { AT_TARGET = 3 };
/* An enemy this near is in its way. */
enum { CONTACT_RANGE = 4 };

static inline Hex waypoint(const Route *route, int32_t index)
{
    return route->hexes.items[clamp(index, 0, route->hexes.count - 1)];
}

/* How a wave goes along its route in one turn. */
typedef struct {
    int32_t within;    /* groups this near the goal are left as they are */
    int32_t lead;      /* the moves that a group may gain on the wave's own pace; NONE for any */
    int32_t keep_away; /* unless 0, the wave keeps so far from enemy cities, and out of all foes'
                          reach */
    bool until_massed; /* the distance holds only until most of the wave has come up */
} MarchLimits;

void advance_wave(WaveTurn *wave_turn, Hex goal, MarchLimits limits);
/* Goes toward a hex. If enemies bar every short way, it walks up to them. */
void push_toward(WaveTurn *wave_turn, PieceId id, Hex goal);

/* Each of these plays the wave's groups for the turn. */
void wave_gather(WaveTurn *wave_turn);
void wave_march(WaveTurn *wave_turn);
void wave_fight(WaveTurn *wave_turn, bool storms);
void wave_withdraw(WaveTurn *wave_turn, Hex home);

/* Whether any of the wave's groups is within so many hexes. */
bool any_group_within(const WaveTurn *wave_turn, Hex hex, int32_t radius);
/* Whether most of the wave's soldiers are within so many hexes. */
bool is_assembled(const WaveTurn *wave_turn, Hex hex, int32_t radius);
/* Whether, by the wave's blows and the losses that they cost, it could take the city. */
bool can_take_city(const WaveTurn *wave_turn, const City *city);
/* The wave could take the city, or has no later chance to; and then it is twice as keen. */
bool will_storm(const WaveTurn *wave_turn, const City *city);
int32_t storming_keenness(const WaveTurn *wave_turn);
/* Shooters first, so that the others strike at the wounded. */
void strike_with_all(WaveTurn *wave_turn, const EngagementRules *engagement);

/* Whether an enemy's improvement stands there unburnt. */
bool has_enemy_improvement(const Army *army, Hex hex);
/* Burns the enemy's improvement that it stands on, if any. */
bool pillage_here(Army *army, PieceId group);
/* The best such improvement around the target that no one stands on, or NONE. */
Hex find_pillage_target(const WaveTurn *wave_turn, const Piece *group);
/* Burns those of the victim's mines and pastures that the wave's groups can get at this turn. */
void pillage_along_route(WaveTurn *wave_turn);

#endif
