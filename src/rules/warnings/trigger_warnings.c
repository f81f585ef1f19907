/* Warns of triggers that can never be set off, since nothing that can fire leads to them. */
#include "rules/warnings/warnings.h"

/* What the triggers that can fire are able to bring about. It only grows. */
typedef struct {
    const Rules *rules;
    bool *fires, *cued; /* by trigger */
    bool *opened;       /* by goal */
    bool *spawned;      /* by group */
    bool *launched;     /* by attack */
    Range *flags;       /* the values that each may take */
} StoryReach;

static bool may_hold(const Clause *test, Range values)
{
    return clause_holds(test, values.low) || clause_holds(test, values.high) ||
           clause_holds(test, clamp(test->number, values.low, values.high));
}

static NeverReason why_never_by_tests(const StoryReach *reach, const TriggerRule *rule)
{
    EACH (const Clause, test, rule->tests)
        if (test->gauge.kind == GAUGE_FLAG && !may_hold(test, reach->flags[test->gauge.subject]))
            return NEVER_BECAUSE("if", "nothing that can fire sets the flag so that '%s'",
                                 clause_line(reach->rules, test).text);
    return MAY_HAPPEN;
}

static NeverReason why_never_by_cue(const StoryReach *reach, TriggerId id)
{
    const Rules *rules = reach->rules;
    const TriggerRule *rule = trigger_rule(rules, id);
    const GoalSubject *subject = &rule->condition.subject;
    int32_t goal = rule->goal != NONE ? rule->goal : rule->failed;
    if (rule->about.on_cue && !reach->cued[id])
        return NEVER_BECAUSE("", "whatever names it in 'fire' or 'choice' never fires");
    if (rule->after != NONE && !reach->fires[rule->after])
        return NEVER_BECAUSE("after", "it waits for '%s', which never fires",
                             trigger_rule(rules, rule->after)->about.id);
    if (goal != NONE && rules->objectives.items[goal].about.on_cue && !reach->opened[goal])
        return NEVER_BECAUSE(rule->goal != NONE ? "goal" : "failed",
                             "nothing that can fire opens goal '%s'",
                             rules_id(rules, KIND_GOAL, goal));
    if (subject->piece != NONE && rules->groups.items[subject->piece].about.on_cue &&
        !reach->spawned[subject->piece])
        return NEVER_BECAUSE("piece", "nothing that can fire before it spawns '%s'",
                             rules_id(rules, KIND_GROUP, subject->piece));
    if (subject->attack != NONE && rules->attacks.items[subject->attack].about.on_cue &&
        !reach->launched[subject->attack])
        return NEVER_BECAUSE("attack", "nothing that can fire before it launches '%s'",
                             rules_id(rules, KIND_ATTACK, subject->attack));
    return why_never_by_tests(reach, rule);
}

static void note_firing(StoryReach *reach, TriggerId id)
{
    const TriggerActions *actions = &trigger_rule(reach->rules, id)->actions;
    bool *sections = reach->cued + trigger_id(reach->rules, 0);
    reach->fires[id] = true;
    id_list_mark(&actions->fire, sections);
    id_list_mark(&actions->choice, sections);
    id_list_mark(&actions->open, reach->opened);
    id_list_mark(&actions->meet, reach->opened);
    id_list_mark(&actions->fail, reach->opened);
    id_list_mark(&actions->spawn, reach->spawned);
    id_list_mark(&actions->launch, reach->launched);
    EACH (const Clause, change, actions->set) {
        Range *values = &reach->flags[change->gauge.subject];
        bool rises = (change->sign == PLUS) == (change->number > 0);
        int32_t reached = change->sign == IS ? change->number : rises ? INT32_MAX : INT32_MIN;
        *values = (Range){least(values->low, reached), most(values->high, reached)};
    }
}

static void spread_reach(StoryReach *reach)
{
    const Rules *rules = reach->rules;
    /* An earlier mission may have left a flag at anything. */
    for (int32_t id = 0; id < rules->flags.count; id++)
        reach->flags[id] = rules_campaign(rules) ? (Range){INT32_MIN, INT32_MAX}
                                                 : (Range){rules->flags.items[id].start,
                                                           rules->flags.items[id].start};
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (TriggerId id = 0; id < trigger_count(rules); id++)
            if (!reach->fires[id] && !why_never_by_cue(reach, id).key) {
                note_firing(reach, id);
                has_grown = true;
            }
    }
}

void warn_of_trigger(const Rules *rules, TriggerId id, NeverReason reason, ErrorReport *report)
{
    const RuleHeader *about = &trigger_rule(rules, id)->about;
    bool is_message = id < rules->messages.count;
    if (reason.key)
        report_warning(report, location_of_key(about, reason.key), "%s '%s' %s: %s",
                       is_message ? "message" : "trigger", about->id,
                       is_message ? "is never shown" : "never fires", reason.why.text);
}

void warn_of_unreached_triggers(const Rules *rules, ErrorReport *report)
{
    StoryReach reach = {rules,
                        NEW(bool, trigger_count(rules)),
                        NEW(bool, trigger_count(rules)),
                        NEW(bool, rules->objectives.count),
                        NEW(bool, rules->groups.count),
                        NEW(bool, rules->attacks.count),
                        NEW(Range, rules->flags.count)};
    bool *cued = reach.cued + trigger_id(rules, 0);
    EACH (const DilemmaRule, dilemma, rules->dilemmas)
        id_list_mark(&dilemma->choice, cued);
    EACH (const AmbitionRule, ambition, rules->ambitions)
        if (ambition->prize != NONE)
            cued[ambition->prize] = true;
    spread_reach(&reach);
    for (TriggerId id = 0; id < trigger_count(rules); id++)
        if (!reach.fires[id])
            warn_of_trigger(rules, id, why_never_by_cue(&reach, id), report);
    free(reach.fires);
    free(reach.cued);
    free(reach.opened);
    free(reach.spawned);
    free(reach.launched);
    free(reach.flags);
}
