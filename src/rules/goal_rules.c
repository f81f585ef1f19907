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
          "nothing: only triggers and other goals heed it."),
    FIELD(ObjectiveRule, turn, TURNS(1, MAX_TURNS), UNSET,
          "The deadline; by default the last turn. A keep without one is a proviso: it can lose "
          "the game, and does not hold up a victory."),
    FIELD(ObjectiveRule, within, TURNS(1, MAX_TURNS), UNSET,
          "A deadline too: so many turns after that in which it opens."),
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
                                    .limit = MAX_GOALS,
                                    .optional = true,
                                    .check = check_objective};
