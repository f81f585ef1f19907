/* A worker takes the job that pays best for the turns that it costs, walk included, and drops it
 * for a mine or a pasture that the army is waiting on. */
#include "economy_civilian_travel.h"
#include "economy_job_values.h"

typedef struct {
    Hex hex;
    Job job;
    int64_t score;
} Choice;

static bool is_free_for(const Steward *steward, const Piece *worker, Hex hex)
{
    const World *world = steward->world;
    const Piece *civilian = civilian_at(world, hex), *group = group_at(world, hex);
    bool seen = civ_sees(world, worker->civ, hex);
    return (!seen || !civilian || civilian == worker) &&
           (!seen || !group || group->civ == worker->civ) &&
           could_travel(world, steward->civ, worker->hex, hex) &&
           !old_hex_is_spoken_for(steward->mind, hex, id_of_piece(world, worker)) &&
           !old_is_exposed(steward, worker, hex);
}

static bool is_tapping(const World *world, const Errand *errand)
{
    return errand->target != NONE && errand->job.kind != JOB_ROAD &&
           old_supply_is_untapped(world, errand->target);
}

/* Whether another worker, not already tapping something, is nearer the hex. */
static bool another_is_nearer(const Steward *steward, const Piece *worker, Hex hex)
{
    const World *world = steward->world;
    EACH (const Errand, errand, steward->mind->errands) {
        if (!piece_exists(world, errand->piece))
            continue;
        const Piece *other = piece_of(world, errand->piece);
        if (unit_of(world, other)->role == ROLE_WORKER && !is_tapping(world, errand) &&
            distance(world, other->hex, hex) < distance(world, worker->hex, hex) &&
            could_travel(world, steward->civ, other->hex, hex))
            return true;
    }
    return false;
}

/* Worth for the time that it takes. */
static int64_t score_of(const World *world, const Piece *worker, Hex hex, Offer offer)
{
    enum { CROSSING = 8 };
    /* In half turns: open ground takes one a hex. */
    int32_t time =
        distance(world, worker->hex, hex) + 2 * job_turns(world, worker->civ, hex, offer.job);
    time += same_region(world, worker->hex, hex) ? 0 : CROSSING;
    return (int64_t)offer.worth * 1000 / most(1, time);
}

static bool camp_is_near(const World *world, CivId civ, Hex centre)
{
    EACH_WITHIN (hex, world->grid, centre, OLD_AUTOBUILD.rules.camp_reach)
        if (civ_knows_site(world, civ, hex, SITE_CAMP))
            return true;
    return false;
}

/* A wave that it has been told of is there, or would be before much work was done. */
static bool wave_is_upon(const Steward *steward, Hex hex)
{
    const World *world = steward->world;
    EACH_WAVE_AGAINST (wave, sender, world, steward->turn->id)
        if (wave->arrival - world->turn <= steward->weights->patience &&
            distance(world, wave->target, hex) <= steward->weights->gates)
            return true;
    return false;
}

/* Only what the army waits for takes it near a camp, or back under guard to where one was lost. */
static bool is_worth_the_risk(Steward *steward, Hex hex)
{
    const World *world = steward->world;
    CivId civ = steward->turn->id;
    if (wave_is_upon(steward, hex))
        return false;
    bool haunted = old_hex_is_haunted(world, steward->mind, hex);
    if (!haunted && !camp_is_near(world, civ, hex))
        return true;
    return tile_at(world, hex)->owner == civ && old_supply_is_untapped(world, hex) &&
           (!haunted || soldiers_near(world, civ, hex, 1) > 0) &&
           old_supply_is_urgent(old_steward_outlook(steward), hex);
}

/* So that workers do not cross each other's paths. */
static bool is_anothers_patch(const Steward *steward, const Piece *worker, Hex hex)
{
    return distance(steward->world, worker->hex, hex) > steward->weights->own_patch &&
           another_is_nearer(steward, worker, hex);
}

static void consider(Steward *steward, const Piece *worker, Hex hex, Offer offer, Choice *best)
{
    int64_t score = offer.worth > 0 ? score_of(steward->world, worker, hex, offer) : 0;
    if (score > best->score && !is_anothers_patch(steward, worker, hex) &&
        is_free_for(steward, worker, hex) && is_worth_the_risk(steward, hex))
        *best = (Choice){hex, offer.job, score};
}

/* The nearest city that is already part of the network, on the same land. */
static Hex road_partner(const Steward *steward, const City *city)
{
    const World *world = steward->world;
    Hex partner = NONE;
    int32_t nearest = steward->weights->road_range + 1;
    EACH_ID (id, steward->mind->linked) {
        const City *other = city_of(world, id);
        int32_t away = distance(world, city->hex, other->hex);
        if (other->civ == city->civ && away < nearest &&
            same_region(world, city->hex, other->hex)) {
            nearest = away;
            partner = other->hex;
        }
    }
    return partner;
}

static void plan_road(Steward *steward, const Piece *worker, const City *city)
{
    Paths *paths = steward->turn->paths;
    Hex partner = road_partner(steward, city);
    ARRAY_PUSH(steward->mind->linked, id_of_city(steward->world, city));
    Mover mover = mover_of(steward->world, worker);
    mover.from = city->hex;
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    if (partner == NONE ||
        paths_find(paths, steward->world, &mover, partner, 0, steward->weights->road_range) == NONE)
        return;
    const IdList *way = paths_trace(paths, partner);
    EACH_ID (hex, *way)
        if (!id_list_has(&steward->mind->road, hex))
            ARRAY_PUSH(steward->mind->road, hex);
}

/* A road with a gap is of little use, so what is begun is finished. */
static Worth road_worth(const Steward *steward, Hex hex)
{
    const World *world = steward->world;
    int32_t ends = 0;
    EACH_NEIGHBOUR (next, world->grid, hex)
        ends += civ_explored(world, steward->turn->id, next) &&
                known_tile(world, steward->turn->id, next)->road == ROAD_WHOLE;
    return steward->weights->road * (1 + least(ends, 2));
}

static void consider_roads(Steward *steward, const Piece *worker, Choice *best)
{
    const World *world = steward->world;
    IdList *road = &steward->mind->road;
    EACH_ID (city, steward->civ->facts.cities)
        if (!id_list_has(&steward->mind->linked, city))
            plan_road(steward, worker, city_of(world, city));
    EACH_ID (hex, *road) {
        if (!civ_explored(world, worker->civ, hex))
            continue;
        Road state = known_tile(world, worker->civ, hex)->road;
        Job job = {state == ROAD_BROKEN ? JOB_REPAIR : JOB_ROAD, NONE};
        if (state != ROAD_WHOLE && !check_job(world, worker->civ, hex, job))
            consider(steward, worker, hex, (Offer){job, road_worth(steward, hex)}, best);
    }
}

static void consider_needs(Steward *steward, const Piece *worker, Estate *estate, Choice *best)
{
    const CityCache *facts = &estate->city->facts;
    EACH_ID (hex, facts->worked)
        consider(steward, worker, hex, old_best_job(estate, hex), best);
    EACH_ID (hex, facts->supplies)
        consider(steward, worker, hex, old_best_job(estate, hex), best);
    EACH_ID (hex, facts->territory)
        if (tile_at(steward->world, hex)->pillaged ||
            tile_at(steward->world, hex)->road == ROAD_BROKEN)
            consider(steward, worker, hex, old_best_job(estate, hex), best);
}

/* Hexes that are ready for citizens yet to be born. */
static int32_t spare_improvements(const World *world, const City *city)
{
    int32_t spare = 0;
    EACH_ID (hex, city->facts.territory)
        spare += tile_at(world, hex)->improvement != NONE;
    EACH_ID (hex, city->facts.worked)
        spare -= tile_at(world, hex)->improvement != NONE;
    return spare;
}

/* A hex that comes to beat the poorest one worked will draw a citizen to it. */
static void consider_the_rest(Steward *steward, const Piece *worker, Estate *estate, Choice *best)
{
    enum { ENOUGH_SPARE = 3 };
    if (spare_improvements(steward->world, estate->city) >= ENOUGH_SPARE)
        return;
    EACH_ID (hex, estate->city->facts.territory) {
        Offer offer = old_best_job(estate, hex);
        offer.worth = percent_of(offer.worth, steward->weights->unworked);
        consider(steward, worker, hex, offer, best);
    }
}

static void consider_cities(Steward *steward, const Piece *worker, bool near,
                            void (*consider_city)(Steward *, const Piece *, Estate *, Choice *),
                            Choice *best)
{
    const World *world = steward->world;
    EACH_ID (id, steward->civ->facts.cities) {
        const City *city = city_of(world, id);
        if ((distance(world, worker->hex, city->hex) <= steward->weights->settle_range) == near &&
            (near || !another_is_nearer(steward, worker, city->hex)))
            consider_city(steward, worker,
                          &(Estate){.outlook = old_steward_outlook(steward), .city = city}, best);
    }
}

/* It looks further only if there is nothing for it nearer. */
static void choose_job(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    const Piece *worker = piece_of(world, errand->piece);
    Choice best = {NONE, NO_JOB, 0};
    consider_cities(steward, worker, true, consider_needs, &best);
    if (best.hex == NONE)
        consider_cities(steward, worker, false, consider_needs, &best);
    consider_roads(steward, worker, &best);
    if (best.hex == NONE)
        consider_cities(steward, worker, true, consider_the_rest, &best);
    old_errand_set(errand, best.hex, best.job);
    errand->resume = best.hex == NONE ? world->turn + steward->weights->review : 0;
}

/* Those that no worker is bound for, found once in a turn. */
static const IdList *untapped_hexes(Steward *steward)
{
    const World *world = steward->world;
    if (!steward->prospected)
        EACH_ID (id, steward->civ->facts.cities)
            EACH_ID (hex, city_of(world, id)->facts.supplies)
                if (old_supply_is_untapped(world, hex) &&
                    !old_hex_is_spoken_for(steward->mind, hex, NONE))
                    ARRAY_PUSH(steward->untapped, hex);
    steward->prospected = true;
    return &steward->untapped;
}

static void answer_emergency(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    const Piece *worker = piece_of(world, errand->piece);
    const IdList *untapped = untapped_hexes(steward);
    Choice best = {NONE, NO_JOB, 0};
    EACH_ID (hex, *untapped) {
        if (another_is_nearer(steward, worker, hex) || !is_free_for(steward, worker, hex) ||
            !old_supply_is_urgent(old_steward_outlook(steward), hex))
            continue;
        Estate estate = {.outlook = old_steward_outlook(steward),
                         .city = city_of(world, world->plots.items[hex].city)};
        consider(steward, worker, hex, old_best_job(&estate, hex), &best);
    }
    if (best.hex != NONE)
        old_errand_set(errand, best.hex, best.job);
}

static bool is_at_work(const Piece *worker, const Errand *errand)
{
    return worker->hex == errand->target && worker->job.kind == errand->job.kind &&
           worker->job.improvement == errand->job.improvement;
}

void old_play_worker(Steward *steward, PieceId id)
{
    const World *world = steward->world;
    const Piece *worker = piece_of(world, id);
    Errand *errand = old_errand_of(steward, id);
    if (old_take_shelter(steward, id)) {
        old_errand_give_up(steward, errand, steward->weights->patience);
        errand->resume = 0;
        return;
    }
    if (errand->target != NONE && !is_at_work(worker, errand) &&
        (check_job(world, worker->civ, errand->target, errand->job) ||
         !is_worth_the_risk(steward, errand->target)))
        old_errand_set(errand, NONE, NO_JOB);
    /* A job that it was given by hand is finished first. */
    if (errand->target == NONE && worker->job.kind != JOB_NONE)
        old_errand_set(errand, worker->hex, worker->job);
    if (!is_tapping(world, errand))
        answer_emergency(steward, errand);
    if (errand->target == NONE && (world->turn >= errand->resume || !steward->whole_realm))
        choose_job(steward, errand);
    if (errand->target != NONE && !is_at_work(worker, errand) && old_errand_travel(steward, errand))
        old_turn_order(steward->turn, (Command){COMMAND_WORK, .piece = id, .job = errand->job});
}
