#include "ai/tactics/movement.h"

#include "game/combat/fight.h"

/* The nearest ring around a goal with a free hex for the group, so that no search is in vain. */
static int32_t ring_with_room(const World *world, const Piece *group, Hex goal, int32_t ring)
{
    enum { WIDEST = 5 };
    bool afloat = piece_is_naval(world, group) || terrain_at(world, goal)->water;
    for (; ring < WIDEST && distance(world, group->hex, goal) > ring; ring++)
        EACH_WITHIN (hex, world->grid, goal, ring)
            if (!group_at(world, hex) && !terrain_at(world, hex)->impassable &&
                (afloat || same_region(world, hex, goal)) &&
                (!city_at(world, hex) || tile_at(world, hex)->owner == group->civ))
                return ring;
    return ring;
}

/* Searches for a way to the nearest free hex by a goal that is not much longer than the straight
 * one. If enemies bar every such way, it takes one that leads up to them. Returns its end, or
 * NONE. */
static Hex find_way(Turn *turn, const Piece *group, Hex goal, int32_t within)
{
    enum { DETOUR_TURNS = 4 };
    const World *world = turn->world;
    int32_t away = distance(world, group->hex, goal);
    int32_t ring = ring_with_room(world, group, goal, within);
    if (away <= ring)
        return NONE;
    Mover mover = mover_of(world, group);
    mover.patience = search_limit_for(away);
    Hex end = paths_find(turn->paths, world, &mover, goal, ring, away + DETOUR_TURNS);
    if (end != NONE || away <= ring + 1)
        return end;
    mover.ignores_pieces = true;
    return paths_find(turn->paths, world, &mover, goal, ring + 1, 2 * away + DETOUR_TURNS);
}

/* The goal itself if the way there is straight; otherwise the furthest hex of the way that is. */
static Hex waypoint_toward(Turn *turn, const Piece *group, Hex goal, int32_t within)
{
    enum { NEAR = 2 };
    const World *world = turn->world;
    if (distance(world, group->hex, goal) <= most(within, NEAR))
        return goal;
    Hex end = find_way(turn, group, goal, within), waypoint = goal;
    if (end == NONE)
        return goal;
    EACH_ID (hex, *paths_trace(turn->paths, end)) {
        if (distance(world, group->hex, hex) <= hex_index)
            return waypoint;
        waypoint = hex;
        if (paths_turns(turn->paths, hex) > 2)
            return waypoint;
    }
    return distance(world, group->hex, goal) > distance(world, group->hex, end) ? goal : end;
}

Heading heading_of(Turn *turn, const Assignment *assignment)
{
    const Piece *group = piece_of(turn->world, assignment->group);
    Heading heading = {turn->world->grid,  NULL,
                       assignment->line,   assignment->goal,
                       assignment->within, assignment->cohesion};
    if (assignment->field && field_moves(assignment->field, group->hex) != OFF_FIELD) {
        heading.field = assignment->field;
        heading.worst = heading_cost(&heading, group->hex) + 2 * MOVE;
    } else if (heading.goal != NONE && !assignment->stays) {
        heading.goal = waypoint_toward(turn, group, assignment->goal, assignment->within);
        heading.within = heading.goal == assignment->goal ? heading.within : 0;
    }
    return heading;
}

int32_t heading_cost(const Heading *heading, Hex hex)
{
    if (heading->field) {
        int32_t moves = field_moves(heading->field, hex);
        int32_t apart = hex_distance(heading->grid, hex, heading->goal);
        return moves == OFF_FIELD
                   ? heading->worst
                   : abs(moves - heading->line) + percent_of(apart * MOVE, heading->cohesion);
    }
    if (heading->goal == NONE)
        return 0;
    return MOVE * most(0, hex_distance(heading->grid, hex, heading->goal) - heading->within);
}

int32_t loot_worth(const World *world, const Assignment *assignment, Hex hex)
{
    const Tile *tile = tile_at(world, hex);
    if (assignment->burns == BURNS_NOTHING || !tile_is_improved(*tile) ||
        !may_attack(world, piece_of(world, assignment->group)->civ, tile->owner) ||
        (assignment->spared & civ_bit(tile->owner)))
        return 0;
    int32_t daring = world->rules->tactics.daring;
    if (tile_supply(world->rules, *tile) != SUPPLY_NONE || hex == assignment->focus)
        return daring;
    return assignment->burns == BURNS_ALL ||
                   piece_effect(world, piece_of(world, assignment->group), EFFECT_LOOT, NONE) > 0
               ? daring / 3
               : 0;
}

static bool pillage(Turn *turn, const Assignment *assignment)
{
    return loot_worth(turn->world, assignment, piece_of(turn->world, assignment->group)->hex) > 0 &&
           turn_order(turn, (Command){COMMAND_PILLAGE, .piece = assignment->group});
}

/* Of the hexes that it can reach this turn, the best by its heading and by what is there to take.
 */
static Hex best_in_reach(Turn *turn, const Assignment *assignment, const Heading *heading)
{
    const World *world = turn->world;
    const Piece *group = piece_of(world, assignment->group);
    Mover mover = mover_of(world, group);
    int64_t lowest = INT64_MAX;
    Hex best = group->hex;
    EACH_ID (hex, *paths_reach(turn->paths, world, &mover, 1)) {
        int64_t cost = (int64_t)heading_cost(heading, hex) * most(1, assignment->drive) -
                       loot_worth(world, assignment, hex) * MOVE;
        const Piece *civilian = civilian_at(world, hex);
        if (assignment->keenness > 0 &&
            (tile_at(world, hex)->site == SITE_CAMP ||
             (civilian && are_enemies(world, group->civ, civilian->civ) &&
              !(assignment->spared & civ_bit(civilian->civ)))))
            cost -= world->rules->tactics.capture_worth * MOVE;
        if (cost < lowest && can_stop(world, &mover, hex) &&
            !(assignment->keeps_off && hex != group->hex &&
              enemy_near_hex(world, group->civ, hex, 1))) {
            best = hex;
            lowest = cost;
        }
    }
    return best;
}

/* A friend on the one hex that it wants makes way, unless that hex is the friend's post. */
static void trade_places(Turn *turn, const Assignment *assignment)
{
    const World *world = turn->world;
    const Piece *other = assignment->within == 0 ? group_at(world, assignment->goal) : NULL;
    const Post *theirs = other && other->civ == turn->id ? post_of(world, other) : NULL;
    if (other && !other->wave && piece_of(world, assignment->group)->post != NONE &&
        (!theirs || theirs->hex != assignment->goal))
        turn_order(turn, (Command){COMMAND_SWAP, .piece = assignment->group, .hex = other->hex});
}

/* A friend that is not of its wave lets a group by, and so does a shooter or a much weaker group.
 */
static bool gives_way(const World *world, const Piece *other, const Piece *group)
{
    return other->civ == group->civ &&
           (other->wave != group->wave ||
            (unit_of(world, group)->range == 0 &&
             (unit_of(world, other)->range > 0 ||
              group_power(world, other) * 2 < group_power(world, group))));
}

static void push_past(Turn *turn, PieceId id, const Heading *heading)
{
    const World *world = turn->world;
    const Piece *group = piece_of(world, id);
    int32_t place = field_moves(heading->field, group->hex);
    EACH_NEIGHBOUR (hex, world->grid, group->hex)
        if (group_at(world, hex) && field_moves(heading->field, hex) < place &&
            heading_cost(heading, hex) < heading_cost(heading, group->hex) &&
            gives_way(world, group_at(world, hex), group) &&
            turn_order(turn, (Command){COMMAND_SWAP, .piece = id, .hex = hex}))
            return;
}

void go_as_assigned(Turn *turn, const Assignment *assignment)
{
    const World *world = turn->world;
    PieceId id = assignment->group;
    pillage(turn, assignment);
    const Piece *group = piece_of(world, id);
    if (assignment->stays || group->moves == 0)
        return;
    bool on_field = assignment->field && field_moves(assignment->field, group->hex) != OFF_FIELD;
    Hex end = NONE;
    if (on_field || (assignment->burns == BURNS_ALL &&
                     distance(world, group->hex, assignment->goal) <= assignment->within + 1)) {
        Heading heading = heading_of(turn, assignment);
        end = best_in_reach(turn, assignment, &heading);
        if (on_field && end == group->hex) {
            push_past(turn, id, &heading);
            return;
        }
    } else if (assignment->goal != NONE) {
        end = find_way(turn, group, assignment->goal, assignment->within);
    }
    if (end != NONE && end != group->hex && turn_follow(turn, id, end))
        pillage(turn, assignment);
    if (!on_field && assignment->goal != NONE && piece_of(world, id)->hex != assignment->goal)
        trade_places(turn, assignment);
}

void hold_ground(Turn *turn, PieceId id)
{
    const Piece *group = piece_of(turn->world, id);
    if (!group->acted && group->stance != STANCE_FORTIFY && !piece_is_embarked(turn->world, group))
        turn_order(turn, (Command){COMMAND_STANCE, .piece = id, .stance = STANCE_FORTIFY});
}
