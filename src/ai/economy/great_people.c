/* A great person builds its improvement if there is time for that to outdo its gift. */
#include "ai/economy/civilian_travel.h"
#include "ai/economy/effect_values.h"
#include "ai/economy/job_values.h"

/* Soldiers within a rally's reach of a hex, the wounded counting up to three times. */
static int32_t soldiers_in_rally_range(const AutobuildTurn *autobuild, Hex centre)
{
    const World *world = autobuild->world;
    int32_t soldiers = 0;
    EACH_WITHIN (hex, world->grid, centre, world->rules->combat.rally_radius) {
        const Piece *group = group_at(world, hex);
        if (group && group->civ == autobuild->turn->id)
            soldiers += group->soldiers * (3 * FULL_HEALTH - 2 * group->health) / FULL_HEALTH;
    }
    return soldiers;
}

/* In the city that has the hex. */
static Worth production_price(const NeedsForecast *forecast, Hex hex)
{
    CityId id = forecast->world->plots.items[hex].city;
    const City *city = id == NONE ? NULL : city_of(forecast->world, id);
    Worth price = forecast->prices[PRODUCTION];
    return city && makes_gold_or_science(city) ? price / 2 : price;
}

/* In all, and not for each turn. */
static int64_t gift_worth(AutobuildTurn *autobuild, const Piece *person, Hex hex)
{
    const NeedsForecast *forecast = current_forecast(autobuild);
    int64_t amount = gift_amount(autobuild->world, person);
    switch (unit_of(autobuild->world, person)->gift) {
    case GIFT_SCIENCE:
        return amount * forecast->prices[SCIENCE];
    case GIFT_GOLD:
        return amount * forecast->prices[GOLD];
    case GIFT_PRODUCTION:
        return amount * production_price(forecast, hex);
    case GIFT_GEAR:
        return amount *
               gear_worth(forecast, GEAR_IRON, 100,
                          forecast->civ->gear[GEAR_IRON] / 100 < forecast->weights->gear_pile ? 100
                                                                                              : 0);
    case GIFT_RALLY:
        /* A point of experience makes a group about one percent better. */
        return (int64_t)strength_worth(forecast, soldiers_in_rally_range(autobuild, hex),
                                       saturate(amount)) *
               payback_turns(forecast, 0) / 2;
    default:
        return -1;
    }
}

typedef struct {
    Hex hex;
    Job job;
    int64_t worth;
} GreatPersonUse;

static void consider_improvements(AutobuildTurn *autobuild, const Piece *person, const City *city,
                                  GreatPersonUse *best)
{
    const World *world = autobuild->world;
    const NeedsForecast *forecast = current_forecast(autobuild);
    Job job = {JOB_IMPROVE, unit_of(world, person)->builds};
    int32_t turns = payback_turns(forecast, 0);
    if (forecast->race.start > 0)
        turns = least(turns, forecast->race.start - world->turn);
    EACH_ID (hex, city->facts.territory) {
        if (tile_supply(world->rules, *tile_at(world, hex)) != SUPPLY_NONE ||
            !same_region(world, person->hex, hex) || check_job(world, person->civ, hex, job))
            continue;
        /* Each hex from its city makes it likelier to be burnt. */
        int32_t delay = distance(world, person->hex, hex) + 2 * distance(world, city->hex, hex);
        int64_t worth =
            (int64_t)improvement_worth(forecast, city, *tile_at(world, hex), job.improvement) *
            (turns - delay);
        if (worth > best->worth && turns > delay &&
            (hex == person->hex || !civilian_at(world, hex)) &&
            !hex_is_reserved(autobuild->mind, hex, id_of_piece(world, person)) &&
            !hex_is_near_recent_loss(world, autobuild->mind, hex) &&
            !is_exposed(autobuild, person, hex))
            *best = (GreatPersonUse){hex, job, worth};
    }
}

static void consider_gift(AutobuildTurn *autobuild, const Piece *person, Hex hex,
                          GreatPersonUse *best)
{
    const World *world = autobuild->world;
    if (hex != person->hex &&
        (civilian_at(world, hex) || !same_region(world, person->hex, hex) ||
         distance(world, person->hex, hex) > autobuild->weights->settle_range ||
         hex_is_reserved(autobuild->mind, hex, id_of_piece(world, person)) ||
         hex_is_near_recent_loss(world, autobuild->mind, hex)))
        return;
    int64_t worth = gift_worth(autobuild, person, hex);
    if (worth > best->worth)
        *best = (GreatPersonUse){hex, NO_JOB, worth};
}

static GreatPersonUse choose_great_person_use(AutobuildTurn *autobuild, const Piece *person)
{
    const World *world = autobuild->world;
    const UnitRule *unit = unit_of(world, person);
    GreatPersonUse best = {NONE, NO_JOB, -1};
    if (!command_check(world,
                       &(Command){COMMAND_GIFT, person->civ, .piece = id_of_piece(world, person)}))
        consider_gift(autobuild, person, person->hex, &best);
    EACH_CITY_OF (city, world, autobuild->civ) {
        consider_gift(autobuild, person, city->hex, &best);
        if (unit->builds != NONE)
            consider_improvements(autobuild, person, city, &best);
    }
    if (unit->gift == GIFT_RALLY)
        EACH_PIECE_OF (piece, world, autobuild->civ)
            if (piece_is_group(piece) && !is_exposed(autobuild, person, piece->hex))
                consider_gift(autobuild, person, piece->hex, &best);
    return best;
}

void play_great_person(AutobuildTurn *autobuild, PieceId id)
{
    const Piece *person = piece_of(autobuild->world, id);
    PieceErrand *errand = errand_of(autobuild, id);
    Command gift = {COMMAND_GIFT, .piece = id};
    if (is_exposed(autobuild, person, person->hex)) {
        if (turn_order(autobuild->turn, gift))
            errand_set(errand, NONE, NO_JOB);
        else
            take_shelter(autobuild, id);
        return;
    }
    if (errand->target == NONE && autobuild->world->turn >= errand->resume) {
        GreatPersonUse use = choose_great_person_use(autobuild, person);
        errand_set(errand, use.hex, use.job);
        errand->resume = use.hex == NONE ? autobuild->world->turn + review_period(autobuild) : 0;
    }
    if (errand->target == NONE || !errand_travel(autobuild, errand) || person->moves <= 0)
        return;
    Command work = {COMMAND_WORK, .piece = id, .job = errand->job};
    if (turn_order(autobuild->turn, errand->job.kind == JOB_NONE ? gift : work))
        errand_set(errand, NONE, NO_JOB);
    else
        errand_give_up(autobuild, errand, autobuild->weights->shun_turns);
    autobuild->forecast_current = false;
}
