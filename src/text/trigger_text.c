#include "text/trigger_text.h"

#include "text/goal_text.h"

enum { MAX_WORDED_DEPTH = 3, MAX_OUTCOMES = 64 };

typedef struct {
    const Rules *rules;
    TriggerOutcomes outcomes;
    const char *whose; /* NULL if it is the reader's own */
} Wording;

PRINTF_LIKE(3) static void say(Wording *wording, bool is_cost, const char *format, ...)
{
    FORMAT_LINE(words, format);
    if (wording->whose)
        words = line_of("for %s, %s", wording->whose, words.text);
    if (wording->outcomes.count < MAX_OUTCOMES)
        ARRAY_PUSH(wording->outcomes, (TriggerOutcome){words, is_cost != (wording->whose != NULL)});
}

static void say_each(Wording *wording, bool is_cost, const char *verb, KindId kind,
                     const IdList *ids)
{
    EACH_ID (id, *ids)
        say(wording, is_cost, "%s %s", verb, rules_header(wording->rules, kind, id)->name);
}

static Line per_line(const Rules *rules, const TriggerActions *actions)
{
    const GaugeInfo *info = &GAUGE_INFO[actions->per.kind];
    const char *noun = actions->per.subject == NONE
                           ? info->noun
                           : rules_header(rules, info->subject, actions->per.subject)->name;
    Line most_times =
        actions->at_most == NONE ? (Line){""} : line_of(" (%d times at most)", actions->at_most);
    if (actions->every > 1)
        return line_of(" for every %d %s%s", actions->every, info->plural ? info->plural : noun,
                       most_times.text);
    return line_of(" for each %s%s", noun, most_times.text);
}

static Line groups_line(const Rules *rules, const TriggerRule *trigger)
{
    const TriggerActions *actions = &trigger->actions;
    if (actions->on.count == 1)
        return line_of(" to %s", group_rule_name(rules, actions->on.items[0]).text);
    if (actions->on.count > 1)
        return line_of(" to %d groups", actions->on.count);
    if (actions->within != NONE)
        return line_of(" to your groups within %d", actions->within);
    return line_of(trigger->condition.subject.event != NONE ? " to that group" : " to your groups");
}

/* A power is told in one line, so only its last gain for groups need say which. */
static bool shares_its_groups(const TriggerRule *trigger, Gain gain)
{
    while (trigger_is_power(trigger) && ++gain <= GAIN_MOVES)
        if (trigger->actions.gains[gain] != 0)
            return true;
    return false;
}

static Line harmed_line(const TriggerActions *actions)
{
    if (actions->within <= 0)
        return line_of(" to the enemy there");
    return line_of(" to enemies within %d%s", actions->within,
                   actions->where.city == THE_CAPITAL ? " of the capital" : "");
}

/* Joins what was said from `first` on, so that it is clear that `per` is about all of it. */
static void say_per(Wording *wording, int32_t first, Line per)
{
    if (!*per.text || first >= wording->outcomes.count)
        return;
    TriggerOutcome *all = &wording->outcomes.items[first];
    for (int32_t i = first + 1; i < wording->outcomes.count; i++)
        all->words = line_of("%s and %s", all->words.text, wording->outcomes.items[i].words.text);
    all->words = line_of("%s%s", all->words.text, per.text);
    wording->outcomes.count = first + 1;
}

static void say_gains(Wording *wording, const TriggerRule *trigger, int32_t times)
{
    static const char *const NOUNS[GAIN_COUNT] = {[GAIN_GOLD] = " gold",
                                                  [GAIN_SCIENCE] = " science",
                                                  [GAIN_IRON_GEAR] = " iron gear",
                                                  [GAIN_LEATHER_GEAR] = " leather gear",
                                                  [GAIN_DRAFTS] = " relic draft",
                                                  [GAIN_CITIZENS] = " citizen",
                                                  [GAIN_FOOD] = " food",
                                                  [GAIN_PRODUCTION] = " production",
                                                  [GAIN_HEALTH] = "% health",
                                                  [GAIN_EXPERIENCE] = " experience",
                                                  [GAIN_MOVES] = " move",
                                                  [GAIN_SOLDIERS] = " soldier",
                                                  [GAIN_DEPOSIT] = " gear in the deposit",
                                                  [GAIN_RECRUITS] = " recruit",
                                                  [GAIN_HARM] = "% health"};
    const Rules *rules = wording->rules;
    const TriggerActions *actions = &trigger->actions;
    Line per = times == NONE && gauge_is_set(actions->per) ? per_line(rules, actions) : (Line){""};
    int32_t first = wording->outcomes.count;
    for (Gain gain = 0; gain < GAIN_COUNT; gain++) {
        int32_t amount = saturate((int64_t)actions->gains[gain] * (times == NONE ? 1 : times));
        bool counted = gain == GAIN_DRAFTS || gain == GAIN_CITIZENS || gain == GAIN_MOVES ||
                       gain == GAIN_SOLDIERS || gain == GAIN_RECRUITS;
        Line whom = {""};
        if (gain == GAIN_HARM)
            whom = harmed_line(actions);
        else if (gain == GAIN_RECRUITS && actions->recruit_type != NONE)
            whom = line_of(" (%s)", rules->types.items[actions->recruit_type].about.name);
        else if (gain == GAIN_SOLDIERS && actions->raise != NONE)
            whom = line_of(" (%s)", rules->units.items[actions->raise].about.name);
        else if (gain >= GAIN_HEALTH && gain <= GAIN_SOLDIERS)
            whom = shares_its_groups(trigger, gain) ? whom : groups_line(rules, trigger);
        else if (gain >= GAIN_CITIZENS && gain <= GAIN_PRODUCTION)
            whom = line_of(" in %s", actions->where.city >= 0
                                         ? rules->drawn_cities.items[actions->where.city].about.name
                                     : actions->where.city == THE_CAPITAL ? "the capital"
                                                                          : "the nearest city");
        if (amount != 0)
            say(wording, amount < 0, "%+d%s%s%s", gain == GAIN_HARM ? -amount : amount, NOUNS[gain],
                counted ? plural(abs(amount)) : "", whom.text);
    }
    say_per(wording, first, per);
    if (actions->raise != NONE && actions->gains[GAIN_SOLDIERS] == 0)
        say(wording, false, "a new %s", rules->units.items[actions->raise].about.name);
}

static void say_forces(Wording *wording, const TriggerActions *actions)
{
    const Rules *rules = wording->rules;
    EACH_ID (id, actions->spawn) {
        const GroupRule *group = &rules->groups.items[id];
        const UnitRule *unit = &rules->units.items[group->unit];
        const CivRule *civ = group->civ == BARBARIAN_OWNER ? NULL : &rules->civs.items[group->civ];
        int32_t soldiers = group->soldiers != NONE  ? group->soldiers
                           : unit_is_civilian(unit) ? 1
                                                    : unit_base_size(rules, unit);
        say(wording, !civ || civ->control != CONTROL_HUMAN, "%s x%d for %s at %d,%d",
            unit->about.name, soldiers, civ ? civ->about.name : "the barbarians", group->at.x,
            group->at.y);
    }
    EACH_ID (id, actions->dismiss)
        say(wording, true, "%s leaves the map", group_rule_name(rules, id).text);
    EACH_ID (id, actions->hand_over)
        say(wording, false, "gain %s", group_rule_name(rules, id).text);
    say_each(wording, false, "gain", KIND_CITY, &actions->cede);
    say_each(wording, true, "an attack begins:", KIND_ATTACK, &actions->launch);
    say_each(wording, false, "an attack is stopped:", KIND_ATTACK, &actions->halt);
}

static void say_realm(Wording *wording, const TriggerRule *trigger)
{
    const TriggerActions *actions = &trigger->actions;
    const Rules *rules = wording->rules;
    say_each(wording, false, "learn", KIND_TECH, &actions->techs);
    say_each(wording, true, "forget", KIND_TECH, &actions->forget);
    say_each(wording, false, "gain the relic", KIND_RELIC, &actions->relics);
    say_each(wording, true, "lose the relic", KIND_RELIC, &actions->lose_relics);
    say_each(wording, false, "a free", KIND_BUILDING, &actions->buildings);
    int32_t first = wording->outcomes.count;
    EACH (const Effect, effect, actions->effects)
        say(wording, effect_is_cost(effect), "%s%s", realm_effect_line(rules, effect).text,
            actions->lasts == NONE
                ? ""
                : line_of(" for %s", count_line(actions->lasts, "turn").text).text);
    if (trigger->standing && gauge_is_set(actions->per))
        say_per(wording, first, per_line(rules, actions));
    EACH_ID (id, actions->lift)
        say(wording, false, "an end to %s", trigger_name(&rules->triggers.items[id]));
    if (actions->equip.army != ARMY_INHERITED)
        say(wording, false, "the army is set to %s", ARMY_MODE_NAMES[actions->equip.army]);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        if (actions->equip.rates[gear] != NONE)
            say(wording, false, "%s soldiers come every %s", GEAR_NAMES[gear],
                duration_line(actions->equip.rates[gear], rules->game.turn_length).text);
    if (actions->equip.max_soldiers != NONE)
        say(wording, false, "equipping stops at %s",
            count_line(actions->equip.max_soldiers, "soldier").text);
}

static void say_truces(Wording *wording, const TriggerActions *actions)
{
    const Rules *rules = wording->rules;
    if (actions->truce != NONE)
        say(wording, false, "a truce with %s%s",
            actions->truce >= 0 ? rules->civs.items[actions->truce].about.name : "every rival",
            actions->lasts == NONE
                ? ""
                : line_of(" for %s", count_line(actions->lasts, "turn").text).text);
    if (actions->break_truce != NONE)
        say(wording, true, "the truce with %s is broken",
            actions->break_truce >= 0 ? rules->civs.items[actions->break_truce].about.name
                                      : "every rival");
}

static void say_hex(Wording *wording, const TriggerActions *actions)
{
    const Rules *rules = wording->rules;
    Point at = actions->where.at;
    Line place = actions->where.city == THE_CAPITAL ? line_of("at the capital")
                 : at.x == NONE                     ? line_of("there")
                                                    : line_of("at %d,%d", at.x, at.y);
    if (actions->resource != NONE)
        say(wording, false, "%s is found %s", rules->resources.items[actions->resource].about.name,
            place.text);
    if (actions->improvement != NONE)
        say(wording, false, "a new %s %s",
            rules->improvements.items[actions->improvement].about.name, place.text);
    if (actions->road != NONE)
        say(wording, !actions->road, "%s road %s", actions->road ? "a" : "no", place.text);
    if (actions->pillaged != NONE)
        say(wording, actions->pillaged, "the works %s are %s", place.text,
            actions->pillaged ? "burnt" : "mended");
    if (actions->ruin != NONE)
        say(wording, !actions->ruin, "%s ruin %s", actions->ruin ? "a" : "no", place.text);
    if (actions->camp != NONE)
        say(wording, actions->camp, "%s barbarian camp %s", actions->camp ? "a" : "no", place.text);
    if (actions->reveal != NONE)
        say(wording, false, "a map of the land within %d%s", actions->reveal,
            actions->where.city == THE_CAPITAL ? " of the capital"
                                               : line_of(", %s", place.text).text);
}

static void say_goals(Wording *wording, bool is_cost, const char *label, const IdList *goals)
{
    EACH_ID (id, *goals) {
        const ObjectiveRule *goal = &wording->rules->objectives.items[id];
        if (!goal->hidden)
            say(wording, is_cost, "%s: %s", label,
                *goal->about.description ? goal->about.description : goal->about.name);
    }
}

static void say_trigger(Wording *wording, const TriggerRule *trigger, int32_t times, int32_t depth)
{
    const Rules *rules = wording->rules;
    const TriggerActions *actions = &trigger->actions;
    const char *whose = wording->whose;
    if (trigger->about.on_cue && trigger->civ >= 0)
        wording->whose = rules->civs.items[trigger->civ].control == CONTROL_HUMAN
                             ? NULL
                             : rules->civs.items[trigger->civ].about.name;
    int32_t first = wording->outcomes.count;
    say_gains(wording, trigger, times);
    say_realm(wording, trigger);
    say_truces(wording, actions);
    say_hex(wording, actions);
    const char *acting = wording->whose;
    wording->whose = actions->hand_over.count + actions->cede.count > 0 ? acting : NULL;
    say_forces(wording, actions);
    wording->whose = NULL;
    say_goals(wording, false, "new goal", &actions->open);
    say_goals(wording, false, "goal dropped", &actions->cancel);
    say_goals(wording, false, "goal met", &actions->meet);
    say_goals(wording, true, "goal failed", &actions->fail);
    EACH (const Clause, change, actions->set)
        if (*rules->flags.items[change->gauge.subject].about.description && change->number > 0 &&
            change->sign != MINUS)
            say(wording, false, "%s", rules->flags.items[change->gauge.subject].about.description);
    wording->whose = acting;
    EACH_ID (id, actions->fire)
        if (depth < MAX_WORDED_DEPTH && wording->outcomes.count < MAX_OUTCOMES)
            say_trigger(wording, &rules->triggers.items[id], NONE, depth + 1);
    for (int32_t i = first; i < wording->outcomes.count && trigger->about.on_cue; i++) {
        Line *words = &wording->outcomes.items[i].words;
        if (trigger->delay > 0)
            *words = line_of("in %s, %s", count_line(trigger->delay, "turn").text, words->text);
        for (int32_t test = 0; depth > 0 && test < trigger->tests.count; test++)
            *words = line_of("%s, if %s", words->text,
                             clause_line(rules, &trigger->tests.items[test]).text);
    }
    wording->whose = whose;
}

TriggerOutcomes trigger_outcomes(const Rules *rules, const TriggerRule *trigger, int32_t times)
{
    Wording wording = {.rules = rules};
    say_trigger(&wording, trigger, times, 0);
    return wording.outcomes;
}

Line trigger_outcomes_line(const Rules *rules, const TriggerRule *trigger, int32_t times)
{
    TriggerOutcomes outcomes = trigger_outcomes(rules, trigger, times);
    Line line = {""};
    EACH (const TriggerOutcome, outcome, outcomes)
        line = line_of("%s%s%s", line.text, *line.text ? ", " : "", outcome->words.text);
    ARRAY_FREE(outcomes);
    return line;
}

const char *trigger_name(const TriggerRule *trigger)
{
    return *trigger->title ? trigger->title : trigger->about.name;
}

Line trigger_event_line(const World *world, const Event *event, CivId reader)
{
    const TriggerRule *trigger = event_trigger(world->rules, event);
    FileLocation origin = trigger->about.source->origin;
    if (event->kind == EVENT_TRIGGER_STOPPED)
        return line_of("%s:%d: trigger '%s' is stopped for good: triggers set each other off more "
                       "than %d times in one command.",
                       origin.file, origin.line, trigger->about.id, event->amount);
    const char *whose =
        reader == event->civ || !trigger_is_per_civ(trigger) ? "" : civ_of(world, event->civ)->name;
    if (*trigger->text)
        return line_of("%s%s%s", whose, *whose ? ": " : "", trigger->text);
    Line outcomes = trigger_outcomes_line(world->rules, trigger, event->amount);
    return line_of("%s%s%s%s%s.", whose, *whose ? ", " : "", trigger_name(trigger),
                   *outcomes.text ? ": " : "", outcomes.text);
}

/* For one that waits only for its condition or its tests. */
static Line condition_wait_line(const World *world, TriggerId id, CivId civ)
{
    const GoalCondition *condition = &trigger_rule(world->rules, id)->condition;
    Firing firing = firing_of(id, civ);
    const Clause *test = failing_test(world, &firing);
    if (test && (condition_is_empty(condition) || test->gauge.kind < GAUGE_AT_HOME))
        return line_of("waits for '%s'; it is %d", clause_line(world->rules, test).text,
                       gauge_value(world, test->gauge, &firing));
    if (condition_is_empty(condition))
        return line_of("is about to fire");
    TriggerProgress progress = trigger_progress(world, id, civ);
    Aim aim = condition_aim(world, condition, civ);
    Line figure = condition_figure_line(condition, (Objective){.streak = progress.streak},
                                        condition_progress(world, condition, aim, progress.heard));
    return line_of("waits to %s%s%s", condition_line(world, condition, aim).text,
                   *figure.text ? "; " : "", figure.text);
}

Line trigger_wait_line(const World *world, TriggerId id, CivId civ)
{
    const Rules *rules = world->rules;
    const TriggerRule *rule = trigger_rule(rules, id);
    TriggerProgress progress = trigger_progress(world, id, civ);
    TriggerWait wait = trigger_wait(world, id, civ);
    if (progress.stopped)
        return line_of("was stopped, having run away");
    if (progress.fired > world->turn)
        return line_of("fires in turn %d", progress.fired);
    if (wait == AWAITS_SPENT || (rule->about.on_cue && progress.fired > 0))
        return line_of("fired in turn %d", progress.fired);
    if (rule->about.on_cue)
        return line_of("waits to be chosen or fired");
    switch (wait) {
    case AWAITS_HOLDER:
        return line_of("waits for its relic, set or people");
    case AWAITS_TURN:
        return line_of("waits for turn %d", trigger_earliest_turn(world, id, civ));
    case AWAITS_TRIGGER:
        return line_of("waits for '%s'", trigger_rule(rules, rule->after)->about.id);
    case AWAITS_GOAL:
        return line_of("waits for goal '%s'", rules_id(rules, KIND_GOAL, rule->goal));
    case AWAITS_FAILURE:
        return line_of("waits for goal '%s' to fail", rules_id(rules, KIND_GOAL, rule->failed));
    default:
        return condition_wait_line(world, id, civ);
    }
}
