/* All that the screens of a person are given of a match, with no way to reach the real world. */
#ifndef HEXREACH_MATCH_PERSON_H
#define HEXREACH_MATCH_PERSON_H

#include "ai/automation/battle_advice.h"
#include "ai/automation/marches.h"
#include "ai/automation/target_advice.h"
#include "ai/economy/autobuild.h"
#include "view/knowledge.h"

typedef struct Person Person;

CivId person_civ(const Person *person);
/* Kept up to date, at the same address. */
const Knowledge *person_knowledge(const Person *person);
/* What their advisers remember. */
const AutobuildMind *person_advisers(const Person *person);
/* The standing order that a piece with no orders takes up as the turn ends, or STANCE_NONE. Scouts
 * do not set out while a wave is nearly due. */
Stance person_default_stance(const Person *person, const Piece *piece);
/* For a piece in sight: "pillage your mine", or "" unless it is a barbarian that has a goal. */
Line person_barbarian_goal(const Person *person, const Piece *piece);
/* Why a wave of theirs is not getting on, or "". */
Line person_wave_reason(const Person *person, const Wave *wave);
bool person_has_turn(const Person *person);
/* Goes through their marches: the one after `last`, or the first if that is NULL; or NULL. */
const March *person_next_march(const Person *person, const March *last);
#define EACH_MARCH(march, person)                                                                  \
    for (const March *march = NULL; (march = person_next_march(person, march));)

/* The advice of these two is empty unless it is their turn. */
void person_advise_targets(Person *person, TargetList *targets);
void person_advise_battle(Person *person, BattleAim aim, Hex target, BattleAdvice *advice);
/* These two are for their turn, and each is one step to undo. The plan must be as just advised;
 * those that it leaves standing dig in. The groups must be theirs. */
MovesMade person_carry_out_plan(Person *person, const PlannedOrders *plan);
void person_march(Person *person, const IdList *groups, Hex goal);

/* Each of these is the match's function of the like name. */
Refusal person_command(Person *person, Command command);
void person_run_standing_orders(Person *person);
bool person_can_undo(const Person *person);
void person_undo(Person *person);
void person_commit_commands(Person *person);

#endif
