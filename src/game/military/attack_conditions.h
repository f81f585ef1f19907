/* Scripted attacks: who may go, when one launches, with which groups and at what. */
#ifndef HEXREACH_GAME_MILITARY_ATTACK_CONDITIONS_H
#define HEXREACH_GAME_MILITARY_ATTACK_CONDITIONS_H

#include "world/pathfinding.h"

/* The first condition that an attack waits on, in the order in which they are tried. */
typedef enum {
    WAIT_NOTHING,
    WAIT_SKILL, /* its civilization has no aggression */
    WAIT_PEACETIME,
    WAIT_TRUCE,   /* it has no target but those with whom it has a truce */
    WAIT_TRIGGER, /* no plan, no claim, or no human seat to assault */
    WAIT_DELAY,
    WAIT_SPENT,  /* once only, and already launched */
    WAIT_MUSTER, /* held back for a final assault */
    WAIT_GROUPS,
    WAIT_SOLDIERS,
    WAIT_TARGET,
    WAIT_ROUTE /* when it last looked, it knew of no way to its target and could hope for none */
} WaitReason;

typedef struct {
    WaitReason reason;
    TypeId type;        /* for WAIT_GROUPS */
    int32_t needs, has; /* groups for WAIT_GROUPS, and otherwise soldiers */
    int32_t turns;      /* about how long until the attack launches; NONE if there is no telling */
} AttackWait;

/* NULL for the attack that a civilization plans for itself. */
const AttackRule *attack_rule(const World *world, const Attack *attack);
/* Once only, and already launched. */
bool attack_is_spent(const World *world, const Attack *attack);
/* A final assault or the rush on a claim. */
bool attack_is_urgent(const World *world, const Attack *attack);
AttackWait attack_wait(const World *world, const Civ *civ, const Attack *attack);
/* The attack's id in events, and its name for players. */
const char *attack_id(const Rules *rules, AttackId attack);
const char *attack_name(const Rules *rules, AttackId attack);

/* The turn in which a final assault is due at its target; 0 for any other attack. */
int32_t assault_turn(const World *world, const Attack *attack);
/* Whether the attack is a rush on a claim, and an enemy has begun one that would win the game. */
bool rush_is_due(const World *world, const Civ *civ, const Attack *attack);
/* The turn for which a wave waits, so that all rivals strike together, and after which it hurries:
 * that of the final assault, or that in which its target makes its claim. An ordinary attack
 * does not wait for that. 0 if it has none. */
int32_t strike_turn(const World *world, const Attack *attack, const Wave *wave);

/* Whether the civilization is a human seat, and a rival that still stands has announced one. */
bool awaits_final_assault(const World *world, const Civ *civ);

/* A soldiers' group that is neither fighting, nor sent, nor on the front line. */
bool group_is_idle(const World *world, const Piece *piece);
/* An idle group on land that holds no city or watchtower, and is not resting. */
bool group_is_spare(const World *world, const Piece *group);
/* Replaces `groups` with those that a planned attack could take, in the order in which it would:
 * the spare ones, nearest to the target first, and then the rest of the idle. */
void list_groups_for_plan(const World *world, const Civ *civ, Hex target, IdList *groups);

typedef struct {
    Hex hex; /* NONE if there is no target */
    int32_t quarry;
    CivId victim;
} WaveTarget;

#define NO_WAVE_TARGET ((WaveTarget){NONE, 0, NONE})

/* What a wave of this attack, now at `from`, would march on. It sees through fog. */
WaveTarget choose_wave_target(const World *world, const Civ *civ, const Attack *attack, Hex from);
/* Where a wave's target is now, and whose. Its hex is NONE if it is gone. */
WaveTarget wave_aim(const World *world, const Civ *civ, const Wave *wave);
/* The kind of thing that it is sent against. */
TargetKind attack_target_kind(const World *world, const Attack *attack);

/* Replaces `groups` with a wave's, oldest first, and returns their soldiers. It may be NULL. */
int32_t wave_groups(const World *world, const Civ *civ, int32_t wave, IdList *groups);
/* How a wave of these groups, of which there must be one, plans its route: as the slowest of those
 * on land. `from` may be NONE, for that group's hex. */
Mover wave_mover(const World *world, const IdList *groups, Hex from);
/* The turns that a whole wave takes over the way that the last search found to `end`. */
int32_t march_turns(const World *world, const Paths *paths, Hex end);
/* The turns by which a long column follows its head. */
int32_t wave_tail_turns(const World *world, const IdList *groups);
/* Replaces `hexes` with the way that the last search found from `from` to `end`, both included. */
void trace_route(Paths *paths, Hex from, Hex end, IdList *hexes);
/* The turns that a wave of these groups would announce if it set out now, or NONE if it has no way.
 * Unless NULL, `way` is given its route. */
int32_t foresee_wave(const World *world, Paths *paths, const IdList *groups, Hex target,
                     IdList *way);
/* Turns that a wave takes over a distance, by rule of thumb. */
int32_t estimate_march_turns(const World *world, Hex from, Hex to);

#endif
