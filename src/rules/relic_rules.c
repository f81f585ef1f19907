#include "rules/rules.h"

#include <strings.h>

int32_t relics_of_family(const Rules *rules, const IdList *relics, FamilyId family)
{
    int32_t count = 0;
    EACH_ID (relic, *relics)
        count += family != NONE && rules->relics.items[relic].family == family;
    return count;
}

bool relics_make_set(const Rules *rules, const IdList *relics, FamilyId family)
{
    return relics_of_family(rules, relics, family) >= rules->families.items[family].set;
}

const char *shared_theme(const RelicRule *relic, const RelicRule *other)
{
    for (int32_t i = 0; relic != other && i < relic->themes.count; i++)
        for (int32_t j = 0; j < other->themes.count; j++)
            if (strcasecmp(relic->themes.items[i], other->themes.items[j]) == 0)
                return relic->themes.items[i];
    return NULL;
}

FamilyId chief_family(const Rules *rules, const IdList *relics)
{
    FamilyId chief = NONE;
    EACH_ID (relic, *relics) {
        FamilyId family = rules->relics.items[relic].family;
        if (relics_of_family(rules, relics, family) > relics_of_family(rules, relics, chief))
            chief = family;
    }
    return chief;
}

static const Field FAMILY_FIELDS[] = {
    ABOUT_FIELDS(FamilyRule),
    FIELD(FamilyRule, colour, CHOICE(TINT_NAMES), "white", "The colour of its name on a card."),
    FIELD(FamilyRule, set, NUMBER(1, 99), "3",
          "Whoever holds so many of its relics has its effects, and its triggers."),
    FIELD(FamilyRule, effects, EFFECTS, UNSET, "What holding a set does."),
};

const SectionKind FAMILY_KIND = {
    "family", "Relics that belong together, and what a set of them does.",
    KIND_OF(FamilyRule, families, FAMILY_FIELDS), .limit = MAX_FAMILIES, .optional = true};

static const Field RELIC_FIELDS[] = {
    ABOUT_FIELDS(RelicRule),
    FIELD(RelicRule, family, ID(KIND_FAMILY), UNSET, "The family toward whose set it counts."),
    FIELD(RelicRule, era, NUMBER(1, MAX_ERAS), "1", "The first era in which it is offered."),
    FIELD(RelicRule, last_era, NUMBER(1, MAX_ERAS), UNSET, "The last."),
    FIELD_AS("if", RelicRule, tests, UNSET,
             "It is offered only while these hold, as in a [trigger]'s 'if'.",
             .type = &TESTS_VALUE),
    FIELD(RelicRule, themes, TEXTS(MAX_ID_BYTES), UNSET,
          "Words for what it feeds or feeds on. Relics that share one are shown to combine, and "
          "holding one makes the other likelier in a draft."),
    FIELD(RelicRule, effects, EFFECTS, UNSET, "What holding it does, besides its triggers."),
};

static void check_relic(const Rules *rules, const void *rule, ErrorReport *report)
{
    const RelicRule *relic = rule;
    check_era(rules, &relic->about, relic->era, report);
    if (relic->last_era != NONE && relic->last_era < relic->era)
        report_error(report, location_of_key(&relic->about, "last_era"),
                     "'last_era' is before 'era', so the relic would never be offered");
}

const SectionKind RELIC_KIND = {"relic",
                                "Taken in a draft, and kept for the whole run.",
                                KIND_OF(RelicRule, relics, RELIC_FIELDS),
                                .limit = MAX_RULES,
                                .optional = true,
                                .check = check_relic};
