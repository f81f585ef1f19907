#include "text/card_text.h"

#include "text/goal_text.h"
#include "text/trigger_text.h"

#include <string.h>

static Line fill_in(const char *aim, const char *rival, const char *city)
{
    Line line = {""};
    for (const char *blank; (blank = strchr(aim, '{'));) {
        bool is_city = strncmp(blank, AIM_CITY, strlen(AIM_CITY)) == 0;
        line = line_of("%s%.*s%s", line.text, (int)(blank - aim), aim, is_city ? city : rival);
        aim = blank + strlen(is_city ? AIM_CITY : AIM_RIVAL);
    }
    return line_of("%s%s", line.text, aim);
}

Line ambition_rule_line(const AmbitionRule *rule)
{
    return fill_in(rule->aim, "a rival", rule->target == AIM_AT_CAPITAL ? "the capital" : "a city");
}

static Line aim_line(const World *world, AmbitionId rule, CivId enemy, Hex mark)
{
    const City *city = mark == NONE ? NULL : city_at(world, mark);
    return fill_in(world->rules->ambitions.items[rule].aim,
                   enemy == NONE ? "a rival" : civ_of(world, enemy)->name,
                   city ? city->name : "a city");
}

Line ambition_line(const World *world, const Ambition *ambition)
{
    return aim_line(world, ambition->rule, ambition->aim.enemy, ambition->mark);
}

Line ambition_progress_line(const World *world, const Ambition *ambition)
{
    const GoalCondition *condition = &world->rules->ambitions.items[ambition->rule].condition;
    TaskProgress task =
        condition_progress(world, condition, ambition->aim, ambition->progress.heard);
    Line figure = condition_figure_line(condition, ambition->progress, task);
    return line_of("%s%s%s to go", figure.text, *figure.text ? ", " : "",
                   count_line(ambition->deadline - world->turn + 1, "turn").text);
}

Line ambition_prize_line(const Rules *rules, const AmbitionRule *rule)
{
    Line more = rule->prize == NONE
                    ? (Line){""}
                    : trigger_outcomes_line(rules, &rules->triggers.items[rule->prize], NONE);
    return line_of("A relic draft%s%s", *more.text ? ", " : "", more.text);
}

Line test_line(const Rules *rules, const Clause *test)
{
    static const char *const FORMS[][2] = {[IS] = {"", ""},
                                           [IS_NOT] = {"not ", ""},
                                           [AT_LEAST] = {"", " or more"},
                                           [AT_MOST] = {"", " or less"},
                                           [OVER] = {"over ", ""},
                                           [UNDER] = {"under ", ""}};
    const GaugeInfo *info = &GAUGE_INFO[test->gauge.kind];
    bool is_a_time = test->gauge.kind == GAUGE_TURN || test->gauge.kind == GAUGE_ERA;
    const char *what = test->gauge.subject != NONE
                           ? rules_header(rules, info->subject, test->gauge.subject)->name
                       : is_a_time    ? info->name
                       : info->plural ? info->plural
                                      : info->noun;
    if (test->number == 0 && test->sign <= IS_NOT)
        return line_of("%s: %s", capitalized(what).text, test->sign == IS ? "none" : "any");
    return line_of("%s: %s%d%s", capitalized(what).text, FORMS[test->sign][0], test->number,
                   FORMS[test->sign][1]);
}

Line card_event_line(const World *world, const Event *event, CivId reader)
{
    const char *name = civ_of(world, event->civ)->name;
    bool is_own = reader == event->civ;
    if (event->kind == EVENT_DILEMMA_RAISED)
        return line_of("%s must decide: %s.", is_own ? "You" : name,
                       world->rules->dilemmas.items[event->subject].about.name);
    Line whose = is_own ? line_of("Your") : line_of("%s's", name);
    Line aim = aim_line(world, event->subject, event->other, event->at);
    if (event->kind == EVENT_AMBITION_TAKEN)
        return line_of("%s ambition, by turn %d: %s.", whose.text, event->arrival, aim.text);
    if (event->kind == EVENT_AMBITION_MET)
        return line_of("%s ambition is met: %s.", whose.text, aim.text);
    return line_of(event->amount ? "%s ambition is lost to another, and will be replaced: %s."
                                 : "%s ambition has failed: %s.",
                   whose.text, aim.text);
}
