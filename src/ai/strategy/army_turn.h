/* One turn of a civilization's soldiers: what the parts that give them assignments share. */
#ifndef HEXREACH_AI_STRATEGY_ARMY_TURN_H
#define HEXREACH_AI_STRATEGY_ARMY_TURN_H

#include "ai/strategy/rival.h"

typedef struct WaveTurn WaveTurn;

typedef struct {
    Turn *turn;
    RivalMind *mind;
    const World *world;
    const Civ *civ;
    const TacticsRules *tactics;
    bool whole_realm; /* false when it only carries out a script, or a person's posts and waves */
    IdList groups; /* its soldiers as the turn was opened, oldest first; some may since be gone */
    IdList foes;   /* the groups that it then saw and may attack */
    AssignmentList assignments;
    WaveTurn *waves; /* those under way */
    int32_t wave_count;
} Army;

/* Also gives each group a task, and forgets those of groups that are gone. */
void army_open(Army *army, Turn *turn, RivalMind *mind, bool whole_realm);
/* Has tactics carry out every assignment. */
void army_act(Army *army);
void army_close(Army *army);

/* NULL if the group has none. */
Task *task_in(const RivalMind *mind, const Piece *group);
/* For one of `groups` that still exists. */
Task *task_of(Army *army, PieceId group);
/* Claims the group for this turn, and notes its task, which keeps its age if it is the same. */
void assign(Army *army, Assignment assignment, TaskKind kind, Hex target);
/* To be within so many hexes of `goal`, and to take any good chance to attack on the way. */
Assignment watchful_at(const Army *army, PieceId group, Hex goal, int32_t within);

/* The strength of the foes in sight within a radius. */
int32_t foe_power_near(const Army *army, Hex hex, int32_t radius);
/* The same of its own groups. */
int32_t friends_near(const Army *army, Hex hex, int32_t radius);
bool is_near_an_enemy_city(const Army *army, Hex hex, int32_t radius);
/* The strength of the waves that it has been told are coming to within a radius of a city. */
int32_t announced_wave_power(const Army *army, const City *city, int32_t radius);
/* Unless a script posted it, a garrison leaves its walls only for a lone enemy, with no wave due.
 */
bool must_stay_in_city(const Army *army, const Piece *group);
bool is_shooter(const World *world, const Piece *group);
/* The hex of its own city that is nearest, or NONE. */
Hex nearest_own_city(const Army *army, Hex hex);

/* Promotes groups and merges remnants at once. */
void promote_and_merge_groups(Army *army);
/* A group at half its size or less joins the nearest of its unit that has room, if that is close.
 */
void merge_remnant(Army *army, PieceId id);

/* The parts of a turn that give assignments, each to groups that have none yet. */
void lead_waves(Army *army);
void respond_to_strikes(Army *army);
void rest_wounded(Army *army);
/* A distance or a time at which it answers a threat to a city, as its skill has it. */
static inline int32_t alarm_at(const Army *army, int32_t usual)
{
    return percent_of(usual, army->turn->skill->alarm);
}

/* True if a city is in such danger that no one can be spared. */
bool relieve_cities(Army *army);
void hunt_intruders(Army *army);
void clear_camps_and_rescue(Army *army, bool threatened);
void take_towers(Army *army);
/* Whether its own road to victory needs towers now. */
bool wants_towers(const Army *army);
/* Whether the game could turn on this one. */
bool tower_is_vital(const Army *army, const Tower *tower);
bool tower_can_be_taken(const Army *army, const Tower *tower);
void send_groups_to_posts(Army *army);
void station_reserves(Army *army);

/* Buys prisoners back and hires tribes, before autobuild spends the gold on something else. */
void pay_tribes(Turn *turn);

/* Once the groups have acted: notes how far each wave has come. */
void review_waves(Army *army);
/* These two give no order to any group. */
void lay_out_posts(Army *army);
void plan_attack(Army *army, bool threatened);
/* The mine or pasture that spare groups of this strength would do best to burn, or NONE. */
Hex raid_target(const Army *army, int32_t power);
/* The city that it would attack next, which its reserves face; or NULL. */
const City *war_target(const Army *army);

#endif
