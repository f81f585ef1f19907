/* A worker takes the job that pays best for the turns that it costs, walk included, and drops it
 * for a mine or a pasture that the army is waiting on. */
#include "ai/economy/civilian_travel.h"
#include "ai/economy/job_values.h"

typedef struct {
    Hex hex;
    Job job;
    int64_t score;
} JobChoice;

static bool is_free_for(const AutobuildTurn *autobuild, const Piece *worker, Hex hex)
{
    const World *world = autobuild->world;
    const Piece *civilian = civilian_at(world, hex), *group = group_at(world, hex);
    return (!civilian || civilian == worker) && (!group || group->civ == worker->civ) &&
           could_travel(world, autobuild->civ, worker->hex, hex) &&
           !hex_is_reserved(autobuild->mind, hex, id_of_piece(world, worker)) &&
           !is_exposed(autobuild, worker, hex);
}

static bool is_building_extractor(const World *world, const PieceErrand *errand)
{
    return errand->target != NONE && errand->job.kind != JOB_ROAD &&
           supply_is_untapped(world, errand->target);
}

/* Whether another worker, not already tapping something, is nearer the hex. */
static bool another_is_nearer(const AutobuildTurn *autobuild, const Piece *worker, Hex hex)
{
    const World *world = autobuild->world;
    EACH (const PieceErrand, errand, autobuild->mind->errands) {
        if (!piece_exists(world, errand->piece))
            continue;
        const Piece *other = piece_of(world, errand->piece);
        if (unit_of(world, other)->role == ROLE_WORKER && !is_building_extractor(world, errand) &&
            distance(world, other->hex, hex) < distance(world, worker->hex, hex) &&
            could_travel(world, autobuild->civ, other->hex, hex))
            return true;
    }
    return false;
}

/* Worth for the time that the job takes. */
static int64_t job_score(const World *world, const Piece *worker, Hex hex, JobOption option)
{
    enum { CROSSING = 8 };
    /* In half turns: open ground takes one a hex. */
    int32_t time =
        distance(world, worker->hex, hex) + 2 * job_turns(world, worker->civ, hex, option.job);
    time += same_region(world, worker->hex, hex) ? 0 : CROSSING;
    return (int64_t)option.worth * 1000 / most(1, time);
}

static bool camp_is_near(const World *world, Hex centre)
{
    EACH_WITHIN (hex, world->grid, centre, world->rules->autobuild.camp_reach)
        if (tile_at(world, hex)->site == SITE_CAMP)
            return true;
    return false;
}

/* A wave that the worker has been told of is there, or would be before much work was done. */
static bool wave_threatens_hex(const AutobuildTurn *autobuild, Hex hex)
{
    const World *world = autobuild->world;
    EACH_WAVE_AGAINST (wave, sender, world, autobuild->turn->id)
        if (wave->arrival - world->turn <= autobuild->weights->patience &&
            distance(world, wave->target, hex) <= autobuild->weights->gates)
            return true;
    return false;
}

/* Only what the army waits for takes the worker near a camp, or back under guard to where one was
 * lost. */
static bool is_worth_the_risk(AutobuildTurn *autobuild, Hex hex)
{
    const World *world = autobuild->world;
    CivId civ = autobuild->turn->id;
    if (wave_threatens_hex(autobuild, hex))
        return false;
    bool haunted = hex_is_near_recent_loss(world, autobuild->mind, hex);
    if (!haunted && !camp_is_near(world, hex))
        return true;
    return tile_at(world, hex)->owner == civ && supply_is_untapped(world, hex) &&
           (!haunted || soldiers_near(world, civ, hex, 1) > 0) &&
           supply_is_urgent(current_forecast(autobuild), hex);
}

/* So that workers do not cross each other's paths. */
static bool is_near_another_worker(const AutobuildTurn *autobuild, const Piece *worker, Hex hex)
{
    return distance(autobuild->world, worker->hex, hex) > autobuild->weights->own_patch &&
           another_is_nearer(autobuild, worker, hex);
}

static void keep_better_job(AutobuildTurn *autobuild, const Piece *worker, Hex hex,
                            JobOption option, JobChoice *best)
{
    int64_t score = option.worth > 0 ? job_score(autobuild->world, worker, hex, option) : 0;
    if (score > best->score && !is_near_another_worker(autobuild, worker, hex) &&
        is_free_for(autobuild, worker, hex) && is_worth_the_risk(autobuild, hex))
        *best = (JobChoice){hex, option.job, score};
}

/* The nearest city that is already part of the network, on the same land. */
static Hex nearest_connected_city(const AutobuildTurn *autobuild, const City *city)
{
    const World *world = autobuild->world;
    Hex partner = NONE;
    int32_t nearest = autobuild->weights->road_range + 1;
    EACH_ID (id, autobuild->mind->linked) {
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

static void plan_road(AutobuildTurn *autobuild, const Piece *worker, const City *city)
{
    Paths *paths = autobuild->turn->paths;
    Hex partner = nearest_connected_city(autobuild, city);
    ARRAY_PUSH(autobuild->mind->linked, id_of_city(autobuild->world, city));
    Mover mover = mover_of(autobuild->world, worker);
    mover.from = city->hex;
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    if (partner == NONE || paths_find(paths, autobuild->world, &mover, partner, 0,
                                      autobuild->weights->road_range) == NONE)
        return;
    const IdList *way = paths_trace(paths, partner);
    EACH_ID (hex, *way)
        if (!id_list_has(&autobuild->mind->road, hex))
            ARRAY_PUSH(autobuild->mind->road, hex);
}

/* A road with a gap is of little use, so what is begun is finished. */
static Worth road_worth(const AutobuildTurn *autobuild, Hex hex)
{
    const World *world = autobuild->world;
    int32_t ends = 0;
    EACH_NEIGHBOUR (next, world->grid, hex)
        ends += tile_at(world, next)->road == ROAD_WHOLE;
    return autobuild->weights->road * (1 + least(ends, 2));
}

static void consider_roads(AutobuildTurn *autobuild, const Piece *worker, JobChoice *best)
{
    const World *world = autobuild->world;
    IdList *road = &autobuild->mind->road;
    EACH_ID (city, autobuild->civ->facts.cities)
        if (!id_list_has(&autobuild->mind->linked, city))
            plan_road(autobuild, worker, city_of(world, city));
    EACH_ID (hex, *road) {
        if (!civ_explored(world, worker->civ, hex))
            continue;
        Road state = tile_at(world, hex)->road;
        Job job = {state == ROAD_BROKEN ? JOB_REPAIR : JOB_ROAD, NONE};
        if (state != ROAD_WHOLE && !check_job(world, worker->civ, hex, job))
            keep_better_job(autobuild, worker, hex, (JobOption){job, road_worth(autobuild, hex)},
                            best);
    }
}

static void consider_needed_hexes(AutobuildTurn *autobuild, const Piece *worker, CityJobCache *jobs,
                                  JobChoice *best)
{
    const CityCache *facts = &jobs->city->facts;
    EACH_ID (hex, facts->worked)
        keep_better_job(autobuild, worker, hex, best_job(jobs, hex), best);
    EACH_ID (hex, facts->supplies)
        keep_better_job(autobuild, worker, hex, best_job(jobs, hex), best);
    EACH_ID (hex, facts->territory)
        if (tile_at(autobuild->world, hex)->pillaged ||
            tile_at(autobuild->world, hex)->road == ROAD_BROKEN)
            keep_better_job(autobuild, worker, hex, best_job(jobs, hex), best);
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
static void consider_unworked_hexes(AutobuildTurn *autobuild, const Piece *worker,
                                    CityJobCache *jobs, JobChoice *best)
{
    enum { ENOUGH_SPARE = 3 };
    if (spare_improvements(autobuild->world, jobs->city) >= ENOUGH_SPARE)
        return;
    EACH_ID (hex, jobs->city->facts.territory) {
        JobOption option = best_job(jobs, hex);
        option.worth = percent_of(option.worth, autobuild->weights->unworked);
        keep_better_job(autobuild, worker, hex, option, best);
    }
}

static void consider_cities(AutobuildTurn *autobuild, const Piece *worker, bool near,
                            void (*consider_city)(AutobuildTurn *, const Piece *, CityJobCache *,
                                                  JobChoice *),
                            JobChoice *best)
{
    const World *world = autobuild->world;
    EACH_CITY_OF (city, world, autobuild->civ)
        if ((distance(world, worker->hex, city->hex) <= autobuild->weights->settle_range) == near &&
            (near || !another_is_nearer(autobuild, worker, city->hex)))
            consider_city(autobuild, worker,
                          &(CityJobCache){.forecast = current_forecast(autobuild), .city = city},
                          best);
}

/* The worker looks further only if there is nothing for it nearer. */
static void choose_job(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    const Piece *worker = piece_of(world, errand->piece);
    JobChoice best = {NONE, NO_JOB, 0};
    consider_cities(autobuild, worker, true, consider_needed_hexes, &best);
    if (best.hex == NONE)
        consider_cities(autobuild, worker, false, consider_needed_hexes, &best);
    consider_roads(autobuild, worker, &best);
    if (best.hex == NONE)
        consider_cities(autobuild, worker, true, consider_unworked_hexes, &best);
    errand_set(errand, best.hex, best.job);
    errand->resume = best.hex == NONE ? world->turn + review_period(autobuild) : 0;
}

/* Those that no worker is bound for, found once in a turn. */
static const IdList *untapped_hexes(AutobuildTurn *autobuild)
{
    const World *world = autobuild->world;
    if (!autobuild->untapped_listed)
        EACH_CITY_OF (city, world, autobuild->civ)
            EACH_ID (hex, city->facts.supplies)
                if (supply_is_untapped(world, hex) && !hex_is_reserved(autobuild->mind, hex, NONE))
                    ARRAY_PUSH(autobuild->untapped, hex);
    autobuild->untapped_listed = true;
    return &autobuild->untapped;
}

static void switch_to_urgent_supply(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    const Piece *worker = piece_of(world, errand->piece);
    const IdList *untapped = untapped_hexes(autobuild);
    JobChoice best = {NONE, NO_JOB, 0};
    EACH_ID (hex, *untapped) {
        if (another_is_nearer(autobuild, worker, hex) || !is_free_for(autobuild, worker, hex) ||
            !supply_is_urgent(current_forecast(autobuild), hex))
            continue;
        CityJobCache jobs = {.forecast = current_forecast(autobuild),
                             .city = city_of(world, world->plots.items[hex].city)};
        keep_better_job(autobuild, worker, hex, best_job(&jobs, hex), &best);
    }
    if (best.hex != NONE)
        errand_set(errand, best.hex, best.job);
}

static bool is_at_work(const Piece *worker, const PieceErrand *errand)
{
    return worker->hex == errand->target && worker->job.kind == errand->job.kind &&
           worker->job.improvement == errand->job.improvement;
}

void play_worker(AutobuildTurn *autobuild, PieceId id)
{
    const World *world = autobuild->world;
    const Piece *worker = piece_of(world, id);
    PieceErrand *errand = errand_of(autobuild, id);
    if (take_shelter(autobuild, id)) {
        errand_give_up(autobuild, errand, autobuild->weights->patience);
        errand->resume = 0;
        return;
    }
    if (errand->target != NONE && !is_at_work(worker, errand) &&
        (check_job(world, worker->civ, errand->target, errand->job) ||
         !is_worth_the_risk(autobuild, errand->target)))
        errand_set(errand, NONE, NO_JOB);
    /* A job that the worker was given by hand is finished first. */
    if (errand->target == NONE && worker->job.kind != JOB_NONE)
        errand_set(errand, worker->hex, worker->job);
    if (!is_building_extractor(world, errand))
        switch_to_urgent_supply(autobuild, errand);
    if (errand->target == NONE && (world->turn >= errand->resume || !autobuild->whole_realm))
        choose_job(autobuild, errand);
    if (errand->target != NONE && !is_at_work(worker, errand) && errand_travel(autobuild, errand))
        turn_order(autobuild->turn, (Command){COMMAND_WORK, .piece = id, .job = errand->job});
}
