/* The tribes of a game, their chieftains, and what they ask for their services. */
#ifndef HEXREACH_WORLD_TRIBES_H
#define HEXREACH_WORLD_TRIBES_H

#include "world/piece.h"

/* All of it is known to everyone, but for the warband's prey, which only the victim knows. */
typedef struct {
    TribeId rule;
    int32_t risen;        /* chieftains so far */
    uint8_t chieftain;    /* as on the tag of the one who lives, or 0 */
    int32_t fell;         /* the turn in which the last one was slain, or 0 */
    CityId prey;          /* that the chieftain has sworn to sack, or NONE */
    int32_t storm_turn;   /* the first in which he could storm the last that he named, or 0 */
    CivId patron, victim; /* who has paid the tribe, and to trouble whom; or both NONE */
    int32_t hired_until;  /* the turn in which that ends */
} Tribe;

/* A tribe's offer to give a prisoner back to the civilization that lost it. */
typedef struct {
    int32_t serial; /* of the prisoner */
    UnitId unit;
    TribeId tribe;
} Ransom;

extern const Schema TRIBE_SCHEMA, RANSOM_SCHEMA;

static inline TribeMark mark_of(TribeId tribe)
{
    return (TribeMark)(tribe + 1);
}

/* NULL for a mark of no tribe. */
static inline const TribeRule *tribe_rule(const Rules *rules, TribeMark mark)
{
    return mark > 0 && mark <= rules->tribes.count ? &rules->tribes.items[mark - 1] : NULL;
}

/* NULL unless the mark is that of one of this game's tribes. */
const Tribe *tribe_of(const World *world, TribeMark mark);
/* NULL unless the piece is a chieftain's own group. */
const char *chieftain_name(const Rules *rules, PieceTag tag);
/* That of the tribe's living chieftain, or NULL. */
const char *leader_name(const World *world, const Tribe *tribe);
/* Whether the group is a barbarian ship with raiders still aboard. */
bool carries_raiders(const World *world, const Piece *piece);

/* Both in gold, and 0 if the tribe will not deal. */
int32_t ransom_price(const World *world, const Ransom *ransom);
int32_t hire_price(const World *world, const Tribe *tribe, CivId patron);

#endif
