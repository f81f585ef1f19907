/* Pillage: burn the most valuable thing, allowing for its distance and for who is near it. */
#include "ai/barbarian/goal.h"

#include <ctype.h>

static int32_t pillage_utility(const Situation *here, Hex hex)
{
    const BarbarianRules *weights = here->weights;
    int32_t value =
        here->horde->values[hex] * 100 / (100 + weights->pillage_distance * distance_to(here, hex));
    int32_t risk = peril(danger_at(here, hex), safety_at(here, hex));
    return value - share_of(percent_of(value, weights->pillage_danger), risk);
}

static bool is_open_to_pillage(const Situation *here, Hex hex)
{
    return (hex == here->piece->hex || !group_at(here->world, hex)) && might_enter(here, hex) &&
           target_is_open(here, GOAL_PILLAGE, hex);
}

static Bid pillage_bid(Situation *here)
{
    const Horde *horde = here->horde;
    Bid best = NO_BID;
    if (horde->pillage.at[here->piece->hex] == 0)
        return best;
    EACH_WITHIN (hex, here->world->grid, here->piece->hex, here->weights->pillage_radius) {
        if (horde->values[hex] <= best.utility)
            continue;
        int32_t utility = pillage_utility(here, hex);
        if (utility > best.utility && is_open_to_pillage(here, hex))
            best = (Bid){utility, hex};
    }
    return best;
}

/* Arriving with no moves left, it has to stand there for a turn first. */
static bool pillage_plan(Situation *here, Bid bid, Plan *plan)
{
    if (!is_within_reach(here, bid.target))
        return plan_journey(here, bid, 0, plan);
    *plan = plan_step(here, bid.target, DEED_PILLAGE, bid.target);
    return paths_moves_left(plan->paths, bid.target) > 0 ||
           fear_at(here, bid.target) <= bid.utility;
}

static Line pillage_line(const World *world, Hex target, CivId reader)
{
    const Tile *tile = target == NONE ? NULL : tile_at(world, target);
    bool improved = tile && tile->improvement != NONE && !tile->pillaged;
    if (!tile || (!improved && tile->road != ROAD_WHOLE))
        return line_of("find something to burn");
    Line name = line_of(
        "%s", improved ? world->rules->improvements.items[tile->improvement].about.name : "road");
    if ((unsigned char)name.text[0] < 0x80)
        name.text[0] = (char)tolower(name.text[0]);
    return line_of("pillage %s", owned_line(world, tile->owner, reader, name.text).text);
}

const Goal PILLAGE_GOAL = {pillage_bid, pillage_plan, pillage_line, .claims = true};
