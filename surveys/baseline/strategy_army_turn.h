/* One turn of a civilization's soldiers: what the parts that lead them share. */
#ifndef HEXREACH_BASELINE_STRATEGY_ARMY_TURN_H
#define HEXREACH_BASELINE_STRATEGY_ARMY_TURN_H

#include "strategy_expected_damage.h"
#include "strategy_rival.h"

typedef struct {
    Turn *turn;
    RivalMind *mind;
    const World *world;
    const Civ *civ;
    const OldTacticsRules *tactics;
    bool whole_realm; /* false when it only carries out a script, or a person's posts and waves */
    IdList groups; /* its soldiers as the turn was opened, oldest first; some may since be gone */
    IdList foes;   /* the groups that it then saw and may attack; likewise */
    Peril peril;   /* see old_army_peril() */
    Hex surveyed;  /* around which that was; NONE if it is out of date */
} Army;

/* Also gives each group a task, and forgets those of groups that are gone. */
void old_army_open(Army *army, Turn *turn, RivalMind *mind, bool whole_realm);
void old_army_close(Army *army);

/* NULL if the group has none. */
Task *old_task_in(const RivalMind *mind, const Piece *group);
/* For one of `groups` that still exists. */
Task *old_task_of(Army *army, PieceId group);
/* Keeps the task's age if it is the same one. */
void old_set_task(Army *army, PieceId group, TaskKind kind, Hex target);

/* NULL unless it is still there, in sight, and may be attacked. */
const Piece *old_foe_of(const Army *army, PieceId id);
/* The strength of the foes within a radius. */
int32_t old_foes_near(const Army *army, Hex hex, int32_t radius);
/* What the foes around a group could do next. A fresh survey, if one is needed, replaces the
 * results of the last search for paths. */
Peril *old_army_peril(Army *army, const Piece *group);
bool old_is_near_an_enemy_city(const Army *army, Hex hex, int32_t radius);
bool old_is_bound_for_a_beacon(const World *world, const Wave *wave);
/* A final assault or a old_march on a Beacon, for which there is no later chance. */
bool old_is_last_chance(const World *world, const Civ *civ, const Wave *wave);
/* The waves that it has been told are coming to within a radius of a city, each soldier taken to be
 * as good as the sender's. */
int32_t old_power_announced(const Army *army, const City *city, int32_t radius);
/* Unless a script posted it, a garrison leaves its walls only for a lone enemy, with no wave due.
 */
bool old_minds_the_gate(const Army *army, const Piece *group);
bool old_is_shooter(const World *world, const Piece *group);
/* Its own city that is nearest, or NONE. */
Hex old_nearest_home(const Army *army, Hex hex);

/* How many hexes a search may try, for a goal so far away. */
static inline int32_t patience_for(int32_t away)
{
    return 200 + 20 * away;
}

/* Goes toward a hex within so many of `goal`, by a way that is not much longer than the straight
 * one. False if there is none. */
bool old_go_toward(Army *army, PieceId id, Hex goal, int32_t within);
/* The same, and settles for a hex further off if the nearest are taken. */
bool old_go_near(Army *army, PieceId id, Hex goal, int32_t within);
/* What it costs a group to end its turn on a hex, peril aside: at most `limit`, which rules the
 * hex out. */
typedef int64_t Toll(const void *context, Hex hex, int64_t limit);
/* Of the hexes that it can reach this turn, the cheapest in toll and peril together. */
Hex old_choose_ground(Army *army, const Piece *group, Toll *toll, const void *context);
/* Goes to defend a hex. With enemies about, it weighs each step nearer against its peril there. */
void old_fall_back_on(Army *army, PieceId id, Hex goal);
/* Digs in where it stands, if it still can. */
void old_hold_ground(Army *army, PieceId id);

/* The parts of a turn. Each claims the groups that it plays. */
void old_drill_groups(Army *army);
void old_lead_waves(Army *army);
void old_answer_strikes(Army *army);
void old_rest_wounded(Army *army);
/* Withdraws a script's free groups that a city is shooting at. */
void old_pull_out_of_fire(Army *army);
/* True if a city is in danger. */
bool old_relieve_cities(Army *army);
void old_hunt_intruders(Army *army);
void old_run_sorties(Army *army);
void old_man_posts(Army *army);
void old_station_reserves(Army *army);
/* These two give no order to any group. */
void old_lay_out_posts(Army *army);
void old_plan_attack(Army *army, bool threatened);

#endif
