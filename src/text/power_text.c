#include "text/power_text.h"

#include <string.h>

/* Each follows "when": for the side that does it, and the side to which it is done. */
// clang-format off
static const struct {
    const char *event, *doing, *suffering;
} OCCASIONS[] = {
    {"combat",            "you attack",                "you are attacked"},
    {"captured",          "you capture a civilian",    "a civilian of yours is captured"},
    {"pillaged",          "you pillage",               "your land is pillaged"},
    {"work_done",         "a worker finishes a job",   NULL},
    {"deposit_exhausted", "a deposit runs out",        NULL},
    {"city_founded",      "you found a city",          NULL},
    {"city_grew",         "a city grows",              NULL},
    {"city_starved",      "a city starves",            NULL},
    {"building_built",    "you finish a building",     NULL},
    {"city_sacked",       NULL,                        "a city of yours is sacked"},
    {"city_taken",        "you take a city",           "you lose a city"},
    {"great_born",        "a great person is born",    NULL},
    {"promoted",          "a group is promoted",       NULL},
    {"upgraded",          "you upgrade a group",       NULL},
    {"tech_learned",      "you learn a tech",          NULL},
    {"ruin_explored",     "you enter a ruin",          NULL},
    {"relic_chosen",      "you take a relic",          NULL},
    {"soldier_equipped",  "you equip a soldier",       NULL},
    {"mercenaries_hired", "you hire mercenaries",      NULL},
    {"attack_launched",   "you launch a wave",         "a wave sets out against you"},
    {"tower_taken",       "you take a watchtower",     "you lose a watchtower"},
    {"camp_cleared",      "you clear a camp",          NULL},
    {"chieftain_slain",   "you slay a chieftain",      NULL},
};
// clang-format on

static bool tests_for(const TriggerRule *power, GaugeKind kind)
{
    EACH (const Clause, test, power->tests)
        if (test->gauge.kind == kind && test->sign == IS_NOT && test->number == 0)
            return true;
    return false;
}

static bool tests_for_loot(const TriggerRule *power)
{
    int32_t event = power->condition.subject.event;
    return event != NONE && strcmp(STORY_EVENTS[event], "pillaged") == 0 &&
           tests_for(power, GAUGE_AMOUNT);
}

static Line occasion_line(const TriggerRule *power)
{
    const GoalSubject *subject = &power->condition.subject;
    const char *event = STORY_EVENTS[subject->event];
    bool does = subject->by == SIDE_SELF, suffers = subject->enemy == SIDE_SELF;
    if (tests_for(power, GAUGE_ROUTED))
        return line_of("when you lose a whole group");
    if (tests_for(power, GAUGE_DESTROYED))
        return line_of("when %s a group", does ? "your attack destroys" : "you destroy");
    for (int32_t i = 0; i < COUNT_OF(OCCASIONS); i++) {
        const char *doing = OCCASIONS[i].doing, *suffering = OCCASIONS[i].suffering;
        if (strcmp(OCCASIONS[i].event, event) != 0)
            continue;
        if (doing && suffering && !does && !suffers)
            return i == 0 ? line_of("after a fight") : line_of("when %s or %s", doing, suffering);
        return line_of("when %s", doing && !(suffers && suffering) ? doing : suffering);
    }
    return line_of("on each event '%s'", event);
}

/* " with Ranged", " (Farm)" */
static Line narrowing_line(const Rules *rules, const GoalSubject *subject)
{
    const struct {
        KindId kind;
        int32_t id;
    } parts[] = {{KIND_UNIT, subject->unit},
                 {KIND_GROUP_TYPE, subject->type},
                 {KIND_TECH, subject->tech},
                 {KIND_BUILDING, subject->building},
                 {KIND_IMPROVEMENT, subject->improvement}};
    Line line = line_of("%s", subject->enemy == BARBARIAN_OWNER ? " against barbarians" : "");
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        bool is_piece = parts[i].kind == KIND_UNIT || parts[i].kind == KIND_GROUP_TYPE;
        if (parts[i].id != NONE)
            line =
                line_of("%s %s%s%s", line.text, is_piece ? "with " : "(",
                        rules_header(rules, parts[i].kind, parts[i].id)->name, is_piece ? "" : ")");
    }
    return subject->count > 1 ? line_of("%s, once in %d times", line.text, subject->count) : line;
}

/* "" for a test that the occasion has told of. */
static Line test_line(const Rules *rules, const TriggerRule *power, const Clause *test)
{
    static const char *const SIGNS[] = {
        [IS] = "exactly",      [IS_NOT] = "other than", [AT_LEAST] = "at least",
        [AT_MOST] = "at most", [OVER] = "over",         [UNDER] = "under"};
    GaugeKind kind = test->gauge.kind;
    if ((kind == GAUGE_DESTROYED || kind == GAUGE_ROUTED) && tests_for(power, kind))
        return (Line){""};
    if (kind == GAUGE_AMOUNT && tests_for_loot(power))
        return line_of(" for loot");
    if (kind == GAUGE_AT_HOME)
        return line_of(" %s your borders", tests_for(power, kind) ? "within" : "outside");
    if (kind >= GAUGE_GOLD && kind <= GAUGE_TECHS && test->gauge.subject == NONE)
        return line_of(" with %s %d %s", SIGNS[test->sign], test->number, GAUGE_INFO[kind].name);
    return line_of(" if %s", clause_line(rules, test).text);
}

Line power_line(const Rules *rules, const TriggerRule *power)
{
    const GoalSubject *subject = &power->condition.subject;
    Line when = {""};
    if (subject->event != NONE)
        when =
            line_of("%s%s%s%s", power->repeat ? "" : "once, ", occasion_line(power).text,
                    narrowing_line(rules, subject).text,
                    power->pause > 0
                        ? line_of(", at most every %s", count_line(power->pause, "turn").text).text
                        : "");
    else if (power->repeat)
        when = power->pause > 1 ? line_of("every %d turns", power->pause) : line_of("each turn");
    else if (!power->standing)
        when = line_of(power->tests.count > 0 || trigger_waits(power) ? "once" : "at once");
    if (power->turn != NONE)
        when = line_of("%s from turn %d", when.text, power->turn);
    EACH (const Clause, test, power->tests)
        when = line_of("%s%s", when.text, test_line(rules, power, test).text);
    return line_of("%s%s%s", when.text + (*when.text == ' '), *when.text ? ": " : "",
                   trigger_outcomes_line(rules, power, NONE).text);
}

TriggerOutcomes power_outcomes(const Rules *rules, KindId kind, int32_t id)
{
    const Effects *effects = kind == KIND_RELIC    ? &rules->relics.items[id].effects
                             : kind == KIND_FAMILY ? &rules->families.items[id].effects
                                                   : &rules->peoples.items[id].effects;
    TriggerOutcomes lines = {0};
    EACH (const TriggerRule, power, rules->triggers)
        if (trigger_is_power_of(power, kind, id) && !power->about.on_cue)
            ARRAY_PUSH(lines, (TriggerOutcome){power_line(rules, power), false});
    for (int32_t costs = 0; costs < 2; costs++)
        EACH (const Effect, effect, *effects)
            if (effect_is_cost(effect) == costs)
                ARRAY_PUSH(lines, (TriggerOutcome){realm_effect_line(rules, effect), costs});
    return lines;
}
