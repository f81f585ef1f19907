/* The equip rate as one dial: turning it, and what it comes to in growth and against the next wave.
 */
#ifndef HEXREACH_UI_SCREENS_EQUIP_DIAL_H
#define HEXREACH_UI_SCREENS_EQUIP_DIAL_H

#include "ui/map/viewpoint.h"
#include "view/incoming_attacks.h"

enum { DIAL_STEPS = 12 }; /* the rates on offer */

/* The next rate on offer that is quicker, for a `step` of 1, or slower; the same if there is none.
 */
Duration stepped_rate(const Rules *rules, Duration rate, int32_t step);
/* The same step for the rate of each gear that the army mode uses. */
EquipOrders equip_dial_step(const Rules *rules, EquipOrders orders, int32_t step);

/* The whole gear in stock that the army mode uses, and whether workshops rest for any of it. */
int32_t usable_stock(const World *world, const Civ *civ);
bool stock_is_full(const World *world, const Civ *civ);

typedef struct {
    Centi pace;      /* soldiers a turn, until `turn`, to the nearest 0.05 */
    bool held_back;  /* gear, a barracks or the limit keeps that below the rates */
    int32_t burst;   /* the turns for which the stock first allows enough to stop the cities */
    int32_t slowing; /* the percent of their growth and production that this costs the cities */
    int32_t owed; /* the percent that earlier recruits cost them now, if that is much more; or 0 */
    int32_t turn; /* when the next wave is due, or else a little way ahead */
    int32_t soldiers; /* that the realm would have at home then, but for losses */
    int32_t away;     /* in its own waves */
    int32_t foes;     /* in the waves that are due about then; 0 if none is announced */
    int32_t match;    /* so many of the realm's own soldiers are as strong as those */
} ArmingForecast;

/* Whether the enemy's arms are so much better or worse that heads would mislead. */
static inline bool foes_differ(const ArmingForecast *forecast)
{
    return abs(forecast->match - forecast->foes) > forecast->foes / 6;
}

/* Held back, and not merely because a burst will spend the stock. */
static inline bool arming_falls_short(const ArmingForecast *forecast)
{
    return forecast->held_back && !forecast->burst;
}

ArmingForecast forecast_arming(const World *world, const Civ *civ, const ThreatList *threats);
/* "Equipping 2.0 a turn slows cities by 40%. By turn 34 you have 52 soldiers against 30." */
Line arming_line(const ArmingForecast *forecast);
Look arming_look(const ArmingForecast *forecast);
/* At the present upkeep; NONE unless that is soon, and the realm is not in debt yet. */
int32_t turns_to_debt(const World *world, CivId civ);

#endif
