/* Truces, and the terms on which one civilization would make one with another. */
#ifndef HEXREACH_WORLD_TRUCES_H
#define HEXREACH_WORLD_TRUCES_H

#include "world/tile.h"

/* Why a civilization wants a truce, asks a price for one, refuses it or breaks it. */
typedef enum {
    MOTIVE_NONE, /* a person gives none */
    MOTIVE_STRANGERS,
    MOTIVE_OUTMATCHED,
    MOTIVE_OTHER_FRONT,
    MOTIVE_COMMON_ENEMY,
    MOTIVE_UPPER_HAND,
    MOTIVE_UNAFRAID,
    MOTIVE_FAR_AHEAD,
    MOTIVE_NEAR_VICTORY,
    MOTIVE_BROKEN_WORD,
    MOTIVE_LAST_BATTLE,
    MOTIVE_TOO_DEAR,
    MOTIVE_EASY_PREY,
    MOTIVE_COUNT
} Motive;

typedef enum {
    TERMS_NONE,
    TERMS_PRICE, /* the other may take them, but is not asked to */
    TERMS_OFFER  /* the other is told, and should answer */
} TermsKind;

extern const char *const MOTIVE_NAMES[], *const TERMS_NAMES[];

/* Known only to the two sides. Terms stand until their maker's next turn, or until the other side
 * strikes it. */
typedef struct {
    TermsKind kind;
    int32_t gold; /* that their maker would pay; below 0, the tribute that it asks */
    Motive motive;
    int32_t offered; /* the turn of the last TERMS_OFFER, or 0 */
} Terms;

/* Known to all, and kept once it is over: it is what civilizations remember of each other. */
typedef struct {
    CivId civ, other;    /* `civ` paid the tribute, if there was any */
    int32_t gold;        /* the tribute */
    int32_t made, until; /* its first and last turns */
    Motive motive;       /* for making it, or once it is broken for that */
    CivId breaker;       /* or NONE */
    bool over;
} Truce;

typedef ARRAY(Truce) Truces;

/* A reason for refusing stands; one that went with a price goes with it. */
static inline void void_terms(Terms *terms)
{
    if (terms->kind != TERMS_NONE)
        *terms = (Terms){.offered = terms->offered};
}

extern const Schema TERMS_SCHEMA, TRUCE_SCHEMA;

/* Whether the other is a living enemy that someone leads. Any value of `other` is safe. */
bool can_treat_with(const World *world, CivId civ, CivId other);
/* The latest between two civilizations, in force or over; NULL if they have had none. */
const Truce *last_truce(const World *world, CivId civ, CivId other);
/* Whether the other is an enemy with whom the civilization has no truce, or one that has no more
 * than the notice left to run. */
bool is_a_danger(const World *world, CivId civ, CivId other);
/* The last turn of a truce made now. */
int32_t new_truce_end(const World *world);
/* The first turn in which two civilizations can make a truce, given those that they have had. */
int32_t next_truce_turn(const World *world, CivId civ, CivId other);
/* The first turn in which one can make the other an offer. */
int32_t next_offer_turn(const World *world, CivId civ, CivId other);
/* The percent by which the AI leading `civ` asks more of `other`, or pays it less: for each tribute
 * that `other` has paid to anyone, or taken from `civ`. */
int32_t tribute_surcharge(const World *world, CivId civ, CivId other);
/* The tribute that a civilization has taken for the turns that it would cut off by breaking the
 * truce now. It hands this back, even if that puts it in debt. */
int32_t unearned_tribute(const World *world, const Truce *truce, CivId breaker);
int32_t truces_broken_by(const World *world, CivId civ);

/* Derives each civilization's `facts.truces`. */
void truces_refresh(World *world);

#endif
