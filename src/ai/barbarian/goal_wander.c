/* Wander: spread out from allies, keep clear of danger, and drift toward cities. */
#include "ai/barbarian/goal.h"

/* How many steps inside wander_city_radius of a city the hex is, counting from 1; or 0. */
static int32_t city_lure(const Situation *here, Hex hex)
{
    return most(0,
                here->weights->wander_city_radius + 1 - scent_steps(&here->horde->to_cities, hex));
}

static Bid wander_bid(Situation *here)
{
    const BarbarianRules *weights = here->weights;
    int32_t restraint = percent_of(weights->wander_base, weights->wander_near_city) *
                        city_lure(here, here->piece->hex) / (weights->wander_city_radius + 1);
    return (Bid){weights->wander_base - restraint, NONE};
}

/* Chance that follows from the seed, the piece and an occasion, so that none has to be kept. */
static Random whim(const Situation *here, int32_t occasion)
{
    return random_stream(here->world->setup.seed + ((uint64_t)here->piece->tag.serial << 32),
                         (uint32_t)occasion);
}

/* Only some groups are drawn at a time, or they would all end up ringing the cities. In a game's
 * first turns all are, so that it does not open on an empty map. */
static bool is_drawn_to_cities(const Situation *here)
{
    int32_t turn = here->world->turn, spell = here->weights->wander_mood;
    Random random = whim(here, -1 - (turn + here->piece->tag.serial) / spell);
    return random_chance(&random, here->weights->wander_raiders) ||
           (turn <= spell && here->weights->wander_raiders > 0);
}

/* What sways its choice of a hex this turn. */
typedef struct {
    const City *prize; /* by which it is gathering, or NULL */
    bool drawn;        /* to cities */
    int32_t spread;    /* the weight of keeping away from allies */
    Hex quarry;        /* where it last saw what it was chasing, or NONE */
    Random random;
} Mood;

/* Groups gather by an open city until there are enough to storm it. */
static Mood mood_of(const Situation *here)
{
    const BarbarianRules *weights = here->weights;
    const Intent *last = here->last;
    const City *prize = weights->wander_gather > 0 ? open_city_near(here) : NULL;
    bool chased = last->goal == GOAL_ATTACK || last->goal == GOAL_CAPTURE;
    return (Mood){
        .prize = prize,
        .drawn = prize || is_drawn_to_cities(here),
        .spread = with_bonus(weights->wander_spread, prize ? -weights->wander_gather : 0),
        .quarry =
            chased && !here->under_attack && last->target != here->piece->hex ? last->target : NONE,
        .random = whim(here, here->world->turn),
    };
}

/* In thousandths of a point, times the group's own strength, which is the yardstick of allies and
 * danger. Chance is that fine because ties would all fall to the same side of the map. */
static int64_t appeal(const Situation *here, Hex hex, Mood *mood)
{
    const World *world = here->world;
    const BarbarianRules *weights = here->weights;
    const Piece *civilian = civilian_at(world, hex);
    Hex behind = here->last->trail[0] == NONE ? here->piece->hex : here->last->trail[0];
    int64_t points = weights->wander_onward * distance(world, hex, behind);
    if (is_on_trail(here->last, hex))
        points -= weights->wander_backtrack * (1 + here->last->hemmed);
    if (mood->drawn)
        points += weights->wander_city_pull * city_lure(here, hex);
    if (mood->quarry != NONE)
        points -= weights->wander_pursuit * distance(world, hex, mood->quarry);
    if (civilian && civilian->civ == here->piece->civ && civilian->acted)
        points += weights->wander_escort;
    int64_t crowd = (int64_t)mood->spread * here->horde->safety.at[hex] +
                    (int64_t)weights->wander_caution * danger_at(here, hex);
    int32_t chance = random_below(&mood->random, most(1, weights->wander_whim) * WHOLE);
    return (points * here->power - crowd) * WHOLE + (int64_t)chance * here->power;
}

/* The fear that it will put up with. One that is hemmed in grows restless, and at last breaks out.
 */
static int32_t daring(const Situation *here, Bid bid)
{
    int32_t fear = bid.utility;
    for (int32_t turn = 0; turn < here->last->hemmed; turn++)
        fear = with_bonus(fear, here->weights->wander_restless);
    return fear;
}

static bool wander_plan(Situation *here, Bid bid, Plan *plan)
{
    Hex from = here->piece->hex, best = from;
    int32_t pace = here->weights->wander_pace * MOVE;
    if (here->mover.moves > pace) {
        here->mover.moves = pace;
        here->reach = NULL;
    }
    Mood mood = mood_of(here);
    int32_t dared = daring(here, bid);
    int64_t best_appeal = INT64_MIN;
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach) {
        int64_t score = appeal(here, hex, &mood);
        if (score > best_appeal && hex != from && can_stop_on(here, hex) &&
            !would_pace(here, hex) && fear_at(here, hex) <= dared) {
            best = hex;
            best_appeal = score;
        }
    }
    *plan = plan_step(here, best, best == from ? DEED_FORTIFY : DEED_NONE,
                      mood.prize ? mood.prize->hex : best);
    return true;
}

static Line wander_line(const World *world, Hex target, CivId reader)
{
    (void)reader;
    const City *city = target == NONE ? NULL : city_at(world, target);
    return city ? line_of("gather to sack %s", city->name) : line_of("roam in search of prey");
}

const Goal WANDER_GOAL = {wander_bid, wander_plan, wander_line, .claims = false};
