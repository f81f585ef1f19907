#include "text/goal_text.h"

#include <string.h>

static const char *side_name(const World *world, int32_t side, CivId owner)
{
    if (side == SIDE_RIVALS || side == SIDE_ENEMIES)
        return side == SIDE_RIVALS ? "rivals" : "enemies";
    CivId civ = side == SIDE_SELF ? owner : scenario_side_civ(world, side);
    return civ == NONE ? "no one" : civ_of(world, civ)->name;
}

static Line place_name(const World *world, const GoalSubject *subject, Aim aim)
{
    if (subject->city != NONE)
        return line_of("%s", world->rules->drawn_cities.items[subject->city].about.name);
    Point at = aim.hex == NONE ? subject->at : hex_point(world->grid, aim.hex);
    return line_of("%d,%d", at.x, at.y);
}

/* The piece that the condition is about, or else its wave, its enemy or its place. */
static Line subject_name(const World *world, const GoalCondition *condition, Aim aim)
{
    const GoalSubject *subject = &condition->subject;
    const Piece *piece = aimed_piece(world, condition, aim);
    if (subject->piece != NONE)
        return group_rule_name(world->rules, subject->piece);
    if (aim.piece != 0)
        return line_of("the %s", piece ? unit_of(world, piece)->about.name : "lost piece");
    if (aim.wave != 0)
        return line_of("the wave");
    if (aim.enemy != NONE && aim.hex == NONE)
        return line_of("%s", civ_of(world, aim.enemy)->name);
    if (subject->enemy != NONE)
        return line_of("%s", side_name(world, subject->enemy, aim.owner));
    return place_name(world, subject, aim);
}

static Line events_line(const World *world, const GoalSubject *subject, CivId owner)
{
    Line kind = line_of("%s", STORY_EVENTS[subject->event]);
    for (char *at = kind.text; (at = strchr(at, '_'));)
        *at = ' ';
    return line_of("count %s of \"%s\"%s%s", count_line(most(1, subject->count), "event").text,
                   kind.text, subject->by == NONE ? "" : " by ",
                   subject->by == NONE ? "" : side_name(world, subject->by, owner));
}

static Line task_line(const World *world, const GoalCondition *rule, Aim aim)
{
    static const char *const VERBS[MISSION_COUNT] = {[MISSION_KEEP] = "keep",
                                                     [MISSION_TAKE] = "take",
                                                     [MISSION_HOLD] = "hold",
                                                     [MISSION_REACH] = "reach",
                                                     [MISSION_FIND] = "find",
                                                     [MISSION_RESCUE] = "rescue",
                                                     [MISSION_DESTROY] = "destroy",
                                                     [MISSION_CLEAR_CAMPS] = "clear the camp at",
                                                     [MISSION_PILLAGE] = "burn the works at",
                                                     [MISSION_EXHAUST] = "exhaust the deposit at",
                                                     [MISSION_CUT_IRON] = "cut off the iron of"};
    const GoalSubject *subject = &rule->subject;
    if (rule->task == MISSION_SURVIVE)
        return line_of("survive");
    if (rule->task == MISSION_EVENTS)
        return events_line(world, subject, aim.owner);
    if (rule->task == MISSION_MUSTER)
        return line_of("muster %s", count_line(subject->count, "soldier").text);
    if (rule->task == MISSION_CLEAR_CAMPS && subject->count != NONE)
        return line_of("clear %s", count_line(subject->count, "camp").text);
    if (rule->task == MISSION_CLEAR_CAMPS && aim.hex == NONE)
        return line_of("clear every camp");
    Line name = subject_name(world, rule, aim);
    bool names_piece = subject->piece != NONE || aim.piece != 0;
    if (rule->task == MISSION_REACH && names_piece)
        return line_of("bring %s to %s", name.text, place_name(world, subject, aim).text);
    if (rule->task == MISSION_DESTROY && !names_piece && aim.wave == 0)
        return line_of("destroy every group of %s", name.text);
    return line_of("%s %s", VERBS[rule->task], name.text);
}

Line condition_line(const World *world, const GoalCondition *condition, Aim aim)
{
    Line task = task_line(world, condition, aim);
    return condition->turns == NONE
               ? task
               : line_of("%s for %s", task.text, count_line(condition->turns, "turn").text);
}

static bool lasts_until_deadline(const ObjectiveRule *rule)
{
    return condition_is_met_at_deadline(&rule->condition) && !objective_can_only_fail(rule);
}

Line objective_line(const World *world, int32_t objective)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    if (*rule->about.description)
        return line_of("%s", rule->about.description);
    Line line = line_of(
        "%s%s", rule->result == RESULT_DEFEAT ? "do not " : "",
        condition_line(world, &rule->condition, objective_aim(world, objective, NONE)).text);
    int32_t deadline = objective_deadline(world, objective, NONE);
    if (lasts_until_deadline(rule))
        line = line_of("%s until turn %d", line.text, deadline);
    else if (rule->turn != NONE || rule->within != NONE)
        line = line_of("%s by turn %d", line.text, deadline);
    return capitalized(line.text);
}

Line condition_figure_line(const GoalCondition *condition, Objective progress, TaskProgress task)
{
    static const char *const LEFT[MISSION_COUNT] = {[MISSION_DESTROY] = "group",
                                                    [MISSION_CLEAR_CAMPS] = "camp",
                                                    [MISSION_CUT_IRON] = "working mine"};
    int32_t figure = task.figure;
    if (condition->turns != NONE && (task.holds || figure == NONE))
        return line_of("%d of %d turns", progress.streak, condition->turns);
    if (figure != NONE && condition->subject.count != NONE)
        return line_of("%d of %d", figure, condition->subject.count);
    if (figure != NONE && condition->task == MISSION_REACH)
        return line_of("%d hex%s away", figure, figure == 1 ? "" : "es");
    if (figure != NONE && LEFT[condition->task])
        return line_of("%s left", count_line(figure, LEFT[condition->task]).text);
    return (Line){""};
}

Line objective_progress_line(const World *world, int32_t objective, CivId reader, TaskProgress task)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    ObjectiveStatus status = objective_of(world, objective, reader).status;
    if (status != OBJECTIVE_OPEN && rule->result == RESULT_DEFEAT)
        return line_of(status == OBJECTIVE_MET ? "failed" : "averted");
    if (status != OBJECTIVE_OPEN)
        return line_of(status == OBJECTIVE_MET ? "done" : "failed");
    Line figure =
        condition_figure_line(&rule->condition, objective_of(world, objective, reader), task);
    bool timed = rule->turn != NONE || rule->within != NONE || lasts_until_deadline(rule);
    if (!timed || world->outcome.over)
        return figure;
    int32_t left = objective_deadline(world, objective, reader) - world->turn + 1;
    return line_of("%s%s%s to go", figure.text, *figure.text ? ", " : "",
                   count_line(left, "turn").text);
}

/* The news has no keys to name, so "Found a city: {found}" is cut at its colon. */
static Line without_hint_of_keys(Line goal)
{
    char *key = strchr(goal.text, '{'), *colon = strchr(goal.text, ':');
    if (key && colon && colon > goal.text && colon < key)
        *colon = '\0';
    return goal;
}

Line goal_event_line(const World *world, const Event *event)
{
    static const char *const LABELS[][OBJECTIVE_CANCELLED + 1] = {
        {"New goal", "Goal met", "Goal failed", "Goal dropped"},
        {"New goal", "Goal failed", "Goal met", "Goal dropped"}};
    const ObjectiveRule *rule = &world->rules->objectives.items[event->subject];
    bool is_players = event->civ == story_owner(world, NONE) && rule->civ != EVERY_CIV;
    Line goal = without_hint_of_keys(objective_line(world, event->subject));
    return line_of("%s%s%s: %s%s", LABELS[rule->result == RESULT_DEFEAT][event->amount],
                   is_players ? "" : " for ", is_players ? "" : civ_of(world, event->civ)->name,
                   goal.text, strchr(".!?", goal.text[strlen(goal.text) - 1]) ? "" : ".");
}
