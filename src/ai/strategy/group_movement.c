/* How one group gets to a place, and holds it. */
#include "ai/strategy/army_turn.h"
#include "game/combat/damage.h"

bool go_toward(Army *army, PieceId id, Hex goal, int32_t within)
{
    enum { DETOUR_TURNS = 4 };
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    int32_t away = distance(world, group->hex, goal);
    if (away <= within)
        return true;
    Mover mover = mover_of(world, group);
    mover.through_fog = group->wave != 0;
    mover.patience = search_limit_for(away);
    Hex end = paths_find(army->turn->paths, world, &mover, goal, within, away + DETOUR_TURNS);
    if (end != NONE)
        turn_follow(army->turn, id, end);
    return end != NONE;
}

/* The nearest ring around a goal with a free hex for the group, so that no search is in vain. */
static int32_t ring_with_room(const Army *army, const Piece *group, Hex goal, int32_t ring)
{
    enum { WIDEST = 5 };
    const World *world = army->world;
    bool afloat = piece_is_naval(world, group) || terrain_at(world, goal)->water;
    for (; ring < WIDEST && distance(world, group->hex, goal) > ring; ring++)
        EACH_WITHIN (hex, world->grid, goal, ring)
            if (!group_at(world, hex) && !terrain_at(world, hex)->impassable &&
                (afloat || same_region(world, hex, goal)) &&
                (!city_at(world, hex) || tile_at(world, hex)->owner == group->civ))
                return ring;
    return ring;
}

bool go_near(Army *army, PieceId id, Hex goal, int32_t within)
{
    int32_t ring = ring_with_room(army, piece_of(army->world, id), goal, within);
    return go_toward(army, id, goal, ring) || go_toward(army, id, goal, ring + 1);
}

Hex cheapest_reachable_hex(Army *army, const Piece *group, HexCostFunction *hex_cost,
                           const void *context)
{
    ThreatMap *threats = army_threats(army, group);
    Mover mover = mover_of(army->world, group);
    int64_t lowest = INT64_MAX;
    Hex best = group->hex;
    EACH_ID (hex, *paths_reach(army->turn->paths, army->world, &mover, 1)) {
        int64_t cost = hex_cost(context, hex, lowest);
        if (cost >= lowest || (hex != group->hex && !can_stop(army->world, &mover, hex)))
            continue;
        cost +=
            percent_of(threat_map_expected_loss(threats, group, hex, NONE), army->tactics->caution);
        if (cost < lowest) {
            best = hex;
            lowest = cost;
        }
    }
    return best;
}

typedef struct {
    const World *world;
    Hex goal;
    int64_t drive; /* what a hex nearer is worth */
} Retreat;

static int64_t toll_of_retreat(const void *context, Hex hex, int64_t limit)
{
    const Retreat *retreat = context;
    int64_t hex_cost = retreat->drive * distance(retreat->world, hex, retreat->goal);
    return hex_cost < limit ? hex_cost : limit;
}

void fall_back_on(Army *army, PieceId id, Hex goal)
{
    enum { CLOSE = 4 };
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    if (distance(world, group->hex, goal) > CLOSE ||
        army_threats(army, group)->strikers.count == 0) {
        go_near(army, id, goal, 0);
        return;
    }
    int32_t drive = 1 + percent_of(group_power(world, group), army->tactics->drive) / 2;
    Hex best = cheapest_reachable_hex(army, group, toll_of_retreat, &(Retreat){world, goal, drive});
    if (best != group->hex)
        turn_follow(army->turn, id, best);
    threat_map_commit_group(&army->threats, piece_of(world, id));
}

void fortify_in_place(Army *army, PieceId id)
{
    const Piece *group = piece_of(army->world, id);
    if (group->stance != STANCE_FORTIFY && !piece_is_embarked(army->world, group))
        turn_order(army->turn, (Command){COMMAND_STANCE, .piece = id, .stance = STANCE_FORTIFY});
}
