/* Wander: spread out from allies, keep clear of danger, and drift toward cities. */
#include "ai/barbarian/goal.h"

/* How many steps inside wander_city_radius of a city the hex is, counting from 1; or 0. */
static int32_t pull_toward_cities(const GoalContext *here, Hex hex)
{
    return most(0, here->weights->wander_city_radius + 1 -
                       distance_map_steps(&here->shared->to_cities, hex));
}

static GoalBid wander_bid(GoalContext *here)
{
    const BarbarianRules *weights = here->weights;
    int32_t restraint = percent_of(weights->wander_base, weights->wander_near_city) *
                        pull_toward_cities(here, here->piece->hex) /
                        (weights->wander_city_radius + 1);
    return (GoalBid){weights->wander_base - restraint, NONE};
}

/* Chance that follows from the seed, the piece and an occasion, so that none has to be kept. */
static Random derived_random_stream(const GoalContext *here, int32_t occasion)
{
    return random_stream(here->world->setup.seed + ((uint64_t)here->piece->tag.serial << 32),
                         (uint32_t)occasion);
}

/* Only some groups are drawn at a time, or they would all end up ringing the cities. In a game's
 * first turns all are, so that it does not open on an empty map. */
static bool is_drawn_to_cities(const GoalContext *here)
{
    int32_t turn = here->world->turn, spell = here->weights->wander_mood;
    Random random = derived_random_stream(here, -1 - (turn + here->piece->tag.serial) / spell);
    return random_chance(&random, here->weights->wander_raiders) ||
           (turn <= spell && here->weights->wander_raiders > 0);
}

/* What sways the piece's choice of a hex this turn. */
typedef struct {
    const City *prize; /* by which the group is gathering, or NULL */
    bool drawn;        /* to cities */
    int32_t spread;    /* the weight of keeping away from allies */
    Hex quarry;        /* where the group last saw what it was chasing, or is paid to go; or NONE */
    Random random;
} WanderBias;

/* The nearest city of the realm that the piece's tribe is paid to trouble, or NONE. */
static Hex hired_errand(const GoalContext *here)
{
    CivSet victim = here->tribe ? civ_bit(here->tribe->victim) : 0;
    CityId city = victim ? nearest_city(here->world, here->piece->hex, victim) : NONE;
    Hex hex = city == NONE ? NONE : city_of(here->world, city)->hex;
    return hex != NONE && might_enter(here, hex) &&
                   distance_to(here, hex) > here->weights->sack_radius
               ? hex
               : NONE;
}

/* Groups gather by an open city until there are enough to storm it. */
static WanderBias wander_bias_of(const GoalContext *here)
{
    const BarbarianRules *weights = here->weights;
    const BarbarianIntent *last = here->last;
    const City *prize = weights->wander_gather > 0 ? undefended_city_near(here) : NULL;
    bool chased = last->goal == GOAL_ATTACK || last->goal == GOAL_CAPTURE;
    return (WanderBias){
        .prize = prize,
        .drawn = prize || here->piece->tag.chieftain || is_drawn_to_cities(here),
        .spread = here->piece->tag.chieftain
                      ? 0
                      : with_bonus(weights->wander_spread, prize ? -weights->wander_gather : 0),
        .quarry = chased && !here->under_attack && last->target != here->piece->hex
                      ? last->target
                      : hired_errand(here),
        .random = derived_random_stream(here, here->world->turn),
    };
}

/* In thousandths of a point, times the group's own strength, which is the yardstick of allies and
 * danger. Chance is that fine because ties would all fall to the same side of the map. */
static int64_t wander_score(const GoalContext *here, Hex hex, WanderBias *bias)
{
    const World *world = here->world;
    const BarbarianRules *weights = here->weights;
    const Piece *civilian = civilian_at(world, hex);
    Hex behind = here->last->trail[0] == NONE ? here->piece->hex : here->last->trail[0];
    int64_t points = weights->wander_onward * distance(world, hex, behind);
    if (is_on_trail(here->last, hex))
        points -= weights->wander_backtrack * (1 + here->last->hemmed);
    if (bias->drawn)
        points += weights->wander_city_pull * pull_toward_cities(here, hex);
    if (bias->quarry != NONE)
        points -= weights->wander_pursuit * distance(world, hex, bias->quarry);
    if (civilian && civilian->civ == here->piece->civ && civilian->acted)
        points += weights->wander_escort;
    int64_t crowd = (int64_t)bias->spread * here->shared->safety.at[hex] +
                    (int64_t)weights->wander_caution * danger_at(here, hex);
    int32_t chance = random_below(&bias->random, most(1, weights->wander_whim) * WHOLE_SHARE);
    return (points * here->power - crowd) * WHOLE_SHARE + (int64_t)chance * here->power;
}

/* The fear that the piece will put up with. One that is hemmed in grows restless, and at last
 * breaks out.
 */
static int32_t tolerated_fear(const GoalContext *here, GoalBid bid)
{
    int32_t fear = bid.utility;
    for (int32_t turn = 0; turn < here->last->hemmed; turn++)
        fear = with_bonus(fear, here->weights->wander_restless);
    return fear;
}

static bool wander_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    Hex from = here->piece->hex, best = from;
    int32_t pace = here->weights->wander_pace * MOVE;
    if (here->mover.moves > pace) {
        here->mover.moves = pace;
        here->reach = NULL;
    }
    WanderBias bias = wander_bias_of(here);
    int32_t dared = tolerated_fear(here, bid);
    int64_t best_appeal = INT64_MIN;
    const IdList *reach = reachable_hexes(here);
    EACH_ID (hex, *reach) {
        int64_t score = wander_score(here, hex, &bias);
        if (score > best_appeal && hex != from && can_stop_on(here, hex) &&
            !would_walk_back_and_forth(here, hex) && fear_at(here, hex) <= dared) {
            best = hex;
            best_appeal = score;
        }
    }
    *plan = plan_step(here, best, best == from ? FINAL_FORTIFY : FINAL_NONE,
                      bias.prize ? bias.prize->hex : best);
    return true;
}

static Line wander_line(const World *world, Hex target, CivId reader)
{
    (void)reader;
    const City *city = target == NONE ? NULL : city_at(world, target);
    return city ? line_of("gather to sack %s", city->name) : line_of("roam in search of prey");
}

const BarbarianGoal WANDER_GOAL = {wander_bid, wander_plan, wander_line, .claims = false};
