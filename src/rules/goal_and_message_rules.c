#include "rules/rules.h"

#include <strings.h>

static const char *const STAKE_NAMES[] = {"victory", "instant_victory", "defeat", "nothing", NULL};

static bool civ_or_all_read(ValueParser *parser, char *text, void *value)
{
    *(int32_t *)value = EVERY_CIV;
    return strcasecmp(text, "all") == 0 || ID_VALUE.read(parser, text, value);
}

static void civ_or_all_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    if (*(const int32_t *)value == EVERY_CIV)
        text_add(out, "all");
    else
        ID_VALUE.write(rules, field, value, out);
}

const ValueType CIV_OR_ALL_VALUE = {"id, or all", civ_or_all_read, civ_or_all_write,
                                    UNSET_IS(int32_t, NONE)};

static const Field OBJECTIVE_FIELDS[] = {
    FIELD_AS("name", ObjectiveRule, about.name, UNSET, "What the chronicle calls it.",
             TEXT(MAX_NAME_BYTES)),
    FIELD_AS("description", ObjectiveRule, about.description, UNSET,
             "What players are told to do; by default the game words it.", TEXT(400)),
    FIELD(ObjectiveRule, civ, CIV_OR_ALL, UNSET,
          "Whose goal it is, with its allies; by default the first human seat's. With all, every "
          "civilization has it for itself."),
    CONDITION_FIELDS(ObjectiveRule, REQUIRED),
    FIELD(ObjectiveRule, result, CHOICE(STAKE_NAMES), "victory",
          "victory: a side wins once it has met all of these, and loses if one fails. They replace "
          "the usual victories.\n"
          "instant_victory: one is enough to win, and it replaces nothing.\n"
          "defeat: a side loses when one comes true.\n"
          "nothing: only messages and other goals heed it."),
    FIELD(ObjectiveRule, turn, TURNS(1, MAX_TURNS), UNSET,
          "The deadline; by default the last turn. A keep without one is a proviso: it can lose "
          "the game, and does not hold up a victory."),
    FIELD(ObjectiveRule, after, ID(KIND_GOAL), UNSET, "It opens only once this goal is met."),
    FIELD(ObjectiveRule, hidden, FLAG, "no", "Players are not shown it."),
};

static void check_objective(const Rules *rules, const void *rule, ErrorReport *report)
{
    const ObjectiveRule *objective = rule;
    check_condition(rules, &objective->about, &objective->condition, false, report);
}

const SectionKind OBJECTIVE_KIND = {"goal",
                                    "A way to win or lose a scenario. Once met, a goal stays met.",
                                    KIND_OF(ObjectiveRule, objectives, OBJECTIVE_FIELDS),
                                    .limit = 256,
                                    .optional = true,
                                    .check = check_objective};

static const Field MESSAGE_FIELDS[] = {
    FIELD(MessageRule, title, TEXT(MAX_NAME_BYTES), UNSET, "Its heading."),
    FIELD(MessageRule, text, TEXT(MAX_LINE_BYTES), REQUIRED, "What it says."),
    FIELD(MessageRule, to, ID(KIND_CIV), UNSET, "Who is shown it; by default everyone."),
    FIELD(MessageRule, turn, TURNS(1, MAX_TURNS), UNSET, "It waits for this turn."),
    FIELD(MessageRule, after, ID(KIND_MESSAGE), UNSET, "It waits for this message."),
    FIELD(MessageRule, delay, TURNS(0, MAX_TURNS), "0", "It waits so many turns after that one."),
    FIELD(MessageRule, goal, ID(KIND_GOAL), UNSET, "It waits for this goal to be met."),
    CONDITION_FIELDS(MessageRule, "count"),
};

static void check_message(const Rules *rules, const void *rule, ErrorReport *report)
{
    const MessageRule *message = rule;
    check_optional_condition(rules, &message->about, &message->condition, report);
    if (message->delay > 0 && message->after == NONE)
        report_error(report, location_of_key(&message->about, "delay"),
                     "'delay' needs 'after'; to wait for a turn, write 'turn'");
}

const SectionKind MESSAGE_KIND = {
    "message",
    "A text shown once, when all that it waits for has come. Events count "
    "only after the rest has.",
    KIND_OF(MessageRule, messages, MESSAGE_FIELDS),
    .limit = 1024,
    .optional = true,
    .check = check_message};
