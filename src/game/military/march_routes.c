/* How a wave moves, and whether it has a way to its target. */
#include "game/military/attack_muster.h"

Mover wave_mover(const World *world, const IdList *groups, Hex from)
{
    const Piece *slowest = NULL;
    EACH_ID (id, *groups) {
        const Piece *piece = piece_of(world, id);
        int32_t ashore =
            !slowest ? 1 : piece_is_naval(world, slowest) - piece_is_naval(world, piece);
        if (ashore > 0 ||
            (ashore == 0 && piece_full_moves(world, piece) < piece_full_moves(world, slowest)))
            slowest = piece;
    }
    Mover mover = mover_of(world, slowest);
    mover.from = from == NONE ? mover.from : from;
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    return mover;
}

int32_t march_turns(const World *world, const Paths *paths, Hex end)
{
    return most(1, percent_of(paths_turns(paths, end), world->rules->tactics.column_pace));
}

int32_t wave_tail_turns(const World *world, const IdList *groups)
{
    return groups->count / world->rules->tactics.abreast;
}

void trace_route(Paths *paths, Hex from, Hex end, IdList *hexes)
{
    hexes->count = 0;
    ARRAY_PUSH(*hexes, from);
    EACH_ID (hex, *paths_trace(paths, end))
        ARRAY_PUSH(*hexes, hex);
}

static Hex foremost_hex(const World *world, const IdList *groups, const Mover *mover, Hex target)
{
    Hex best = mover->from;
    EACH_ID (id, *groups) {
        const Piece *piece = piece_of(world, id);
        if (piece_is_naval(world, piece) == mover->naval &&
            distance(world, piece->hex, target) < distance(world, best, target))
            best = piece->hex;
    }
    return best;
}

bool search_came_near(const World *world, const Paths *paths, Hex hex)
{
    EACH_WITHIN (near, world->grid, hex, 1)
        if (paths_reached(paths, near))
            return true;
    return false;
}

static Hex search_for(MarchFinder *finder, const World *world, const Mover *mover, Hex target)
{
    if (finder->failed && finder->naval == mover->naval &&
        paths_reached(finder->paths, mover->from) &&
        !search_came_near(world, finder->paths, target))
        return NONE;
    Hex end = paths_find(finder->paths, world, mover, target, 1, NONE);
    finder->failed = end == NONE;
    finder->naval = mover->naval;
    return end;
}

March find_march(MarchFinder *finder, const World *world, const Attack *attack,
                 const IdList *groups, Hex from, WaveTarget aim)
{
    const Paths *paths = finder->paths;
    Mover mover = wave_mover(world, groups, from);
    if (from == NONE)
        mover.from = foremost_hex(world, groups, &mover, aim.hex);
    Hex end = search_for(finder, world, &mover, aim.hex);
    if (end == NONE) {
        aim = choose_reachable_target(world, civ_of(world, mover.civ), attack, mover.from, aim,
                                      paths);
        if (aim.hex != NONE)
            end = search_for(finder, world, &mover, aim.hex);
    }
    return (March){aim, mover.from, end, end == NONE ? 0 : march_turns(world, paths, end)};
}

/* The radius that holds so many percent of the soldiers, of groups that are ranked by distance. */
static int32_t radius_holding(const World *world, const Ranking *nearest, int32_t share)
{
    int64_t awaited = 0;
    EACH (const Ranked, group, *nearest)
        awaited += (int64_t)piece_of(world, group->id)->soldiers * share;
    int32_t radius = 0;
    for (int32_t i = 0; i < nearest->count && awaited > 0; i++) {
        awaited -= (int64_t)piece_of(world, nearest->items[i].id)->soldiers * 100;
        radius = nearest->items[i].rank;
    }
    return radius;
}

int32_t turns_to_arrive(const World *world, const IdList *groups, const March *march)
{
    const TacticsRules *tactics = &world->rules->tactics;
    Ranking nearest = {0};
    EACH_ID (id, *groups)
        ARRAY_PUSH(nearest, (Ranked){id, distance(world, piece_of(world, id)->hex, march->origin)});
    ranking_sort(&nearest);
    int32_t rear = least(radius_holding(world, &nearest, tactics->massed),
                         radius_holding(world, &nearest, 50) + tactics->straggling);
    ARRAY_FREE(nearest);
    int32_t gathering = percent_of(most(0, rear - tactics->spread), tactics->march_pace);
    return saturate((int64_t)gathering + march->turns + wave_tail_turns(world, groups));
}

int32_t foresee_wave(const World *world, Paths *paths, const IdList *groups, Hex target,
                     IdList *way)
{
    Mover mover = wave_mover(world, groups, NONE);
    mover.from = foremost_hex(world, groups, &mover, target);
    Hex end = paths_find(paths, world, &mover, target, 1, NONE);
    if (end == NONE)
        return NONE;
    if (way)
        trace_route(paths, mover.from, end, way);
    return turns_to_arrive(world, groups,
                           &(March){.origin = mover.from, .turns = march_turns(world, paths, end)});
}
