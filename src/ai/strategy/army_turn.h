/* One turn of a civilization's soldiers: what the parts that lead them share. */
#ifndef HEXREACH_AI_STRATEGY_ARMY_TURN_H
#define HEXREACH_AI_STRATEGY_ARMY_TURN_H

#include "ai/strategy/expected_damage.h"
#include "ai/strategy/rival.h"

typedef struct {
    Turn *turn;
    RivalMind *mind;
    const World *world;
    const Civ *civ;
    const TacticsRules *tactics;
    bool whole_realm; /* false when the army only carries out a script, or a person's posts and
                         waves */
    IdList groups;    /* the army's soldiers as the turn was opened, oldest first; some may since be
                         gone */
    IdList foes;      /* the groups that the army then saw and may attack; likewise */
    ThreatMap threats; /* see army_threats() */
    Hex surveyed;      /* around which that was; NONE if it is out of date */
} Army;

/* Also gives each group a task, and forgets those of groups that are gone. */
void army_open(Army *army, Turn *turn, RivalMind *mind, bool whole_realm);
void army_close(Army *army);

/* NULL if the group has none. */
Task *task_in(const RivalMind *mind, const Piece *group);
/* For one of `groups` that still exists. */
Task *task_of(Army *army, PieceId group);
/* Keeps the task's age if it is the same one. */
void set_task(Army *army, PieceId group, TaskKind kind, Hex target);

/* NULL unless the foe is still there, in sight, and may be attacked. */
const Piece *visible_foe(const Army *army, PieceId id);
/* The strength of the foes within a radius. */
int32_t foe_power_near(const Army *army, Hex hex, int32_t radius);
/* What the foes around a group could do next. A fresh survey, if one is needed, replaces the
 * results of the last search for paths. */
ThreatMap *army_threats(Army *army, const Piece *group);
bool is_near_an_enemy_city(const Army *army, Hex hex, int32_t radius);
bool is_bound_for_a_beacon(const World *world, const Wave *wave);
/* A final assault or a march on a Beacon, for which there is no later chance. */
bool is_last_chance(const World *world, const Civ *civ, const Wave *wave);
/* The waves that the army has been told are coming to within a radius of a city, each soldier taken
 * to be as good as the sender's. */
int32_t announced_wave_power(const Army *army, const City *city, int32_t radius);
/* Unless a script posted it, a garrison leaves its walls only for a lone enemy, with no wave due.
 */
bool garrison_must_stay(const Army *army, const Piece *group);
bool is_shooter(const World *world, const Piece *group);
/* The army's own city that is nearest, or NONE. */
Hex nearest_own_city(const Army *army, Hex hex);

/* How many hexes a search may try, for a goal so far away. */
static inline int32_t search_limit_for(int32_t away)
{
    return 200 + 20 * away;
}

/* Goes toward a hex within so many of `goal`, by a way that is not much longer than the straight
 * one. False if there is none. */
bool go_toward(Army *army, PieceId id, Hex goal, int32_t within);
/* The same, and settles for a hex further off if the nearest are taken. */
bool go_near(Army *army, PieceId id, Hex goal, int32_t within);
/* What it costs a group to end its turn on a hex, expected damage aside: at most `limit`, which
 * rules the hex out. */
typedef int64_t HexCostFunction(const void *context, Hex hex, int64_t limit);
/* Of the hexes that it can reach this turn, the cheapest in hex cost and expected damage together.
 */
Hex cheapest_reachable_hex(Army *army, const Piece *group, HexCostFunction *hex_cost,
                           const void *context);
/* Goes to defend a hex. With enemies about, it weighs each step nearer against its expected damage
 * there. */
void fall_back_on(Army *army, PieceId id, Hex goal);
/* Digs in where the group stands, if it still can. */
void fortify_in_place(Army *army, PieceId id);

/* The parts of a turn. Each claims the groups that it plays. */
void promote_and_merge_groups(Army *army);
void lead_waves(Army *army);
void respond_to_strikes(Army *army);
void rest_wounded(Army *army);
/* Withdraws a script's free groups that a city is shooting at. */
void pull_out_of_fire(Army *army);
/* True if a city is in danger. */
bool relieve_cities(Army *army);
void hunt_intruders(Army *army);
void clear_camps_and_rescue(Army *army);
void send_groups_to_posts(Army *army);
void station_reserves(Army *army);
/* These two give no order to any group. */
void lay_out_posts(Army *army);
void plan_attack(Army *army, bool threatened);

#endif
