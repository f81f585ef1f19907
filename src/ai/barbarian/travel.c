/* Ways of getting somewhere that several goals share. */
#include "ai/barbarian/goal.h"

#include "game/combat.h"

Plan plan_step(Situation *here, Hex stop, Deed deed, Hex target)
{
    if (stop != here->piece->hex)
        reach_of(here);
    return (Plan){stop, here->horde->reach, deed, target};
}

/* What a way is like, judged by the hexes on which its turns end. */
typedef struct {
    Hex stop;             /* where this turn's walk ends */
    int32_t danger, fear; /* the worst: of danger short of its end, and of fear with it */
} Way;

static Way judge_way(const Situation *here, Paths *paths, Hex end)
{
    const IdList *hexes = paths_trace(paths, end);
    Way way = {here->piece->hex, 0, 0};
    EACH_ID (hex, *hexes) {
        if (paths_turns(paths, hex) == 1 && can_stop(here->world, &here->mover, hex))
            way.stop = hex;
        if (hex != end && paths_moves_left(paths, hex) > 0)
            continue;
        way.fear = most(way.fear, fear_at(here, hex));
        if (hex != end)
            way.danger = most(way.danger, danger_at(here, hex));
    }
    return way;
}

/* Searches for a way that enters no danger over `caution`. A search for what is walled off would
 * cover the map, so it gives up on a way much longer than the straight one. */
static bool find_way(Situation *here, Hex target, int32_t within, int32_t caution, Way *way)
{
    enum { DETOUR = 3, SPARE_HEXES = 4 };
    Paths *paths = game_paths(here->game);
    Mover mover = here->mover;
    mover.danger = here->horde->danger.at;
    mover.caution = caution;
    int32_t longest = (DETOUR * distance_to(here, target) + SPARE_HEXES) * MOVE;
    Hex end = paths_find(paths, here->world, &mover, target, within,
                         divide_up(longest, mover.full_moves));
    if (end != NONE)
        *way = judge_way(here, paths, end);
    return end != NONE;
}

bool plan_journey(Situation *here, Bid bid, int32_t within, Plan *plan)
{
    Hex from = here->piece->hex;
    int32_t caution = most(percent_of(here->power, here->weights->nerve),
                           most(danger_at(here, from), danger_at(here, bid.target)));
    Way way;
    if (fear_at(here, bid.target) > bid.utility && within == 0)
        return false;
    if (!find_way(here, bid.target, within, NUMBER_LIMIT, &way))
        return false;
    if (way.danger > caution && !find_way(here, bid.target, within, caution, &way))
        find_way(here, bid.target, within, NUMBER_LIMIT, &way);
    *plan = (Plan){way.stop, game_paths(here->game), DEED_NONE, bid.target};
    return way.stop != from && way.fear <= bid.utility && !would_pace(here, way.stop);
}

static int64_t refuge_score(const Situation *here, Hex hex)
{
    const World *world = here->world;
    const TypeRule *type = &world->rules->types.items[unit_of(world, here->piece)->type];
    int32_t cover =
        type->takes_cover ? percent_of(here->weights->refuge_cover, hex_defence(world, hex)) : 0;
    return (int64_t)here->horde->safety.at[hex] * here->weights->refuge_safety +
           (int64_t)here->power * cover - (int64_t)danger_at(here, hex) * 100;
}

/* A group that is being hit must get away, however good its cover. One that has withdrawn already
 * moves again only to lose danger, or it would trail after its allies and never rest. */
Hex best_refuge(Situation *here)
{
    Hex from = here->piece->hex, best = from;
    int32_t danger = danger_at(here, from);
    bool withdrawn = here->last->goal == GOAL_FLEE || here->last->goal == GOAL_HEAL;
    bool driven =
        danger > 0 && (here->under_attack || (here->range > 0 && faces_melee(here, from)));
    if (withdrawn && danger == 0)
        return from;
    int64_t best_score = driven ? INT64_MIN : refuge_score(here, from);
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach) {
        if (((withdrawn || driven) && danger_at(here, hex) >= danger) ||
            !can_stop(here->world, &here->mover, hex))
            continue;
        int64_t score = refuge_score(here, hex);
        if (score > best_score) {
            best = hex;
            best_score = score;
        }
    }
    return best;
}

bool plan_withdrawal(Situation *here, Bid bid, Plan *plan)
{
    (void)bid;
    Hex refuge = best_refuge(here);
    *plan = plan_step(here, refuge, refuge == here->piece->hex ? DEED_FORTIFY : DEED_NONE, refuge);
    return true;
}

static bool can_strike(const Situation *here, Hex from, Hex target)
{
    return distance(here->world, from, target) <= most(1, here->range) &&
           !check_attack_from(here->world, here->piece, from, target);
}

Hex strike_position(Situation *here, Hex target)
{
    if (can_strike(here, here->piece->hex, target))
        return here->piece->hex;
    Hex best = NONE;
    const IdList *reach = reach_of(here);
    EACH_ID (hex, *reach)
        if (paths_moves_left(here->horde->reach, hex) > 0 && can_strike(here, hex, target) &&
            can_stop(here->world, &here->mover, hex) &&
            (best == NONE || refuge_score(here, hex) > refuge_score(here, best)))
            best = hex;
    return best;
}

/* A hex within range may have no line of sight, and then it goes closer. */
bool plan_assault(Situation *here, Bid bid, Plan *plan)
{
    Hex position = strike_position(here, bid.target);
    if (position != NONE) {
        *plan = plan_step(here, position, DEED_ATTACK, bid.target);
        return true;
    }
    int32_t within = clamp(distance_to(here, bid.target) - 1, 1, most(1, here->range));
    return plan_journey(here, bid, within, plan);
}
