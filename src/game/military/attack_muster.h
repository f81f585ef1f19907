/* The queues of groups that attacks draw on, and the terms of an attack as they stand. For use
 * within src/game. */
#ifndef HEXREACH_GAME_MILITARY_ATTACK_MUSTER_H
#define HEXREACH_GAME_MILITARY_ATTACK_MUSTER_H

#include "game/military/attack_conditions.h"

/* For each group type: its idle groups with no post, oldest first, and then those on the back line
 * from the last post to the first. */
typedef struct {
    PieceId *all; /* each type's queue in turn */
    int32_t start[MAX_GROUP_TYPES], groups[MAX_GROUP_TYPES];
    int32_t unposted[MAX_GROUP_TYPES], soldiers[MAX_GROUP_TYPES];
} GroupQueues;

GroupQueues group_queues_of(const World *world, const Civ *civ);
void group_queues_free(GroupQueues *queues);

static inline const PieceId *queue_of(const GroupQueues *queues, TypeId type)
{
    return queues->all + queues->start[type];
}

typedef struct {
    const GroupRequest *groups;
    int32_t soldiers; /* or ALL_SOLDIERS */
    Clock ready;      /* by the attack's delay and its pause */
    int32_t makes_do; /* if not 0, the attack goes with as few soldiers as this when it must */
    bool short_of_soldiers; /* set only by attack_lacks_forces() */
} AttackTerms;

/* Whether an attack that asks for these groups counts and takes those of a type. */
bool request_includes_type(const Rules *rules, const GroupRequest *groups, TypeId type);
/* The enemies that the attack may be against, before a leader or a weakest is picked among them. */
CivSet possible_victims(const World *world, const Civ *civ, const AttackRule *rule);
/* False if the attack is not in play: see WAIT_TRIGGER. */
bool attack_terms(const World *world, const Civ *civ, const Attack *attack, AttackTerms *terms);
/* When ordinary attacks give way to a final assault that is near, or to the rush on a Beacon;
 * INT64_MAX if neither is in play. */
Clock ordinary_attacks_held_from(const World *world, const Civ *civ);
/* What the attack waits on at a clock of this turn, its target aside. Leaves `turns` unestimated.
 */
AttackWait attack_wait_at(const World *world, const Civ *civ, const Attack *attack,
                          const GroupQueues *queues, Clock held_from, Clock clock);
/* Whether the attack names types, can still launch, and lacks groups or soldiers of them. */
bool attack_lacks_forces(const World *world, const Civ *civ, const Attack *attack,
                         const GroupQueues *queues, AttackTerms *terms);
/* For an attack that waits on nothing: fills an empty list with the groups that go, in the order
 * chosen, and returns what they would march on. A planned attack takes those nearest its target. */
WaveTarget choose_wave_groups(const World *world, const Civ *civ, const Attack *attack,
                              const GroupQueues *queues, IdList *chosen);

#endif
