/* A civilization's military orders: equipping, posts, attacks, and the waves that they launch. */
#ifndef HEXREACH_WORLD_MILITARY_ORDERS_H
#define HEXREACH_WORLD_MILITARY_ORDERS_H

#include "world/piece.h"

enum { MAX_SHARE = 9, HAND_POST_RADIUS = 3 /* of a post that a person lays */ };

/* Milliseconds since the game began. */
typedef int64_t Clock;

typedef struct {
    EquipRates rates;                /* nothing in it is inherited */
    int32_t shares[MAX_GROUP_TYPES]; /* of the recruits that no post or attack needs */
    int32_t batch; /* those fill a group to this size before another type is begun */
    Hex rally;     /* where new groups go, or NONE */
} EquipOrders;

typedef struct {
    int32_t rule; /* the scenario's [post], or NONE */
    Hex hex;
    TypeId type;
    PostLine line;
    int32_t radius;
    PieceId holder; /* or NONE */
    bool by_hand;   /* a person laid it, so it drafts no group that has other orders */
} Post;

/* Where an enemy attacked, pillaged or captured something. Kept until the victim's turn ends. */
typedef struct {
    Hex hex;
    PieceId piece; /* with `serial`, the striker, who may be gone */
    int32_t serial;
} EnemyStrike;

/* What the victim of a final assault was last told. */
typedef struct {
    int32_t soldiers; /* 0 if nothing */
    int32_t arrival;
    CivId victim;
} Announcement;

typedef struct {
    AttackId rule; /* NONE for the attack that a civilization plans for itself */
    int32_t launches;
    Clock launched;    /* the last time */
    int32_t march;     /* the turns that a final assault must allow for its route; 0 until known */
    bool announced;    /* a final assault is settled on, and has not been called off */
    Announcement told; /* with no soldiers until its victim has heard */
    int32_t barred;    /* the last turn in which it was ready but found no route, or 0 */
    int32_t ordered;   /* the launches that triggers have asked for; NONE once one has halted it */
    /* Of a planned attack, which is armed while it has a target. */
    int32_t soldiers;
    Hex target;
} Attack;

typedef enum { WAVE_GATHERING, WAVE_MARCHING, WAVE_FIGHTING, WAVE_RETURNING, WAVE_DONE } WaveState;

/* A launched attack. Its groups are those whose `wave` is its serial. */
typedef struct {
    int32_t serial;
    int32_t attack; /* in the wave's civilization's list */
    WaveState state;
    int32_t launched,
        since;        /* the turns of the wave's launch and of its last change of state or target */
    int32_t arrival;  /* the turn in which the wave expects to reach its target */
    int32_t soldiers; /* at launch */
    int32_t power;    /* at launch; 0 if it set out in a game saved by 1.0 */
    Hex origin;       /* where the wave gathers */
    Hex target;
    int32_t quarry; /* the serial of the group that is the wave's target, or 0 */
    CivId victim;   /* NONE if the target is nobody's */
} Wave;

/* The way that was found for a wave at its launch. Kept until its civilization's turn ends. */
typedef struct {
    int32_t wave;
    int32_t turns;
    IdList hexes; /* from the wave's origin to a hex by its target */
} LaunchRoute;

extern const char *const WAVE_STATE_NAMES[];
extern const Schema EQUIP_ORDERS_SCHEMA, POST_SCHEMA;

#endif
