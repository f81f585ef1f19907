#include "rules/rules.h"

#define CITY(member, value, help) FIELD_AS(#member, CityRules, member, REQUIRED, help, value)
#define WEIGHT(key, yield, help)                                                                   \
    FIELD_AS(key, CityRules, weights[yield], REQUIRED, help, NUMBER(0, 100))

static const Field CITY_FIELDS[] = {
    CITY(spacing, NUMBER(2, 20), "The least distance between a new city and any other."),
    CITY(radius, NUMBER(0, MAX_CITY_RADIUS), "The borders of a new city."),
    CITY(capital_radius, NUMBER(0, MAX_CITY_RADIUS), "The borders of a city there from the start."),
    CITY(max_radius, NUMBER(0, MAX_CITY_RADIUS), "How far borders spread."),
    CITY(sight, NUMBER(1, MAX_SIGHT), "How far a city sees. Its borders are always in sight."),
    CITY(delivery_radius, NUMBER(1, 10), "How far from a city a new piece or recruit may appear."),
    CITY(appetite, NUMBER(0, 100), "Food that each citizen eats."),
    CITY(growth_cost, NUMBER(1, 100000), "Food to grow from size 1."),
    CITY(growth_step, NUMBER(0, 100000), "More food for each size after that."),
    CITY(border_cost, NUMBER(1, 100000), "Points for a city's first new hex; a citizen makes one."),
    CITY(border_step, NUMBER(0, 100000), "More points for each hex after that."),
    CITY(great_cost, NUMBER(1, 100000), "Great points for a realm's first great person."),
    CITY(great_step, NUMBER(0, 100000), "More points for each one after that."),
    CITY(birth_radius, NUMBER(1, 10), "How far from the capital a great person may appear."),
    CITY(citizen_science, CENTI(0, 10000), "Science from each citizen."),
    CITY(citizen_gold, CENTI(0, 10000), "Gold from each citizen."),
    WEIGHT("food_weight", FOOD, "What food is worth when citizens and borders choose hexes."),
    WEIGHT("production_weight", PRODUCTION, "The same for production."),
    WEIGHT("gold_weight", GOLD, "The same for gold."),
    WEIGHT("science_weight", SCIENCE, "The same for science."),
    CITY(focus_weight, NUMBER(0, 100),
         "Added for a city's focus, and for food while it is hungry."),
    CITY(resource_weight, NUMBER(0, 1000), "Added when borders choose a hex with a resource."),
    CITY(strength, CENTI(1, 100000), "A city's own strength."),
    CITY(citizen_strength, CENTI(0, 10000), "More strength for each citizen."),
    CITY(army_strength, PERCENT(0, 1000), "Share of the realm's best land unit that it adds."),
    CITY(garrison_strength, PERCENT(0, 1000), "Share of a full garrison's strength that it adds."),
    CITY(defenders, NUMBER(0, MAX_SOLDIERS), "A city shoots and hits back as this many soldiers."),
    CITY(bulk, NUMBER(1, 1000), "A blow is spread as over this many soldiers."),
    FIELD(CityRules, heavy_blow, NUMBER(1, 100000), "100000",
          "The health that a blow by hand takes from a capital in full. Shots have no such limit."),
    FIELD(CityRules, heavy_share, PERCENT(0, 100), "100",
          "What counts of the rest of a heavier blow."),
    CITY(health, NUMBER(1, 10000), "Full health. At none it falls to a melee or mounted group."),
    CITY(heal, NUMBER(0, 10000), "Health regained each turn."),
    CITY(range, NUMBER(0, MAX_SIGHT), "How far it shoots, once a turn."),
    CITY(fallen_health, PERCENT(1, 100), "Its health after it is taken or sacked."),
    CITY(sack_gold, PERCENT(0, 100), "Share of the treasury lost when a city is sacked."),
    FIELD(CityRules, resistance, TURNS(0, 1000), "0",
          "How long a taken city yields and scores nothing, unless its founder takes it back. With "
          "a garrison it is half as long."),
    FIELD(CityRules, free_cities, NUMBER(0, 10000), "0",
          "Cities that a realm can found, its first included, before it sprawls."),
    FIELD(CityRules, sprawl_effects, EFFECTS, UNSET,
          "What each city that it founds and holds beyond those does to the whole realm."),
    FIELD(CityRules, effects, EFFECTS, UNSET, "Effects that every city has."),
    FIELD(CityRules, capital_effects, EFFECTS, UNSET, "Effects of a capital, as of a building."),
};

const SectionKind CITIES_KIND = {"cities", "How cities grow, spread and defend themselves.",
                                 KIND_OF(CityRules, cities, CITY_FIELDS)};

#define ECONOMY(member, value, help) FIELD_AS(#member, EconomyRules, member, REQUIRED, help, value)

static const Field ECONOMY_FIELDS[] = {
    ECONOMY(free_groups, NUMBER(0, 1000), "Groups that cost no upkeep."),
    ECONOMY(debt_strength, PERCENT(0, 90), "Strength that groups lose while the realm is in debt."),
    ECONOMY(debt_limit, NUMBER(0, 1000000),
            "Deeper in debt than this, a group's worth deserts each turn."),
    ECONOMY(conversion, PERCENT(0, 1000), "Gold or science for production that builds nothing."),
    ECONOMY(rush_cost, CENTI(0, 100000), "Gold for each point of production rushed."),
    ECONOMY(upgrade_cost, CENTI(0, 100000),
            "Gold to upgrade, for each soldier and point of strength gained."),
    ECONOMY(leather_trickle, CENTI(0, 10000), "Leather gear that a capital makes by itself."),
    ECONOMY(gear_limit, NUMBER(1, 100000), "Workshops rest while this much gear is in stock."),
    ECONOMY(road_turns, TURNS(1, 1000), "How long a worker takes over a road."),
    ECONOMY(repair_turns, TURNS(1, 1000), "How long a worker takes to repair a hex."),
    ECONOMY(rebuild_turns, TURNS(1, 1000),
            "How long it takes instead where iron, hides or horses were being drawn."),
    ECONOMY(road_speed, NUMBER(1, 4), "Hexes of road for one move."),
    ECONOMY(embarked_moves, NUMBER(1, 20), "Hexes of water that a land piece crosses in a turn."),
    ECONOMY(pillage_gold, NUMBER(0, 100000), "Gold for burning an improvement."),
    ECONOMY(pillage_heal, NUMBER(0, 100), "Health for burning an improvement."),
    FIELD(EconomyRules, pillage_gear, NUMBER(0, MAX_SOLDIERS), "0",
          "Gear found in burning a rival's extractor. Unless this is 0, raiders take from its "
          "stock too, up to one gear for each of them. It counts once they bring it home."),
    FIELD(EconomyRules, stock_burnt, PERCENT(0, 100), "0",
          "A realm's stock lies at its extractors, in proportion to what they give. So much of "
          "what a rival's raiders leave at one burns with it."),
    FIELD(EconomyRules, raid_count_turns, TURNS(1, 1000), "15",
          "How long the cost of a raid is counted, in its preview and in its report."),
    FIELD(EconomyRules, raid_made_up, PERCENT(0, 100), "0",
          "What a preview on a generated map takes off a raid's cost, for what a realm usually "
          "makes up elsewhere or would have lost anyway."),
    FIELD(EconomyRules, levy, PERCENT(0, 1000), "0",
          "The share of one turn's growth and production, in every city, that each recruit costs."),
    FIELD(EconomyRules, usual_techs, NUMBER(0, MAX_RULES), "0",
          "Techs that a realm learns at their own cost."),
    FIELD(EconomyRules, tech_surcharge, PERCENT(0, 1000), "0",
          "Added to the cost of the next tech after those, and once more for each that follows."),
    ECONOMY(ruin_gold, NUMBER(0, 100000), "Gold in place of a relic, when none is left to offer."),
};

const SectionKind ECONOMY_KIND = {"economy", "Upkeep, debt, prices and work.",
                                  KIND_OF(EconomyRules, economy, ECONOMY_FIELDS)};

void check_era(const Rules *rules, const RuleHeader *about, int32_t era, ErrorReport *report)
{
    if (!rules->game.about.faulty && era > rules->game.eras.count)
        report_error(report, location_of_key(about, "era"), "era %d, but [game] names only %d", era,
                     rules->game.eras.count);
}

static const Field TECH_FIELDS[] = {
    ABOUT_FIELDS(TechRule),
    FIELD(TechRule, era, NUMBER(1, MAX_ERAS), "1", "Knowing it brings a realm into this era."),
    FIELD(TechRule, cost, NUMBER(1, 1000000), REQUIRED, "Science to learn it."),
    FIELD_AS("requires", TechRule, needs, UNSET, "The techs that come first.", IDS(KIND_TECH)),
    FIELD(TechRule, effects, EFFECTS, UNSET, "What knowing it does."),
};

static void check_tech(const Rules *rules, const void *rule, ErrorReport *report)
{
    const TechRule *tech = rule;
    check_era(rules, &tech->about, tech->era, report);
}

const SectionKind TECH_KIND = {"tech",
                               "Something to research.",
                               KIND_OF(TechRule, techs, TECH_FIELDS),
                               .limit = MAX_RULES,
                               .optional = true,
                               .check = check_tech};

static const Field BUILDING_FIELDS[] = {
    ABOUT_FIELDS(BuildingRule),
    FIELD(BuildingRule, cost, NUMBER(1, 1000000), REQUIRED, "Production to build it."),
    FIELD(BuildingRule, upkeep, NUMBER(0, 1000), "0", "Gold each turn."),
    FIELD_AS("requires", BuildingRule, tech, UNSET, "The tech that it needs.", ID(KIND_TECH)),
    FIELD(BuildingRule, needs, ID(KIND_BUILDING), UNSET, "A building that its city needs first."),
    FIELD(BuildingRule, coastal, FLAG, "no", "Only a city by the sea can build it."),
    FIELD(BuildingRule, unique, FLAG, "no", "A realm can have only one, and cannot rush it."),
    FIELD(BuildingRule, towers, NUMBER(0, MAX_TOWERS), "0",
          "Watchtowers that the realm must hold while it is built, or all if the map has fewer. "
          "The work on such a building is kept apart, so nothing stored or given hurries it."),
    FIELD(BuildingRule, effects, EFFECTS, UNSET,
          "What it does: city effects in its own city, others for the whole realm."),
    FIELD(BuildingRule, formerly, TEXTS(MAX_ID_BYTES), UNSET,
          "The ids of buildings that were merged into it. A file that names one is told so."),
};

const SectionKind BUILDING_KIND = {"building", "Something that a city builds once.",
                                   KIND_OF(BuildingRule, buildings, BUILDING_FIELDS),
                                   .limit = MAX_RULES, .optional = true};

static const Field PEOPLE_FIELDS[] = {
    ABOUT_FIELDS(PeopleRule),
    FIELD(PeopleRule, realms, TEXTS(MAX_ID_BYTES - 4), UNSET,
          "Names for its realms; by default its own."),
    FIELD(PeopleRule, cities, TEXTS(MAX_NAME_BYTES - 12), UNSET,
          "Names for its cities, in order of founding."),
    FIELD(PeopleRule, techs, IDS(KIND_TECH), UNSET, "Techs known from the start."),
    FIELD(PeopleRule, units, ID_SERIES(KIND_UNIT), UNSET,
          "Pieces that it begins a generated game with, besides those of [start]."),
    FIELD(PeopleRule, buildings, IDS(KIND_BUILDING), UNSET,
          "The same for its capital's buildings."),
    FIELD(PeopleRule, gold, NUMBER(0, 100000), "0", "The same for gold."),
    FIELD(PeopleRule, iron_gear, NUMBER(0, 1000), "0", "The same for iron gear."),
    FIELD(PeopleRule, family, ID(KIND_FAMILY), UNSET, "The relics that its drafts lean toward."),
    FIELD(PeopleRule, effects, EFFECTS, UNSET, "What sets it apart, besides its triggers."),
};

const SectionKind PEOPLE_KIND = {"people", "A people that a civilization can be.",
                                 KIND_OF(PeopleRule, peoples, PEOPLE_FIELDS), .limit = MAX_RULES};
