#include "rules/scenario_validation.h"

#include <ctype.h>
#include <strings.h>

int32_t trigger_count(const Rules *rules)
{
    return rules->messages.count + rules->triggers.count;
}

const TriggerRule *trigger_rule(const Rules *rules, TriggerId id)
{
    int32_t messages = rules->messages.count;
    return id < messages ? &rules->messages.items[id] : &rules->triggers.items[id - messages];
}

TriggerId trigger_id(const Rules *rules, int32_t section)
{
    return rules->messages.count + section;
}

bool trigger_is_power(const TriggerRule *rule)
{
    return rule->relic != NONE || rule->family != NONE || rule->people != NONE;
}

bool trigger_is_power_of(const TriggerRule *rule, KindId kind, int32_t id)
{
    return id == (kind == KIND_RELIC    ? rule->relic
                  : kind == KIND_FAMILY ? rule->family
                                        : rule->people);
}

bool trigger_is_per_civ(const TriggerRule *rule)
{
    bool is_shared = trigger_is_power(rule) || rule->about.on_cue;
    return rule->civ == EVERY_CIV || (rule->civ == NONE && is_shared);
}

bool trigger_waits(const TriggerRule *rule)
{
    return rule->turn != NONE || rule->after != NONE || rule->goal != NONE ||
           rule->failed != NONE || !condition_is_empty(&rule->condition);
}

/* Where a message and a trigger share an id, each means one of its own kind. */
static bool after_read(ValueParser *parser, char *text, void *value)
{
    KindId own = parser->field->refers_to,
           other = own == KIND_MESSAGE ? KIND_TRIGGER : KIND_MESSAGE;
    bool is_other = rules_find(parser->rules, own, text) == NONE &&
                    rules_find(parser->rules, other, text) != NONE;
    KindId kind = is_other ? other : own;
    TriggerId *id = value;
    if (!read_id(parser, text, kind, id))
        return false;
    *id = kind == KIND_TRIGGER ? trigger_id(parser->rules, *id) : *id;
    return true;
}

static void after_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)field;
    if (*(const TriggerId *)value != NONE)
        text_add(out, "%s", trigger_rule(rules, *(const TriggerId *)value)->about.id);
}

static const ValueType AFTER_VALUE = {"id of a message or trigger", after_read, after_write,
                                      UNSET_IS(TriggerId, NONE)};

static bool place_read(ValueParser *parser, char *text, void *value)
{
    TriggerPlace *place = value;
    *place = (TriggerPlace){{NONE, NONE}, NONE};
    if (rules_find(parser->rules, KIND_CITY, text) == NONE && isdigit((unsigned char)*text))
        return read_point(parser, text, &place->at);
    place->city = THE_CAPITAL;
    return strcasecmp(text, "capital") == 0 || read_id(parser, text, KIND_CITY, &place->city);
}

static void place_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    const TriggerPlace *place = value;
    if (place->city == NONE)
        POINT_VALUE.write(rules, field, &place->at, out);
    else
        text_add(out, "%s",
                 place->city == THE_CAPITAL ? "capital" : rules_id(rules, KIND_CITY, place->city));
}

static const ValueType PLACE_VALUE = {"hex X,Y, id of a city, or capital", place_read, place_write,
                                      UNSET_IS(TriggerPlace, {NONE, NONE}, NONE)};

static bool gain_read(ValueParser *parser, char *text, void *value)
{
    return (parser->field->high == FULL_HEALTH ? PERCENT_VALUE : NUMBER_VALUE)
        .read(parser, text, value);
}

static void gain_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    if (*(const int32_t *)value != 0)
        text_add(out, "%d", *(const int32_t *)value);
}

static const ValueType GAIN_VALUE = {"number to add", gain_read, gain_write, UNSET_IS(int32_t, 0)};

static bool switch_read(ValueParser *parser, char *text, void *value)
{
    bool on;
    bool known = FLAG_VALUE.read(parser, text, &on);
    *(int32_t *)value = on;
    return known;
}

static void switch_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    if (*(const int32_t *)value != NONE)
        FLAG_VALUE.write(rules, field, &(bool){*(const int32_t *)value}, out);
}

static const ValueType SWITCH_VALUE = {"yes or no", switch_read, switch_write,
                                       UNSET_IS(int32_t, NONE)};

#define WAIT_FIELDS(kind)                                                                          \
    FIELD(TriggerRule, turn, TURNS(1, MAX_TURNS), UNSET, "It waits for this turn."),               \
        FIELD_AS("after", TriggerRule, after, UNSET, "It waits for this message or trigger.",      \
                 .type = &AFTER_VALUE, .refers_to = (kind)),                                       \
        FIELD(TriggerRule, delay, TURNS(0, MAX_TURNS), "0",                                        \
              "It waits so many turns after that one; without 'after', after all else has come."), \
        FIELD(TriggerRule, goal, ID(KIND_GOAL), UNSET, "It waits for this goal to be met."),       \
        FIELD(TriggerRule, failed, ID(KIND_GOAL), UNSET, "It waits for this goal to fail."),       \
        CONDITION_FIELDS(TriggerRule, "count"),                                                    \
        FIELD_AS("if", TriggerRule, tests, UNSET, TESTS_HELP, .type = &TESTS_VALUE)

static const char TESTS_HELP[] =
    "All of these must hold too. Each is NAME, not NAME, or NAME with one of = != < <= > >= and a "
    "number.\n"
    "A NAME is a flag's id, or one of the realm's turn, turns_left, era, gold, profit, cities, "
    "citizens, "
    "soldiers, groups, iron_gear, leather_gear, mines, waves (those coming for it), towers, "
    "truces, techs, camps_cleared and fallen (soldiers ever lost).\n"
    "It also has kills, cities_taken, pillaged and ambitions (met) so far; and as it stands "
    "ransoms "
    "(asked of it), camps (that it knows of), warbands (coming for it), claims (of its rivals), "
    "burnt (improvements), wounded (groups) and rank (1 for the best score).\n"
    "tech ID, relic ID and goal ID are 1 once it is known, held or met; building ID counts them, "
    "and fired ID the times that a trigger has.\n"
    "Of the event there are at_home, killed and lost (soldiers), destroyed (1 if the enemy's group "
    "was), routed (1 if its own was) and amount.";

static const Field MESSAGE_FIELDS[] = {
    FIELD(TriggerRule, title, TEXT(MAX_NAME_BYTES), UNSET, "Its heading."),
    FIELD(TriggerRule, text, TEXT(MAX_LINE_BYTES), REQUIRED, "What it says."),
    FIELD(TriggerRule, to, ID(KIND_CIV), UNSET, "Who is shown it; by default everyone."),
    WAIT_FIELDS(KIND_MESSAGE),
};

#define ACTION(key, value, help) FIELD_AS(#key, TriggerRule, actions.key, UNSET, help, value)
#define GAIN(key, gain, from, to, help)                                                            \
    FIELD_AS(key, TriggerRule, actions.gains[gain], UNSET, help, .type = &GAIN_VALUE,              \
             .low = (from), .high = (to))
#define HEX_SWITCH(member, help)                                                                   \
    FIELD_AS("set_" #member, TriggerRule, actions.member, UNSET, help, .type = &SWITCH_VALUE)

static const Field TRIGGER_FIELDS[] = {
    FIELD(TriggerRule, title, TEXT(MAX_NAME_BYTES), UNSET,
          "Its heading, or its label as an option. With a title and no text, the log says what it "
          "did."),
    FIELD(TriggerRule, text, TEXT(MAX_LINE_BYTES), UNSET, "A text to show as it fires."),
    FIELD(TriggerRule, to, ID(KIND_CIV), UNSET,
          "Who is shown the text; by default everyone, or its own civilization if each has a copy "
          "or it puts a choice."),
    FIELD(TriggerRule, civ, CIV_OR_ALL, UNSET,
          "Who it is judged for, and who gets what it gives; by default the first human seat, or "
          "whoever fires it. With all, each civilization has a copy, which hears only the events "
          "that it takes part in unless 'by' or 'enemy' is given."),
    FIELD(TriggerRule, relic, ID(KIND_RELIC), UNSET, "Whoever holds this relic has a copy."),
    FIELD(TriggerRule, family, ID(KIND_FAMILY), UNSET,
          "Whoever holds a set of this family has a copy."),
    FIELD(TriggerRule, people, ID(KIND_PEOPLE), UNSET, "Whoever is of this people has a copy."),
    WAIT_FIELDS(KIND_TRIGGER),
    FIELD(TriggerRule, repeat, FLAG, "no",
          "It fires again: on each of its events, or with no event once a turn."),
    FIELD(TriggerRule, standing, FLAG, "no",
          "It never fires, but its 'effects', times its 'per', hold while its 'if' does, as "
          "judged when each turn begins."),
    FIELD(TriggerRule, pause, TURNS(0, MAX_TURNS), "0", "The least turns between firings."),

    FIELD_AS("where", TriggerRule, actions.where, UNSET,
             "Its place; by default that of its event or task, or else the capital.",
             .type = &PLACE_VALUE, .refers_to = KIND_CITY),
    ACTION(spawn, IDS(KIND_GROUP),
           "Puts these on the map, each at its own hex or the nearest with room. Until then they "
           "are not on it."),
    ACTION(dismiss, IDS(KIND_GROUP), "Takes these off the map."),
    ACTION(hand_over, IDS(KIND_GROUP), "These change sides, to its civilization."),
    ACTION(cede, IDS(KIND_CITY), "So do these. A capital takes its whole realm with it."),
    ACTION(launch, IDS(KIND_ATTACK),
           "These attacks are checked from now on, and not before. One that nobody has becomes its "
           "civilization's."),
    ACTION(halt, IDS(KIND_ATTACK), "These attacks launch no more, until a trigger launches them."),
    GAIN("gold", GAIN_GOLD, -1000000, 1000000, "Gold to give, or below 0 to take."),
    GAIN("science", GAIN_SCIENCE, -1000000, 1000000, "The same for science."),
    GAIN("iron_gear", GAIN_IRON_GEAR, -100000, 100000, "The same for iron gear."),
    GAIN("leather_gear", GAIN_LEATHER_GEAR, -100000, 100000, "The same for leather gear."),
    GAIN("drafts", GAIN_DRAFTS, 0, 10, "Choices of a relic to offer."),
    GAIN("citizens", GAIN_CITIZENS, -MAX_CITY_SIZE, MAX_CITY_SIZE,
         "Citizens for its city nearest to the place."),
    GAIN("food", GAIN_FOOD, -100000, 100000, "Stored food for that city."),
    GAIN("production", GAIN_PRODUCTION, -100000, 100000, "Stored production for that city."),
    ACTION(buildings, IDS(KIND_BUILDING), "Buildings for that city."),
    GAIN("health", GAIN_HEALTH, -FULL_HEALTH, FULL_HEALTH,
         "Health for its groups, none of which dies of it."),
    GAIN("experience", GAIN_EXPERIENCE, -100000, 100000, "Experience for its groups."),
    GAIN("moves", GAIN_MOVES, -40, 40, "Moves left this turn, for its groups."),
    GAIN("soldiers", GAIN_SOLDIERS, -MAX_SOLDIERS, MAX_SOLDIERS,
         "Soldiers for its groups, up to full size; with 'raise', how many."),
    ACTION(on, IDS(KIND_GROUP),
           "Which are 'its groups'; by default its civilization's group in the event, or with no "
           "event all."),
    ACTION(within, NUMBER(0, MAX_MAP_WIDTH),
           "'Its groups' are its civilization's so near to the place."),
    ACTION(raise, ID(KIND_UNIT),
           "Soldiers of this unit, by default a full group, join a group next to the place or "
           "start one there."),
    GAIN("recruits", GAIN_RECRUITS, 0, MAX_SOLDIERS,
         "Soldiers in leather who cost nothing, and join as those from a barracks do."),
    ACTION(recruit_type, ID(KIND_GROUP_TYPE), "Their type; by default the equip orders choose."),
    GAIN("harm", GAIN_HARM, 0, FULL_HEALTH,
         "Health taken from enemy groups on the place's hex, or 'within' so far of it. None dies "
         "of it, and none in a city is hurt."),
    FIELD_AS("per", TriggerRule, actions.per, UNSET,
             "Multiplies each number that it gives or takes. It is a NAME, as in 'if'.",
             .type = &GAUGE_VALUE),
    ACTION(every, NUMBER(1, 1000000), "Only each so many of that count, rounded down."),
    ACTION(at_most, NUMBER(1, 1000000), "The most that it multiplies by."),
    ACTION(techs, IDS(KIND_TECH), "Techs to give."),
    ACTION(forget, IDS(KIND_TECH), "Techs to take."),
    ACTION(relics, IDS(KIND_RELIC), "Relics to give."),
    ACTION(lose_relics, IDS(KIND_RELIC), "Relics to take."),
    ACTION(effects, EFFECTS,
           "Effects on its civilization. Firing again adds to them, or with 'lasts' starts their "
           "time anew."),
    ACTION(lasts, TURNS(1, MAX_TURNS),
           "How long those, or the truce, last; by default effects are for good."),
    ACTION(lift, IDS(KIND_TRIGGER), "Ends the effects of these triggers."),
    ACTION(truce, SIDE, "Makes a truce with this side, even in a scenario that allows no others."),
    ACTION(break_truce, SIDE, "Breaks its truce with this side, after the usual notice."),
    EQUIP_RATE_FIELDS_AT(TriggerRule, actions.equip, UNSET),
    FIELD_AS("set_resource", TriggerRule, actions.resource, UNSET,
             "Puts this resource on the place's hex.", ID(KIND_RESOURCE)),
    FIELD_AS("set_improvement", TriggerRule, actions.improvement, UNSET,
             "Puts this improvement there.", ID(KIND_IMPROVEMENT)),
    HEX_SWITCH(road, "Lays a road there, or takes it up."),
    HEX_SWITCH(pillaged, "Burns the improvement there, or mends it."),
    HEX_SWITCH(ruin, "Puts a ruin there, or takes it away."),
    HEX_SWITCH(camp,
               "Pitches a barbarian camp there if it is empty and unowned, or takes it away."),
    GAIN("deposit", GAIN_DEPOSIT, -100000, 100000,
         "Gear's worth for the deposit there, of which one is always left."),
    ACTION(reveal, NUMBER(0, MAX_MAP_WIDTH), "Explores so far round the place."),
    ACTION(open, IDS(KIND_GOAL), "Opens these goals, which until then do not count."),
    ACTION(cancel, IDS(KIND_GOAL), "These goals count no more."),
    ACTION(meet, IDS(KIND_GOAL), "These goals are met."),
    ACTION(fail, IDS(KIND_GOAL), "These goals fail."),
    FIELD_AS("set", TriggerRule, actions.set, UNSET,
             "Changes flags. Each is ID, not ID, ID = N, ID + N or ID - N.",
             .type = &FLAG_CHANGES_VALUE),
    ACTION(fire, IDS(KIND_TRIGGER),
           "Fires those of these triggers whose 'if' holds. They then wait for nothing else."),
    ACTION(choice, IDS(KIND_TRIGGER),
           "Offers those of these triggers whose 'if' holds, and fires the one chosen. The last "
           "that can be paid for is taken if the turn ends without an answer."),
    FIELD_AS("appeal", TriggerRule, appeal, UNSET,
             "What the AI thinks it is worth as an option, in gold, besides what it gives.",
             .type = &GAIN_VALUE, .low = -1000000, .high = 1000000),
    FIELD(TriggerRule, often, CENTI(0, 10000), UNSET,
          "For the AI's choice of relics: how often in a turn it fires, times its 'per'. By "
          "default one with an event fires every tenth turn, and any other is judged as the realm "
          "stands."),
};

static void check_message(const Rules *rules, const void *rule, ErrorReport *report)
{
    const TriggerRule *message = rule;
    check_optional_condition(rules, &message->about, &message->condition, report);
    bool waits_for_nothing = message->turn == NONE && message->after == NONE &&
                             message->goal == NONE && message->failed == NONE &&
                             condition_is_empty(&message->condition) && message->tests.count == 0;
    if (message->delay > 0 && waits_for_nothing && !message->about.on_cue)
        report_error(report, location_of_key(&message->about, "delay"),
                     "'delay' needs 'after'; to wait for a turn, write 'turn'");
}

static void check_needed_key(const TriggerRule *trigger, bool lacks, const char *key,
                             const char *needed, ErrorReport *report)
{
    if (lacks)
        report_error(report, location_of_key(&trigger->about, key), "'%s' needs %s", key, needed);
}

static void check_trigger(const Rules *rules, const void *rule, ErrorReport *report)
{
    const TriggerRule *trigger = rule;
    const TriggerActions *actions = &trigger->actions;
    check_message(rules, rule, report);
    bool gains = false, to_groups = false;
    for (Gain gain = 0; gain < GAIN_COUNT; gain++) {
        gains |= actions->gains[gain] != 0;
        to_groups |= actions->gains[gain] != 0 && gain >= GAIN_HEALTH && gain <= GAIN_SOLDIERS;
    }
    const char *group_gain = "'health', 'experience', 'moves' or 'soldiers'";
    check_needed_key(trigger, trigger->pause > 0 && !trigger->repeat && !trigger->about.on_cue,
                     "pause", "'repeat = yes'", report);
    check_needed_key(
        trigger, actions->lasts != NONE && actions->effects.count == 0 && actions->truce == NONE,
        "lasts", "'effects' or 'truce'", report);
    check_needed_key(trigger, gauge_is_set(actions->per) && !gains && !trigger->standing, "per",
                     "a number to multiply", report);
    check_needed_key(trigger, actions->on.count > 0 && !to_groups, "on", group_gain, report);
    check_needed_key(trigger, actions->within != NONE && !to_groups && !actions->gains[GAIN_HARM],
                     "within", group_gain, report);
    check_needed_key(trigger, actions->every != NONE && !gauge_is_set(actions->per), "every",
                     "'per'", report);
    check_needed_key(trigger, actions->at_most != NONE && !gauge_is_set(actions->per), "at_most",
                     "'per'", report);
    check_needed_key(trigger, actions->recruit_type != NONE && !actions->gains[GAIN_RECRUITS],
                     "recruit_type", "'recruits'", report);
    check_needed_key(
        trigger,
        trigger->standing && (actions->effects.count == 0 || gains || actions->lasts != NONE ||
                              trigger->repeat || !condition_is_empty(&trigger->condition)),
        "standing", "'effects', and no event, task, 'repeat', 'lasts' or number to give", report);
    check_needed_key(trigger, trigger->to != NONE && !*trigger->text, "to", "'text'", report);
    if (trigger->about.on_cue && trigger_waits(trigger))
        report_error(report, trigger->about.source->origin,
                     "'%s' is named by a 'fire' or a 'choice', so it cannot also wait; use 'if'",
                     trigger->about.id);
    Point at = actions->where.at;
    if (at.x != NONE && rules_have_map(rules) && !rules->map.about.faulty &&
        map_terrain(rules, at) == NONE)
        report_error(report, location_of_key(&trigger->about, "where"), "%s",
                     off_map_line(rules, at).text);
}

const SectionKind MESSAGE_KIND = {
    "message",
    "A text shown once, when all that it waits for has come. Events count only after the rest has.",
    KIND_OF(TriggerRule, messages, MESSAGE_FIELDS),
    .limit = 1024,
    .optional = true,
    .check = check_message};

const SectionKind TRIGGER_KIND = {
    "trigger",
    "Waits as a message does, and then acts, once the command that set it off is over.",
    KIND_OF(TriggerRule, triggers, TRIGGER_FIELDS),
    .limit = 1024,
    .optional = true,
    .check = check_trigger};

static void mark_cued_rules(Rules *rules, const TriggerActions *actions)
{
    EACH_ID (id, actions->spawn)
        rules->groups.items[id].about.on_cue = true;
    EACH_ID (id, actions->launch)
        rules->attacks.items[id].about.on_cue = true;
    EACH_ID (id, actions->open)
        rules->objectives.items[id].about.on_cue = true;
    EACH_ID (id, actions->fire)
        rules->triggers.items[id].about.on_cue = true;
    EACH_ID (id, actions->choice)
        rules->triggers.items[id].about.on_cue = true;
}

static void add_to_index(Rules *rules, IdList *list, TriggerId id)
{
    if (!list->items)
        list->items = arena_new(&rules->arena, (size_t)trigger_count(rules), sizeof id);
    list->items[list->count++] = id;
}

void link_triggers(Rules *rules)
{
    EACH (TriggerRule, message, rules->messages) {
        message->civ = message->to;
        message->relic = message->family = message->people = NONE;
    }
    EACH (const TriggerRule, trigger, rules->triggers)
        mark_cued_rules(rules, &trigger->actions);
    TriggerIndex *index = &rules->trigger_index;
    for (TriggerId id = 0; id < trigger_count(rules); id++) {
        const TriggerRule *rule = trigger_rule(rules, id);
        const GoalCondition *condition = &rule->condition;
        if (rule->about.on_cue || rule->about.faulty)
            continue;
        if (rule->standing)
            add_to_index(rules, &index->standing, id);
        else if (condition->subject.event != NONE)
            add_to_index(rules, &index->by_event[condition->subject.event], id);
        else if (trigger_is_per_civ(rule) && condition_is_empty(condition))
            add_to_index(rules, &index->each_turn, id);
        else
            add_to_index(rules, &index->watched, id);
        if (condition->task == MISSION_CLEAR_CAMPS || condition->task == MISSION_EXHAUST)
            add_to_index(rules, &index->counting, id);
    }
}
