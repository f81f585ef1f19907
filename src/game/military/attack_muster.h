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
/* Those that can be expected in a later turn, recruits aside. With `all_out`, only the first post
 * keeps its group. */
GroupQueues expected_group_queues(const World *world, const Civ *civ, int32_t turn, bool all_out);
void group_queues_free(GroupQueues *queues);

static inline const PieceId *queue_of(const GroupQueues *queues, TypeId type)
{
    return queues->all + queues->start[type];
}

typedef struct {
    const GroupRequest *groups;
    int32_t fewest;         /* soldiers with which it goes */
    int32_t wanted;         /* soldiers at which it takes no more groups */
    Clock ready;            /* by the attack's delay and its pause */
    int32_t last_start;     /* the last turn in which it may launch */
    bool short_of_soldiers; /* set only by attack_lacks_forces() */
} AttackTerms;

/* Whether an attack that asks for these groups counts and takes those of a type. */
bool request_includes_type(const Rules *rules, const GroupRequest *groups, TypeId type);
/* The enemies that the attack may be against, before a leader or a weakest is picked among them. */
CivSet possible_victims(const World *world, const Civ *civ, const AttackRule *rule);
/* False if the attack is not in play: see WAIT_TRIGGER. */
bool attack_terms(const World *world, const Civ *civ, const Attack *attack, AttackTerms *terms);

/* What keeps a civilization's soldiers for its greater attacks. */
typedef struct {
    /* When ordinary attacks give way to a final assault that is near, or to the rush on a claim;
     * INT64_MAX if neither is in play. */
    Clock ordinary_from;
    /* Even a rush then waits, as the assault can turn on the claim itself. */
    bool assault_announced;
} AttackHolds;

AttackHolds attack_holds(const World *world, const Civ *civ);
/* What the attack waits on at a clock of this turn, its target aside. Leaves `turns` unestimated.
 */
AttackWait attack_wait_at(const World *world, const Civ *civ, const Attack *attack,
                          const GroupQueues *queues, AttackHolds holds, Clock clock);
/* The first thing that the queues lack for these terms, or WAIT_NOTHING. */
AttackWait missing_forces(const World *world, const AttackTerms *terms, const GroupQueues *queues);
/* NONE if the soldiers will never come. */
int32_t turns_to_raise_soldiers(const World *world, const Civ *civ, const AttackWait *wait);
/* Whether it has a rush on a claim that is due, and that has somewhere to go. */
bool rushes_a_claim(const World *world, const Civ *civ);
/* Whether it was ready in this turn or the last, but found no route. */
bool attack_is_barred(const World *world, const Attack *attack);
/* Whether the attack names types, can still launch, and lacks groups or soldiers of them. */
bool attack_lacks_forces(const World *world, const Civ *civ, const Attack *attack,
                         const GroupQueues *queues, AttackTerms *terms);
/* For an attack that waits on nothing: fills an empty list with the groups that go, in the order
 * chosen, and returns what they would march on. */
WaveTarget choose_wave_groups(const World *world, const Civ *civ, const Attack *attack,
                              const GroupQueues *queues, IdList *chosen);
/* The choice of a written attack's groups. Returns their soldiers. */
int32_t choose_groups(const World *world, const GroupQueues *queues, const AttackTerms *terms,
                      IdList *chosen);

/* For an attack that cannot get to `aim` from `from`: the nearest other target that the failed
 * search came next to, or else a city of the victim's that it came to on the same land as `aim`,
 * which may be what bars the way. */
WaveTarget choose_reachable_target(const World *world, const Civ *civ, const Attack *attack,
                                   Hex from, WaveTarget aim, const Paths *failed);

typedef struct {
    WaveTarget aim;
    Hex origin;
    Hex end;       /* where the search ended; NONE if there is no way */
    int32_t turns; /* for the march alone */
} March;

/* One failed search covers all that can be reached, and so answers for the next ones too. */
typedef struct {
    Paths *paths;
    bool failed, naval; /* of the last search */
} MarchFinder;

/* Whether the last search came to the hex, or next to it. */
bool search_came_near(const World *world, const Paths *paths, Hex hex);
/* Searches for a way by what the civilization knows, to `aim` or failing that to what it can reach.
 * `from` may be NONE, for the hex of the group that is nearest to `aim`. */
March find_march(MarchFinder *finder, const World *world, const Attack *attack,
                 const IdList *groups, Hex from, WaveTarget aim);
/* With the gathering before the march, and the tail of its column. */
int32_t turns_to_arrive(const World *world, const IdList *groups, const March *march);

#endif
