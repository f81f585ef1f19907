#include "economy_build_choice.h"

#include "economy_beacon_planning.h"
#include "economy_city_sites.h"
#include "economy_job_values.h"

static bool has_idle_worker(const Outlook *outlook)
{
    const World *world = outlook->world;
    EACH (const Errand, errand, outlook->mind->errands)
        if (errand->target == NONE && errand->resume > 0 && piece_exists(world, errand->piece) &&
            unit_of(world, piece_of(world, errand->piece))->role == ROLE_WORKER)
            return true;
    return false;
}

static Worth worker_worth(const Outlook *outlook)
{
    const OldAutobuildRules *weights = outlook->weights;
    int32_t workers = outlook->roles[ROLE_WORKER];
    if (workers * 100 >= outlook->civ->facts.cities.count * weights->workers_per_city ||
        has_idle_worker(outlook) || old_jobs_waiting(outlook) <= workers * weights->jobs_per_worker)
        return 0;
    return weights->worker * (workers == 0 ? 3 : 1);
}

static bool enemy_is_at_the_gates(const Outlook *outlook, const City *city)
{
    const World *world = outlook->world;
    EACH_WITHIN (hex, world->grid, city->hex, outlook->weights->gates) {
        const Piece *group = group_at(world, hex);
        if (group && unit_of(world, group)->role == ROLE_SOLDIER &&
            civ_sees(world, outlook->id, hex) && may_attack(world, group->civ, outlook->id))
            return true;
    }
    return false;
}

static Worth settler_worth(const Outlook *outlook, const City *city, const UnitRule *unit)
{
    const OldAutobuildRules *weights = outlook->weights;
    const Homestead *homestead = &outlook->homestead;
    if (homestead->worth < most(1, weights->site_least) || city->size <= unit->citizens ||
        distance(outlook->world, city->hex, homestead->hex) > weights->settle_range * 3 / 2 ||
        !old_could_use_settler(outlook) || enemy_is_at_the_gates(outlook, city))
        return 0;
    bool room = outlook->civ->facts.cities.count + outlook->roles[ROLE_SETTLER] <
                old_cities_wanted(outlook);
    return weights->settler * (room + homestead->supplies);
}

/* An older realm needs one only to look for what its army lacks. */
static Worth scout_worth(const Outlook *outlook, const City *city)
{
    if (outlook->roles[ROLE_SCOUT] > 0 || old_city_is_threatened(outlook, city))
        return 0;
    bool young = outlook->world->turn < paced(outlook->world, outlook->weights->last_scout);
    bool searching =
        old_is_starved(outlook) && old_could_use_settler(outlook) && !outlook->homestead.supplies;
    return young || searching ? outlook->weights->scout : 0;
}

Plan old_plan_of_group(const Outlook *outlook, TypeId type)
{
    const OldAutobuildRules *weights = outlook->weights;
    int32_t has = outlook->groups[type];
    if (has < outlook->named[type])
        return (Plan){.worth = weights->named_type, .motive = MOTIVE_SCRIPT};
    if (!outlook->rules->types.items[type].naval)
        return (Plan){.worth =
                          has < outlook->army / weights->soldiers_per_engine ? weights->engine : 0,
                      .motive = MOTIVE_SIEGE};
    bool useful = has < weights->ships && old_enemies_are_overseas(outlook);
    return (Plan){.worth = useful ? weights->ship : 0, .motive = MOTIVE_SEA};
}

static bool is_outclassed(const Outlook *outlook, const UnitRule *unit)
{
    EACH (const UnitRule, other, outlook->rules->units)
        if (other->type == unit->type && other->role == unit->role && other->cost != NONE &&
            civ_knows_unit(outlook->civ, other) && unit_outranks(other, unit))
            return true;
    return false;
}

static Plan plan_of_unit(const Outlook *outlook, const City *city, const UnitRule *unit)
{
    switch (unit->role) {
    case ROLE_WORKER:
        return (Plan){.worth = worker_worth(outlook), .motive = MOTIVE_WORK};
    case ROLE_SETTLER:
        return (Plan){.worth = settler_worth(outlook, city, unit), .motive = MOTIVE_SETTLE};
    case ROLE_SCOUT:
        return (Plan){.worth = scout_worth(outlook, city), .motive = MOTIVE_EXPLORE};
    case ROLE_SOLDIER: {
        Plan plan = old_plan_of_group(outlook, unit->type);
        if (plan.worth > 0)
            plan.worth = is_outclassed(outlook, unit)
                             ? 0
                             : plan.worth - unit->upkeep * outlook->prices[GOLD];
        return plan;
    }
    default:
        return (Plan){.motive = MOTIVE_NOTHING_BETTER};
    }
}

/* A building that opens the way to a better one has a share in that one's worth. */
static void add_follower(const Outlook *outlook, const City *city, BuildingId id, Plan *plan)
{
    Worth own = plan->worth;
    EACH (const BuildingRule, next, outlook->rules->buildings) {
        if (next->needs != id || !civ_knows(outlook->civ, next->tech))
            continue;
        Appraisal appraisal = old_appraise_building(outlook, city, next);
        if (own + appraisal.total / 3 <= plan->worth)
            continue;
        plan->worth = own + appraisal.total / 3;
        plan->effect = plan->effect ? plan->effect : appraisal.chief;
    }
}

static bool is_begun_elsewhere(const Outlook *outlook, const City *city, BuildingId building)
{
    EACH_ID (id, outlook->civ->facts.cities) {
        const City *other = city_of(outlook->world, id);
        if (other != city && other->queue.count > 0 && other->queue.items[0].building == building)
            return true;
    }
    return false;
}

static Plan plan_of_building(const Outlook *outlook, const City *city, BuildingId id)
{
    const BuildingRule *building = &outlook->rules->buildings.items[id];
    if (building->unique && is_begun_elsewhere(outlook, city, id))
        return (Plan){.motive = MOTIVE_EFFECT};
    Appraisal appraisal = old_appraise_building(outlook, city, building);
    Plan plan = {.worth = appraisal.total, .motive = MOTIVE_EFFECT, .effect = appraisal.chief};
    if (is_beacon(building) &&
        !(old_beacon_is_in_time(outlook, city, id, 0) &&
          (is_raising_a_beacon(outlook->world, city) || city == old_beacon_city(outlook, id))))
        return (Plan){.motive = MOTIVE_EFFECT};
    add_follower(outlook, city, id, &plan);
    plan.worth = plan.effect ? old_to_taste(outlook, KIND_BUILDING, id, plan.worth) : 0;
    return plan;
}

static Plan plan_of_yield(const Outlook *outlook)
{
    bool gold = old_is_going_broke(outlook) || outlook->prices[GOLD] >= outlook->prices[SCIENCE];
    return (Plan){build_yield(gold ? BUILD_GOLD : BUILD_SCIENCE),
                  .motive = old_is_going_broke(outlook) ? MOTIVE_DEBT : MOTIVE_NOTHING_BETTER};
}

/* Worth for each hundred of production, if the thing pays for itself before the horizon. */
static int32_t score_of(const Outlook *outlook, const City *city, const Plan *plan)
{
    const World *world = outlook->world;
    int32_t turns = build_turns(world, city, plan->build), cost = build_cost(world, plan->build);
    if (turns == NONE)
        return 0;
    if (plan->build.kind == BUILD_UNIT && turns > paced(world, outlook->weights->slowest_build) &&
        city->facts.yields.of[PRODUCTION] < old_busiest_city(outlook)->facts.yields.of[PRODUCTION])
        return 0;
    Worth forgone = percent_of(most(outlook->prices[GOLD], outlook->prices[SCIENCE]),
                               outlook->rules->economy.conversion);
    /* What a hoard of gold could rush costs the city nothing. */
    int32_t spare = outlook->civ->gold - outlook->weights->hoard;
    bool affordable =
        spare > percent_of(cost, outlook->rules->economy.rush_cost) && outlook->turns_left > 0;
    if (!affordable && (int64_t)plan->worth * old_paying_turns(outlook, turns) <=
                           (int64_t)forgone * (cost - city->production))
        return 0;
    return most(1, saturate((int64_t)plan->worth * 100 / cost));
}

Plan old_plan_of(const Outlook *outlook, const City *city, Build build)
{
    if (build.kind != BUILD_UNIT && build.kind != BUILD_BUILDING)
        return (Plan){build, .motive = MOTIVE_NOTHING_BETTER};
    Plan plan = build.kind == BUILD_UNIT
                    ? plan_of_unit(outlook, city, &outlook->rules->units.items[build.unit])
                    : plan_of_building(outlook, city, build.building);
    plan.build = build;
    plan.score = plan.worth > 0 ? score_of(outlook, city, &plan) : 0;
    return plan;
}

static void consider(const Outlook *outlook, const City *city, Build build, Plan *best)
{
    Plan plan = old_plan_of(outlook, city, build);
    if (plan.score > best->score && !check_build(outlook->world, city, build))
        *best = plan;
}

/* In debt, only what brings gold or ends the game comes before making gold. */
static bool waits_for_solvency(const Outlook *outlook, const City *city, const Plan *plan)
{
    if (!old_is_going_broke(outlook) || plan->score == 0)
        return false;
    const Effect *effect = plan->motive == MOTIVE_EFFECT ? plan->effect : NULL;
    if (effect && (effect->kind == EFFECT_BEACON || effect->kind == EFFECT_EQUIP))
        return false;
    if (effect && (effect->kind == EFFECT_GOLD || effect->kind == EFFECT_TRADE))
        return outlook->civ->gold < 0 &&
               build_turns(outlook->world, city, plan->build) > outlook->weights->review;
    /* Cities turn to gold one by one, until the books balance. */
    int32_t others = civ_profit(outlook->world, outlook->civ) -
                     (city_income(outlook->world, city, GOLD) - city->facts.yields.of[GOLD]);
    return outlook->civ->gold + (int64_t)others * outlook->weights->thrift_turns < 0;
}

Plan old_best_plan(const Outlook *outlook, const City *city)
{
    const Rules *rules = outlook->rules;
    Plan best = plan_of_yield(outlook);
    for (BuildingId id = 0; id < rules->buildings.count; id++) {
        const BuildingRule *building = &rules->buildings.items[id];
        if (civ_knows(outlook->civ, building->tech) && !id_list_has(&city->buildings, id) &&
            (building->needs == NONE || id_list_has(&city->buildings, building->needs)))
            consider(outlook, city, build_building(id), &best);
    }
    for (UnitId id = 0; id < rules->units.count; id++)
        if (rules->units.items[id].cost != NONE &&
            civ_knows_unit(outlook->civ, &rules->units.items[id]))
            consider(outlook, city, build_unit(id), &best);
    return waits_for_solvency(outlook, city, &best) ? plan_of_yield(outlook) : best;
}
