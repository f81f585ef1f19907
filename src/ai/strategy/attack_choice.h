/* A group's best blow this turn: at whom, and from where. */
#ifndef HEXREACH_AI_STRATEGY_ATTACK_CHOICE_H
#define HEXREACH_AI_STRATEGY_ATTACK_CHOICE_H

#include "ai/strategy/army_turn.h"

/* What a group is allowed to strike at, and how keen it is. */
typedef struct {
    Hex centre; /* anything within `radius` of this, or within `reach` of the group */
    int32_t radius, reach;
    int32_t keenness; /* what harm done is worth, in percent of harm taken */
    Hex focus; /* what it was sent against, or NONE. No other city is struck unless it falls */
    int32_t focus_keenness;
    CivSet spared;   /* whose things it leaves alone */
    bool stands;     /* it does not leave its hex */
    bool on_the_way; /* it has somewhere to go, so it wastes no turn on a pot shot at a city */
} EngagementRules;

static inline EngagementRules engagement_near(Hex centre, int32_t radius, int32_t keenness)
{
    return (EngagementRules){centre, radius, 1, keenness, .focus = NONE};
}

/* Moves and strikes, or captures, if anything is worth it. The group may then be gone. */
bool attack_best_target(Army *army, PieceId group, const EngagementRules *engagement);

#endif
