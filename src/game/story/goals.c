#include "game/story/goals.h"

#include "game/score.h"
#include "game/shared_changes.h"
#include "game/story/cards.h"
#include "game/story/event_matching.h"
#include "game/story/triggers.h"
#include "game/victory.h"

#include <string.h>

/* Points `civ` at the owner of each copy of a goal. */
#define EACH_OWNER(civ, world, goal)                                                               \
    for (CivId civ = 0; civ < barbarians_of(world); civ++)                                         \
        if (objective_owner(world, goal, civ) == civ)

static Objective *edit_objective(World *world, int32_t goal, CivId civ)
{
    int32_t slot = objective_slot(world, goal, civ);
    if (slot >= world->story.objectives.count)
        ARRAY_RESIZE(world->story.objectives, slot + 1);
    return &world->story.objectives.items[slot];
}

void story_on_event(Game *game, const Event *event)
{
    World *world = game->world;
    for (int32_t id = 0; id < world->rules->objectives.count; id++)
        EACH_OWNER (civ, world, id)
            if (event_counts_toward(game, event, &world->rules->objectives.items[id].condition,
                                    objective_aim(world, id, civ)) &&
                objective_is_open(world, id, civ))
                add_saturating(&edit_objective(world, id, civ)->heard, 1);
    ambitions_hear(game, event);
    triggers_hear(game, event);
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
        if (!are_allies(world, side, objective_owner(world, id, side)) ||
            !objective_counts(world, id, side))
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
        declare_outcome(game, NONE, NONE, objective);
    else if (!(contenders(world) & ~civ_of(world, first)->facts.allies))
        declare_outcome(game, first, first_victory(world->rules, WON_BY_GOALS), objective);
}

/* The last turn has ended, and no goal has decided the game. */
static void judge_stalemate(Game *game)
{
    const World *world = game->world;
    CivSet left = contenders(world), humans = left & human_seats(world);
    CivId best = leader_among(world, humans ? humans : left);
    for (VictoryId id = 0; id < world->rules->victories.count && best != NONE; id++)
        if (world->rules->victories.items[id].when == WON_AT_LAST_TURN &&
            victory_is_open(world, id, best))
            declare_outcome(game, best, id, NONE);
}

static void announce_goal(Game *game, int32_t id, CivId owner)
{
    const World *world = game->world;
    if (game->fatal_goal == NONE && goal_causes_defeat(world, id, owner) &&
        civ_of(world, owner)->facts.allies & human_seats(world))
        game->fatal_goal = id;
    Event event = event_new(world, EVENT_GOAL_CHANGED, owner, NONE);
    event.subject = id;
    event.amount = (int32_t)objective_of(world, id, owner).status;
    if (world->rules->objectives.items[id].hidden)
        event.witnesses = 0;
    emit_event(game, &event);
}

void goal_set_status(Game *game, int32_t goal, CivId civ, ObjectiveStatus status)
{
    World *world = game->world;
    Objective *objective = edit_objective(world, goal, civ);
    bool was_open = objective_is_open(world, goal, civ);
    if (objective->status != OBJECTIVE_OPEN || (status == OBJECTIVE_OPEN && objective->opened > 0))
        return;
    objective->status = status;
    objective->opened = objective->opened > 0 ? objective->opened : world->turn;
    if (was_open || status != OBJECTIVE_CANCELLED)
        announce_goal(game, goal, objective_owner(world, goal, civ));
}

/* A goal is judged after the one that opens it, wherever the file has them. `judged` is by goal. */
static void judge_in_order(Game *game, int32_t id, CivId civ, bool round_over, CivSet *judged)
{
    World *world = game->world;
    const ObjectiveRule *rule = &world->rules->objectives.items[id];
    if (judged[id] & civ_bit(civ) || objective_of(world, id, civ).status != OBJECTIVE_OPEN ||
        !objective_counts(world, id, civ))
        return;
    judged[id] |= civ_bit(civ);
    if (rule->after != NONE)
        judge_in_order(game, rule->after, objective_owner(world, rule->after, civ), round_over,
                       judged);
    bool is_open = objective_is_open(world, id, civ);
    if (is_open && rule->after != NONE)
        goal_set_status(game, id, civ, OBJECTIVE_OPEN);
    Objective *objective = edit_objective(world, id, civ);
    objective->opened = most(objective->opened, is_open);
    int32_t deadline = objective_deadline(world, id, civ);
    if (is_open)
        condition_judge(world, &rule->condition, objective_aim(world, id, civ), deadline,
                        round_over, objective);
    else if (round_over && world->turn >= deadline)
        objective->status = OBJECTIVE_FAILED;
    if (objective->status != OBJECTIVE_OPEN)
        announce_goal(game, id, civ);
}

static void judge_goals(Game *game, bool round_over)
{
    const World *world = game->world;
    int32_t count = world->outcome.over ? 0 : world->rules->objectives.count;
    CivSet judged[MAX_GOALS];
    memset(judged, 0, (size_t)count * sizeof *judged);
    for (int32_t id = 0; id < count; id++)
        EACH_OWNER (civ, world, id)
            judge_in_order(game, id, civ, round_over, judged);
}

/* A choice or a delayed trigger may yet give the side another goal. */
static bool story_is_undecided(const World *world, CivId side)
{
    if (world->turn >= world->last_turn && !world->begun)
        return false;
    EACH (const Firing, firing, world->story.pending)
        if (trigger_rule(world->rules, firing->trigger)->actions.open.count > 0)
            return true;
    return civ_of(world, side)->choices.count > 0;
}

static void declare_victory(Game *game)
{
    const World *world = game->world;
    CivSet left =
        world->rules->objectives.count > 0 && !world->outcome.over ? contenders(world) : 0;
    for (CivId civ = 0; left && civ < barbarians_of(world); civ++) {
        int32_t goal = left & civ_bit(civ) ? winning_goal(world, civ) : NONE;
        if (goal != NONE && !story_is_undecided(world, objective_owner(world, goal, civ)))
            declare_outcome(game, objective_owner(world, goal, civ),
                            first_victory(world->rules, WON_BY_GOALS), goal);
    }
}

static void declare_defeat(Game *game)
{
    if (game->fatal_goal != NONE)
        judge_defeat(game, game->fatal_goal);
    game->fatal_goal = NONE;
}

void story_settle(Game *game, bool round_over)
{
    const World *world = game->world;
    game->chained_firings = 0;
    ambitions_judge(game, round_over);
    judge_goals(game, round_over);
    for (bool is_first = true; triggers_fire(game, round_over && is_first); is_first = false)
        judge_goals(game, false);
    game->is_firing = false;
    declare_victory(game);
    declare_defeat(game);
    if (round_over && world->turn >= world->last_turn &&
        !story_allows_usual_victories(world->rules))
        judge_stalemate(game);
}

void story_check_goals(Game *game, bool round_over)
{
    if (round_over) {
        story_settle(game, true);
        return;
    }
    judge_goals(game, false);
    /* Otherwise nothing else can win first, and the triggers are heard before the game ends. */
    if (story_allows_usual_victories(game->world->rules))
        declare_victory(game);
    if (!(living_civs(game->world) & human_seats(game->world)))
        declare_defeat(game);
}
