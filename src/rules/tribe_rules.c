#include "rules/rules.h"

#define WEIGHT(key, goal, help)                                                                    \
    FIELD_AS(key, TribeRule, weights[goal], "100", help, PERCENT(0, 1000))

static const Field TRIBE_FIELDS[] = {
    ABOUT_FIELDS(TribeRule),
    FIELD(TribeRule, roster, ID_SERIES(KIND_UNIT), UNSET,
          "What its camps raise; a unit named twice comes twice as often. Each gives way to the "
          "best of its type that anyone can produce, once that is stronger."),
    FIELD(TribeRule, effects, PIECE_EFFECTS, UNSET, "Effects on its groups."),
    FIELD(TribeRule, chieftains, TEXTS(MAX_NAME_BYTES), UNSET,
          "The names of its chieftains. Each rises at most once in a game."),
    FIELD(TribeRule, terrains, IDS(KIND_TERRAIN), UNSET, "A new camp here is likelier to be its."),
    FIELD(TribeRule, coastal, FLAG, "no", "It has only camps by the sea, and is likelier to."),
    FIELD(TribeRule, naval_chance, PERCENT(0, 100), UNSET, "Replaces that of [barbarians]."),
    WEIGHT("capture", GOAL_CAPTURE, "Scales the utility of chasing a civilian."),
    WEIGHT("pillage", GOAL_PILLAGE, "Scales the utility of pillage."),
    WEIGHT("attack", GOAL_ATTACK, "Scales the utility of attacking a group."),
    WEIGHT("flee", GOAL_FLEE, "Scales the utility of flight."),
    WEIGHT("sack", GOAL_SACK, "Scales the utility of storming a city with no chieftain."),
    WEIGHT("warband", GOAL_WARBAND, "Scales the utility of leading or following a warband."),
    FIELD(TribeRule, covets, IDS(KIND_RESOURCE), UNSET,
          "Pillage on these is worth pillage_coveted more to it."),
    FIELD(TribeRule, sack_citizens, NUMBER(0, MAX_CITY_SIZE), "0",
          "Citizens that it carries off from a sacked city, which keeps at least one."),
    FIELD(TribeRule, ransom, CENTI(0, 100000), "1.5",
          "Gold that it asks for a prisoner, for each point of its cost. At 0 it keeps them all."),
    FIELD(TribeRule, hire, NUMBER(0, 1000000), "60",
          "Gold that it asks to trouble a rival, times the world's era. At 0 it cannot be hired."),
};

static void check_tribe(const Rules *rules, const void *rule, ErrorReport *report)
{
    const TribeRule *tribe = rule;
    check_roster(rules, &tribe->about, &tribe->roster, report);
    if (tribe->chieftains.count > MAX_CHIEFTAINS)
        report_error(report, location_of_key(&tribe->about, "chieftains"),
                     "%d chieftains; a tribe can have at most %d", tribe->chieftains.count,
                     MAX_CHIEFTAINS);
}

const SectionKind TRIBE_KIND = {"tribe",
                                "A tribe of barbarians. Each game draws a few; a scenario has "
                                "only those that it names.",
                                KIND_OF(TribeRule, tribes, TRIBE_FIELDS),
                                .limit = MAX_TRIBES,
                                .optional = true,
                                .check = check_tribe};

bool scenario_has_tribe(const Rules *rules, TribeId tribe)
{
    bool named = id_list_has(&rules->scenario.tribes, tribe);
    EACH (const CampRule, camp, rules->camps)
        named |= camp->tribe == tribe;
    EACH (const GroupRule, group, rules->groups)
        named |= group->tribe == tribe;
    return named;
}

static const char *why_no_chieftain(const Rules *rules, const GroupRule *group)
{
    if (group->tribe == NONE)
        return "a chieftain needs a 'tribe'";
    if (rules->tribes.items[group->tribe].chieftains.count == 0)
        return "its tribe has no names under 'chieftains'";
    const UnitRule *unit = &rules->units.items[group->unit];
    if (!unit->about.faulty && (unit_is_civilian(unit) || unit_is_naval(rules, unit)))
        return "a chieftain leads a land group";
    for (const GroupRule *other = rules->groups.items; other < group; other++)
        if (other->chieftain && other->tribe == group->tribe)
            return "its tribe already has a chieftain";
    return NULL;
}

void check_tribe_of_group(const Rules *rules, const void *rule, ErrorReport *report)
{
    const GroupRule *group = rule;
    if (group->tribe != NONE && group->civ != BARBARIAN_OWNER)
        report_error(report, location_of_key(&group->about, "tribe"),
                     "only barbarians have a 'tribe'");
    const char *fault = group->chieftain ? why_no_chieftain(rules, group) : NULL;
    if (fault)
        report_error(report, location_of_key(&group->about, "chieftain"), "%s", fault);
}
