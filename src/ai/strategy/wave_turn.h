/* One wave in one turn: its groups, its route, and what it asks of them. */
#ifndef HEXREACH_AI_STRATEGY_WAVE_TURN_H
#define HEXREACH_AI_STRATEGY_WAVE_TURN_H

#include "ai/strategy/army_turn.h"
#include "game/military/attack_conditions.h"

struct WaveTurn {
    Army *army;
    const World *world;
    Wave wave;     /* a copy, as last steered */
    IdList groups; /* see count_groups() */
    Hex centre;    /* the hex of the group that is nearest to the rest */
    Route *route;
    bool defends;           /* it leaves its groups to the defence of the realm this turn */
    const WaveTurn *leader; /* another wave that has taken its groups along this turn, or NULL */

    DistanceField field; /* along the route ahead; empty unless the wave is following that */
    int32_t field_end;   /* where on the route the field leads */
    int32_t front_line, rear_line; /* where on the field its ranks should end this turn */
    int32_t strongest;             /* the power of its best group that fights hand to hand */
    Hex raided;                    /* what a group has been sent aside to burn this turn, or NONE */
    int32_t mean_before, rear_before; /* its groups' places on the field as the turn began */
};

/* A group this near its target has come to it. */
enum { AT_TARGET = 3 };
/* An enemy this near is in its way. */
enum { CONTACT_RANGE = 4 };

/* The hex of the group nearest to the middle of them all, and on land if any is. */
Hex centre_of_groups(const World *world, const IdList *groups);
/* Leaves one route for each wave, in the same order. */
void renew_routes(Army *army);
/* Steers the real wave to be as this copy is, in that state. */
void set_wave_state(WaveTurn *wave, WaveState state);
/* Brings `groups` and `centre` up to date. False if no group is left. */
bool count_groups(WaveTurn *wave);
int32_t wave_power(const WaveTurn *wave);
/* Whether another of its waves is near it, and bound for the same place. It does so itself. */
bool fights_beside(const WaveTurn *wave, const WaveTurn *other);
/* Its power, with that of its other waves at the same target that are near it. */
int32_t joint_power(const WaveTurn *wave);
/* Its soldiers, each counted by his health, in percent of those that set out. */
int32_t strength_left(const WaveTurn *wave);
const Attack *attack_of(const WaveTurn *wave);
/* Rather than by a script or autobuild. */
bool is_sent_by_a_person(const WaveTurn *wave);
/* The city that is its target, or NULL if there is none or it has not been seen. */
const City *target_city(const WaveTurn *wave);
/* Whether it is at its named hex, and its attack has it stay there yet. */
bool is_staying(const WaveTurn *wave);
/* See is_last_chance(). */
bool has_no_later_chance(const WaveTurn *wave);
/* Turns since its strike_turn(); below 0 before that, or if it has none. From 0 on the game's end
 * is near, and it spares no haste. */
int32_t turns_past_strike_turn(const WaveTurn *wave);
/* Until the game ends by its last turn, or by a claim in the city that the wave is bound for. */
int32_t turns_to_the_end(const WaveTurn *wave);
/* Whole turns in which it has got no further. */
int32_t turns_stalled(const WaveTurn *wave);
/* Whether any of its groups is within so many hexes. */
bool any_group_within(const WaveTurn *wave, Hex hex, int32_t radius);
/* Whether so many percent of its strength are within so many hexes. */
bool is_assembled(const WaveTurn *wave, Hex hex, int32_t radius, int32_t share);
/* Whether, by its blows and the losses that they cost, it could take the city. */
bool can_take_city(const WaveTurn *wave, const City *city);
/* It could take the city, or has no later chance to. */
bool will_storm(const WaveTurn *wave, const City *city);

/* For a wave whose target is gone, and for one that marches on a target that stands. The hex of
 * either is NONE if there is nothing. */
WaveTarget next_target(const WaveTurn *wave);
WaveTarget better_target(const WaveTurn *wave);

/* Finds its route, and returns the turns that it takes. If there is none, or none within `longest`
 * turns unless that is NONE, it keeps the old one and returns NONE. */
int32_t plan_route(WaveTurn *wave, Hex from, Hex goal, int32_t longest);
/* Changes its route to keep so many hexes from the first stranger that stands on it. False if that
 * would take too long, or it is going round one already. */
bool find_way_round(WaveTurn *wave, int32_t berth);
/* Whether its route ends by the goal, and nothing that it has since explored bars the way. */
bool route_leads_to(const WaveTurn *wave, Hex goal);
/* The strength that it needs for the rest of its route, after earlier defeats there; or 0. */
int32_t power_needed_on_route(const WaveTurn *wave);

/* Whether it is too weak for that, and so waits where it gathers. A person's never does. */
bool awaits_help(const WaveTurn *wave);

static inline Hex waypoint(const Route *route, int32_t index)
{
    return route->hexes.items[clamp(index, 0, route->hexes.count - 1)];
}

/* Each of these gives every group of the wave its assignment. */
void wave_march(WaveTurn *wave);
void wave_fight(WaveTurn *wave, bool storms);
void wave_withdraw(WaveTurn *wave, Hex home);

typedef enum {
    PACE_HALT,     /* it closes up, and goes no further */
    PACE_TOGETHER, /* as fast as most of its strength can follow */
    PACE_HASTE     /* each group as fast as it can */
} MarchPace;
/* Fills the field, sets the lines, and puts `groups` in the order of march. */
void form_up(WaveTurn *wave, MarchPace pace);
/* After that: whether a group is a shooter, or too weak to lead. */
bool keeps_to_the_rear(const WaveTurn *wave, const Piece *group);
/* Once its groups have moved: notes how far along its route it has come. */
void note_progress(WaveTurn *wave);

#endif
