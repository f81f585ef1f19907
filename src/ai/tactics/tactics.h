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

/* One group's part in a plan. */
typedef struct {
    PieceId group;
    Hex to, target; /* where it stands, and what it attacks from there or NONE */
    bool pillages;
} PlannedOrder;

typedef ARRAY(PlannedOrder) PlannedOrders;

/* Gives no order, but adds to `orders` what the groups that are near an enemy would do, attacks in
 * the order of striking. */
void tactics_plan(Turn *turn, const AssignmentList *assignments, PlannedOrders *orders,
                  BattleReports *reports);
/* Makes every move, and then every attack. It stops and returns false if a move brings another
 * enemy in sight, or cannot be made. */
bool tactics_carry_out(Turn *turn, const PlannedOrders *orders);
/* Frees the scratch that tactics keep in a Turn. */
void tactics_free(Turn *turn);

#endif
