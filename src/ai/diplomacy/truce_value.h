/* What a truce with each other civilization is worth to the AI, from its view and the scores. */
#ifndef HEXREACH_AI_DIPLOMACY_TRUCE_VALUE_H
#define HEXREACH_AI_DIPLOMACY_TRUCE_VALUE_H

#include "ai/turn_context.h"

/* All that the AI goes by. Strength is as in group_power(), and the arrays are by CivId. */
typedef struct {
    const Turn *turn;
    int32_t army, at_home;    /* its own strength, and the part that is in no wave */
    int32_t coming[MAX_CIVS]; /* their strength that is near its cities or marching on it */
    int32_t going[MAX_CIVS];  /* the strength of its waves against them */
    int32_t scores[MAX_CIVS];
    CivSet winning; /* those who are about to win, and their allies */
    CivSet leading; /* the same, or else whoever is far ahead */
} Fronts;

typedef struct {
    bool open;    /* false if it would make none at any price */
    int32_t gold; /* the most that it would pay; below 0, the least that it would take */
    Motive motive;
} TruceValue;

Fronts survey_fronts(const Turn *turn);
TruceValue value_truce(const Fronts *fronts, CivId other);
/* Why it would break its truce with the other now, or MOTIVE_NONE. */
Motive reason_to_break(const Fronts *fronts, CivId other);

#endif
