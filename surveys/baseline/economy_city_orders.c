/* Orders to cities: their builds and their focus. Production is kept when a build is changed, so a
 * city can drop what it is doing for a weak link at no loss. */
#include "economy_autobuild_steps.h"
#include "economy_beacon_planning.h"
#include "economy_build_choice.h"
#include "economy_city_sites.h"

static void survey_if_due(Steward *steward)
{
    RealmMind *mind = steward->mind;
    Outlook *outlook = old_steward_outlook(steward);
    if (steward->world->turn < mind->survey_due || !old_could_use_settler(outlook))
        return;
    outlook->homestead = mind->homestead = old_find_site(outlook);
    /* The older the world, the less that a scout will turn up. */
    mind->survey_due = steward->world->turn + steward->weights->review + steward->world->turn / 8;
}

static bool is_pressing(const Outlook *outlook, const City *city, const Plan *plan)
{
    if (!plan->effect)
        return plan->motive == MOTIVE_SCRIPT;
    EffectKind kind = plan->effect->kind;
    return kind == EFFECT_BEACON || (kind == EFFECT_EQUIP && outlook->barracks == 0) ||
           (effect_is_defence(kind) && old_city_is_threatened(outlook, city));
}

/* Citizens bring all else, so a city grows for as long as a new one can repay its food. */
static CityFocus focus_for(const Outlook *outlook, const City *city, const Plan *plan)
{
    if (plan->motive == MOTIVE_DEBT)
        return FOCUS_GOLD;
    if (is_pressing(outlook, city, plan) || outlook->turns_left < outlook->weights->thrift_turns)
        return FOCUS_PRODUCTION;
    return old_food_urgency(outlook) >= 100 ? FOCUS_FOOD : FOCUS_BALANCED;
}

static Plan choose_plan(const Outlook *outlook, const City *city)
{
    Plan best = old_best_plan(outlook, city);
    if (city->queue.count == 0 || best.motive == MOTIVE_DEBT)
        return best;
    Plan current = old_plan_of(outlook, city, city->queue.items[0]);
    bool keeps =
        current.score > 0 && percent_of(current.score, outlook->weights->loyalty) >= best.score;
    return keeps ? current : best;
}

static void give_orders(Steward *steward, CityId id, Build build, CityFocus focus)
{
    const City *city = city_of(steward->world, id);
    if (city->queue.count == 0 || !same_build(city->queue.items[0], build)) {
        if (city->queue.count > 0)
            old_turn_order(steward->turn, (Command){COMMAND_UNQUEUE, .city = id, .amount = 0});
        old_turn_order(steward->turn, (Command){COMMAND_BUILD, .city = id, .build = build});
    }
    if (city->focus != focus)
        old_turn_order(steward->turn, (Command){COMMAND_FOCUS, .city = id, .subject = focus});
}

void old_review_city(Steward *steward, CityId id)
{
    const City *city = city_of(steward->world, id);
    Outlook *outlook = old_steward_outlook(steward);
    old_outlook_count_queue(outlook, city, -1);
    survey_if_due(steward);
    Plan plan = choose_plan(outlook, city);
    give_orders(steward, id, plan.build, focus_for(outlook, city, &plan));
    old_outlook_count_queue(outlook, city, 1);
}

static bool is_nearly_done(const Steward *steward, const City *city)
{
    int32_t turns = build_turns(steward->world, city, city->queue.items[0]);
    return turns != NONE && turns <= steward->weights->patience;
}

/* Research is chosen after the cities are run, so it has no goal only when it has just met one.
 * That may give an idle city something to build; a Beacon's tech is news to all. */
static bool has_news_from_research(const Steward *steward, const City *city)
{
    const Civ *civ = steward->civ;
    const Rules *rules = steward->world->rules;
    if (civ->research != NONE || civ->techs.count == 0)
        return false;
    if (old_is_converting(city) && civ->techs.count < rules->techs.count)
        return true;
    EACH (const BuildingRule, building, rules->buildings)
        if (is_beacon(building) && building->tech == civ->techs.items[civ->techs.count - 1])
            return civ->beacon == NONE && !steward->world->setup.endless;
    return false;
}

static bool needs_review(const Steward *steward, const City *city)
{
    return city->queue.count == 0 ||
           (old_review_is_due(steward) && !is_nearly_done(steward, city)) ||
           (steward->civ->gold < 0 && city->queue.items[0].kind != BUILD_GOLD) ||
           has_news_from_research(steward, city);
}

static void raise_alarm(Steward *steward, const City *city)
{
    steward->alarmed = true;
    old_review_city(steward, id_of_city(steward->world, city));
}

static void heed_new_waves(Steward *steward)
{
    const World *world = steward->world;
    EACH_WAVE_AGAINST (wave, sender, world, steward->turn->id) {
        const City *city = city_at(world, wave->target);
        if (city && city->civ == wave->victim && wave->since >= world->turn - 1)
            raise_alarm(steward, city);
    }
}

void old_run_cities(Steward *steward)
{
    heed_new_waves(steward);
    EACH_ID (id, steward->civ->facts.cities) {
        const City *city = city_of(steward->world, id);
        if (city->struck > 0 && city->struck >= steward->world->turn - 1)
            raise_alarm(steward, city);
        else if (needs_review(steward, city))
            old_review_city(steward, id);
    }
}
