/* Nudges the starts until none is hemmed in: each is about as exposed to its rivals as any other,
 * has about as much room, and has a rival near enough to matter. */
#include "world/mapgen/draft.h"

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

/* A hex of land, and the start nearest to it but for the one that is moving. */
typedef struct {
    Hex hex;
    CivId holder;
    int32_t away;
} Sample;

typedef struct {
    Draft *draft;
    const bool *is_site;
    ARRAY(Sample) samples;
    int32_t merits[MAX_CIVS],
        best_merit;     /* of the ground at each start, and at the best at first */
    int32_t first_room; /* of all together, before any moved */
} Spacing;

static void lift_start(Spacing *spacing, CivId moving)
{
    const Draft *draft = spacing->draft;
    EACH (Sample, sample, spacing->samples) {
        sample->away = NUMBER_LIMIT;
        for (CivId civ = 0; civ < draft->civs; civ++) {
            int32_t away = hex_distance(draft->grid, sample->hex, draft->map.starts[civ]);
            if (civ != moving && away < sample->away)
                *sample = (Sample){sample->hex, civ, away};
        }
    }
}

/* The land nearest to each start, the nearer counting for more. Returns the total. */
static int32_t measure_room(const Spacing *spacing, CivId moving, int32_t room[MAX_CIVS])
{
    const Draft *draft = spacing->draft;
    int32_t total = 0;
    EACH (const Sample, sample, spacing->samples) {
        int32_t away = hex_distance(draft->grid, sample->hex, draft->map.starts[moving]);
        int32_t worth = most(0, draft->rules->world.home_reach - least(away, sample->away));
        room[away < sample->away ? moving : sample->holder] += worth;
        total += worth;
    }
    return total;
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
static int64_t strain_of_rivals(const Draft *draft)
{
    const WorldRules *world = &draft->rules->world;
    int32_t exposure[MAX_CIVS] = {0};
    int64_t strain = 0;
    for (CivId civ = 0; civ < draft->civs; civ++) {
        int32_t nearest = NUMBER_LIMIT;
        for (CivId other = 0; other < draft->civs; other++) {
            if (other == civ)
                continue;
            int32_t away =
                hex_distance(draft->grid, draft->map.starts[civ], draft->map.starts[other]);
            exposure[civ] += UNIT * UNIT / most(1, away * away);
            nearest = least(nearest, away);
        }
        strain += squared((int64_t)TOO_NEAR * most(0, world->start_distance - nearest)) +
                  squared((int64_t)(nearest > world->rival_distance ? TOO_FAR : NEARISH) *
                          (nearest - world->rival_distance));
    }
    return strain + unevenness(exposure, draft->civs);
}

/* Poor ground counts for a quarter, since the starts are levelled afterwards. */
static int64_t strain_of(const Spacing *spacing, CivId moving)
{
    const Draft *draft = spacing->draft;
    int32_t room[MAX_CIVS] = {0};
    int32_t total = measure_room(spacing, moving, room);
    int64_t strain = strain_of_rivals(draft) + unevenness(room, draft->civs) +
                     shortfall(total, spacing->first_room) * draft->civs;
    for (CivId civ = 0; civ < draft->civs; civ++)
        strain += shortfall(spacing->merits[civ], spacing->best_merit) / 4;
    return strain;
}

/* Tries a few sites within a short walk, and stays at the one of least strain. */
static void nudge(Spacing *spacing, CivId civ, int32_t steps)
{
    Draft *draft = spacing->draft;
    Hex *start = &draft->map.starts[civ], tries[TRIES];
    flood_from(draft, *start, GROUND_LAND, steps);
    for (int32_t i = 0; i < TRIES; i++)
        tries[i] =
            draft->flood.reached.items[random_below(&draft->random, draft->flood.reached.count)];
    lift_start(spacing, civ);
    int64_t lowest = strain_of(spacing, civ);
    Hex best = *start;
    int32_t best_merit = spacing->merits[civ];
    for (int32_t i = 0; i < TRIES; i++) {
        *start = tries[i];
        if (!spacing->is_site[*start] || strain_of_rivals(draft) >= lowest)
            continue;
        spacing->merits[civ] = site_merit(draft, *start);
        int64_t strain = strain_of(spacing, civ);
        if (strain < lowest) {
            lowest = strain;
            best = *start;
            best_merit = spacing->merits[civ];
        }
    }
    *start = best;
    spacing->merits[civ] = best_merit;
}

static void take_samples(Spacing *spacing, const bool *shared)
{
    Draft *draft = spacing->draft;
    int32_t land = 0, seen = 0;
    for (Hex hex = 0; hex < draft->grid->count; hex++)
        land += shared[hex];
    int32_t stride = most(1, land / (SAMPLES_EACH * draft->civs));
    for (Hex hex = 0; hex < draft->grid->count; hex++)
        if (shared[hex] && seen++ % stride == 0)
            ARRAY_PUSH(spacing->samples, (Sample){.hex = hex});
}

void space_starts(Draft *draft, const IdList *sites, const bool *shared)
{
    bool *is_site = NEW(bool, draft->grid->count);
    EACH_ID (hex, *sites)
        is_site[hex] = true;
    Spacing spacing = {.draft = draft, .is_site = is_site};
    take_samples(&spacing, shared);
    for (CivId civ = 0; civ < draft->civs; civ++) {
        spacing.merits[civ] = site_merit(draft, draft->map.starts[civ]);
        spacing.best_merit = most(spacing.best_merit, spacing.merits[civ]);
    }
    lift_start(&spacing, 0);
    spacing.first_room = measure_room(&spacing, 0, (int32_t[MAX_CIVS]){0});
    for (int32_t round = 0; round < ROUNDS; round++)
        for (CivId civ = 0; civ < draft->civs; civ++)
            nudge(&spacing, civ, LONGEST_NUDGE - round * (LONGEST_NUDGE - 1) / ROUNDS);
    ARRAY_FREE(spacing.samples);
    free(is_site);
}
