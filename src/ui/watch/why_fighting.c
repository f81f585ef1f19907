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
