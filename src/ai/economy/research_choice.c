#include "ai/economy/research_choice.h"

#include "ai/economy/build_choice.h"
#include "ai/economy/relic_values.h"
#include "ai/economy/research_path.h"
#include "ai/economy/wonder_planning.h"
#include "base/memory.h"

/* An ordinary goal is given up if it needs more unknown techs than this, itself included. */
enum { LOOK_AHEAD = 4 };

static int32_t coastal_cities(const NeedsForecast *forecast)
{
    int32_t count = 0;
    EACH_CITY_OF (city, forecast->world, forecast->civ)
        count += hex_is_coastal(forecast->world, city->hex);
    return count;
}

/* For a building whose worth depends on the resources around each city. */
static Worth worth_wherever_useful(const NeedsForecast *forecast, const BuildingRule *building)
{
    Worth worth = 0;
    EACH_CITY_OF (city, forecast->world, forecast->civ)
        add_saturating(&worth, most(0, appraise_building(forecast, city, building).total));
    return worth;
}

/* Judged in one city. The building must still be built, so each other city counts for only a part.
 * A gap in the gear chain is closed just once. */
static Worth building_unlock_worth(const NeedsForecast *forecast, const City *city,
                                   const BuildingRule *building)
{
    if (is_wonder(building))
        return 0;
    if (building->effects.kinds & effect_bit(EFFECT_EXTRACTION))
        return worth_wherever_useful(forecast, building);
    int32_t cities =
        building->coastal ? coastal_cities(forecast) : forecast->civ->facts.cities.count;
    EffectsWorth appraisal = appraise_building(forecast, city, building);
    bool once =
        building->unique || (appraisal.chief && (appraisal.chief->kind == EFFECT_IRON_WORK ||
                                                 appraisal.chief->kind == EFFECT_LEATHER_WORK));
    if (cities == 0 || appraisal.total <= 0)
        return 0;
    return percent_of(appraisal.total, once ? 100 : 50 + 30 * cities);
}

static Worth built_unit_worth(const NeedsForecast *forecast, const UnitRule *unit)
{
    int32_t known = 0;
    EACH (const UnitRule, other, forecast->rules->units)
        if (other->type == unit->type && other->role == ROLE_SOLDIER &&
            civ_knows_unit(forecast->civ, other))
            known = most(known, other->strength);
    if (known == 0)
        return rate_group_build(forecast, unit->type).worth;
    return strength_worth(forecast, forecast->soldiers[unit->type],
                          most(0, unit->strength * 100 / known - 100));
}

static int32_t best_strength(const NeedsForecast *forecast, TypeId type, Gear gear)
{
    UnitId best = forecast->civ->facts.best[type][gear];
    return best == NONE ? 0 : forecast->rules->units.items[best].strength;
}

static Worth equipped_unit_worth(const NeedsForecast *forecast, const UnitRule *unit)
{
    const GearNeed *need = &forecast->gear[unit->gear];
    const GearNeed *other = &forecast->gear[GEAR_COUNT - 1 - unit->gear];
    Centi flow = least(need->wanted, need->lasting) + need->chain.trickle;
    Centi all = flow + least(other->wanted, other->lasting) + other->chain.trickle;
    int32_t share = (int32_t)((int64_t)flow * 100 / most(1, all));
    bool mountless = forecast->rules->types.items[unit->type].needs_horses &&
                     !forecast->horses_at_home && !civ_has_horses(forecast->world, forecast->civ);
    int32_t known = best_strength(forecast, unit->type, unit->gear);
    int32_t known_other = best_strength(forecast, unit->type, GEAR_COUNT - 1 - unit->gear);
    if (known == 0 && known_other == 0) {
        Worth worth = forecast->named[unit->type] > 0 ? forecast->weights->named_type
                                                      : forecast->weights->new_type;
        return mountless ? worth / 4 : worth;
    }
    int32_t soldiers =
        most(forecast->soldiers[unit->type], mountless ? 0 : planned_army_size(forecast) / 4);
    int32_t gain = unit->strength * 100 / (known > 0 ? known : known_other) - 100;
    return strength_worth(forecast, percent_of(soldiers, share), most(0, gain));
}

static Worth unit_unlock_worth(const NeedsForecast *forecast, const UnitRule *unit)
{
    if (unit->people != NONE && unit->people != forecast->civ->people)
        return 0;
    if (unit->role == ROLE_SETTLER || unit->role == ROLE_WORKER)
        return unit->role == ROLE_SETTLER ? forecast->weights->settler : forecast->weights->worker;
    if (unit->role != ROLE_SOLDIER)
        return 0;
    return unit->gear == GEAR_NONE ? built_unit_worth(forecast, unit)
                                   : saturate((int64_t)equipped_unit_worth(forecast, unit) *
                                              recruit_share(forecast, unit->type));
}

static Worth improvement_unlock_worth(const NeedsForecast *forecast,
                                      const ImprovementRule *improvement)
{
    const World *world = forecast->world;
    Worth worth = 0;
    EACH_CITY_OF (city, world, forecast->civ) {
        EACH_ID (hex, city->facts.worked) {
            const Tile *tile = tile_at(world, hex);
            if (tile->improvement == NONE && improvement_suits(improvement, *tile))
                add_saturating(&worth, worth_of_yields(forecast, improvement->yields));
        }
        EACH_ID (hex, city->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            Gear gear = gear_of_supply(tile_supply(forecast->rules, tile));
            if (tile.improvement != NONE || !id_list_has(&improvement->resources, tile.resource))
                continue;
            add_saturating(&worth, gear == GEAR_NONE
                                       ? forecast->lacks_horses * forecast->weights->horses
                                       : gear_worth(forecast, gear, improvement->extraction,
                                                    extraction_gap(&forecast->gear[gear])));
        }
    }
    return worth;
}

/* By TechId, for those that are unknown: its effects, and all that it unlocks. */
static Worth *tech_worths(const NeedsForecast *forecast)
{
    const Rules *rules = forecast->rules;
    const Civ *civ = forecast->civ;
    const City *city = most_productive_city(forecast);
    Worth *worths = NEW(Worth, rules->techs.count);
    for (TechId id = 0; id < rules->techs.count; id++)
        if (!civ_knows(civ, id))
            worths[id] = appraise_effects(forecast, NULL, &rules->techs.items[id].effects).total;
    EACH (const BuildingRule, building, rules->buildings)
        if (city && !civ_knows(civ, building->tech))
            add_saturating(&worths[building->tech],
                           building_unlock_worth(forecast, city, building));
    EACH (const UnitRule, unit, rules->units)
        if (!civ_knows(civ, unit->tech))
            add_saturating(&worths[unit->tech], unit_unlock_worth(forecast, unit));
    EACH (const ImprovementRule, improvement, rules->improvements)
        if (!civ_knows(civ, improvement->tech) && !improvement->great)
            add_saturating(&worths[improvement->tech],
                           improvement_unlock_worth(forecast, improvement));
    return worths;
}

/* If a wonder could still win, every tech on the way gets a share of its worth, by its cost. */
static void add_wonder_worth(const NeedsForecast *forecast, BuildingId id, Worth *worths)
{
    const World *world = forecast->world;
    TechId tech = forecast->rules->buildings.items[id].tech;
    const City *city = best_city_for_wonder(forecast, id);
    ResearchPath path;
    if (!city || civ_knows(forecast->civ, tech) ||
        !plan_research_path(forecast->world, forecast->civ, tech, LONGEST_RESEARCH_PATH, &path))
        return;
    if (!wonder_is_in_time(forecast, city, id))
        return;
    int64_t worth = percent_of(forecast->weights->worths[EFFECT_WONDER],
                               forecast->warlord ? forecast->warlord->science : 100);
    for (int32_t i = 0; i < path.count; i++)
        add_saturating(
            &worths[path.techs[i]],
            saturate(worth * tech_cost(world, path.techs[i], forecast->civ->techs.count + i) /
                     path.cost));
}

/* In a race, the techs on the way to the wonder. False if any tech will do. */
static bool plan_race_path(const NeedsForecast *forecast, ResearchPath *path)
{
    if (forecast->race.start == 0 || winning_wonder(forecast->world) == NONE)
        return false;
    TechId goal = forecast->rules->buildings.items[winning_wonder(forecast->world)].tech;
    return !civ_knows(forecast->civ, goal) &&
           plan_research_path(forecast->world, forecast->civ, goal, LONGEST_RESEARCH_PATH, path);
}

/* Of those on a path, or of all if that is NULL. */
static TechId best_research_goal(const NeedsForecast *forecast, const ResearchPath *among)
{
    const Rules *rules = forecast->rules;
    Worth *worths = tech_worths(forecast);
    BuildingId wonder = among ? NONE : winning_wonder(forecast->world);
    if (wonder != NONE)
        add_wonder_worth(forecast, wonder, worths);
    TechId best = NONE;
    int64_t best_score = INT64_MIN;
    for (TechId goal = 0; goal < rules->techs.count; goal++) {
        ResearchPath course;
        if (civ_knows(forecast->civ, goal) || (among && !research_path_has(among, goal)) ||
            !plan_research_path(forecast->world, forecast->civ, goal, LOOK_AHEAD, &course))
            continue;
        int64_t worth = 1;
        for (int32_t i = 0; i < course.count; i++)
            worth +=
                vary_worth_by_seed(forecast, KIND_TECH, course.techs[i], worths[course.techs[i]]);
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
static bool is_within_reach(const NeedsForecast *forecast, TechId tech)
{
    ResearchPath path;
    int64_t science = civ_income(forecast->world, forecast->civ, SCIENCE);
    int32_t turns = paced(forecast->world, forecast->weights->foresight);
    return plan_research_path(forecast->world, forecast->civ, tech, LONGEST_RESEARCH_PATH, &path) &&
           path.cost <= forecast->civ->science + science * turns;
}

TechId next_tech(const NeedsForecast *forecast)
{
    ResearchPath race;
    bool racing = plan_race_path(forecast, &race);
    if (forecast->warlord && !racing)
        EACH_ID (tech, forecast->warlord->techs)
            if (!civ_knows(forecast->civ, tech) && is_within_reach(forecast, tech))
                return tech_toward(forecast->rules, forecast->civ, tech);
    return tech_toward(forecast->rules, forecast->civ,
                       best_research_goal(forecast, racing ? &race : NULL));
}
