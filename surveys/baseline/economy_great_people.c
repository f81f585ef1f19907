/* A great person builds its improvement if there is time for that to outdo its gift. */
#include "economy_beacon_planning.h"
#include "economy_civilian_travel.h"
#include "economy_effect_values.h"
#include "economy_job_values.h"

/* Soldiers within a rally's reach of a hex, the wounded counting up to three times. */
static int32_t rally_audience(const Steward *steward, Hex centre)
{
    const World *world = steward->world;
    int32_t soldiers = 0;
    EACH_WITHIN (hex, world->grid, centre, world->rules->combat.rally_radius) {
        const Piece *group = group_at(world, hex);
        if (group && group->civ == steward->turn->id)
            soldiers += group->soldiers * (3 * FULL_HEALTH - 2 * group->health) / FULL_HEALTH;
    }
    return soldiers;
}

/* In the city that has the hex. Gold cannot rush a Beacon, but a gift can. */
static Worth production_price(const Outlook *outlook, Hex hex)
{
    enum { FOR_A_BEACON = 5 };
    CityId id = outlook->world->plots.items[hex].city;
    const City *city = id == NONE ? NULL : city_of(outlook->world, id);
    Worth price = outlook->prices[PRODUCTION];
    if (city && is_raising_a_beacon(outlook->world, city))
        return price * FOR_A_BEACON;
    return city && old_is_converting(city) ? price / 2 : price;
}

/* In all, and not for each turn. */
static int64_t gift_worth(Steward *steward, const Piece *person, Hex hex)
{
    const Outlook *outlook = old_steward_outlook(steward);
    int64_t amount = gift_amount(steward->world, person);
    switch (unit_of(steward->world, person)->gift) {
    case GIFT_SCIENCE:
        return amount * outlook->prices[SCIENCE];
    case GIFT_GOLD:
        return amount * outlook->prices[GOLD];
    case GIFT_PRODUCTION:
        return amount * production_price(outlook, hex);
    case GIFT_GEAR:
        return amount *
               old_gear_worth(
                   outlook, GEAR_IRON, 100,
                   outlook->civ->gear[GEAR_IRON] / 100 < outlook->weights->gear_pile ? 100 : 0);
    case GIFT_RALLY:
        /* A point of experience makes a group about one percent better. */
        return (int64_t)old_strength_worth(outlook, rally_audience(steward, hex),
                                           saturate(amount)) *
               old_paying_turns(outlook, 0) / 2;
    default:
        return -1;
    }
}

typedef struct {
    Hex hex;
    Job job;
    int64_t worth;
} Legacy;

static void consider_improvements(Steward *steward, const Piece *person, const City *city,
                                  Legacy *best)
{
    const World *world = steward->world;
    const Outlook *outlook = old_steward_outlook(steward);
    Job job = {JOB_IMPROVE, unit_of(world, person)->builds};
    EACH_ID (hex, city->facts.territory) {
        if (tile_supply(world->rules, *tile_at(world, hex)) != SUPPLY_NONE ||
            !same_region(world, person->hex, hex) || check_job(world, person->civ, hex, job))
            continue;
        /* Each hex from its city makes it likelier to be burnt. */
        int32_t delay = distance(world, person->hex, hex) + 2 * distance(world, city->hex, hex);
        int64_t worth =
            (int64_t)old_improvement_worth(outlook, city, *tile_at(world, hex), job.improvement) *
            (old_paying_turns(outlook, 0) - delay);
        if (worth > best->worth && old_paying_turns(outlook, 0) > delay &&
            (hex == person->hex || !civilian_at(world, hex)) &&
            !old_hex_is_spoken_for(steward->mind, hex, id_of_piece(world, person)) &&
            !old_hex_is_haunted(world, steward->mind, hex) && !old_is_exposed(steward, person, hex))
            *best = (Legacy){hex, job, worth};
    }
}

static void consider_gift(Steward *steward, const Piece *person, Hex hex, Legacy *best)
{
    const World *world = steward->world;
    if (hex != person->hex &&
        (civilian_at(world, hex) || !same_region(world, person->hex, hex) ||
         distance(world, person->hex, hex) > steward->weights->settle_range ||
         old_hex_is_spoken_for(steward->mind, hex, id_of_piece(world, person)) ||
         old_hex_is_haunted(world, steward->mind, hex)))
        return;
    int64_t worth = gift_worth(steward, person, hex);
    if (worth > best->worth)
        *best = (Legacy){hex, NO_JOB, worth};
}

static Legacy choose_legacy(Steward *steward, const Piece *person)
{
    const World *world = steward->world;
    const UnitRule *unit = unit_of(world, person);
    Legacy best = {NONE, NO_JOB, -1};
    if (!command_check(world,
                       &(Command){COMMAND_GIFT, person->civ, .piece = id_of_piece(world, person)}))
        consider_gift(steward, person, person->hex, &best);
    EACH_ID (city, steward->civ->facts.cities) {
        consider_gift(steward, person, city_of(world, city)->hex, &best);
        if (unit->builds != NONE)
            consider_improvements(steward, person, city_of(world, city), &best);
    }
    if (unit->gift == GIFT_RALLY)
        EACH_ID (id, steward->civ->facts.pieces)
            if (piece_is_group(piece_of(world, id)) &&
                !old_is_exposed(steward, person, piece_of(world, id)->hex))
                consider_gift(steward, person, piece_of(world, id)->hex, &best);
    return best;
}

void old_play_great_person(Steward *steward, PieceId id)
{
    const Piece *person = piece_of(steward->world, id);
    Errand *errand = old_errand_of(steward, id);
    Command gift = {COMMAND_GIFT, .piece = id};
    if (old_is_exposed(steward, person, person->hex)) {
        if (old_turn_order(steward->turn, gift))
            old_errand_set(errand, NONE, NO_JOB);
        else
            old_take_shelter(steward, id);
        return;
    }
    if (errand->target == NONE && steward->world->turn >= errand->resume) {
        Legacy legacy = choose_legacy(steward, person);
        old_errand_set(errand, legacy.hex, legacy.job);
        errand->resume = legacy.hex == NONE ? steward->world->turn + steward->weights->review : 0;
    }
    if (errand->target == NONE || !old_errand_travel(steward, errand) || person->moves <= 0)
        return;
    Command work = {COMMAND_WORK, .piece = id, .job = errand->job};
    if (old_turn_order(steward->turn, errand->job.kind == JOB_NONE ? gift : work))
        old_errand_set(errand, NONE, NO_JOB);
    else
        old_errand_give_up(steward, errand, steward->weights->shun_turns);
    steward->looked = false;
}
