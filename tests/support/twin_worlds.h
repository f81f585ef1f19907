/* Plays two matches that differ in what one civilization has not seen, and compares what it does in
 * each. What it may know is worked out here from the real world, and not from its View. */
#ifndef HEXREACH_TESTS_SUPPORT_TWIN_WORLDS_H
#define HEXREACH_TESTS_SUPPORT_TWIN_WORLDS_H

#include "support/fixture.h"

typedef enum {
    HIDDEN_PIECES_ADDED,
    HIDDEN_PIECES_REMOVED,
    HIDDEN_CITIES,
    HIDDEN_TERRAIN,
    HIDDEN_RESOURCES,
    HIDDEN_ACCOUNTS,
    HIDDEN_TECHS,
    HIDDEN_ORDERS,
    HIDDEN_COUNT
} HiddenChange;

extern const char *const HIDDEN_NAMES[];

/* Whether the preview of a fight gives such an effect away. */
bool shows_in_a_fight(EffectKind kind);

/* A copy of a match, changed at random where `civ` cannot see. */
Match *twin_of(const Match *match, CivId civ, HiddenChange change, Random *random);

typedef struct {
    int32_t compared; /* commands and launches, up to the first that it made knowing a difference */
    int32_t given;    /* in the first match */
    Line leak;        /* the first of those compared that differs; "" if none does */
} TwinComparison;

/* Plays both until `civ` has had so many turns, and frees them. */
TwinComparison compare_twins(Match *one, Match *other, CivId civ, int32_t turns);

#endif
