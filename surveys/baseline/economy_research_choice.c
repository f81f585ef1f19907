#include "economy_research_choice.h"

#include "base/memory.h"
#include "economy_beacon_planning.h"
#include "economy_build_choice.h"

/* An ordinary goal is given up if it needs more unknown techs than this, itself included. */
enum { LOOK_AHEAD = 4, LONGEST_PLAN = 64 };

/* A goal, and every unknown tech that it requires. */
typedef struct {
    TechId techs[LONGEST_PLAN];
    int32_t count;
    int64_t cost;
} Course;

static bool course_has(const Course *course, TechId tech)
{
    for (int32_t i = 0; i < course->count; i++)
        if (course->techs[i] == tech)
            return true;
    return false;
}

/* False if it is longer than `limit`. */
static bool plot_course(const Outlook *outlook, TechId goal, int32_t limit, Course *course)
{
    course->techs[0] = goal;
    course->count = 1;
    course->cost = 0;
    for (int32_t i = 0; i < course->count; i++) {
        course->cost += tech_cost(outlook->world, course->techs[i]);
        EACH_ID (earlier, outlook->rules->techs.items[course->techs[i]].needs) {
            if (civ_knows(outlook->civ, earlier) || course_has(course, earlier))
                continue;
            if (course->count == limit)
                return false;
            course->techs[course->count++] = earlier;
        }
    }
    return true;
}

static int32_t coastal_cities(const Outlook *outlook)
{
    int32_t count = 0;
    EACH_ID (city, outlook->civ->facts.cities)
        count += hex_is_coastal(outlook->world, city_of(outlook->world, city)->hex);
    return count;
}

/* For a building whose worth depends on the resources around each city. */
static Worth worth_wherever_useful(const Outlook *outlook, const BuildingRule *building)
{
    Worth worth = 0;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(outlook->world, id);
        add_saturating(&worth, most(0, old_appraise_building(outlook, city, building).total));
    }
    return worth;
}

/* Judged in one city. It must still be built, so each other city counts for only a part. A gap in
 * the gear chain is closed just once. */
static Worth building_unlock_worth(const Outlook *outlook, const City *city,
                                   const BuildingRule *building)
{
    if (is_beacon(building))
        return 0;
    if (building->effects.kinds & effect_bit(EFFECT_EXTRACTION))
        return worth_wherever_useful(outlook, building);
    int32_t cities = building->coastal ? coastal_cities(outlook) : outlook->civ->facts.cities.count;
    Appraisal appraisal = old_appraise_building(outlook, city, building);
    bool once =
        building->unique || (appraisal.chief && (appraisal.chief->kind == EFFECT_IRON_WORK ||
                                                 appraisal.chief->kind == EFFECT_LEATHER_WORK));
    if (cities == 0 || appraisal.total <= 0)
        return 0;
    return percent_of(appraisal.total, once ? 100 : 50 + 30 * cities);
}

static Worth built_unit_worth(const Outlook *outlook, const UnitRule *unit)
{
    int32_t known = 0;
    EACH (const UnitRule, other, outlook->rules->units)
        if (other->type == unit->type && other->role == ROLE_SOLDIER &&
            civ_knows_unit(outlook->civ, other))
            known = most(known, other->strength);
    if (known == 0)
        return old_plan_of_group(outlook, unit->type).worth;
    return old_strength_worth(outlook, outlook->soldiers[unit->type],
                              most(0, unit->strength * 100 / known - 100));
}

static int32_t best_strength(const Outlook *outlook, TypeId type, Gear gear)
{
    UnitId best = outlook->civ->facts.best[type][gear];
    return best == NONE ? 0 : outlook->rules->units.items[best].strength;
}

static Worth equipped_unit_worth(const Outlook *outlook, const UnitRule *unit)
{
    const GearNeed *need = &outlook->gear[unit->gear];
    const GearNeed *other = &outlook->gear[GEAR_COUNT - 1 - unit->gear];
    Centi flow = least(need->wanted, need->lasting) + need->chain.trickle;
    Centi all = flow + least(other->wanted, other->lasting) + other->chain.trickle;
    int32_t share = (int32_t)((int64_t)flow * 100 / most(1, all));
    bool mountless =
        outlook->rules->types.items[unit->type].needs_horses && !outlook->horses_at_home;
    int32_t known = best_strength(outlook, unit->type, unit->gear);
    int32_t known_other = best_strength(outlook, unit->type, GEAR_COUNT - 1 - unit->gear);
    if (known == 0 && known_other == 0) {
        Worth worth = outlook->named[unit->type] > 0 ? outlook->weights->named_type
                                                     : outlook->weights->new_type;
        return mountless ? worth / 4 : worth;
    }
    int32_t soldiers =
        most(outlook->soldiers[unit->type], mountless ? 0 : old_planned_army(outlook) / 4);
    int32_t gain = unit->strength * 100 / (known > 0 ? known : known_other) - 100;
    return old_strength_worth(outlook, percent_of(soldiers, share), most(0, gain));
}

static Worth unit_unlock_worth(const Outlook *outlook, const UnitRule *unit)
{
    if (unit->people != NONE && unit->people != outlook->civ->people)
        return 0;
    if (unit->role == ROLE_SETTLER || unit->role == ROLE_WORKER)
        return unit->role == ROLE_SETTLER ? outlook->weights->settler : outlook->weights->worker;
    if (unit->role != ROLE_SOLDIER)
        return 0;
    return unit->gear == GEAR_NONE ? built_unit_worth(outlook, unit)
                                   : equipped_unit_worth(outlook, unit);
}

static Worth improvement_unlock_worth(const Outlook *outlook, const ImprovementRule *improvement)
{
    const World *world = outlook->world;
    Worth worth = 0;
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *city = city_of(world, id);
        EACH_ID (hex, city->facts.worked) {
            const Tile *tile = tile_at(world, hex);
            if (tile->improvement == NONE && old_improvement_suits(improvement, *tile))
                add_saturating(&worth, old_price_of(outlook, improvement->yields));
        }
        EACH_ID (hex, city->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            Gear gear = gear_of_supply(tile_supply(outlook->rules, tile));
            if (tile.improvement != NONE || !id_list_has(&improvement->resources, tile.resource))
                continue;
            add_saturating(&worth, gear == GEAR_NONE
                                       ? outlook->lacks_horses * outlook->weights->horses
                                       : old_gear_worth(outlook, gear, improvement->extraction,
                                                        old_extraction_gap(&outlook->gear[gear])));
        }
    }
    return worth;
}

/* By TechId, for those that are unknown: its effects, and all that it unlocks. */
static Worth *tech_worths(const Outlook *outlook)
{
    const Rules *rules = outlook->rules;
    const Civ *civ = outlook->civ;
    const City *city = old_busiest_city(outlook);
    Worth *worths = NEW(Worth, rules->techs.count);
    for (TechId id = 0; id < rules->techs.count; id++)
        if (!civ_knows(civ, id))
            worths[id] = old_appraise_effects(outlook, NULL, &rules->techs.items[id].effects).total;
    EACH (const BuildingRule, building, rules->buildings)
        if (city && !civ_knows(civ, building->tech))
            add_saturating(&worths[building->tech], building_unlock_worth(outlook, city, building));
    EACH (const UnitRule, unit, rules->units)
        if (!civ_knows(civ, unit->tech))
            add_saturating(&worths[unit->tech], unit_unlock_worth(outlook, unit));
    EACH (const ImprovementRule, improvement, rules->improvements)
        if (!civ_knows(civ, improvement->tech) && !improvement->great)
            add_saturating(&worths[improvement->tech],
                           improvement_unlock_worth(outlook, improvement));
    return worths;
}

/* If a Beacon could still win, every tech on the way gets a share of its worth, by its cost. */
static void add_beacon_worth(const Outlook *outlook, BuildingId id, Worth *worths)
{
    const World *world = outlook->world;
    TechId tech = outlook->rules->buildings.items[id].tech;
    const City *city = old_busiest_city(outlook);
    Course course;
    if (!city || civ_knows(outlook->civ, tech) ||
        !plot_course(outlook, tech, LONGEST_PLAN, &course))
        return;
    int32_t science =
        percent_of(civ_income(world, outlook->civ, SCIENCE), outlook->weights->beacon_hope);
    if (!old_beacon_is_in_time(outlook, city, id,
                               saturate((course.cost - outlook->civ->science) / most(1, science))))
        return;
    int64_t worth = percent_of(outlook->weights->worths[EFFECT_BEACON],
                               outlook->warlord ? outlook->warlord->science : 100);
    for (int32_t i = 0; i < course.count; i++)
        add_saturating(&worths[course.techs[i]],
                       saturate(worth * tech_cost(world, course.techs[i]) / course.cost));
}

static TechId best_goal(const Outlook *outlook)
{
    const Rules *rules = outlook->rules;
    Worth *worths = tech_worths(outlook);
    for (BuildingId id = 0; id < rules->buildings.count; id++)
        if (is_beacon(&rules->buildings.items[id]))
            add_beacon_worth(outlook, id, worths);
    TechId best = NONE;
    int64_t best_score = INT64_MIN;
    for (TechId goal = 0; goal < rules->techs.count; goal++) {
        Course course;
        if (civ_knows(outlook->civ, goal) || !plot_course(outlook, goal, LOOK_AHEAD, &course))
            continue;
        int64_t worth = 1;
        for (int32_t i = 0; i < course.count; i++)
            worth += old_to_taste(outlook, KIND_TECH, course.techs[i], worths[course.techs[i]]);
        int64_t score = worth * 100000 / course.cost;
        if (score > best_score) {
            best_score = score;
            best = goal;
        }
    }
    free(worths);
    return best;
}

/* A young realm that chased a distant tech would have nothing to build meanwhile. */
static bool is_within_reach(const Outlook *outlook, TechId tech)
{
    Course course;
    int64_t science = civ_income(outlook->world, outlook->civ, SCIENCE);
    int32_t turns = paced(outlook->world, outlook->weights->foresight);
    return plot_course(outlook, tech, LONGEST_PLAN, &course) &&
           course.cost <= outlook->civ->science + science * turns;
}

TechId old_next_tech(const Outlook *outlook)
{
    if (outlook->warlord)
        EACH_ID (tech, outlook->warlord->techs)
            if (!civ_knows(outlook->civ, tech) && is_within_reach(outlook, tech))
                return tech_toward(outlook->rules, outlook->civ, tech);
    return tech_toward(outlook->rules, outlook->civ, best_goal(outlook));
}
