/* The interface of a goal, and what goals share. Each goal is one file, goal_NAME.c. */
#ifndef HEXREACH_AI_BARBARIAN_GOAL_H
#define HEXREACH_AI_BARBARIAN_GOAL_H

#include "ai/barbarian/turn_state.h"
#include "game/combat/fight.h"

enum {
    WHOLE_SHARE = 1000, /* shares are in thousandths */
    MAX_UNREACHABLE = 3 /* targets that one piece may find to be out of its way, in one decision */
};

/* A goal's offer. */
typedef struct {
    int32_t utility;
    Hex target; /* or NONE */
} GoalBid;

#define NO_BID ((GoalBid){0, NONE})

typedef enum { FINAL_NONE, FINAL_FORTIFY, FINAL_ATTACK, FINAL_PILLAGE, FINAL_LAND } FinalAction;

/* The commands that carry a goal out this turn: a walk, then an action if it has moves left. */
typedef struct {
    Hex stop;     /* where the walk ends; the piece's own hex for none */
    Paths *paths; /* whose last search found the way there */
    FinalAction action;
    Hex target; /* or NONE */
} GoalPlan;

typedef struct {
    GoalKind goal;
    Hex target;
} UnreachableTarget;

/* One piece, as it decides. Its own strength is off the safety map meanwhile. */
typedef struct {
    Game *game;
    const World *world;
    const BarbarianRules *weights;
    const BarbarianMind *mind;
    BarbarianTurn *shared;
    const Piece *piece;
    const Tribe *tribe; /* the piece's; both NULL if it has none */
    const TribeRule *habits;
    const BarbarianIntent *last; /* for a new piece, wandering with no trail */
    Mover mover;
    int32_t power, range;
    SightMask view;
    bool under_attack;   /* since the piece's last turn */
    const IdList *reach; /* NULL until reachable_hexes() is asked */
    UnreachableTarget unreachable[MAX_UNREACHABLE];
    int32_t unreachable_count;
} GoalContext;

typedef struct {
    /* Asked of every goal, so it leaves long searches to `plan`. */
    GoalBid (*bid)(GoalContext *here);
    /* Asked of the winner. If it finds no way to its target, the goal bids again without it. A bid
     * with no target must not fail. */
    bool (*plan)(GoalContext *here, GoalBid bid, GoalPlan *plan);
    /* Completes "Wants:". `target` is NONE unless the reader can see it. */
    Line (*line)(const World *world, Hex target, CivId reader);
    bool for_civilians; /* and not for groups */
    bool claims;        /* no two pieces have one target in a turn */
    bool weighs_itself; /* its bid already holds the tribe's weight, which its plans go by too */
} BarbarianGoal;

extern const BarbarianGoal GUARD_GOAL, CAPTURE_GOAL, PILLAGE_GOAL, ATTACK_GOAL, FLEE_GOAL,
    HEAL_GOAL, SACK_GOAL, WANDER_GOAL, PRISONER_GOAL, WARBAND_GOAL, LAND_GOAL;

/* Questions, in goal_queries.c. */

static inline int32_t share_of(int32_t value, int32_t share)
{
    return (int32_t)((int64_t)value * share / WHOLE_SHARE);
}

static inline int32_t danger_at(const GoalContext *here, Hex hex)
{
    return here->shared->danger.at[hex];
}

/* What the piece would have on that hex: its own strength and its allies' influence. */
static inline int32_t safety_at(const GoalContext *here, Hex hex)
{
    return here->shared->safety.at[hex] + here->power;
}

static inline int32_t distance_to(const GoalContext *here, Hex hex)
{
    return distance(here->world, here->piece->hex, hex);
}

/* How many hexes the piece could go this turn, were there a road all the way. */
static inline int32_t furthest_move(const GoalContext *here)
{
    return divide_up(here->mover.moves, here->mover.road_cost);
}

static inline bool can_stop_on(const GoalContext *here, Hex hex)
{
    return can_stop(here->world, &here->mover, hex);
}

/* `best` may be NONE, and wins a tie. */
static inline Hex nearer_of(const GoalContext *here, Hex best, Hex hex)
{
    return best == NONE || distance_to(here, hex) < distance_to(here, best) ? hex : best;
}

static inline bool is_garrison(const GoalContext *here)
{
    return tile_at(here->world, here->piece->hex)->site == SITE_CAMP;
}

static inline bool is_on_trail(const BarbarianIntent *intent, Hex hex)
{
    return hex == intent->trail[0] || hex == intent->trail[1];
}

static inline const IdList *marked_near(const GoalContext *here, HexSet *set, int32_t radius)
{
    return hex_set_within(set, here->world->grid, here->piece->hex, radius);
}

/* A goal's utility as the piece's tribe weighs it. No weight lifts one past pillage_limit, so that
 * every tribe holds its camps. */
int32_t weighted(const GoalContext *here, GoalKind goal, int32_t utility);
/* In percent, how much the piece cares to harm a civilization, which may be NONE: more if its tribe
 * is paid to, and not at all if that is who pays. */
int32_t zeal_against(const GoalContext *here, CivId civ);
/* The share that danger is of danger and safety together; above 0 with any danger. */
int32_t danger_share(int32_t danger, int32_t safety);
/* Whether the goal has found no way, in this decision, to a target within `radius` of the hex. */
bool found_no_path_near(const GoalContext *here, GoalKind goal, Hex hex, int32_t radius);
/* Neither claimed by another piece, nor found to be out of this one's way. */
bool target_is_open(const GoalContext *here, GoalKind goal, Hex hex);
/* A quick test that rules out hexes across water, or inland for a ship. */
bool might_enter(const GoalContext *here, Hex hex);
/* Every hex that the piece can enter this turn, nearest first, some of which it cannot stop on. */
const IdList *reachable_hexes(GoalContext *here);
bool is_within_reach(GoalContext *here, Hex hex);
/* Whether going there would be the piece's third walk in a row between the same two hexes, with no
 * pause.
 */
bool would_walk_back_and_forth(const GoalContext *here, Hex hex);
/* Whether a group, which may be NULL, is an enemy that fights hand to hand on the land of `hex`. */
bool could_charge(const GoalContext *here, const Piece *group, Hex hex);
/* Whether an enemy group next to that hex could charge it there. */
bool faces_melee(const GoalContext *here, Hex hex);
/* Whether the piece would die of the fight, or deal too little for what it takes. */
bool is_bad_trade(const GoalContext *here, const Fight *fight);
/* The utility that flight would have on a hex. In goal_flee.c. */
int32_t fear_at(const GoalContext *here, Hex hex);
/* A city near by with no garrison and no army at hand, or NULL. In goal_sack.c. */
const City *undefended_city_near(const GoalContext *here);
bool is_worth_storming(const GoalContext *here, Hex city);
bool was_sacked_within(const GoalContext *here, CityId city, int32_t turns);
/* Whether the city has lately been sacked, or a chieftain is still gathering his band for it. */
bool is_spared(const GoalContext *here, const City *city);
/* The city's strength and that of the groups near it. Having no engines, barbarians count manned
 * walls for more. */
int32_t defence_against_sack(const GoalContext *here, const City *city);
/* Those who would answer a chieftain's call, and his own. In goal_warband.c. */
int32_t warband_soldiers(const World *world, const Piece *chieftain);
/* "your Workers", "the Workers of Karth", or "the mine" with an owner of NONE. */
Line owned_line(const World *world, CivId owner, CivId reader, const char *thing);

/* Plans, in goal_movement.c. */

/* To a hex within reach. */
GoalPlan plan_step(GoalContext *here, Hex stop, FinalAction action, Hex target);
/* This turn's part of the way to within so many hexes of the bid's target, around danger if it can
 * be. False if there is no way, or none from which it would not flee. */
bool plan_journey(GoalContext *here, GoalBid bid, int32_t within, GoalPlan *plan);
/* The best hex within reach by safety and cover, which may be its own. */
Hex best_refuge(GoalContext *here);
/* Goes there, or fortifies if it is there already. */
bool plan_withdrawal(GoalContext *here, GoalBid bid, GoalPlan *plan);
/* For a hex within reach: whether the piece could stop there with a move left. */
bool can_act_from(const GoalContext *here, Hex hex);
/* The safest such hex next to a place on the shore, or NONE. */
Hex anchorage(GoalContext *here, Hex shore);
bool can_strike(const GoalContext *here, Hex from, Hex target);
/* The safest hex within reach from which the group could still attack `target` this turn, or NONE.
 */
Hex attack_position(GoalContext *here, Hex target);
/* Attacks the bid's target, or closes in on it. */
bool plan_assault(GoalContext *here, GoalBid bid, GoalPlan *plan);

#endif
