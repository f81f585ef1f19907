/* Orders to cities: their builds and their focus. Production is kept when a build is changed, so a
 * city can drop what it is doing for a weak link at no loss. */
#include "ai/economy/autobuild_steps.h"
#include "ai/economy/build_choice.h"
#include "ai/economy/city_sites.h"
#include "ai/economy/wonder_planning.h"

static void find_city_site_if_due(AutobuildTurn *autobuild)
{
    AutobuildMind *mind = autobuild->mind;
    NeedsForecast *forecast = current_forecast(autobuild);
    if (autobuild->world->turn < mind->survey_due || !could_use_settler(forecast))
        return;
    forecast->homestead = mind->homestead = find_city_site(forecast);
    /* The older the world, the less that a scout will turn up. */
    mind->survey_due =
        autobuild->world->turn + review_period(autobuild) + autobuild->world->turn / 8;
}

static bool build_is_urgent(const NeedsForecast *forecast, const City *city,
                            const BuildOption *option)
{
    if (!option->effect)
        return option->reason == REASON_SCRIPT;
    EffectKind kind = option->effect->kind;
    return kind == EFFECT_WONDER || (kind == EFFECT_EQUIP && forecast->barracks == 0) ||
           (effect_is_defence(kind) && city_is_threatened(forecast, city));
}

/* Citizens bring all else, so a city grows for as long as a new one can repay its food. A settler
 * brings them faster than growth does. */
static CityFocus focus_for(const NeedsForecast *forecast, const City *city,
                           const BuildOption *option)
{
    const AutobuildRules *weights = forecast->weights;
    if (option->reason == REASON_DEBT)
        return FOCUS_GOLD;
    if (build_is_urgent(forecast, city, option) || forecast->turns_left < weights->thrift_turns)
        return FOCUS_PRODUCTION;
    bool grows = food_urgency(forecast) >= 100 && city->size < weights->large_city &&
                 option->reason != REASON_SETTLE;
    return grows ? FOCUS_FOOD : FOCUS_BALANCED;
}

static BuildOption choose_build(const NeedsForecast *forecast, const City *city)
{
    BuildOption best = best_build_option(forecast, city);
    if (city->queue.count == 0 || best.reason == REASON_DEBT ||
        (best.effect && best.effect->kind == EFFECT_WONDER))
        return best;
    BuildOption current = rate_build(forecast, city, city->queue.items[0]);
    bool keeps =
        current.score > 0 && percent_of(current.score, forecast->weights->loyalty) >= best.score;
    return keeps ? current : best;
}

static void set_build_and_focus(AutobuildTurn *autobuild, CityId id, Build build, CityFocus focus)
{
    const City *city = city_of(autobuild->world, id);
    if (city->queue.count == 0 || !same_build(city->queue.items[0], build)) {
        if (city->queue.count > 0)
            turn_order(autobuild->turn, (Command){COMMAND_UNQUEUE, .city = id, .amount = 0});
        turn_order(autobuild->turn, (Command){COMMAND_BUILD, .city = id, .build = build});
    }
    if (city->focus != focus)
        turn_order(autobuild->turn, (Command){COMMAND_FOCUS, .city = id, .subject = focus});
}

void review_city(AutobuildTurn *autobuild, CityId id)
{
    const City *city = city_of(autobuild->world, id);
    NeedsForecast *forecast = current_forecast(autobuild);
    forecast_count_queue(forecast, city, -1);
    find_city_site_if_due(autobuild);
    BuildOption option = choose_build(forecast, city);
    set_build_and_focus(autobuild, id, option.build, focus_for(forecast, city, &option));
    forecast_count_queue(forecast, city, 1);
}

static bool is_nearly_done(const AutobuildTurn *autobuild, const City *city)
{
    int32_t turns = build_turns(autobuild->world, city, city->queue.items[0]);
    return turns != NONE && turns <= autobuild->weights->patience;
}

/* Research is chosen after the cities are run, so it has no goal only when it has just met one.
 * That may give an idle city something to build; the tech for a wonder's stage is news to all. */
static bool has_news_from_research(const AutobuildTurn *autobuild, const City *city)
{
    const Civ *civ = autobuild->civ;
    const Rules *rules = autobuild->world->rules;
    if (civ->research != NONE || civ->techs.count == 0)
        return false;
    if (makes_gold_or_science(city) && civ->techs.count < rules->techs.count)
        return true;
    EACH (const BuildingRule, building, rules->buildings)
        if (building->stage_of != NONE && building->tech == civ->techs.items[civ->techs.count - 1])
            return civ->claim_city == NONE && !autobuild->world->setup.endless;
    return false;
}

static bool needs_review(const AutobuildTurn *autobuild, const City *city)
{
    const World *world = autobuild->world;
    const WonderRace *race = &autobuild->mind->race;
    bool awaits_stage = race->start > 0 && race->city == id_of_city(world, city) &&
                        city->queue.count > 0 && !is_raising_a_wonder(world, city) &&
                        !build_needs_towers(world->rules, city->queue.items[0]);
    return city->queue.count == 0 || awaits_stage ||
           (city->struck > 0 && city->struck >= world->turn - 1) ||
           (review_is_due(autobuild) && !is_nearly_done(autobuild, city)) ||
           (autobuild->civ->gold < 0 && city->queue.items[0].kind != BUILD_GOLD) ||
           has_news_from_research(autobuild, city);
}

static void review_targets_of_new_waves(AutobuildTurn *autobuild)
{
    const World *world = autobuild->world;
    EACH_WAVE_AGAINST (wave, sender, world, autobuild->turn->id) {
        const City *city = city_at(world, wave->target);
        if (city && city->civ == wave->victim && wave->since >= world->turn - 1)
            review_city(autobuild, id_of_city(world, city));
    }
}

void manage_cities(AutobuildTurn *autobuild)
{
    review_targets_of_new_waves(autobuild);
    EACH_ID (id, autobuild->civ->facts.cities) {
        const City *city = city_of(autobuild->world, id);
        if (city->resistance == 0 && needs_review(autobuild, city))
            review_city(autobuild, id);
    }
}
