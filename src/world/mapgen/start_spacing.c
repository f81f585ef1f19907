/* Nudges the starts until none is hemmed in: each is about as exposed to its rivals as any other,
 * has about as much room, and has a rival near enough to matter. */
#include "world/mapgen/map_attempt.h"

enum {
    SAMPLES_EACH = 80, /* hexes of land by which room is measured */
    ROUNDS = 12,
    TRIES = 10,        /* for each start in a round */
    LONGEST_NUDGE = 6, /* hexes, in the first round; the last moves by 2 */
    UNIT = 1000,
    /* Strain is a sum of squared shortfalls in thousandths. A hex counts as so many: */
    TOO_NEAR = 1000, /* under start_distance */
    NEARISH = 40,    /* under rival_distance */
    TOO_FAR = 100    /* over it */
};

/* A hex of land, and the start nearest to it; of two as near, the earlier. */
typedef struct {
    Hex hex;
    CivId holder;
    int32_t away;
} LandSample;

/* The land nearest to each start, the nearer counting for more. */
typedef struct {
    int32_t of[MAX_CIVS], total;
} LandShares;

typedef struct {
    MapAttempt *attempt;
    const bool *is_site;
    ARRAY(LandSample) samples;
    int32_t merits[MAX_CIVS];       /* of the ground at each start */
    int32_t best_merit, first_room; /* before any moved: the best ground, and all their room */
    /* While one start is lifted: the others' room, and the samples that it could take. */
    LandShares others;
    ARRAY(LandSample) in_reach;
} StartSpacing;

static void claim_sample_if_nearer(const MapAttempt *attempt, LandSample *sample, CivId civ)
{
    int32_t away = hex_distance(attempt->grid, sample->hex, attempt->map.starts[civ]);
    if (away < sample->away || (away == sample->away && civ < sample->holder))
        *sample = (LandSample){sample->hex, civ, away};
}

static void add_land_share(const MapAttempt *attempt, LandShares *rooms, CivId civ, int32_t away,
                           int32_t sign)
{
    int32_t worth = sign * most(0, attempt->rules->world.home_reach - away);
    rooms->of[civ] += worth;
    rooms->total += worth;
}

/* Takes a start off the samples, before it moves by up to so many steps. */
static void lift_start(StartSpacing *spacing, CivId moving, int32_t steps)
{
    const MapAttempt *attempt = spacing->attempt;
    spacing->others = (LandShares){0};
    spacing->in_reach.count = 0;
    EACH (LandSample, sample, spacing->samples) {
        if (sample->holder == moving) {
            sample->away = NUMBER_LIMIT;
            for (CivId civ = 0; civ < attempt->civs; civ++)
                if (civ != moving)
                    claim_sample_if_nearer(attempt, sample, civ);
        }
        add_land_share(attempt, &spacing->others, sample->holder, sample->away, 1);
        if (hex_distance(attempt->grid, sample->hex, attempt->map.starts[moving]) - steps <
            least(sample->away, attempt->rules->world.home_reach))
            ARRAY_PUSH(spacing->in_reach, *sample);
    }
}

static void put_start_down(StartSpacing *spacing, CivId civ)
{
    EACH (LandSample, sample, spacing->samples)
        claim_sample_if_nearer(spacing->attempt, sample, civ);
}

/* With the lifted start where it now stands. */
static LandShares measure_land_shares(const StartSpacing *spacing, CivId moving)
{
    const MapAttempt *attempt = spacing->attempt;
    LandShares rooms = spacing->others;
    EACH (const LandSample, sample, spacing->in_reach) {
        int32_t away = hex_distance(attempt->grid, sample->hex, attempt->map.starts[moving]);
        if (away < sample->away) {
            add_land_share(attempt, &rooms, sample->holder, sample->away, -1);
            add_land_share(attempt, &rooms, moving, away, 1);
        }
    }
    return rooms;
}

static int64_t squared(int64_t value)
{
    return value * value;
}

static int64_t unevenness(const int32_t *values, int32_t count)
{
    int64_t total = 0, strain = 0;
    for (int32_t i = 0; i < count; i++)
        total += values[i];
    for (int32_t i = 0; i < count && total > 0; i++)
        strain += squared((int64_t)values[i] * count * UNIT / total - UNIT);
    return strain;
}

static int64_t shortfall(int32_t value, int32_t wanted)
{
    return value < wanted ? squared((int64_t)(wanted - value) * UNIT / wanted) : 0;
}

/* A rival at twice the distance exposes a start a quarter as much. */
static int64_t rival_distance_penalty(const MapAttempt *attempt)
{
    const WorldRules *world = &attempt->rules->world;
    int32_t exposure[MAX_CIVS] = {0};
    int64_t strain = 0;
    if (attempt->civs < 2)
        return 0;
    for (CivId civ = 0; civ < attempt->civs; civ++) {
        int32_t nearest = NUMBER_LIMIT;
        for (CivId other = 0; other < attempt->civs; other++) {
            if (other == civ)
                continue;
            int32_t away =
                hex_distance(attempt->grid, attempt->map.starts[civ], attempt->map.starts[other]);
            exposure[civ] += UNIT * UNIT / most(1, away * away);
            nearest = least(nearest, away);
        }
        strain += squared((int64_t)TOO_NEAR * most(0, world->start_distance - nearest)) +
                  squared((int64_t)(nearest > world->rival_distance ? TOO_FAR : NEARISH) *
                          (nearest - world->rival_distance));
    }
    return strain + unevenness(exposure, attempt->civs);
}

/* Poor ground counts for a quarter, since the starts are levelled afterwards. */
static int64_t spacing_penalty(const StartSpacing *spacing, CivId moving)
{
    const MapAttempt *attempt = spacing->attempt;
    LandShares rooms = measure_land_shares(spacing, moving);
    int64_t strain = rival_distance_penalty(attempt) + unevenness(rooms.of, attempt->civs) +
                     shortfall(rooms.total, spacing->first_room) * attempt->civs;
    for (CivId civ = 0; civ < attempt->civs; civ++)
        strain += shortfall(spacing->merits[civ], spacing->best_merit) / 4;
    return strain;
}

/* Tries a few sites within a short walk, and stays at the one of least strain. */
static void nudge_start(StartSpacing *spacing, CivId civ, int32_t steps)
{
    MapAttempt *attempt = spacing->attempt;
    Hex *start = &attempt->map.starts[civ], tries[TRIES];
    flood_from(attempt, *start, GROUND_LAND, steps);
    for (int32_t i = 0; i < TRIES; i++)
        tries[i] = attempt->flood.reached
                       .items[random_below(&attempt->random, attempt->flood.reached.count)];
    lift_start(spacing, civ, steps);
    int64_t lowest = spacing_penalty(spacing, civ);
    Hex best = *start;
    int32_t best_merit = spacing->merits[civ];
    for (int32_t i = 0; i < TRIES; i++) {
        *start = tries[i];
        if (!spacing->is_site[*start] || rival_distance_penalty(attempt) >= lowest)
            continue;
        spacing->merits[civ] = start_site_score(attempt, *start);
        int64_t strain = spacing_penalty(spacing, civ);
        if (strain < lowest) {
            lowest = strain;
            best = *start;
            best_merit = spacing->merits[civ];
        }
    }
    *start = best;
    spacing->merits[civ] = best_merit;
    put_start_down(spacing, civ);
}

static void take_samples(StartSpacing *spacing, const bool *shared, int32_t land)
{
    MapAttempt *attempt = spacing->attempt;
    int32_t seen = 0;
    int32_t stride = most(1, land / (SAMPLES_EACH * attempt->civs));
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        if (shared[hex] && seen++ % stride == 0)
            ARRAY_PUSH(spacing->samples, (LandSample){hex, 0, NUMBER_LIMIT});
}

void space_starts(MapAttempt *attempt, const IdList *sites, const bool *shared)
{
    int32_t land = 0, apart = attempt->rules->world.start_distance;
    for (Hex hex = 0; hex < attempt->grid->count; hex++)
        land += shared[hex];
    /* Starts that are packed so tightly have nowhere to go. */
    if (land / attempt->civs < apart * apart * 3 / 4)
        return;
    bool *is_site = NEW(bool, attempt->grid->count);
    EACH_ID (hex, *sites)
        is_site[hex] = true;
    StartSpacing spacing = {.attempt = attempt, .is_site = is_site};
    take_samples(&spacing, shared, land);
    for (CivId civ = 0; civ < attempt->civs; civ++) {
        spacing.merits[civ] = start_site_score(attempt, attempt->map.starts[civ]);
        spacing.best_merit = most(spacing.best_merit, spacing.merits[civ]);
        put_start_down(&spacing, civ);
    }
    EACH (const LandSample, sample, spacing.samples)
        spacing.first_room += most(0, attempt->rules->world.home_reach - sample->away);
    for (int32_t round = 0; round < ROUNDS; round++)
        for (CivId civ = 0; civ < attempt->civs; civ++)
            nudge_start(&spacing, civ, LONGEST_NUDGE - round * (LONGEST_NUDGE - 1) / ROUNDS);
    ARRAY_FREE(spacing.samples);
    ARRAY_FREE(spacing.in_reach);
    free(is_site);
}
