/* What waits for a person's decision this turn. */
#ifndef HEXREACH_UI_PLAY_PENDING_DECISIONS_H
#define HEXREACH_UI_PLAY_PENDING_DECISIONS_H

#include "match/person.h"
#include "view/incoming_attacks.h"
#include "view/threat.h"

/* In the order in which Tab visits them. */
typedef enum {
    DECIDE_NOTHING,
    DECIDE_CHOICE, /* `id` is whose */
    DECIDE_AMBITION,
    DECIDE_RELIC,
    DECIDE_OFFER, /* of a truce, or a demand for tribute; `id` is whose */
    DECIDE_RESEARCH,
    DECIDE_NEW_BUILDING, /* a new building, for all the cities that make gold or science */
    DECIDE_BUILD,        /* a city */
    DECIDE_DEFENCE,      /* a city with no soldiers near, at which a wave is nearly due */
    DECIDE_BATTLE,       /* the battle plan has several groups attack; `id` is how many */
    DECIDE_PROMOTION,    /* a piece, as are the rest */
    DECIDE_DANGER,       /* a civilian would end the turn alone, within reach of an enemy */
    DECIDE_STRIKE,       /* a group has an attack that is worth making */
    DECIDE_ALERT, /* a group without orders stands outside a city that has enemies at its gates */
    DECIDE_SITE,  /* a settler stands where it could found a city */
    DECIDE_CIVILIAN,
    DECIDE_IDLE /* a group without orders, which wastes nothing by standing there */
} DecisionKind;

typedef struct {
    DecisionKind kind;
    int32_t id;
} Decision;

typedef ARRAY(Decision) DecisionList;

/* Whether the decision is about a piece that should be given an order before the turn ends. */
static inline bool needs_orders(Decision decision)
{
    return decision.kind > DECIDE_PROMOTION && decision.kind < DECIDE_IDLE;
}

/* What the person has seen and let be, and is not asked about again this turn. */
typedef struct {
    IdList pieces; /* serials: civilians left in danger, and groups told to do other than attack */
    IdList cities;
    bool battle_plan;
    IdList undefended; /* cities; this lasts for as long as their danger does */
} DismissedWarnings;

/* The builds that DECIDE_NEW_BUILDING offers. */
typedef ARRAY(Command) NewBuildingList;

void list_pending_decisions(DecisionList *agenda, NewBuildingList *new_buildings,
                            const Person *person, Paths *paths, CivId civ, const DangerMap *danger,
                            const ThreatList *threats, const BattleAdvice *advice,
                            const DismissedWarnings *dismissed);
/* Forgets all but the cities that are still undefended. */
void dismissed_warnings_renew(DismissedWarnings *dismissed, const World *world,
                              const ThreatList *threats);
void dismissed_warnings_free(DismissedWarnings *dismissed);
/* Of the kinds from `first` to `last`. */
int32_t count_decisions(const DecisionList *agenda, DecisionKind first, DecisionKind last);
/* How many would waste something if the turn ended now. These come first. */
int32_t count_urgent_decisions(const DecisionList *agenda);
/* The one after `last`, or before it; they go round. DECIDE_NOTHING if there is none. */
Decision adjacent_decision(const DecisionList *agenda, Decision last, bool forward);
/* "Alder: choose a build" */
Line decision_line(const World *world, Decision decision);

/* Whether the piece is a group of soldiers that could get to the hex this turn. */
bool could_reach_now(const World *world, Paths *paths, const Piece *group, Hex hex);

#endif
