/* The search for a battle's best plan: several opening ideas, each improved one group at a time,
 * and then small random changes to the best. It stops after a set number of plans. */
#include "ai/tactics/battle.h"

#include "base/random.h"

typedef struct {
    Battle *battle;
    int32_t limit; /* of plans tried */
    Plan best;
    ARRAY(Plan) finished; /* each idea, once improved */
} Search;

static bool has_time(const Search *search)
{
    return search->battle->tried < search->limit;
}

/* The mover that the plan has on a place, or NONE. */
static int32_t mover_on(const Battle *battle, const Plan *plan, int32_t place)
{
    for (int32_t i = 0; i < battle->movers; i++)
        if (option_in(battle, plan, i)->place == place)
            return i;
    return NONE;
}

/* The best option on a free place for a mover that must make way, the same attack if it can. */
static int32_t make_way(const Battle *battle, const Plan *plan, int32_t mover)
{
    const Fighter *fighter = &battle->fighters[mover];
    int32_t target = option_in(battle, plan, mover)->target, best = NONE;
    for (int32_t id = fighter->first; id < fighter->first + fighter->count; id++) {
        const Option *option = &battle->options.items[id];
        bool same = option->target == target;
        if ((!same && (option->target != NO_FIGHTER || best != NONE)) ||
            mover_on(battle, plan, option->place) != NONE)
            continue;
        if (same)
            return id;
        best = id;
    }
    return best;
}

/* Gives a mover an option, and moves aside whoever has that place. False if there is no room. */
static bool choose(const Battle *battle, Plan *plan, int32_t mover, int32_t option)
{
    int32_t other = mover_on(battle, plan, battle->options.items[option].place);
    int32_t before = plan->options[mover];
    plan->options[mover] = option;
    if (other == NONE || other == mover)
        return true;
    int32_t aside = make_way(battle, plan, other);
    if (aside == NONE)
        plan->options[mover] = before;
    else
        plan->options[other] = aside;
    return aside != NONE;
}

/* No enemy can get at its place, so it has no bearing on any fight. */
static bool is_quiet(const Battle *battle, const Option *option)
{
    const Place *place = &battle->places[option->place];
    return option->target == NO_FIGHTER && !place->strikers && place->city == NO_FIGHTER;
}

/* Tries every option of one mover. True if the plan got better. */
static bool improve_mover(Search *search, Plan *plan, int32_t mover)
{
    Battle *battle = search->battle;
    const Fighter *fighter = &battle->fighters[mover];
    const Plan before = *plan;
    /* The fighting comes to the same after any quiet option on a free place. */
    const Option *chosen = option_in(battle, plan, mover);
    int64_t quiet_worth =
        is_quiet(battle, chosen) ? (int64_t)before.worth - chosen->worth : INT64_MIN;
    for (int32_t id = fighter->first; id < fighter->first + fighter->count; id++) {
        const Option *option = &battle->options.items[id];
        int32_t other = mover_on(battle, &before, option->place);
        bool quiet = is_quiet(battle, option) && (other == NONE || other == mover);
        bool known = quiet && quiet_worth != INT64_MIN;
        Plan trial = before;
        if (option == chosen || (known && quiet_worth + option->worth <= plan->worth) ||
            !choose(battle, &trial, mover, id))
            continue;
        trial.worth =
            known ? saturate(quiet_worth + option->worth) : battle_play(battle, &trial, NULL);
        if (quiet)
            quiet_worth = (int64_t)trial.worth - option->worth;
        if (trial.worth > plan->worth)
            *plan = trial;
    }
    return plan->worth > before.worth;
}

static void keep(Search *search, const Plan *plan)
{
    ARRAY_PUSH(search->finished, *plan);
    if (plan->worth > search->best.worth)
        search->best = *plan;
}

/* Goes round the movers until none can do better, or for so many rounds. The first round is
 * finished even if time is up. */
static void improve(Search *search, Plan plan, int32_t rounds)
{
    Battle *battle = search->battle;
    plan.worth = battle_play(battle, &plan, NULL);
    for (int32_t i = 0, unchanged = 0; unchanged < battle->movers && i < rounds * battle->movers &&
                                       (i < battle->movers || has_time(search));
         i++)
        unchanged = improve_mover(search, &plan, battle->strike_order[i % battle->movers])
                        ? 1
                        : unchanged + 1;
    keep(search, &plan);
}

static Plan all_stay(const Battle *battle)
{
    Plan plan = {0};
    for (int32_t i = 0; i < battle->movers; i++)
        plan.options[i] = battle->fighters[i].first;
    return plan;
}

/* Each takes its best place that is free, exposed ones too or not, and attacks nothing. */
static Plan all_move(const Battle *battle, bool exposed)
{
    Plan plan = all_stay(battle);
    for (int32_t i = 0; i < battle->movers; i++) {
        const Fighter *fighter = &battle->fighters[i];
        const Option *stay = &battle->options.items[fighter->first];
        bool is_safe = !battle->places[stay->place].strikers;
        for (int32_t id = fighter->first + 1; id < fighter->first + fighter->count; id++) {
            const Option *option = &battle->options.items[id];
            if ((exposed || is_safe) && option->worth <= stay->worth)
                break;
            if (option->target != NO_FIGHTER || mover_on(battle, &plan, option->place) != NONE ||
                (!exposed && battle->places[option->place].strikers))
                continue;
            plan.options[i] = id;
            break;
        }
    }
    return plan;
}

/* A mover's best option to attack an enemy from a place that no other attacker of it has. */
static int32_t attack_on(const Battle *battle, const Plan *plan, int32_t mover, int32_t enemy)
{
    const Fighter *fighter = &battle->fighters[mover];
    for (int32_t id = fighter->first; id < fighter->first + fighter->count; id++) {
        const Option *option = &battle->options.items[id];
        int32_t other = option->target == enemy ? mover_on(battle, plan, option->place) : mover;
        if (option->target == enemy &&
            (other == NONE || other == mover || option_in(battle, plan, other)->target != enemy))
            return id;
    }
    return NONE;
}

/* Blows that fall together can pay where each alone would not. Adds attackers of one enemy to the
 * plan one by one, and returns the best that it was with two or more; or a worth of INT32_MIN. */
static Plan gang_up(Battle *battle, Plan plan, int32_t enemy)
{
    Plan best = {.worth = INT32_MIN};
    int32_t attackers = 0;
    for (int32_t i = 0; i < battle->movers; i++) {
        int32_t mover = battle->strike_order[i], option = attack_on(battle, &plan, mover, enemy);
        bool new = option_in(battle, &plan, mover)->target != enemy;
        if (option == NONE || (new && !choose(battle, &plan, mover, option)) || ++attackers < 2 ||
            !new)
            continue;
        plan.worth = battle_play(battle, &plan, NULL);
        if (plan.worth > best.worth)
            best = plan;
    }
    return best;
}

/* Improves the most promising gang attack on top of the best plan. True if that got better. */
static bool try_gangs(Search *search, FighterSet *tried)
{
    Battle *battle = search->battle;
    Plan best = {.worth = INT32_MIN};
    int32_t chosen = NONE, before = search->best.worth;
    for (int32_t enemy = battle->friends; enemy < battle->count; enemy++) {
        Plan plan = *tried >> enemy & 1 ? best : gang_up(battle, search->best, enemy);
        if (plan.worth > best.worth) {
            best = plan;
            chosen = enemy;
        }
    }
    if (chosen == NONE)
        return false;
    *tried |= (FighterSet)1 << chosen;
    improve(search, best, 2);
    return search->best.worth > before || has_time(search);
}

/* Gives two movers options at random, and lets the others and then those two answer that. */
static void shake(Search *search, Random *random)
{
    Battle *battle = search->battle;
    Plan plan = search->best;
    int32_t shaken[2];
    for (int32_t i = 0; i < COUNT_OF(shaken); i++) {
        const Fighter *fighter =
            &battle->fighters[shaken[i] = random_below(random, battle->movers)];
        choose(battle, &plan, shaken[i], fighter->first + random_below(random, fighter->count));
    }
    plan.worth = battle_play(battle, &plan, NULL);
    Hex at = battle->places[option_in(battle, &plan, shaken[0])->place].hex;
    for (int32_t i = 0; i < battle->movers; i++)
        if (i != shaken[0] && distance(battle->world, at, battle->fighters[i].piece.hex) <= 2)
            improve_mover(search, &plan, i);
    improve_mover(search, &plan, shaken[0]);
    improve_mover(search, &plan, shaken[1]);
    if (plan.worth > search->best.worth)
        improve(search, plan, 2);
}

PlanSummary plan_outline(const Battle *battle, const Plan *plan)
{
    PlanSummary summary = {PLAN_HOLD, NONE};
    int32_t blows[MAX_FIGHTERS] = {0}, most_blows = 0, moved = 0, safer = 0;
    for (int32_t i = 0; i < battle->movers; i++) {
        const Option *option = option_in(battle, plan, i);
        const Place *from = &battle->places[battle->fighters[i].place];
        moved += option->place != battle->fighters[i].place;
        safer += __builtin_popcount(from->strikers) -
                 __builtin_popcount(battle->places[option->place].strikers);
        if (option->target == NO_FIGHTER)
            continue;
        summary.attackers++;
        if (++blows[option->target] > most_blows) {
            most_blows = blows[option->target];
            summary.target = battle->fighters[option->target].piece.hex;
        }
    }
    if (summary.attackers > 0)
        summary.kind = PLAN_ATTACK;
    else if (2 * moved >= battle->movers)
        summary.kind = safer > 0 ? PLAN_WITHDRAW : PLAN_ADVANCE;
    return summary;
}

static Plan find_runner_up(const Search *search)
{
    PlanSummary chosen = plan_outline(search->battle, &search->best);
    const Plan *best = NULL;
    EACH (const Plan, plan, search->finished) {
        PlanSummary other = plan_outline(search->battle, plan);
        if ((other.kind != chosen.kind || other.target != chosen.target) &&
            (!best || plan->worth > best->worth))
            best = plan;
    }
    return best ? *best : search->best;
}

static void try_idea(Search *search, Plan idea, int32_t rounds)
{
    idea.worth = battle_play(search->battle, &idea, NULL);
    keep(search, &idea);
    improve(search, idea, rounds);
}

static bool has_exposed_option(const Battle *battle)
{
    EACH (const Option, option, battle->options)
        if (option->target != NO_FIGHTER || battle->places[option->place].strikers)
            return true;
    return false;
}

void battle_search(Battle *battle, int32_t effort, Plan *best, Plan *runner_up)
{
    Search search = {battle, effort * battle->movers, {.worth = INT32_MIN}};
    bool joint = battle->movers > 1 && has_exposed_option(battle);
    try_idea(&search, all_stay(battle), 3);
    FighterSet ganged = 0;
    if (joint && has_time(&search))
        try_gangs(&search, &ganged);
    for (int32_t exposed = 1; exposed >= 0 && joint && has_time(&search); exposed--)
        try_idea(&search, all_move(battle, exposed), 2);
    while (joint && has_time(&search) && try_gangs(&search, &ganged))
        ;
    Random random = random_stream((uint64_t)battle->world->turn, (uint32_t)battle->places[1].hex);
    for (int32_t shakes = battle->movers * battle->movers; joint && has_time(&search) && shakes > 0;
         shakes--)
        shake(&search, &random);
    *best = search.best;
    *runner_up = find_runner_up(&search);
    ARRAY_FREE(search.finished);
}
