#include "rules/scenario_validation.h"

#include <string.h>

#define DEALING_FIELDS(Struct)                                                                     \
    FIELD_AS("if", Struct, tests, UNSET,                                                           \
             "It is dealt only while these hold, as in a [trigger]'s 'if'.",                       \
             .type = &TESTS_VALUE),                                                                \
        FIELD(Struct, weight, NUMBER(1, 1000), "10",                                               \
              "How likely it is, among those that could be dealt.")

static const Field DILEMMA_FIELDS[] = {
    ABOUT_FIELDS(DilemmaRule),
    DEALING_FIELDS(DilemmaRule),
    FIELD(DilemmaRule, choice, IDS(KIND_TRIGGER), REQUIRED,
          "Its answers, as in a [trigger]'s 'choice'. It is dealt only if two are open and can be "
          "paid for."),
};

static void check_dilemma(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const DilemmaRule *dilemma = rule;
    if (dilemma->choice.count < 2)
        report_error(report, location_of_key(&dilemma->about, "choice"),
                     "an [event] needs a choice of two triggers or more");
}

const SectionKind DILEMMA_KIND = {"event",
                                  "A dilemma, which a realm is put at most once in a run.",
                                  KIND_OF(DilemmaRule, dilemmas, DILEMMA_FIELDS),
                                  .limit = MAX_CARDS,
                                  .optional = true,
                                  .check = check_dilemma};

static const char *const AIM_AT_NAMES[] = {
    "nothing",   "camp", "stronghold", "chieftain", "prisoner", "ruin", "tower",
    "free_iron", "mine", "pasture",    "town",      "capital",  "wave", NULL};
_Static_assert(COUNT_OF(AIM_AT_NAMES) == AIM_AT_COUNT + 1, "every target has a name");

static const char TARGET_HELP[] =
    "nothing: the task is about no one thing. Otherwise the nearest of these is the task's hex, "
    "piece, enemy or wave, and the realm is shown it.\n"
    "camp: a camp that is no stronghold.\n"
    "stronghold: one that is.\n"
    "chieftain: a chieftain's own group.\n"
    "prisoner: a civilian that the barbarians hold.\n"
    "ruin: one that nobody has explored.\n"
    "tower: a watchtower that the realm's side does not hold.\n"
    "free_iron: an iron deposit on nobody's land.\n"
    "mine: a rival's working iron mine.\n"
    "pasture: a rival's working source of hides or horses.\n"
    "town: a rival's city other than its capital.\n"
    "capital: a rival's capital.\n"
    "wave: one that is bound for a city of the realm, which must not fall.";

static const Field AMBITION_FIELDS[] = {
    ABOUT_FIELDS(AmbitionRule),
    FIELD(AmbitionRule, aim, TEXT(200), REQUIRED,
          "What players are told to do. In it " AIM_RIVAL " is whose the target is, and " AIM_CITY
          " the city that it is, or is bound for."),
    DEALING_FIELDS(AmbitionRule),
    FIELD(AmbitionRule, target, CHOICE(AIM_AT_NAMES), "nothing", TARGET_HELP),
    FIELD(AmbitionRule, range, RANGE(0, MAX_MAP_WIDTH), "3-14",
          "How far the target may be from the realm's nearest city."),
    FIELD(AmbitionRule, clearance, NUMBER(0, MAX_MAP_WIDTH), "2",
          "A target is passed over if one of the realm's groups or settlers is within so many "
          "hexes of it, or is bound for there."),
    CONDITION_FIELDS(AmbitionRule, "count"),
    FIELD(AmbitionRule, within, TURNS(1, MAX_TURNS), REQUIRED,
          "The time allowed, with a turn more for each hex to the target."),
    FIELD(AmbitionRule, prize, ID(KIND_TRIGGER), UNSET,
          "Fires at the target when it is met, besides the draft."),
};

static void check_blanks(const AmbitionRule *ambition, ErrorReport *report)
{
    for (const char *at = ambition->aim; (at = strchr(at, '{')); at++) {
        bool is_rival = strncmp(at, AIM_RIVAL, strlen(AIM_RIVAL)) == 0;
        bool is_city = strncmp(at, AIM_CITY, strlen(AIM_CITY)) == 0;
        if (!is_rival && !is_city)
            report_error(report, location_of_key(&ambition->about, "aim"),
                         "only " AIM_RIVAL " and " AIM_CITY " can stand in braces here");
        else if (ambition->target < (is_city ? AIM_AT_TOWN : AIM_AT_MINE))
            report_error(report, location_of_key(&ambition->about, "aim"),
                         "the target '%s' has no %s", AIM_AT_NAMES[ambition->target],
                         is_city ? AIM_CITY : AIM_RIVAL);
    }
}

static void check_ambition(const Rules *rules, const void *rule, ErrorReport *report)
{
    const AmbitionRule *ambition = rule;
    check_condition(rules, &ambition->about, &ambition->condition,
                    ambition->target != AIM_AT_NOTHING, report);
    check_blanks(ambition, report);
}

const SectionKind AMBITION_KIND = {
    "ambition",
    "An aim that a realm may be offered, once in each era. Meeting it in time earns a draft.",
    KIND_OF(AmbitionRule, ambitions, AMBITION_FIELDS),
    .limit = MAX_CARDS,
    .optional = true,
    .check = check_ambition};

bool card_is_in_deck(const Rules *rules, KindId kind, int32_t id)
{
    const IdList *named = kind == KIND_EVENT ? &rules->scenario.events : &rules->scenario.ambitions;
    return named->count > 0 ? id_list_has(named, id) : !rules_have_map(rules);
}

void link_cards(Rules *rules)
{
    EACH (const DilemmaRule, dilemma, rules->dilemmas)
        EACH_ID (option, dilemma->choice)
            rules->triggers.items[option].about.on_cue = true;
    EACH (const AmbitionRule, ambition, rules->ambitions)
        if (ambition->prize != NONE)
            rules->triggers.items[ambition->prize].about.on_cue = true;
}
