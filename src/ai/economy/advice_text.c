/* Autobuild's choices and their reasons, in words. */
#include "ai/economy/build_choice.h"
#include "ai/economy/city_sites.h"
#include "ai/economy/job_values.h"
#include "ai/economy/research_choice.h"

/* A person's settlers run no errands, so where each stands or is bound for counts as its site. */
static CitySite find_unclaimed_site(NeedsForecast forecast)
{
    AutobuildMind mind = {.shunned = forecast.mind->shunned};
    EACH_ID (id, forecast.civ->facts.pieces) {
        const Piece *piece = piece_of(forecast.world, id);
        if (unit_of(forecast.world, piece)->role == ROLE_SETTLER)
            ARRAY_PUSH(mind.errands,
                       (PieceErrand){.piece = id,
                                     .target = piece->stance == STANCE_GO ? piece->destination
                                                                          : piece->hex});
    }
    forecast.mind = &mind;
    CitySite site = find_city_site(&forecast);
    ARRAY_FREE(mind.errands);
    return site;
}

/* A person's realm keeps no survey of its own, so one is made for the question. */
static void forecast_for_advice(NeedsForecast *forecast, const World *world,
                                const AutobuildMind *mind, const Civ *civ, const City *idle)
{
    forecast_for_a_person(forecast, world, mind, civ);
    if (idle)
        forecast_count_queue(forecast, idle, -1);
    if (could_use_settler(forecast))
        forecast->homestead = find_unclaimed_site(*forecast);
}

static Line centi_line(Centi amount)
{
    return decimal_line((amount + 5) / 10, 1);
}

static Line wonder_reason(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    VictoryId victory = wonder_victory(world->rules);
    int32_t held = towers_held(world, forecast->civ->facts.allies),
            needed = victory == NONE
                         ? 0
                         : towers_needed(world,
                                         world->rules->victories.items[victory].needs[NEED_TOWERS]);
    return held < needed ? line_of("it could win, but only while you hold %d watchtowers, and you "
                                   "have %d; the last stage brings every rival",
                                   needed, held)
                         : line_of("there is time to finish the wonder and win, if you can hold it "
                                   "against every rival");
}

static Line effect_reason(const NeedsForecast *forecast, const City *city, const Effect *effect)
{
    EffectKind kind = effect->kind;
    if (kind == EFFECT_IRON_WORK || kind == EFFECT_LEATHER_WORK) {
        Gear gear = (Gear)(kind - EFFECT_IRON_WORK);
        const GearNeed *need = &forecast->gear[gear];
        if (workshop_gap(need) > 0)
            return line_of(
                "the equip rate calls for %s %s gear a turn, and the workshops make %s%s",
                centi_line(need->wanted).text, GEAR_NAMES[gear], centi_line(need->workshops).text,
                need->chain.extraction > 0 ? ""
                : gear == GEAR_IRON        ? "; a worker must mine iron too"
                                           : "; a worker must get hides too");
        return line_of("more %s gear would allow a faster equip rate", GEAR_NAMES[gear]);
    }
    if (kind == EFFECT_EQUIP)
        return line_of(forecast->barracks ? "recruits would start nearer this border"
                                          : "no city can equip soldiers");
    if (kind == EFFECT_WONDER)
        return wonder_reason(forecast);
    Line gain = effect_line(forecast->rules, effect);
    if (effect_is_defence(kind) && city_is_threatened(forecast, city))
        return line_of("the city is under threat: %s", gain.text);
    if ((kind == EFFECT_GOLD || kind == EFFECT_TRADE) &&
        forecast->profit < forecast->weights->safe_profit)
        return line_of("gold is short: %s", gain.text);
    return line_of("the best return for its cost: %s", gain.text);
}

static Line plan_reason(const NeedsForecast *forecast, const City *city, const BuildOption *option)
{
    switch (option->reason) {
    case REASON_EFFECT:
        return effect_reason(forecast, city, option->effect);
    case REASON_SETTLE:
        return line_of("%s lies %d hexes to the %s",
                       forecast->homestead.supplies ? "a site with resources that the army lacks"
                                                    : "good land",
                       distance(forecast->world, city->hex, forecast->homestead.hex),
                       hex_bearing(forecast->world->grid, city->hex, forecast->homestead.hex));
    case REASON_UNKNOWN_SITE:
        return line_of("by the time that it is ready, exploring should have found it a site");
    case REASON_WORK: {
        int32_t jobs = jobs_waiting(forecast), workers = forecast->roles[ROLE_WORKER];
        return line_of("there is work on %d hex%s, and %d worker%s for it", jobs,
                       jobs == 1 ? "" : "es", workers, plural(workers));
    }
    case REASON_FUTURE_WORK:
        return line_of("each new citizen and city will need land improved");
    case REASON_EXPLORE:
        return line_of(forecast->roles[ROLE_SCOUT]
                           ? "one scout can watch the enemy while another explores"
                           : "nobody is exploring");
    case REASON_SCRIPT:
        return line_of("a post or an attack is waiting for this type of group");
    case REASON_SIEGE:
        return line_of("an army of %d soldiers needs engines to take cities", forecast->army);
    case REASON_SEA:
        return line_of("enemies can come by sea");
    case REASON_DEBT:
        return line_of("the treasury is running dry");
    default:
        return line_of(
            option->build.kind == BUILD_SCIENCE
                ? "it has what it needs for now, and science brings the next building sooner"
                : "it has what it needs for now, and gold will rush the next building");
    }
}

static bool has_unexplored_land_near(const NeedsForecast *forecast, const City *city)
{
    const World *world = forecast->world;
    EACH_WITHIN (hex, world->grid, city->hex, forecast->weights->settle_range)
        if (!civ_explored(world, forecast->id, hex) && same_region(world, city->hex, hex))
            return true;
    return false;
}

/* NONE if the city can build no piece with that role. */
static UnitId unit_with_role(const NeedsForecast *forecast, const City *city, Role role)
{
    const Rules *rules = forecast->rules;
    for (UnitId id = 0; id < rules->units.count; id++)
        if (rules->units.items[id].role == role && city->size > rules->units.items[id].citizens &&
            !check_build(forecast->world, city, build_unit(id)))
            return id;
    return NONE;
}

/* A settler or a worker that the realm will want before long, though it has enough for now. */
static bool find_piece_for_later(const NeedsForecast *forecast, const City *city,
                                 BuildOption *option)
{
    if (forecast->turns_left < paced(forecast->world, forecast->weights->last_settling) ||
        city_is_threatened(forecast, city))
        return false;
    int32_t cities = forecast->civ->facts.cities.count, settlers = forecast->roles[ROLE_SETTLER];
    UnitId settler = unit_with_role(forecast, city, ROLE_SETTLER),
           worker = unit_with_role(forecast, city, ROLE_WORKER);
    if (settler != NONE && could_use_settler(forecast) && settlers == 0 &&
        has_unexplored_land_near(forecast, city))
        *option = (BuildOption){build_unit(settler), .reason = REASON_UNKNOWN_SITE};
    else if (worker != NONE && forecast->weights->worker > 0 &&
             forecast->roles[ROLE_WORKER] <= cities + settlers)
        *option = (BuildOption){build_unit(worker), .reason = REASON_FUTURE_WORK};
    else
        return false;
    return true;
}

/* A person who is told to make gold or science tends to leave it at that, so anything that does
 * some good comes first. */
static BuildOption plan_for_a_person(const NeedsForecast *forecast, const City *city)
{
    BuildOption best = best_build_option(forecast, city);
    if (best.reason != REASON_NOTHING_BETTER || find_piece_for_later(forecast, city, &best))
        return best;
    for (BuildingId id = 0; id < forecast->rules->buildings.count; id++) {
        if (check_build(forecast->world, city, build_building(id)))
            continue;
        BuildOption option = rate_build(forecast, city, build_building(id));
        int32_t turns = build_turns(forecast->world, city, option.build);
        if (option.worth > best.worth && turns != NONE && turns < forecast->turns_left)
            best = option;
    }
    return best;
}

BuildAdvice advise_build(const World *world, const AutobuildMind *mind, const City *city)
{
    NeedsForecast forecast;
    forecast_for_advice(&forecast, world, mind, civ_of(world, city->civ), city);
    BuildOption option = plan_for_a_person(&forecast, city);
    return (BuildAdvice){option.build, plan_reason(&forecast, city, &option)};
}

TechId advise_research(const World *world, const AutobuildMind *mind, const Civ *civ)
{
    NeedsForecast forecast;
    forecast_for_advice(&forecast, world, mind, civ, NULL);
    return next_tech(&forecast);
}

/* The first link, from the ground up, that falls short; "" if none does. */
static Line gear_shortfall_line(const NeedsForecast *forecast, Gear gear)
{
    const GearNeed *need = &forecast->gear[gear];
    const GearChain *chain = &need->chain;
    const char *raw = gear == GEAR_IRON ? "iron" : "hides";
    bool undersupplied = chain->extraction < need->wanted;
    if (need->wanted == 0)
        return (Line){""};
    if (undersupplied && chain->burnt > 0)
        return line_of("its supply of %s is pillaged, and needs repair", raw);
    if (undersupplied && chain->untapped > 0)
        return line_of("%s within its borders must be tapped", raw);
    if (chain->workshops < least(need->wanted, need->lasting))
        return line_of("its workshops make %s %s gear a turn, of %s wanted",
                       centi_line(chain->workshops).text, GEAR_NAMES[gear],
                       centi_line(need->wanted).text);
    if (need->ending)
        return line_of("its %s will run out in %d turn%s", raw, chain->turns_left,
                       plural(chain->turns_left));
    bool replaced = gear == GEAR_IRON && army_uses(forecast, GEAR_LEATHER);
    return !replaced && lacks_supply(forecast, supply_of_gear(gear))
               ? line_of("it needs more land with %s", raw)
               : (Line){""};
}

Line autobuild_priority_line(const World *world, const AutobuildMind *mind, const Civ *civ)
{
    NeedsForecast forecast;
    forecast_needs(&forecast, world, mind, civ, civ_skill(world, civ));
    if (civ->facts.cities.count == 0)
        return line_of("it has no city");
    if (civ_city_with(world, civ, EFFECT_EQUIP) == NONE)
        return line_of("no city can equip soldiers");
    if (is_going_broke(&forecast))
        return line_of("its treasury is running dry");
    bool iron_first = forecast.gear[GEAR_IRON].lasting > 0;
    Line concern = gear_shortfall_line(&forecast, iron_first ? GEAR_IRON : GEAR_LEATHER);
    if (!*concern.text)
        concern = gear_shortfall_line(&forecast, iron_first ? GEAR_LEATHER : GEAR_IRON);
    if (!*concern.text && forecast.lacks_horses)
        return line_of("it needs horses");
    if (!*concern.text && resource_gap(&forecast.gear[GEAR_IRON]) > 0)
        return line_of("leather makes up for the iron that it lacks");
    return *concern.text ? concern : line_of("its gear keeps up with its script");
}
