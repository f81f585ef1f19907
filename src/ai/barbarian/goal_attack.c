/* Attack: fall on the weakest enemy group in sight, unless the trade is a bad one. */
#include "ai/barbarian/goal.h"

/* How soon a target can be struck. A sooner one is preferred to a weaker one. At the gate is what
 * a garrison can shoot from its camp, or an enemy that has just attacked it and has no army at its
 * back. */
typedef enum { AT_THE_GATE, IN_RANGE, THIS_TURN, LATER, NEVER } TargetNearness;

typedef struct {
    Hex hex;
    TargetNearness nearness;
    int32_t power;
    int32_t gain; /* harm dealt less harm taken, as a share of that power */
} TargetRating;

/* A group in a city fights as the city, which is for the goal of sacking to weigh. */
static bool is_exposed_enemy(const GoalContext *here, Hex hex)
{
    const Piece *group = group_at(here->world, hex);
    return group && group->civ != here->piece->civ && !city_at(here->world, hex) &&
           (here->under_attack || zeal_against(here, group->civ) > 0) &&
           (here->range > 0 || might_enter(here, hex) || can_strike(here, here->piece->hex, hex)) &&
           target_is_open(here, GOAL_ATTACK, hex);
}

/* `from` is where it would strike from, or NONE. */
static TargetNearness nearness_of(GoalContext *here, Hex hex, Hex from)
{
    if (from == NONE)
        return LATER;
    bool in_range = here->range > 0 && can_strike(here, here->piece->hex, hex);
    bool provoked = here->under_attack && group_at(here->world, hex)->attacked &&
                    (from == here->piece->hex || fear_at(here, from) <= here->weights->attack_base);
    if (is_garrison(here) && (in_range || provoked))
        return AT_THE_GATE;
    return in_range ? IN_RANGE : THIS_TURN;
}

static TargetRating rate_target(GoalContext *here, Hex hex)
{
    Hex from = attack_position(here, hex);
    TargetRating rating = {hex, nearness_of(here, hex, from),
                           most(1, group_power(here->world, group_at(here->world, hex))), 0};
    Fight fight;
    fight_preview(here->world, here->piece, from == NONE ? here->piece->hex : from, hex, &fight);
    if (is_bad_trade(here, &fight))
        rating.nearness = NEVER;
    rating.gain = clamp(saturate((int64_t)(fight.dealt - fight.taken) * WHOLE_SHARE / rating.power),
                        0, WHOLE_SHARE);
    return rating;
}

/* Danger is read on the target's hex and safety on the group's own, so that the distance between
 * them does not count. */
static int32_t attack_utility(const GoalContext *here, const TargetRating *rating)
{
    const BarbarianRules *weights = here->weights;
    int32_t odds =
        WHOLE_SHARE - danger_share(danger_at(here, rating->hex), safety_at(here, here->piece->hex));
    int32_t promise =
        share_of(weights->attack_safety, odds) + share_of(weights->attack_gain, rating->gain);
    int32_t cover =
        percent_of(most(0, hex_defence(here->world, rating->hex)), weights->attack_cover);
    int32_t zeal = most(100, zeal_against(here, group_at(here->world, rating->hex)->civ));
    return weights->attack_base + promise * zeal / (100 + cover) +
           (here->range > 0 ? weights->attack_ranged : 0) +
           (rating->nearness == AT_THE_GATE ? weights->attack_garrison : 0);
}

static GoalBid attack_bid(GoalContext *here)
{
    TargetRating best = {NONE, NEVER, 0, 0};
    EACH_IN_SIGHT (hex, here->world->geography, here->piece->hex, here->view) {
        if (!is_exposed_enemy(here, hex))
            continue;
        TargetRating rating = rate_target(here, hex);
        if (rating.nearness < best.nearness ||
            (rating.nearness == best.nearness && rating.power < best.power))
            best = rating;
    }
    return best.nearness == NEVER ? NO_BID : (GoalBid){attack_utility(here, &best), best.hex};
}

static Line attack_line(const World *world, Hex target, CivId reader)
{
    const Piece *group = target == NONE ? NULL : group_at(world, target);
    if (!group || group->civ == barbarians_of(world))
        return line_of("attack whoever is weakest");
    const char *name = unit_of(world, group)->about.name;
    return line_of("attack %s", owned_line(world, group->civ, reader, name).text);
}

const BarbarianGoal ATTACK_GOAL = {attack_bid, plan_assault, attack_line, .claims = false};
