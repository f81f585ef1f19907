#include "text/goal_text.h"

#include <string.h>

static const char *piece_name(const Rules *rules, int32_t group)
{
    return rules->units.items[rules->groups.items[group].unit].about.name;
}

static const char *side_name(const World *world, int32_t side)
{
    CivId civ = scenario_side_civ(world, side);
    return civ == NONE ? "no one" : civ_of(world, civ)->name;
}

static Line place_name(const Rules *rules, const GoalSubject *subject)
{
    if (subject->city != NONE)
        return line_of("%s", rules->drawn_cities.items[subject->city].about.name);
    return line_of("%d,%d", subject->at.x, subject->at.y);
}

/* The piece that the subject names, or else its enemy, or else its place. */
static Line subject_name(const World *world, const GoalSubject *subject)
{
    if (subject->piece != NONE)
        return line_of("the %s", piece_name(world->rules, subject->piece));
    if (subject->enemy != NONE)
        return line_of("%s", side_name(world, subject->enemy));
    return place_name(world->rules, subject);
}

static Line events_line(const World *world, const GoalSubject *subject)
{
    Line kind = line_of("%s", STORY_EVENTS[subject->event]);
    for (char *at = kind.text; (at = strchr(at, '_'));)
        *at = ' ';
    return line_of("count %s of \"%s\"%s%s", count_line(most(1, subject->count), "event").text,
                   kind.text, subject->by == NONE ? "" : " by ",
                   subject->by == NONE ? "" : side_name(world, subject->by));
}

static Line task_line(const World *world, const ObjectiveRule *rule)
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
        return events_line(world, subject);
    if (rule->task == MISSION_MUSTER)
        return line_of("muster %s", count_line(subject->count, "soldier").text);
    if (rule->task == MISSION_CLEAR_CAMPS && subject->count != NONE)
        return line_of("clear %s", count_line(subject->count, "camp").text);
    if (rule->task == MISSION_CLEAR_CAMPS && subject->at.x == NONE)
        return line_of("clear every camp");
    Line name = subject_name(world, subject);
    if (rule->task == MISSION_REACH && subject->piece != NONE)
        return line_of("bring %s to %s", name.text, place_name(world->rules, subject).text);
    if (rule->task == MISSION_DESTROY && subject->piece == NONE)
        return line_of("destroy every group of %s", name.text);
    return line_of("%s %s", VERBS[rule->task], name.text);
}

static bool lasts_until_deadline(const ObjectiveRule *rule)
{
    return objective_is_met_at_deadline(rule) && !objective_can_only_fail(rule);
}

Line objective_line(const World *world, int32_t objective)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    if (*rule->about.description)
        return line_of("%s", rule->about.description);
    Line line = line_of("%s%s", rule->result == RESULT_DEFEAT ? "do not " : "",
                        task_line(world, rule).text);
    int32_t deadline = objective_deadline(world, objective);
    if (rule->turns != NONE)
        line = line_of("%s for %s", line.text, count_line(rule->turns, "turn").text);
    if (lasts_until_deadline(rule))
        line = line_of("%s until turn %d", line.text, deadline);
    else if (rule->turn != NONE)
        line = line_of("%s by turn %d", line.text, deadline);
    return capitalized(line.text);
}

static Line figure_line(const World *world, int32_t objective, TaskProgress task)
{
    static const char *const LEFT[MISSION_COUNT] = {[MISSION_DESTROY] = "group",
                                                    [MISSION_CLEAR_CAMPS] = "camp",
                                                    [MISSION_CUT_IRON] = "working mine"};
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    int32_t figure = task.figure;
    if (rule->turns != NONE && (task.holds || figure == NONE))
        return line_of("%d of %d turns", objective_of(world, objective).streak, rule->turns);
    if (figure != NONE && rule->subject.count != NONE)
        return line_of("%d of %d", figure, rule->subject.count);
    if (figure != NONE && rule->task == MISSION_REACH)
        return line_of("%d hex%s away", figure, figure == 1 ? "" : "es");
    if (figure != NONE && LEFT[rule->task])
        return line_of("%s left", count_line(figure, LEFT[rule->task]).text);
    return (Line){""};
}

Line objective_progress_line(const World *world, int32_t objective, TaskProgress task)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    ObjectiveStatus status = objective_of(world, objective).status;
    if (status != OBJECTIVE_OPEN && rule->result == RESULT_DEFEAT)
        return line_of(status == OBJECTIVE_MET ? "failed" : "averted");
    if (status != OBJECTIVE_OPEN)
        return line_of(status == OBJECTIVE_MET ? "done" : "failed");
    Line figure = figure_line(world, objective, task);
    bool timed = rule->turn != NONE || lasts_until_deadline(rule);
    if (!timed || world->outcome.over)
        return figure;
    int32_t left = objective_deadline(world, objective) - world->turn + 1;
    return line_of("%s%s%s to go", figure.text, *figure.text ? ", " : "",
                   count_line(left, "turn").text);
}
