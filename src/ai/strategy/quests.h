/* Playing a scenario's goals. Each goal that soldiers can further is a quest: a hex, and what to do
 * there. */
#ifndef HEXREACH_AI_STRATEGY_QUESTS_H
#define HEXREACH_AI_STRATEGY_QUESTS_H

#include "ai/strategy/army_turn.h"

typedef enum { QUEST_GO, QUEST_HOLD, QUEST_STRIKE, QUEST_BURN, QUEST_BRING } QuestKind;

typedef struct {
    QuestKind kind;
    Hex hex;
    int32_t within;
    int32_t piece; /* for QUEST_BRING, its [group] */
    int32_t deadline;
    bool is_optional;
    int32_t groups; /* the most to send, or 0 for all that are free */
} Quest;

/* The most pressing first. */
typedef ARRAY(Quest) QuestList;

/* Empty in a game with no goals. The caller frees it. */
QuestList list_quests(Turn *turn, RivalMind *mind);
/* Its hex is NONE if soldiers can do nothing for the condition now. */
Quest quest_for_condition(Turn *turn, RivalMind *mind, const GoalCondition *condition, Aim aim);
/* Whether its goals replace the usual victories, so that no other war is worth making. */
bool has_goals_to_win(const Turn *turn);
/* Whether an open goal needs this piece alive. */
bool is_precious(const World *world, const Piece *piece);

/* Before autobuild: keeps the civilians of goals from work, and arms for a muster. */
void prepare_for_goals(Turn *turn);
/* Assigns the groups that have nothing more urgent to do. */
void pursue_quests(Army *army, const QuestList *quests);
/* Once the groups have acted: burns what they stand on, and moves the civilians behind them. */
void finish_quests(Army *army, const QuestList *quests);

/* ambitions.c: */
void choose_ambition(Army *army);
/* Its hex is NONE if no party is to go. */
Quest ambition_quest(Army *army);

#endif
