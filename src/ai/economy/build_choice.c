#include "ai/economy/build_choice.h"

#include "ai/economy/city_sites.h"
#include "ai/economy/job_values.h"
#include "ai/economy/wonder_planning.h"

static bool has_idle_worker(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    EACH (const PieceErrand, errand, forecast->mind->errands)
        if (errand->target == NONE && errand->resume > 0 && piece_exists(world, errand->piece) &&
            unit_of(world, piece_of(world, errand->piece))->role == ROLE_WORKER)
            return true;
    return false;
}

static Worth worker_worth(const NeedsForecast *forecast, const City *city)
{
    const AutobuildRules *weights = forecast->weights;
    int32_t workers = forecast->roles[ROLE_WORKER];
    if (workers * 100 >= percent_of(forecast->civ->facts.cities.count * weights->workers_per_city,
                                    forecast->skill->labour) ||
        (workers > 0 && city_is_threatened(forecast, city)) || has_idle_worker(forecast) ||
        jobs_waiting(forecast) <= workers * weights->jobs_per_worker)
        return 0;
    return weights->worker * (workers == 0 ? 3 : 1);
}

static bool enemy_is_at_the_gates(const NeedsForecast *forecast, const City *city)
{
    const World *world = forecast->world;
    EACH_WITHIN (hex, world->grid, city->hex, forecast->weights->gates) {
        const Piece *group = group_at(world, hex);
        if (group && unit_of(world, group)->role == ROLE_SOLDIER &&
            may_attack(world, group->civ, forecast->id))
            return true;
    }
    return false;
}

static Worth settler_worth(const NeedsForecast *forecast, const City *city, const UnitRule *unit)
{
    const AutobuildRules *weights = forecast->weights;
    const CitySite *site = &forecast->homestead;
    if (site->worth < most(1, weights->site_least) || city->size <= unit->citizens ||
        distance(forecast->world, city->hex, site->hex) > weights->settle_range * 3 / 2 ||
        !could_use_settler(forecast) || city_is_threatened(forecast, city) ||
        enemy_is_at_the_gates(forecast, city))
        return 0;
    bool room =
        forecast->civ->facts.cities.count + forecast->roles[ROLE_SETTLER] < cities_wanted(forecast);
    return weights->settler * (room + site->supplies);
}

/* Beyond those that its skill keeps, an older realm needs one only to look for what its army lacks.
 */
static Worth scout_worth(const NeedsForecast *forecast, const City *city)
{
    bool young = forecast->world->turn < paced(forecast->world, forecast->weights->last_scout);
    bool searching = needs_outside_supply(forecast) && could_use_settler(forecast) &&
                     !forecast->homestead.supplies;
    int32_t wanted = most(forecast->skill->scouts, young || searching);
    return forecast->roles[ROLE_SCOUT] < wanted && !city_is_threatened(forecast, city)
               ? forecast->weights->scout
               : 0;
}

BuildOption rate_group_build(const NeedsForecast *forecast, TypeId type)
{
    const AutobuildRules *weights = forecast->weights;
    int32_t has = forecast->groups[type];
    if (has < forecast->named[type])
        return (BuildOption){.worth = weights->named_type, .reason = REASON_SCRIPT};
    if (!forecast->rules->types.items[type].naval)
        return (BuildOption){
            .worth = has < forecast->army / weights->soldiers_per_engine ? weights->engine : 0,
            .reason = REASON_SIEGE};
    bool useful = has < weights->ships && enemies_are_overseas(forecast);
    return (BuildOption){.worth = useful ? weights->ship : 0, .reason = REASON_SEA};
}

static bool is_outclassed(const NeedsForecast *forecast, const UnitRule *unit)
{
    const UnitRule *best = forecast->strongest_built[unit->type];
    return best && unit_outranks(best, unit);
}

static BuildOption rate_unit(const NeedsForecast *forecast, const City *city, const UnitRule *unit)
{
    switch (unit->role) {
    case ROLE_WORKER:
        return (BuildOption){.worth = worker_worth(forecast, city), .reason = REASON_WORK};
    case ROLE_SETTLER:
        return (BuildOption){.worth = settler_worth(forecast, city, unit), .reason = REASON_SETTLE};
    case ROLE_SCOUT:
        return (BuildOption){.worth = scout_worth(forecast, city), .reason = REASON_EXPLORE};
    case ROLE_SOLDIER: {
        BuildOption option = rate_group_build(forecast, unit->type);
        if (option.worth > 0)
            option.worth = is_outclassed(forecast, unit)
                               ? 0
                               : option.worth - unit->upkeep * forecast->prices[GOLD];
        return option;
    }
    default:
        return (BuildOption){.reason = REASON_NOTHING_BETTER};
    }
}

/* A building that opens the way to a better one has a share in that one's worth. */
static void add_unlocked_building_worth(const NeedsForecast *forecast, const City *city,
                                        BuildingId id, BuildOption *option)
{
    Worth own = option->worth;
    const BuildingRule *buildings = forecast->rules->buildings.items;
    for (BuildingId at = buildings[id].first_follower; at != NONE;
         at = buildings[at].next_follower) {
        const BuildingRule *next = &buildings[at];
        if (!civ_knows(forecast->civ, next->tech) || next->stage_of != NONE)
            continue;
        EffectsWorth appraisal = appraise_building(forecast, city, next);
        if (own + appraisal.total / 3 <= option->worth)
            continue;
        option->worth = own + appraisal.total / 3;
        option->effect = option->effect ? option->effect : appraisal.chief;
    }
}

/* Whatever else it gives. */
static bool makes_only_unused_gear(const NeedsForecast *forecast, const BuildingRule *building)
{
    bool workshop = false;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        if (!(building->effects.kinds & effect_bit(workshop_effect(gear))))
            continue;
        if (builds_for(forecast, gear))
            return false;
        workshop = true;
    }
    return workshop;
}

static bool should_raise_wonder(const NeedsForecast *forecast, const City *city, BuildingId wonder)
{
    return winning_wonder(forecast->world) != NONE && wonder_is_in_time(forecast, city, wonder) &&
           (is_raising_a_wonder(forecast->world, city) ||
            city == best_city_for_wonder(forecast, wonder));
}

static BuildOption rate_building(const NeedsForecast *forecast, const City *city, BuildingId id)
{
    const BuildingRule *building = &forecast->rules->buildings.items[id];
    if ((building->unique && other_city_building(forecast->world, city, id)) ||
        makes_only_unused_gear(forecast, building))
        return (BuildOption){.reason = REASON_EFFECT};
    /* Each stage of a wonder that could win is worth the whole. */
    if (building->stage_of != NONE && should_raise_wonder(forecast, city, building->stage_of))
        building = &forecast->rules->buildings.items[building->stage_of];
    else if (is_wonder(building))
        return (BuildOption){.reason = REASON_EFFECT};
    EffectsWorth appraisal = appraise_building(forecast, city, building);
    BuildOption option = {
        .worth = appraisal.total, .reason = REASON_EFFECT, .effect = appraisal.chief};
    add_unlocked_building_worth(forecast, city, id, &option);
    option.worth =
        option.effect ? vary_worth_by_seed(forecast, KIND_BUILDING, id, option.worth) : 0;
    return option;
}

static BuildOption rate_gold_or_science(const NeedsForecast *forecast)
{
    bool gold = is_going_broke(forecast) || forecast->prices[GOLD] >= forecast->prices[SCIENCE];
    return (BuildOption){build_yield(gold ? BUILD_GOLD : BUILD_SCIENCE),
                         .reason = is_going_broke(forecast) ? REASON_DEBT : REASON_NOTHING_BETTER};
}

/* Worth for each hundred of production, if the thing pays for itself before the horizon. */
static int32_t worth_per_cost(const NeedsForecast *forecast, const City *city,
                              const BuildOption *option)
{
    const World *world = forecast->world;
    int32_t turns = build_turns(world, city, option->build),
            cost = build_cost(world, option->build);
    if (turns == NONE)
        return 0;
    if (option->build.kind == BUILD_UNIT &&
        turns > paced(world, forecast->weights->slowest_build) &&
        city->facts.yields.of[PRODUCTION] <
            most_productive_city(forecast)->facts.yields.of[PRODUCTION])
        return 0;
    Worth forgone = percent_of(most(forecast->prices[GOLD], forecast->prices[SCIENCE]),
                               forecast->rules->economy.conversion);
    /* What a hoard of gold could rush costs the city nothing. */
    int32_t spare = forecast->civ->gold - forecast->weights->hoard;
    bool affordable =
        spare > percent_of(cost, forecast->rules->economy.rush_cost) && forecast->turns_left > 0;
    if (!affordable && (int64_t)option->worth * payback_turns(forecast, turns) <=
                           (int64_t)forgone * (cost - build_progress(world, city, option->build)))
        return 0;
    return most(1, saturate((int64_t)option->worth * 100 / cost));
}

BuildOption rate_build(const NeedsForecast *forecast, const City *city, Build build)
{
    if (build.kind != BUILD_UNIT && build.kind != BUILD_BUILDING)
        return (BuildOption){build, .reason = REASON_NOTHING_BETTER};
    BuildOption option = build.kind == BUILD_UNIT
                             ? rate_unit(forecast, city, &forecast->rules->units.items[build.unit])
                             : rate_building(forecast, city, build.building);
    option.build = build;
    option.score = option.worth > 0 ? worth_per_cost(forecast, city, &option) : 0;
    return option;
}

static void keep_better_build(const NeedsForecast *forecast, const City *city, Build build,
                              BuildOption *best)
{
    BuildOption option = rate_build(forecast, city, build);
    if (option.score > best->score && !check_build(forecast->world, city, build))
        *best = option;
}

/* In debt, only what brings gold or ends the game comes before making gold. */
static bool waits_for_solvency(const NeedsForecast *forecast, const City *city,
                               const BuildOption *option)
{
    if (!is_going_broke(forecast) || option->score == 0)
        return false;
    const Effect *effect = option->reason == REASON_EFFECT ? option->effect : NULL;
    if (effect && (effect->kind == EFFECT_WONDER || effect->kind == EFFECT_EQUIP))
        return false;
    if (effect && (effect->kind == EFFECT_GOLD || effect->kind == EFFECT_TRADE))
        return forecast->civ->gold < 0 &&
               build_turns(forecast->world, city, option->build) > forecast->weights->review;
    /* Cities turn to gold one by one, until the books balance. */
    int32_t others = civ_profit(forecast->world, forecast->civ) -
                     (city_income(forecast->world, city, GOLD) - city->facts.yields.of[GOLD]);
    return forecast->civ->gold + (int64_t)others * forecast->weights->thrift_turns < 0;
}

BuildOption best_build_option(const NeedsForecast *forecast, const City *city)
{
    const Rules *rules = forecast->rules;
    BuildOption best = rate_gold_or_science(forecast);
    for (BuildingId id = 0; id < rules->buildings.count; id++) {
        const BuildingRule *building = &rules->buildings.items[id];
        if (civ_knows(forecast->civ, building->tech) && !id_list_has(&city->buildings, id) &&
            (building->needs == NONE || id_list_has(&city->buildings, building->needs)))
            keep_better_build(forecast, city, build_building(id), &best);
    }
    for (UnitId id = 0; id < rules->units.count; id++)
        if (rules->units.items[id].cost != NONE &&
            civ_knows_unit(forecast->civ, &rules->units.items[id]))
            keep_better_build(forecast, city, build_unit(id), &best);
    return waits_for_solvency(forecast, city, &best) ? rate_gold_or_science(forecast) : best;
}
