/* Pillage: burn the most valuable thing, allowing for its distance and for who is near it. */
#include "ai/barbarian/goal.h"

#include <ctype.h>

static bool was_last_target(const GoalContext *here, Hex hex)
{
    return here->last->goal == GOAL_PILLAGE && here->last->target == hex;
}

/* The group is keenest on what it has only to put a torch to. It is as keen under fire on the last
 * stretch, or every city's first shot would turn it back with nothing. */
static int32_t keenness_to_pillage(const GoalContext *here, Hex hex)
{
    int32_t away = distance_to(here, hex);
    bool is_last_stretch = here->under_attack && away * MOVE <= here->mover.moves;
    return was_last_target(here, hex) && (away == 0 || is_last_stretch)
               ? here->weights->pillage_arrived
               : here->weights->pillage_resolve;
}

/* What the place is worth to the piece's tribe, by its tastes and by who pays it. */
static int32_t value_of(const GoalContext *here, Hex hex)
{
    int32_t value = here->shared->values[hex];
    if (!here->habits)
        return value;
    const Tile *tile = tile_at(here->world, hex);
    if (tile_is_improved(*tile) && id_list_has(&here->habits->covets, tile->resource))
        value = with_bonus(value, here->weights->pillage_coveted);
    return percent_of(percent_of(value, zeal_against(here, tile->owner)),
                      here->habits->weights[GOAL_PILLAGE]);
}

/* The group sticks to what it set out for. */
static int32_t worth_from_here(const GoalContext *here, Hex hex)
{
    int32_t worth = (int32_t)((int64_t)value_of(here, hex) * 100 /
                              (100 + here->weights->pillage_distance * distance_to(here, hex)));
    return was_last_target(here, hex) ? with_bonus(worth, keenness_to_pillage(here, hex)) : worth;
}

static int32_t worth_less_risk(const GoalContext *here, Hex hex, int32_t worth)
{
    int32_t risk = danger_share(danger_at(here, hex), safety_at(here, hex));
    return worth - share_of(percent_of(worth, here->weights->pillage_danger), risk);
}

static bool might_get_at(const GoalContext *here, Hex hex)
{
    if (!here->mover.naval)
        return might_enter(here, hex);
    EACH_NEIGHBOUR (next, here->world->grid, hex)
        if (terrain_at(here->world, next)->water && might_enter(here, next))
            return true;
    return false;
}

static bool is_open_to_pillage(const GoalContext *here, Hex hex)
{
    return (hex == here->piece->hex || !group_at(here->world, hex)) && might_get_at(here, hex) &&
           target_is_open(here, GOAL_PILLAGE, hex);
}

/* What the place will be worth to the piece on the last step, which is what fear will have to
 * outbid. */
static GoalBid bid_on_arrival(const GoalContext *here, Hex hex)
{
    int32_t worth = with_bonus(value_of(here, hex), keenness_to_pillage(here, hex));
    return (GoalBid){least(worth_less_risk(here, hex, worth), here->weights->pillage_limit), hex};
}

/* The group will not set out for a place from which it would flee, unless it can burn it on
 * arrival. */
static bool dares_to_approach(GoalContext *here, GoalBid bid)
{
    if (bid.target == here->piece->hex ||
        fear_at(here, bid.target) <= bid_on_arrival(here, bid.target).utility)
        return true;
    return distance_to(here, bid.target) < furthest_move(here) &&
           is_within_reach(here, bid.target) &&
           paths_moves_left(here->shared->reach, bid.target) > 0;
}

/* What lies beside a place to which it found no way is likely behind the same wall. */
static bool seems_reachable(GoalContext *here, Hex hex)
{
    enum { SAME_PLACE = 2 };
    bool doubtful =
        here->last->thwarted > 0 || found_no_path_near(here, GOAL_PILLAGE, hex, SAME_PLACE);
    return !doubtful ||
           (here->mover.naval ? anchorage(here, hex) != NONE : is_within_reach(here, hex));
}

static GoalBid pillage_bid(GoalContext *here)
{
    BarbarianTurn *shared = here->shared;
    GoalBid best = NO_BID;
    int32_t radius =
        here->mover.naval ? here->weights->shore_radius : here->weights->pillage_radius;
    if (here->mover.naval ? radius == 0 : shared->pillage.at[here->piece->hex] == 0)
        return best;
    if (here->last->thwarted > 0)
        radius = least(radius, furthest_move(here));
    const IdList *loot =
        marked_near(here, here->mover.naval ? &shared->shore_loot : &shared->loot, radius);
    EACH_ID (hex, *loot) {
        int32_t worth = worth_from_here(here, hex);
        if (worth <= best.utility || !is_open_to_pillage(here, hex) || !seems_reachable(here, hex))
            continue;
        GoalBid bid = {worth_less_risk(here, hex, worth), hex};
        if (bid.utility > best.utility && dares_to_approach(here, bid))
            best = bid;
    }
    best.utility = least(best.utility, here->weights->pillage_limit);
    return best;
}

static bool plan_shore_raid(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    Hex stop = anchorage(here, bid.target);
    if (stop == NONE)
        return plan_journey(here, bid_on_arrival(here, bid.target), 1, plan);
    *plan = plan_step(here, stop, FINAL_PILLAGE, bid.target);
    return true;
}

/* A journey is tried first where only roads could get it there this turn, as that search is the
 * cheaper by far. */
static bool pillage_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    if (here->mover.naval)
        return plan_shore_raid(here, bid, plan);
    bool is_close = distance_to(here, bid.target) <= divide_up(here->mover.moves, MOVE) &&
                    is_within_reach(here, bid.target);
    if (!is_close && plan_journey(here, bid_on_arrival(here, bid.target), 0, plan)) {
        plan->action = plan->stop == bid.target ? FINAL_PILLAGE : FINAL_NONE;
        return true;
    }
    if (!is_within_reach(here, bid.target))
        return false;
    *plan = plan_step(here, bid.target, FINAL_PILLAGE, bid.target);
    return paths_moves_left(plan->paths, bid.target) > 0 ||
           !would_walk_back_and_forth(here, bid.target);
}

static Line pillage_line(const World *world, Hex target, CivId reader)
{
    const Tile *tile = target == NONE ? NULL : tile_at(world, target);
    if (!tile || !tile_can_be_pillaged(*tile))
        return line_of("find something to burn");
    Line name = line_of("%s", tile_is_improved(*tile)
                                  ? world->rules->improvements.items[tile->improvement].about.name
                                  : "road");
    if ((unsigned char)name.text[0] < 0x80)
        name.text[0] = (char)tolower(name.text[0]);
    return line_of("pillage %s", owned_line(world, tile->owner, reader, name.text).text);
}

const BarbarianGoal PILLAGE_GOAL = {pillage_bid, pillage_plan, pillage_line, .claims = true,
                                    .weighs_itself = true};
