#include "rules/rules.h"

const char *const GOAL_NAMES[] = {"guard", "capture", "pillage",  "attack",  "flee", "heal",
                                  "sack",  "wander",  "prisoner", "warband", "land", NULL};

enum { MAX_UTILITY = 100000, MAX_CAMP_RADIUS = 30 };

#define KEY(member, value, help) FIELD_AS(#member, BarbarianRules, member, REQUIRED, help, value)
#define OPTION(member, value, otherwise, help)                                                     \
    FIELD_AS(#member, BarbarianRules, member, otherwise, help, value)
#define UTILITY NUMBER(0, MAX_UTILITY)

static const Field BARBARIAN_FIELDS[] = {
    KEY(min_camps, NUMBER(0, 100),
        "With fewer camps than this for each living civilization, one appears every turn."),
    KEY(max_camps, NUMBER(0, 100), "With this many for each living civilization, none appears."),
    KEY(camp_chance, PERCENT(0, 100),
        "Chance of a new camp each turn at the minimum; it falls to zero at the maximum."),
    KEY(camp_spacing, NUMBER(0, MAX_CAMP_RADIUS), "A camp makes others less likely this far away."),
    KEY(camp_land, NUMBER(0, 1000),
        "On an island of fewer hexes than this, a camp is less likely."),
    KEY(cleared_radius, NUMBER(0, MAX_CAMP_RADIUS), "No camp appears this near a cleared one."),
    KEY(cleared_turns, TURNS(0, 1000), "How long a cleared camp keeps others away."),
    KEY(start_distance, NUMBER(1, MAX_CAMP_RADIUS),
        "How far from each capital a generated world's first camps are."),
    KEY(start_raiders, NUMBER(0, DIRECTIONS),
        "Groups that each of those has besides its garrison."),
    KEY(camp_loot, NUMBER(0, 1000000), "Gold in a new camp."),
    KEY(loot_growth, NUMBER(0, 10000), "Gold that a camp gathers each turn."),
    KEY(loot_limit, NUMBER(0, 1000000), "A camp gathers no more than this."),
    KEY(spawn_progress, RANGE(0, 1000), "What a camp gains each turn. A group costs 100."),
    KEY(group_sizes, NUMBERS(1, MAX_SOLDIERS),
        "Soldiers in a new group, by era. The last holds for later eras."),
    KEY(naval_chance, PERCENT(0, 100), "Chance that a camp by the sea launches a ship."),
    FIELD(BarbarianRules, roster, IDS(KIND_UNIT), UNSET,
          "The only units that camps raise; by default the best that anyone can produce. It "
          "replaces the tribes' rosters too."),

    OPTION(tribes, RANGE(0, MAX_TRIBES), "0", "How many tribes a game with no scenario draws."),
    OPTION(stronghold_turns, TURNS(0, MAX_TURNS), "20",
           "A tribe's camp this old becomes a stronghold, if the tribe has no chieftain."),
    OPTION(stronghold_defence, PERCENT(0, 1000), "0", "Defence that a stronghold gives."),
    OPTION(stronghold_progress, NUMBER(0, 1000), "0", "Added to a stronghold's spawn_progress."),
    OPTION(stronghold_loot, NUMBER(0, 1000000), "0", "Gold added as a camp becomes one."),
    OPTION(succession, TURNS(0, MAX_TURNS), "0", "How long a tribe mourns a slain chieftain."),
    OPTION(chieftain_sizes, NUMBERS(1, MAX_SOLDIERS), "12",
           "Soldiers in a chieftain's own group, by era."),
    OPTION(chieftain_effects, PIECE_EFFECTS, UNSET, "Effects on that group."),
    OPTION(chieftain_escort, NUMBER(0, DIRECTIONS), "0", "Other groups that rise with it."),
    OPTION(hire_turns, TURNS(1, 1000), "15", "How long a hired tribe serves."),
    OPTION(hire_groups, NUMBER(0, DIRECTIONS), "0",
           "Groups that it then raises, unseen, about start_distance from the victim's capital."),
    OPTION(hire_zeal, PERCENT(0, 1000), "100",
           "Bonus to its utilities against the victim. It leaves its patron alone."),
    OPTION(hire_off, PERCENT(100, 10000), "100",
           "Scales the price of hiring a tribe, for the realm that its warband is marching on."),

    KEY(strength_radius, NUMBER(1, MAX_INFLUENCE_RADIUS), "How far a group's strength is felt."),
    KEY(city_danger, PERCENT(0, 1000), "Share of a city's strength that is felt within its range."),
    KEY(nerve, PERCENT(0, 10000),
        "A group looks for a way around danger above this share of its own strength."),
    KEY(patience, TURNS(1, 100), "How long a piece that can only turn back stands still first."),
    KEY(refuge_safety, PERCENT(0, 1000), "How much allies count in choosing where to withdraw."),
    KEY(refuge_cover, PERCENT(0, 1000), "How much cover counts in choosing where to withdraw."),

    KEY(guard_radius, NUMBER(0, MAX_INFLUENCE_RADIUS), "An empty camp calls groups this far away."),
    KEY(guard_garrison, UTILITY, "Utility of staying in a camp."),
    KEY(guard_empty, UTILITY, "Utility of going to an empty camp."),

    KEY(capture_reach, UTILITY, "Utility of a lone civilian within this turn's move."),
    KEY(capture_sight, UTILITY, "Utility of one that is only in sight."),

    KEY(pillage_radius, NUMBER(0, MAX_INFLUENCE_RADIUS), "How far away pillage tempts a group."),
    KEY(pillage_road, UTILITY, "Value of a road."),
    KEY(pillage_improvement, UTILITY, "Value of an ordinary improvement, before its yield."),
    KEY(pillage_extractor, UTILITY, "Value of an extractor, before its yield."),
    KEY(pillage_great, UTILITY, "Value of a great improvement, before its yield."),
    KEY(pillage_yield, UTILITY, "Value added for each point that an improvement yields."),
    KEY(pillage_limit, UTILITY, "No value, and no utility of pillage, is higher than this."),
    KEY(pillage_distance, PERCENT(0, 1000), "Discount for each hex of distance."),
    KEY(pillage_danger, PERCENT(0, 100), "Discount for a place in overwhelming danger."),
    KEY(pillage_resolve, PERCENT(0, 1000), "Bonus for the place that it set out for last turn."),
    KEY(pillage_arrived, PERCENT(0, 1000),
        "Bonus instead, once it stands there or is under fire within a move of it."),
    KEY(pillage_respite, TURNS(0, 1000), "How long one that found no way ignores distant pillage."),
    OPTION(pillage_coveted, PERCENT(0, 1000), "0", "Bonus for a resource that the tribe covets."),

    KEY(attack_base, UTILITY, "Utility of any attack that is not a bad trade."),
    KEY(attack_safety, UTILITY, "Added in full when allies are strong and enemies are not."),
    KEY(attack_gain, UTILITY, "Added in full for destroying the target at no loss."),
    KEY(attack_cover, PERCENT(0, 1000), "How much the target's cover lowers those two."),
    KEY(attack_ranged, UTILITY, "Added for a group that shoots."),
    KEY(attack_garrison, UTILITY,
        "Added for a garrison that can shoot from its camp, or has just been attacked."),
    KEY(attack_trade, PERCENT(0, 10000),
        "A trade is bad if the harm dealt is under this share of the harm taken."),

    KEY(flee_danger, UTILITY, "Utility of flight for an unhurt group in overwhelming danger."),
    KEY(flee_wounds, PERCENT(0, 10000), "Bonus to that on the brink of death."),
    KEY(flee_ranged, PERCENT(0, 10000), "Bonus for a group that shoots, next to enemy melee."),
    KEY(flee_cornered, UTILITY, "The most for a group under attack with nowhere safer to go."),
    OPTION(flee_outmatched, UTILITY, "0",
           "The least for archers within two hexes of melee that is stronger than they and their "
           "allies."),

    KEY(heal_base, UTILITY, "Utility of rest at the slightest wound."),
    KEY(heal_urgency, UTILITY, "Added in full on the brink of death."),

    KEY(sack_base, UTILITY, "Utility of attacking a city."),
    KEY(sack_breach, PERCENT(0, 1000), "Bonus to that, in full for a city with no health left."),
    KEY(sack_radius, NUMBER(1, MAX_INFLUENCE_RADIUS), "Groups this near a city gang up on it."),
    KEY(sack_odds, PERCENT(0, 10000), "The strength that the gang needs, against the defenders'."),
    OPTION(sack_walls, PERCENT(0, 10000), "0",
           "How much more a gang or a warband needs against both walls and a garrison."),
    KEY(sack_respite, TURNS(0, 1000), "How long a sacked city is left alone."),

    KEY(wander_base, NUMBER(1, MAX_UTILITY), "Utility of wandering, far from any city."),
    KEY(wander_near_city, PERCENT(0, 100), "How much lower that is at a city's gate."),
    KEY(wander_pace, NUMBER(1, 40), "The most moves that a group spends on a turn of wandering."),
    KEY(wander_spread, NUMBER(0, 10000), "A hex's penalty for allies as strong as the group."),
    KEY(wander_caution, NUMBER(0, 10000), "A hex's penalty for enemies as strong as the group."),
    KEY(wander_onward, NUMBER(0, 10000), "A hex's bonus for each step from where it came from."),
    KEY(wander_backtrack, NUMBER(0, 10000), "A hex's penalty if it has just been there."),
    KEY(wander_whim, NUMBER(0, 10000), "The largest random bonus of a hex."),
    KEY(wander_restless, PERCENT(0, 1000),
        "How much more fear a hemmed-in group braves each turn."),
    KEY(wander_escort, NUMBER(0, 10000), "A hex's bonus for holding a prisoner on the road."),
    KEY(wander_pursuit, NUMBER(0, 10000),
        "A hex's bonus for each step toward prey just lost from sight."),
    KEY(wander_gather, PERCENT(0, 100),
        "How much less groups spread out by a city with no garrison and no army at hand."),
    KEY(wander_city_radius, NUMBER(0, 100), "A city is felt from this far away."),
    KEY(wander_city_pull, NUMBER(0, 10000), "A hex's bonus for each step toward that city."),
    KEY(wander_raiders, PERCENT(0, 100), "Share of groups that feel that pull at any time."),
    KEY(wander_mood, TURNS(1, 1000), "How long a group goes on feeling it, or not."),

    KEY(prisoner_base, NUMBER(1, MAX_UTILITY), "Utility of a captured civilian's only goal."),
    KEY(prisoner_radius, NUMBER(0, 100), "How far it looks for a camp with no civilian."),

    OPTION(warband_call, NUMBER(0, MAX_INFLUENCE_RADIUS), "8",
           "A chieftain draws groups this far away."),
    OPTION(warband_pull, PERCENT(0, 10000), "200",
           "Utility of following him, as a share of his group's strength; at most warband_march."),
    OPTION(warband_strangers, PERCENT(0, 100), "50", "Share of that which other tribes feel."),
    OPTION(warband_radius, NUMBER(0, MAX_MAP_WIDTH), "16", "How far he looks for a city."),
    OPTION(warband_odds, PERCENT(0, 10000), "125",
           "The strength that he needs within his call, against the defenders'."),
    OPTION(warband_resolve, PERCENT(0, 1000), "0",
           "How much stronger he reckons his band against the city that he has named."),
    OPTION(warband_notice, TURNS(0, 100), "0",
           "How long he gathers his band, once he has named a city, before he marches."),
    OPTION(warband_silence, TURNS(0, 1000), "0", "How long after that he names no other."),
    OPTION(warband_feast, TURNS(0, 1000), "0",
           "How long after a sack no chieftain names any city of that realm."),
    OPTION(warband_muster, PERCENT(0, 10000), "0",
           "With no city to sack, he keeps to his stronghold until the strength about him is this "
           "share of his own."),
    OPTION(warband_march, UTILITY, "500", "Utility of marching on it."),
    OPTION(warband_storm, UTILITY, "1000",
           "Utility of storming it, once he is within 3 hexes; and of mustering."),

    OPTION(shore_radius, NUMBER(0, MAX_CAMP_RADIUS), "0",
           "How far away pillage on the shore tempts a ship. At 0 ships burn nothing."),
    OPTION(ship_fear, PERCENT(0, 1000), "100", "Share of danger that a ship feels."),
    OPTION(landing_party, PERCENT(0, 1000), "0",
           "The raiders that each ship can land once, as a share of group_sizes."),
    OPTION(landing_limit, UTILITY, "0",
           "The most utility of a landing, which is the pillage value felt on the beach, less for "
           "danger."),
};

void check_roster(const Rules *rules, const RuleHeader *about, const IdList *roster,
                  ErrorReport *report)
{
    EACH_ID (id, *roster) {
        const UnitRule *unit = &rules->units.items[id];
        if (!unit->about.faulty && unit_is_civilian(unit))
            report_error(report, location_of_key(about, "roster"),
                         "'%s' is a civilian, and a camp raises only groups", unit->about.id);
    }
}

static void check_barbarians(const Rules *rules, const void *rule, ErrorReport *report)
{
    const BarbarianRules *barbarians = rule;
    check_roster(rules, &barbarians->about, &barbarians->roster, report);
    if (barbarians->max_camps > 0 && barbarians->min_camps > barbarians->max_camps)
        report_warning(report, location_of_key(&barbarians->about, "min_camps"),
                       "min_camps is %d, but no camp appears past max_camps, which is %d",
                       barbarians->min_camps, barbarians->max_camps);
}

const SectionKind BARBARIANS_KIND = {"barbarians", "Camps, and what their groups want.",
                                     KIND_OF(BarbarianRules, barbarians, BARBARIAN_FIELDS),
                                     .check = check_barbarians};
