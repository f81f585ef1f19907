/* Advice on a person's fighting, from the search that the rivals use. It changes nothing. */
#ifndef HEXREACH_AI_AUTOMATION_BATTLE_ADVICE_H
#define HEXREACH_AI_AUTOMATION_BATTLE_ADVICE_H

#include "ai/tactics/tactics.h"

typedef enum {
    BATTLE_HOLD,      /* keep the ground, and strike where the trade is good */
    BATTLE_PRESS,     /* close with the enemy, and take losses to do it harm */
    BATTLE_FALL_BACK, /* make for the nearest city, out of harm's way */
    BATTLE_AIM_COUNT
} BattleAim;

/* Groups further than this from the target of a press are planned for as if they held. */
enum { PRESS_RANGE = 6 };

/* May start zeroed. */
typedef struct {
    /* The battle plan: an order for each group that is near an enemy, even if only to stay. */
    PlannedOrders plan;
    Forecast forecast; /* of the plan, over all its battles */
    /* Attacks that are worth making even if every other group stays as it is; only for
     * BATTLE_HOLD. */
    PlannedOrders attacks;
} BattleAdvice;

/* `target` is the enemy group or city on which all are to press, or NONE for each one's nearest. */
void advise_battle(BattleAdvice *advice, Turn *turn, BattleAim aim, Hex target);
void battle_advice_free(BattleAdvice *advice);

/* The group's order among `attacks`, or NULL. */
const PlannedOrder *advised_attack(const BattleAdvice *advice, PieceId group);
/* How many groups the plan has attack. */
int32_t planned_blows(const BattleAdvice *advice);
/* How many it has move and not attack. */
int32_t planned_moves(const BattleAdvice *advice, const World *world);

#endif
