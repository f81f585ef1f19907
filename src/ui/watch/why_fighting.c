#include "ui/watch/why_fighting.h"

/* The target may be gone by now, so it is named by where it was. */
static Line plan_line(const World *world, const PlanSummary *plan)
{
    static const char *const DOING[] = {[PLAN_HOLD] = "hold its ground",
                                        [PLAN_ADVANCE] = "move up, and not attack",
                                        [PLAN_WITHDRAW] = "fall back",
                                        [PLAN_ATTACK] = "attack"};
    if (plan->target == NONE)
        return line_of("%s", DOING[plan->kind]);
    const City *city = city_at(world, plan->target);
    Point at = hex_point(world->grid, plan->target);
    return line_of("attack %s with %s", city ? city->name : line_of("hex %d,%d", at.x, at.y).text,
                   count_line(plan->attackers, "group").text);
}

static void write_plan(Pen *pen, const World *world, const char *title, Look look,
                       const PlanSummary *plan)
{
    const Forecast *forecast = &plan->forecast;
    int32_t dealt = saturate((int64_t)forecast->dealt + forecast->reply_dealt);
    int32_t taken = saturate((int64_t)forecast->taken + forecast->reply_taken);
    pen->indent = 2;
    pen_wrap(pen, look, "%s: %s", title, plan_line(world, plan).text);
    pen->x = pen->indent;
    if (dealt == 0 && taken == 0)
        pen_wrap(pen, LOOK_PLAIN, "No losses expected.");
    else
        pen_wrap(pen, LOOK_PLAIN, "With the reply, kills %lld and loses %lld (strength %d for %d).",
                 (long long)forecast->killed + forecast->reply_killed,
                 (long long)forecast->died + forecast->reply_died, dealt, taken);
    pen->x = pen->indent = 0;
}

void write_battle_report(Pen *pen, const World *world, const RivalMind *mind, const Piece *group)
{
    EACH (const BattleReport, report, mind->battles) {
        if (!id_list_has(&report->groups, group->tag.serial))
            continue;
        pen_heading(pen, "Last battle: %s", count_line(report->groups.count, "group").text);
        write_plan(pen, world, "Chose", LOOK_WARNING, &report->chosen);
        if (report->runner_up.kind != report->chosen.kind ||
            report->runner_up.target != report->chosen.target)
            write_plan(pen, world, "Runner-up", LOOK_STRONG, &report->runner_up);
        else
            pen_wrap(pen, LOOK_FAINT, "It found no runner-up of another kind.");
        return;
    }
}

Line wave_reason_line(const World *world, const RivalMind *mind, const Wave *wave)
{
    static const char *const REASONS[] = {
        [REASON_AWAITS_REAR] = "its rear has yet to come up",
        [REASON_AWAITS_HELP] = "it is too weak for a way on which two waves were destroyed",
        [REASON_AWAITS_OTHERS] = "it is early for the final assault",
        [REASON_DEFENDS] = "a city at home needs it",
        [REASON_LOSSES] = "it has lost too many soldiers",
        [REASON_OUTMATCHED] = "the enemy there is too strong",
        [REASON_BLOCKED] = "it is held up, with no way round",
        [REASON_NO_WAY] = "it found no way to its target",
        [REASON_OVERDUE] = "it was taking too long",
        [REASON_CITY_HOLDS] = "it could not take the city",
        [REASON_NO_TARGET] = "its target is gone, and no other is near",
        [REASON_TRUCE] = "a truce was made"};
    const Route *route = rival_route(mind, wave->serial);
    if (route && route->reason != REASON_NONE)
        return line_of("%s: %s.", wave->state == WAVE_RETURNING ? "Turned back" : "Waits",
                       REASONS[route->reason]);
    if (route && wave->state == WAVE_MARCHING && route->turned > 0 &&
        world->turn - route->turned < route->turns)
        return line_of("Goes round: others held its way in turn %d.", route->turned);
    return (Line){""};
}
