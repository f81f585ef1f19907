#include "game/story/goals_and_messages.h"

#include "game/score.h"
#include "game/shared_changes.h"
#include "game/story/event_matching.h"

/* Points `civ` at the owner of each copy of a goal. */
#define EACH_OWNER(civ, world, goal)                                                               \
    for (CivId civ = 0; civ < barbarians_of(world); civ++)                                         \
        if (objective_owner(world, goal, civ) == civ)

static ScenarioProgress *story_of(Game *game)
{
    ScenarioProgress *story = &game->world->story;
    ARRAY_RESIZE(story->objectives,
                 game->world->rules->objectives.count * barbarians_of(game->world));
    ARRAY_RESIZE(story->cues, game->world->rules->messages.count);
    return story;
}

/* Whether all that an unshown message waits for has come, events aside. */
static bool message_is_ready(const World *world, int32_t message)
{
    const MessageRule *rule = &world->rules->messages.items[message];
    const MessageProgress *cues = world->story.cues.items;
    int32_t earlier = rule->after == NONE ? 1 : cues[rule->after].shown;
    return cues[message].shown == 0 && world->turn >= rule->turn && earlier > 0 &&
           world->turn >= earlier + rule->delay &&
           (rule->goal == NONE ||
            objective_of(world, rule->goal, rule->to).status == OBJECTIVE_MET);
}

static void show_due_messages(Game *game)
{
    const World *world = game->world;
    ScenarioProgress *story = story_of(game);
    for (int32_t before = NONE; before != story->shown.count;) {
        before = story->shown.count;
        for (int32_t message = 0; message < story->cues.count; message++) {
            const MessageRule *rule = &world->rules->messages.items[message];
            int32_t events =
                condition_is_empty(&rule->condition) ? 0 : most(1, rule->condition.subject.count);
            if (!message_is_ready(world, message) || story->cues.items[message].heard < events)
                continue;
            story->cues.items[message].shown = world->turn;
            ARRAY_PUSH(story->shown, message);
            Event event = event_new(world, EVENT_MESSAGE, scenario_side_civ(world, rule->to), NONE);
            event.subject = message;
            event.witnesses = event.civ == NONE ? EVERYONE : civ_bit(event.civ);
            emit_event(game, &event);
        }
    }
}

void story_on_event(Game *game, const Event *event)
{
    const World *world = game->world;
    ScenarioProgress *story = story_of(game);
    for (int32_t id = 0; id < world->rules->objectives.count; id++)
        EACH_OWNER (civ, world, id)
            if (event_counts_toward(game, event, &world->rules->objectives.items[id].condition,
                                    objective_aim(world, id, civ)) &&
                objective_is_open(world, id, civ))
                add_saturating(&story->objectives.items[objective_slot(world, id, civ)].heard, 1);
    bool stirred = false;
    for (int32_t id = 0; id < story->cues.count; id++)
        if (event_counts_toward(
                game, event, &world->rules->messages.items[id].condition,
                condition_aim(world, &world->rules->messages.items[id].condition,
                              story_owner(world, world->rules->messages.items[id].to))) &&
            message_is_ready(world, id)) {
            add_saturating(&story->cues.items[id].heard, 1);
            stirred = true;
        }
    if (stirred)
        show_due_messages(game);
}

static bool goal_causes_defeat(const World *world, int32_t id, CivId civ)
{
    GoalResult stake = world->rules->objectives.items[id].result;
    ObjectiveStatus status = objective_of(world, id, civ).status;
    return (stake == RESULT_VICTORY && status == OBJECTIVE_FAILED) ||
           (stake == RESULT_DEFEAT && status == OBJECTIVE_MET);
}

/* Those that are alive and that no goal has put out of the running. */
static CivSet contenders(const World *world)
{
    CivSet left = 0;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        left |= civ_of(world, civ)->alive ? civ_bit(civ) : 0;
    for (int32_t id = 0; id < world->rules->objectives.count; id++)
        EACH_OWNER (civ, world, id)
            if (goal_causes_defeat(world, id, civ))
                left &= ~civ_of(world, civ)->facts.allies;
    return left;
}

/* The goal by which a side has won, or NONE. */
static int32_t winning_goal(const World *world, CivId side)
{
    int32_t last = NONE;
    bool lacks_one = false;
    for (int32_t id = 0; id < world->rules->objectives.count; id++) {
        const ObjectiveRule *rule = &world->rules->objectives.items[id];
        bool met = objective_of(world, id, side).status == OBJECTIVE_MET;
        if (!are_allies(world, side, objective_owner(world, id, side)))
            continue;
        if (rule->result == RESULT_INSTANT_VICTORY && met)
            return id;
        if (rule->result == RESULT_VICTORY && objective_can_only_fail(rule)) {
            lacks_one |= !objective_task_progress(world, id, side).holds;
        } else if (rule->result == RESULT_VICTORY) {
            lacks_one |= !met;
            last = id;
        }
    }
    return lacks_one ? NONE : last;
}

/* A human seat has just lost by this goal. That ends the game unless others still contend. */
static void judge_defeat(Game *game, int32_t objective)
{
    const World *world = game->world;
    CivSet humans = contenders(world) & human_seats(world);
    CivId first = humans ? __builtin_ctz(humans) : NONE;
    if (first == NONE)
        declare_outcome(game, NONE, VICTORY_NONE, objective);
    else if (!(contenders(world) & ~civ_of(world, first)->facts.allies))
        declare_outcome(game, first, VICTORY_GOAL, objective);
}

/* The last turn has ended, and no goal has decided the game. */
static void judge_stalemate(Game *game)
{
    const World *world = game->world;
    CivSet left = contenders(world), humans = left & human_seats(world);
    CivId best = leader_among(world, humans ? humans : left);
    declare_outcome(game, best,
                    best == NONE ? VICTORY_NONE
                    : humans     ? VICTORY_ENDURANCE
                                 : VICTORY_SCORE,
                    NONE);
}

/* A goal is judged after the one that opens it, wherever the file has them. `fatal` gets the first
 * by which a human seat loses. */
static void judge_in_order(Game *game, int32_t id, CivId civ, bool round_over, bool *judged,
                           int32_t *fatal)
{
    const World *world = game->world;
    const ObjectiveRule *rule = &world->rules->objectives.items[id];
    int32_t slot = objective_slot(world, id, civ), deadline = objective_deadline(world, id);
    Objective *objective = &game->world->story.objectives.items[slot];
    if (judged[slot] || objective->status != OBJECTIVE_OPEN)
        return;
    judged[slot] = true;
    if (rule->after != NONE)
        judge_in_order(game, rule->after, objective_owner(world, rule->after, civ), round_over,
                       judged, fatal);
    if (objective_is_open(world, id, civ))
        condition_judge(world, &rule->condition, objective_aim(world, id, civ), deadline,
                        round_over, objective);
    else if (round_over && world->turn >= deadline)
        objective->status = OBJECTIVE_FAILED;
    if (*fatal == NONE && goal_causes_defeat(world, id, civ) &&
        civ_of(world, civ)->facts.allies & human_seats(world))
        *fatal = id;
}

void story_check_goals(Game *game, bool round_over)
{
    const World *world = game->world;
    ScenarioProgress *story = story_of(game);
    int32_t fatal = NONE;
    bool any_open = false;
    bool *judged = NEW(bool, story->objectives.count);
    for (int32_t id = 0; id < world->rules->objectives.count; id++)
        EACH_OWNER (civ, world, id) {
            any_open |= objective_of(world, id, civ).status == OBJECTIVE_OPEN;
            judge_in_order(game, id, civ, round_over, judged, &fatal);
        }
    free(judged);
    show_due_messages(game);
    CivSet left = any_open ? contenders(world) : 0;
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        int32_t goal = left & civ_bit(civ) ? winning_goal(world, civ) : NONE;
        if (goal != NONE)
            declare_outcome(game, objective_owner(world, goal, civ), VICTORY_GOAL, goal);
    }
    if (fatal != NONE)
        judge_defeat(game, fatal);
    if (round_over && world->turn >= world->last_turn &&
        !story_allows_usual_victories(world->rules))
        judge_stalemate(game);
}
