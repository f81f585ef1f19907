#include "game/story/goals_and_messages.h"

#include "game/score_and_beacon.h"
#include "game/shared_changes.h"

#include <string.h>

static ScenarioProgress *story_of(Game *game)
{
    ScenarioProgress *story = &game->world->story;
    ARRAY_RESIZE(story->objectives, game->world->rules->objectives.count);
    ARRAY_RESIZE(story->cues, game->world->rules->messages.count);
    return story;
}

static bool is_piece(const EventActor *actor, int32_t rule)
{
    return actor->unit != NONE && actor->tag.rule == rule;
}

/* An event of a wave is about each of its groups. */
static bool is_about_piece(const World *world, const Event *event, int32_t rule)
{
    if (event->wave == 0)
        return is_piece(&event->actor, rule) || is_piece(&event->target, rule);
    const Piece *piece = scenario_piece(world, rule);
    return piece && piece->wave == event->wave;
}

static CivId victim_of(const World *world, const Event *event)
{
    return event->kind == EVENT_CAMP_CLEARED ? barbarians_of(world) : event->other;
}

static bool event_fits(const World *world, const Event *event, const GoalSubject *subject)
{
    if (subject->event == NONE || event->revised ||
        strcmp(STORY_EVENTS[subject->event], EVENT_NAMES[event->kind]) != 0 ||
        (subject->by != NONE && event->civ != scenario_side_civ(world, subject->by)) ||
        (subject->enemy != NONE &&
         victim_of(world, event) != scenario_side_civ(world, subject->enemy)) ||
        (subject->piece != NONE && !is_about_piece(world, event, subject->piece)))
        return false;
    if (subject->at.x == NONE && subject->city == NONE)
        return true;
    Hex hex = subject_hex(world, subject);
    return hex != NONE && event->at != NONE &&
           distance(world, hex, event->at) <= most(0, subject->radius);
}

static bool counts_toward(const World *world, const Event *event, int32_t objective)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    if (rule->task == MISSION_CLEAR_CAMPS)
        return event->kind == EVENT_CAMP_CLEARED &&
               are_allies(world, objective_owner(world, objective), event->civ);
    if (rule->task == MISSION_EXHAUST)
        return event->kind == EVENT_DEPOSIT_EXHAUSTED &&
               event->at == subject_hex(world, &rule->subject);
    return event_fits(world, event, &rule->subject);
}

/* Whether all that an unshown message waits for has come, events aside. */
static bool message_is_ready(const World *world, int32_t message)
{
    const MessageRule *rule = &world->rules->messages.items[message];
    const MessageProgress *cues = world->story.cues.items;
    int32_t earlier = rule->after == NONE ? 1 : cues[rule->after].shown;
    return cues[message].shown == 0 && world->turn >= rule->turn && earlier > 0 &&
           world->turn >= earlier + rule->delay &&
           (rule->goal == NONE || objective_of(world, rule->goal).status == OBJECTIVE_MET);
}

static void show_due_messages(Game *game)
{
    const World *world = game->world;
    ScenarioProgress *story = story_of(game);
    for (int32_t before = NONE; before != story->shown.count;) {
        before = story->shown.count;
        for (int32_t message = 0; message < story->cues.count; message++) {
            const MessageRule *rule = &world->rules->messages.items[message];
            int32_t events = rule->subject.event == NONE ? 0 : most(1, rule->subject.count);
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
    for (int32_t id = 0; id < story->objectives.count; id++)
        if (counts_toward(world, event, id) && objective_is_open(world, id))
            add_saturating(&story->objectives.items[id].heard, 1);
    bool stirred = false;
    for (int32_t id = 0; id < story->cues.count; id++)
        if (event_fits(world, event, &world->rules->messages.items[id].subject) &&
            message_is_ready(world, id)) {
            add_saturating(&story->cues.items[id].heard, 1);
            stirred = true;
        }
    if (stirred)
        show_due_messages(game);
}

static ObjectiveStatus judge_objective(const World *world, int32_t id, Objective *objective,
                                       bool round_over)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[id];
    bool is_due = round_over && world->turn >= objective_deadline(world, id);
    if (!objective_is_open(world, id))
        return is_due ? OBJECTIVE_FAILED : OBJECTIVE_OPEN;
    TaskProgress prospect = objective_task_progress(world, id);
    if (!prospect.holds)
        objective->streak = 0;
    else if (round_over)
        add_saturating(&objective->streak, 1);
    if (prospect.holds &&
        (objective_is_met_at_deadline(rule) ? is_due : objective->streak >= rule->turns))
        return OBJECTIVE_MET;
    return is_due || prospect.impossible ? OBJECTIVE_FAILED : OBJECTIVE_OPEN;
}

static bool goal_causes_defeat(const World *world, int32_t id)
{
    GoalResult stake = world->rules->objectives.items[id].result;
    ObjectiveStatus status = objective_of(world, id).status;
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
        if (goal_causes_defeat(world, id))
            left &= ~civ_of(world, objective_owner(world, id))->facts.allies;
    return left;
}

/* The goal by which a side has won, or NONE. */
static int32_t winning_goal(const World *world, CivId side)
{
    int32_t last = NONE;
    bool lacks_one = false;
    for (int32_t id = 0; id < world->rules->objectives.count; id++) {
        const ObjectiveRule *rule = &world->rules->objectives.items[id];
        bool met = objective_of(world, id).status == OBJECTIVE_MET;
        if (!are_allies(world, side, objective_owner(world, id)))
            continue;
        if (rule->result == RESULT_INSTANT_VICTORY && met)
            return id;
        if (rule->result == RESULT_VICTORY && objective_can_only_fail(rule)) {
            lacks_one |= !objective_task_progress(world, id).holds;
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
static void judge_in_order(Game *game, int32_t id, bool round_over, bool *judged, int32_t *fatal)
{
    const World *world = game->world;
    if (id == NONE || judged[id] || objective_of(world, id).status != OBJECTIVE_OPEN)
        return;
    judged[id] = true;
    judge_in_order(game, world->rules->objectives.items[id].after, round_over, judged, fatal);
    Objective *objective = &game->world->story.objectives.items[id];
    objective->status = judge_objective(world, id, objective, round_over);
    if (*fatal == NONE && goal_causes_defeat(world, id) &&
        civ_of(world, objective_owner(world, id))->facts.allies & human_seats(world))
        *fatal = id;
}

void story_check_goals(Game *game, bool round_over)
{
    const World *world = game->world;
    ScenarioProgress *story = story_of(game);
    int32_t fatal = NONE;
    bool any_open = false;
    bool *judged = NEW(bool, story->objectives.count);
    for (int32_t id = 0; id < story->objectives.count; id++) {
        any_open |= story->objectives.items[id].status == OBJECTIVE_OPEN;
        judge_in_order(game, id, round_over, judged, &fatal);
    }
    free(judged);
    show_due_messages(game);
    CivSet left = any_open ? contenders(world) : 0;
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        int32_t goal = left & civ_bit(civ) ? winning_goal(world, civ) : NONE;
        if (goal != NONE)
            declare_outcome(game, objective_owner(world, goal), VICTORY_GOAL, goal);
    }
    if (fatal != NONE)
        judge_defeat(game, fatal);
    if (round_over && world->turn >= world->last_turn &&
        !story_allows_usual_victories(world->rules))
        judge_stalemate(game);
}
