#include "rules/rules.h"

#define WEIGHT(member, value, help) FIELD_AS(#member, AutobuildRules, member, REQUIRED, help, value)
#define A_WORTH NUMBER(0, 100000)

#define WORTH(word, kind, help)                                                                    \
    FIELD_AS("worth_" #word, AutobuildRules, worths[EFFECT_##kind], REQUIRED, help,                \
             NUMBER(-100000, 100000))
#define CITY_WORTH(word, kind) WORTH(word, kind, "The worth of a point of this effect in one city.")
#define GEAR_WORTH(word, kind) WORTH(word, kind, "The worth of a gear a turn that the realm lacks.")
#define REALM_WORTH(word, kind) WORTH(word, kind, "The worth of a point of this effect to a realm.")
#define ARMY_WORTH(word, kind)                                                                     \
    WORTH(word, kind, "The worth of a point of this effect on ten soldiers.")

static const Field AUTOBUILD_FIELDS[] = {
    WEIGHT(review, TURNS(1, 1000), "How often it thinks again about what it has already decided."),
    WEIGHT(horizon, TURNS(1, 1000), "How far ahead it counts what something brings in."),
    WEIGHT(taste, PERCENT(0, 100),
           "How far a realm's own liking moves the worth of a building, tech or relic."),
    WEIGHT(loyalty, PERCENT(100, 1000),
           "How good a new build must be to displace the one under way."),
    WEIGHT(patience, TURNS(1, 100), "How long a piece waits on a blocked way before it gives up."),
    WEIGHT(shun_turns, TURNS(1, 1000), "How long it then keeps away from that target."),

    WEIGHT(gear_margin, PERCENT(1, 1000),
           "The output that it builds for, as a share of its equip rates."),
    WEIGHT(foresight, TURNS(0, 1000),
           "A deposit with less than this left is replaced, and a warlord's tech that is further "
           "off waits."),
    WEIGHT(spare_gear, PERCENT(0, 100),
           "The worth of gear beyond its rates, against gear that it lacks."),
    WEIGHT(gear_pile, NUMBER(1, 100000),
           "With this much gear in stock, a human seat quickens its rates."),
    WEIGHT(quickest, PERCENT(100, 1000), "The most that it quickens them to; 100% never does."),
    WEIGHT(first_barracks, A_WORTH, "The worth of a barracks to a realm with none."),
    WEIGHT(horses, A_WORTH, "The worth of its first horses, when its posts or attacks need them."),

    WEIGHT(reserve, NUMBER(0, 100000), "Gold that it spends only in an emergency."),
    WEIGHT(thrift_turns, TURNS(1, 1000), "It economises when its gold would last less than this."),
    WEIGHT(safe_profit, NUMBER(1, 1000), "Below this profit a turn, gold grows dearer."),
    WEIGHT(poor_gold, PERCENT(100, 2000), "How dear gold is at worst."),

    WEIGHT(threat, PERCENT(100, 5000), "Scales the worth of defences in a city that was attacked."),
    WEIGHT(threat_turns, TURNS(0, 1000), "For how long after the attack."),
    WEIGHT(slowest_build, TURNS(1, 1000),
           "A city leaves to a faster one any piece that takes longer."),
    WEIGHT(beacon_hope, PERCENT(0, 1000),
           "The science that it expects on the way to a Beacon, against what it makes now."),
    WEIGHT(settler, A_WORTH, "The worth of a settler, while there is a site for it."),
    WEIGHT(worker, A_WORTH, "The worth of a worker, while there is work. The first counts triple."),
    WEIGHT(scout, A_WORTH, "The worth of a scout, to a young realm with none."),
    WEIGHT(engine, A_WORTH, "The worth of a land group built in a city, such as a siege engine."),
    WEIGHT(ship, A_WORTH, "The worth of a ship, when enemies lie over water."),
    WEIGHT(named_type, A_WORTH,
           "The worth of a type of group that a post or an attack is waiting for."),
    WEIGHT(new_type, A_WORTH, "The worth of learning to raise any other type."),
    WEIGHT(workers_per_city, CENTI(0, 1000), "The most workers that it keeps."),
    WEIGHT(soldiers_per_engine, NUMBER(1, 10000),
           "It keeps one siege engine for so many soldiers."),
    WEIGHT(ships, NUMBER(0, 100), "Ships that it keeps unasked, when enemies lie over water."),

    WEIGHT(hexes_per_city, NUMBER(1, 100000),
           "It wants a city for so many hexes of its share of the map."),
    WEIGHT(turns_per_city, TURNS(1, MAX_TURNS),
           "It wants one more city each time so many turns have passed."),
    WEIGHT(settle_range, NUMBER(1, 20), "The furthest that a new city lies from an old one."),
    WEIGHT(settle_turns, TURNS(1, 50),
           "The longest walk that a settler plans, if it has a choice."),
    WEIGHT(last_settling, TURNS(0, 1000), "It builds no settler this near the end of the game."),
    WEIGHT(escort_range, NUMBER(0, 20), "How far off a settler finds its escort."),
    WEIGHT(escort_wait, TURNS(0, 100), "How long a settler waits for one before it goes alone."),
    WEIGHT(site_iron, A_WORTH,
           "Added to a site for each iron deposit; double when it is short of iron, and triple "
           "when its equip rates suffer for that."),
    WEIGHT(site_hides, A_WORTH, "The same for hides."),
    WEIGHT(site_horses, A_WORTH, "The same for horses."),
    WEIGHT(site_coast, A_WORTH, "Added to a site by the sea."),
    WEIGHT(site_distance, A_WORTH,
           "Taken from a site for each hex of distance from its nearest city."),
    WEIGHT(site_enemy, A_WORTH,
           "Taken from a site for each hex by which an enemy city is nearer than settle_range."),
    WEIGHT(site_camp, A_WORTH,
           "Taken from a site beside a camp, and in part from one two hexes off."),
    WEIGHT(site_least, A_WORTH, "No settler is built for a site worth less."),

    WEIGHT(unworked, PERCENT(0, 100), "The worth of improving a hex that no citizen works yet."),
    WEIGHT(road, A_WORTH,
           "The worth of a hex of road between two cities, and as much again for each road or city "
           "that it touches."),
    WEIGHT(road_range, NUMBER(0, 50), "Cities further apart get no road."),
    WEIGHT(fort, A_WORTH, "The worth of each percent of defence from an improvement."),
    WEIGHT(scout_range, NUMBER(1, 100), "How far off a scout looks for something to explore."),
    WEIGHT(last_scout, TURNS(0, MAX_TURNS),
           "After this it builds scouts only to find what its army lacks."),

    CITY_WORTH(food, FOOD),
    CITY_WORTH(production, PRODUCTION),
    CITY_WORTH(gold, GOLD),
    CITY_WORTH(science, SCIENCE),
    CITY_WORTH(borders, BORDERS),
    CITY_WORTH(great_points, GREAT_POINTS),
    CITY_WORTH(city_strength, CITY_STRENGTH),
    CITY_WORTH(city_health, CITY_HEALTH),
    CITY_WORTH(city_range, CITY_RANGE),
    CITY_WORTH(start_experience, START_EXPERIENCE),

    GEAR_WORTH(iron_work, IRON_WORK),
    GEAR_WORTH(leather_work, LEATHER_WORK),

    REALM_WORTH(equip, EQUIP),
    REALM_WORTH(beacon, BEACON),
    REALM_WORTH(embark, EMBARK),
    REALM_WORTH(iron_thrift, IRON_THRIFT),
    REALM_WORTH(free_groups, FREE_GROUPS),
    REALM_WORTH(rush_cost, RUSH_COST),
    REALM_WORTH(upgrade_cost, UPGRADE_COST),
    REALM_WORTH(work_speed, WORK_SPEED),
    REALM_WORTH(new_city_size, NEW_CITY_SIZE),
    REALM_WORTH(equip_time, EQUIP_TIME),
    REALM_WORTH(attack_delay, ATTACK_DELAY),
    REALM_WORTH(wave_size, WAVE_SIZE),

    ARMY_WORTH(strength, STRENGTH),
    ARMY_WORTH(attack, ATTACK),
    ARMY_WORTH(defence, DEFENCE),
    ARMY_WORTH(against, AGAINST),
    ARMY_WORTH(against_barbarians, AGAINST_BARBARIANS),
    ARMY_WORTH(against_cities, AGAINST_CITIES),
    ARMY_WORTH(cover, COVER),
    ARMY_WORTH(melee_defence, MELEE_DEFENCE),
    ARMY_WORTH(terrain_strength, TERRAIN_STRENGTH),
    ARMY_WORTH(home_strength, HOME_STRENGTH),
    ARMY_WORTH(flanking, FLANKING),
    ARMY_WORTH(moves, MOVES),
    ARMY_WORTH(sight, SIGHT),
    ARMY_WORTH(range, RANGE),
    ARMY_WORTH(soldiers, SOLDIERS),
    ARMY_WORTH(heal, HEAL),
    ARMY_WORTH(march, MARCH),
    ARMY_WORTH(hit_and_run, HIT_AND_RUN),
    ARMY_WORTH(pathfinder, PATHFINDER),
    ARMY_WORTH(ignore_zones, IGNORE_ZONES),
    ARMY_WORTH(experience, EXPERIENCE),
    ARMY_WORTH(loot, LOOT),
    ARMY_WORTH(kill_gold, KILL_GOLD),
    ARMY_WORTH(kill_science, KILL_SCIENCE),
    ARMY_WORTH(kill_gear, KILL_GEAR),
    ARMY_WORTH(kill_heal, KILL_HEAL),
};

const Kind AUTOBUILD_KIND = {"autobuild", "How the AI runs a realm.",
                             KIND_OF(AutobuildRules, autobuild, AUTOBUILD_FIELDS)};
