/* The events that a realm has been put, and the ambitions that it is offered and has taken. */
#ifndef HEXREACH_WORLD_CARDS_H
#define HEXREACH_WORLD_CARDS_H

#include "world/trigger_progress.h"

typedef struct {
    AmbitionId rule;
    Aim aim;
    Hex mark; /* where the realm last heard that its target is, or NONE */
    int32_t deadline;
    Objective progress; /* OBJECTIVE_CANCELLED if the target was lost to another */
} Ambition;

typedef ARRAY(Ambition) AmbitionList;

typedef struct {
    DilemmaId rule;
    int32_t turn;
} DealtDilemma;

typedef struct {
    AmbitionList offer;
    AmbitionList ambitions; /* oldest first; only the last can be open */
    int32_t ambition_era;   /* the last for which it has had its offer */
    ARRAY(DealtDilemma) dilemmas;
} Cards;

extern const Schema CARDS_SCHEMA;

/* NULL if there is none. */
static inline const Ambition *open_ambition(const Cards *cards)
{
    int32_t last = cards->ambitions.count - 1;
    bool is_open = last >= 0 && cards->ambitions.items[last].progress.status == OBJECTIVE_OPEN;
    return is_open ? &cards->ambitions.items[last] : NULL;
}

const Ambition *offered_ambition(const Cards *cards, AmbitionId rule);
int32_t ambitions_met(const Cards *cards);
/* The choices, drafts and offers of an ambition that wait for the civilization's answer. */
int32_t cards_waiting(const World *world, CivId civ);

/* Those of the [event] that put the choice, or else of the trigger. */
const char *choice_title(const Rules *rules, const Choice *choice);
const char *choice_text(const Rules *rules, const Choice *choice);

#endif
