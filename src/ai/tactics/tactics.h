/* Tactics: the moves and blows of all groups near an enemy are chosen together, by a search that
 * allows for the enemy's best reply. Groups that are near none simply go where they were sent. */
#ifndef HEXREACH_AI_TACTICS_TACTICS_H
#define HEXREACH_AI_TACTICS_TACTICS_H

#include "ai/tactics/assignment.h"
#include "ai/turn_context.h"

typedef enum { PLAN_HOLD, PLAN_ADVANCE, PLAN_WITHDRAW, PLAN_ATTACK } PlanKind;

/* What a plan is expected to cost each side, in the units of group_power(). */
typedef struct {
    int32_t dealt, taken;             /* by its own attacks */
    int32_t reply_dealt, reply_taken; /* when the enemy replies */
    int32_t destroyed, lost;          /* groups and cities, over both */
    int32_t reply_killed, reply_died; /* soldiers, the enemy's and its own, in the reply */
    int32_t killed, died;             /* and by its own attacks */
    int32_t cities_lost;              /* of those `lost` */
} Forecast;

typedef struct {
    PlanKind kind;
    Hex target;        /* what most of its attacks are aimed at, or NONE */
    int32_t attackers; /* groups */
    Forecast forecast;
} PlanSummary;

/* Why the groups of one battle did what they did. */
typedef struct {
    IdList groups; /* serials */
    PlanSummary chosen, runner_up;
    int32_t tried; /* plans */
} BattleReport;

typedef ARRAY(BattleReport) BattleReports;

extern const Schema BATTLE_REPORT_SCHEMA;

/* Gives every order to the assigned groups. Adds a report of each battle to `reports`. */
void tactics_play(Turn *turn, const AssignmentList *assignments, BattleReports *reports);

/* What one attack of a plan comes to, after those before it. */
typedef struct {
    bool struck;          /* false if it has no target, or that is gone by then */
    bool destroys;        /* the group, or takes the city */
    int32_t killed, died; /* the defender's soldiers or a city's health; the attacker's soldiers */
} Blow;

/* One group's part in a plan. */
typedef struct {
    PieceId group;
    Hex to, target; /* where it stands, and what it attacks from there or NONE */
    bool pillages;
    Blow blow; /* from tactics_plan() only */
} PlannedOrder;

typedef ARRAY(PlannedOrder) PlannedOrders;

/* Gives no order, but adds to `orders` what the groups that are near an enemy would do, attacks in
 * the order of striking. No two battles have a hex or a target in common. */
void tactics_plan(Turn *turn, const AssignmentList *assignments, PlannedOrders *orders,
                  BattleReports *reports);

typedef enum {
    MOVES_MADE,
    MOVES_BLOCKED,  /* some could not be made */
    MOVES_SURPRISED /* one brought another enemy in sight, and the rest were not made */
} MovesMade;

/* Makes every move, and then every attack if all the moves were made. */
MovesMade tactics_carry_out(Turn *turn, const PlannedOrders *orders);
/* Frees the scratch that tactics keep in a Turn. */
void tactics_free(Turn *turn);

#endif
