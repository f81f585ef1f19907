#include "ai/barbarian/barbarian.h"

#include "ai/barbarian/goal.h"

#include <string.h>

static const BarbarianGoal *const GOALS[GOAL_COUNT] = {
    [GOAL_GUARD] = &GUARD_GOAL,       [GOAL_CAPTURE] = &CAPTURE_GOAL,
    [GOAL_PILLAGE] = &PILLAGE_GOAL,   [GOAL_ATTACK] = &ATTACK_GOAL,
    [GOAL_FLEE] = &FLEE_GOAL,         [GOAL_HEAL] = &HEAL_GOAL,
    [GOAL_SACK] = &SACK_GOAL,         [GOAL_WANDER] = &WANDER_GOAL,
    [GOAL_PRISONER] = &PRISONER_GOAL, [GOAL_WARBAND] = &WARBAND_GOAL,
    [GOAL_LAND] = &LAND_GOAL,
};

enum { MAX_HEMMED = 100 };

static const Member INTENT_MEMBERS[] = {
    {ONE(BarbarianIntent, serial), NOT_NEGATIVE},
    {ONE(BarbarianIntent, goal), NAMED(GOAL_NAMES)},
    {ONE(BarbarianIntent, target), INDEX_OR_NONE(DOMAIN_HEX)},
    {FIXED(BarbarianIntent, utilities), ONE_FOR_EACH(GOAL_NAMES), ANY_NUMBER},
    {FIXED(BarbarianIntent, trail), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(BarbarianIntent, waited), BETWEEN(0, MAX_TURNS)},
    {ONE(BarbarianIntent, hemmed), BETWEEN(0, MAX_HEMMED)},
    {ONE(BarbarianIntent, thwarted), NOT_NEGATIVE},
};
static const Schema INTENT_SCHEMA = SCHEMA(BarbarianIntent, INTENT_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {GROWABLE(BarbarianMind, intents), MADE_OF(INTENT_SCHEMA)},
    {GROWABLE(BarbarianMind, sacked), NOT_NEGATIVE},
    {CACHE(BarbarianMind, shared)},
};
const Schema BARBARIAN_MIND_SCHEMA = SCHEMA(BarbarianMind, MIND_MEMBERS);

static GoalContext situation_of(Game *game, const BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    const Piece *piece = piece_of(world, id);
    return (GoalContext){
        .game = game,
        .world = world,
        .weights = &world->rules->barbarians,
        .mind = mind,
        .shared = mind->shared,
        .piece = piece,
        .tribe = tribe_of(world, piece->tag.tribe),
        .habits = tribe_rule(world->rules, piece->tag.tribe),
        .last = &mind->intents.items[id],
        .mover = mover_of(world, piece),
        .power = piece_is_group(piece) ? most(1, group_power(world, piece)) : 0,
        .range = piece_range(world, piece),
        .view = geography_sight(world->geography, piece->hex, piece_sight(world, piece)),
        /* Barbarians move last, so any fight of this turn was begun by someone else. */
        .under_attack = piece->fought == world->turn,
    };
}

static GoalBid bid_of_goal(GoalContext *here, GoalKind goal)
{
    bool applies = GOALS[goal]->for_civilians != piece_is_group(here->piece);
    GoalBid bid = applies ? GOALS[goal]->bid(here) : NO_BID;
    if (!GOALS[goal]->weighs_itself)
        bid.utility = weighted(here, goal, bid.utility);
    return bid;
}

static GoalKind highest_bidder(const GoalBid bids[GOAL_COUNT])
{
    GoalKind best = 0;
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        if (bids[goal].utility > bids[best].utility)
            best = goal;
    return best;
}

/* Notes the decision in `intent`. A goal's utility is that of the best target to which it
 * has not failed to find a way, so the one chosen is always the highest shown. */
static GoalPlan choose_goal_and_plan(GoalContext *here, BarbarianIntent *intent)
{
    GoalBid bids[GOAL_COUNT];
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        bids[goal] = bid_of_goal(here, goal);
    GoalPlan plan;
    GoalKind goal;
    for (goal = highest_bidder(bids); bids[goal].utility > 0; goal = highest_bidder(bids)) {
        if (GOALS[goal]->plan(here, bids[goal], &plan))
            break;
        bool may_retry = here->unreachable_count < MAX_UNREACHABLE;
        if (may_retry)
            here->unreachable[here->unreachable_count++] =
                (UnreachableTarget){goal, bids[goal].target};
        bids[goal] = may_retry ? bid_of_goal(here, goal) : NO_BID;
    }
    if (bids[goal].utility == 0) {
        goal = piece_is_group(here->piece) ? GOAL_WANDER : GOAL_PRISONER;
        plan = plan_step(here, here->piece->hex, FINAL_NONE, NONE);
    }
    bool thwarted = goal != GOAL_PILLAGE &&
                    found_no_path_near(here, GOAL_PILLAGE, here->piece->hex, NUMBER_LIMIT);
    intent->thwarted = thwarted ? here->weights->pillage_respite : most(0, intent->thwarted - 1);
    intent->goal = goal;
    intent->target = plan.target;
    for (goal = 0; goal < GOAL_COUNT; goal++)
        intent->utilities[goal] = bids[goal].utility;
    return plan;
}

static void emit_goal_chosen(Game *game, const Piece *piece, const BarbarianIntent *intent)
{
    Event event = event_by_piece(game_world(game), EVENT_GOAL_CHOSEN, piece);
    event.subject = (int32_t)intent->goal;
    event.from = intent->target;
    memcpy(event.utilities, intent->utilities, sizeof event.utilities);
    game_explain(game, &event);
}

/* The target's influence is drawn again, for whoever decides next. */
static void attack_and_update_maps(Game *game, BarbarianMind *mind, const Command *attack)
{
    const World *world = game_world(game);
    const City *city = city_at(world, attack->hex);
    if (city) {
        const Piece *piece = piece_of(world, attack->piece);
        Fight fight;
        fight_preview(world, piece, piece->hex, attack->hex, &fight);
        ARRAY_RESIZE(mind->sacked, world->cities.count);
        if (fight.city_falls)
            mind->sacked.items[id_of_city(world, city)] = world->turn;
    }
    PieceId defender = world->spots[attack->hex].group;
    game_submit(game, attack);
    if (city)
        update_city_influence(mind->shared, world, id_of_city(world, city));
    else
        update_piece_influence(mind->shared, world, defender);
}

static void carry_out_plan(Game *game, BarbarianMind *mind, PieceId id, const GoalPlan *plan)
{
    const World *world = game_world(game);
    Command command = {.civ = barbarians_of(world), .piece = id, .hex = plan->target};
    if (plan->stop != piece_of(world, id)->hex) {
        command.kind = COMMAND_MOVE;
        command.path = paths_trace(plan->paths, plan->stop);
        game_submit(game, &command);
    }
    const Piece *piece = piece_of(world, id);
    if (piece->hex != plan->stop)
        return;
    if (plan->action == FINAL_FORTIFY && piece->stance != STANCE_FORTIFY) {
        command.kind = COMMAND_STANCE;
        command.stance = STANCE_FORTIFY;
        game_submit(game, &command);
    } else if ((plan->action == FINAL_PILLAGE || plan->action == FINAL_LAND) && piece->moves > 0) {
        command.kind = plan->action == FINAL_LAND ? COMMAND_LAND : COMMAND_PILLAGE;
        game_submit(game, &command);
    } else if (plan->action == FINAL_ATTACK) {
        command.kind = COMMAND_ATTACK;
        attack_and_update_maps(game, mind, &command);
    }
}

/* A raider with a move to spare after burning strikes whoever is in reach, if that is a good trade.
 */
static void strike_with_spare_moves(Game *game, BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    if (world->outcome.over || !piece_exists(world, id) || piece_of(world, id)->moves == 0)
        return;
    GoalContext here = situation_of(game, mind, id);
    GoalBid bid = bid_of_goal(&here, GOAL_ATTACK);
    Hex from = bid.utility > 0 ? attack_position(&here, bid.target) : NONE;
    if (from != NONE && fear_at(&here, from) <= bid.utility) {
        GoalPlan plan = plan_step(&here, from, FINAL_ATTACK, bid.target);
        carry_out_plan(game, mind, id, &plan);
    }
}

/* A raider with moves to spare after its action does not wait to be caught. */
static void retreat_with_spare_moves(Game *game, BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    if (world->outcome.over || !piece_exists(world, id) || piece_of(world, id)->moves == 0)
        return;
    GoalContext here = situation_of(game, mind, id);
    if (!is_garrison(&here) && fear_at(&here, here.piece->hex) > here.weights->wander_base) {
        GoalPlan plan = plan_step(&here, best_refuge(&here), FINAL_NONE, NONE);
        carry_out_plan(game, mind, id, &plan);
    }
}

static void add_walk_to_trail(BarbarianIntent *intent, Hex from, Hex to)
{
    bool wanders = intent->goal == GOAL_WANDER, moved = to != from;
    bool waits =
        !moved && (wanders || intent->goal == GOAL_PRISONER || intent->goal == GOAL_WARBAND);
    bool is_hemmed = wanders && (!moved || is_on_trail(intent, to));
    intent->waited = waits ? least(intent->waited + 1, MAX_TURNS) : 0;
    intent->hemmed = is_hemmed ? least(intent->hemmed + 1, MAX_HEMMED) : 0;
    if (moved) {
        intent->trail[1] = intent->trail[0];
        intent->trail[0] = from;
    }
}

/* A chieftain names the city that he makes for, and takes it back only once he no longer bids. */
static void proclaim_prey(const GoalContext *here, const BarbarianIntent *intent)
{
    const World *world = here->world;
    CityId prey = intent->utilities[GOAL_WARBAND] > 0 ? here->tribe->prey : NONE;
    if (intent->goal == GOAL_WARBAND) {
        const City *city = city_at(world, intent->target);
        prey = city ? id_of_city(world, city) : NONE;
    }
    if (prey != here->tribe->prey)
        game_submit(here->game,
                    &(Command){COMMAND_WAR_CRY, here->piece->civ, id_of_piece(world, here->piece),
                               prey, .amount = warband_soldiers(world, here->piece)});
}

static void play_piece(Game *game, BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    const Piece *piece = piece_of(world, id);
    BarbarianIntent *intent = &mind->intents.items[id];
    Hex from = piece->hex;
    if (intent->serial != piece->tag.serial)
        *intent = (BarbarianIntent){piece->tag.serial, GOAL_WANDER, NONE, .trail = {NONE, NONE}};
    remove_piece_influence(mind->shared, world, id);

    GoalContext here = situation_of(game, mind, id);
    GoalPlan plan = choose_goal_and_plan(&here, intent);
    if (GOALS[intent->goal]->claims && plan.target != NONE)
        claim_goal_target(mind->shared, intent->goal, plan.target);
    emit_goal_chosen(game, piece, intent);
    if (piece->tag.chieftain && here.tribe)
        proclaim_prey(&here, intent);
    carry_out_plan(game, mind, id, &plan);
    if (plan.action == FINAL_PILLAGE)
        strike_with_spare_moves(game, mind, id);
    if (plan.action == FINAL_PILLAGE || plan.action == FINAL_ATTACK)
        retreat_with_spare_moves(game, mind, id);

    update_piece_influence(mind->shared, world, id);
    if (piece_exists(world, id))
        add_walk_to_trail(intent, from, piece_of(world, id)->hex);
}

/* A camp stays claimed for as long as a prisoner is on the way to it. */
static void renew_prisoner_camp_claims(BarbarianMind *mind, const World *world)
{
    EACH_ID (id, mind->shared->order) {
        const BarbarianIntent *intent = barbarian_intent(mind, world, id);
        if (intent && intent->goal == GOAL_PRISONER && intent->target != NONE)
            claim_goal_target(mind->shared, GOAL_PRISONER, intent->target);
    }
}

void barbarians_play(Game *game, BarbarianMind *mind)
{
    const World *world = game_world(game);
    if (civ_of(world, barbarians_of(world))->facts.pieces.count == 0)
        return;
    if (!mind->shared)
        mind->shared = barbarian_turn_new(world);
    barbarian_turn_begin(mind->shared, world);
    ARRAY_RESIZE(mind->intents, world->pieces.count);
    renew_prisoner_camp_claims(mind, world);
    EACH_ID (id, mind->shared->order)
        if (!world->outcome.over)
            play_piece(game, mind, id);
}

void barbarian_mind_free(BarbarianMind *mind)
{
    barbarian_turn_free(mind->shared);
    mind->shared = NULL;
    schema_free(&BARBARIAN_MIND_SCHEMA, mind);
}

const BarbarianIntent *barbarian_intent(const BarbarianMind *mind, const World *world,
                                        PieceId piece)
{
    if (!piece_exists(world, piece) || piece >= mind->intents.count)
        return NULL;
    const BarbarianIntent *intent = &mind->intents.items[piece];
    bool is_current = intent->serial == piece_of(world, piece)->tag.serial &&
                      piece_of(world, piece)->civ == barbarians_of(world);
    return is_current ? intent : NULL;
}

Line intent_line(const World *world, const BarbarianIntent *intent, CivId reader)
{
    bool seen =
        intent->target != NONE && (reader == NONE || civ_sees(world, reader, intent->target));
    return GOALS[intent->goal]->line(world, seen ? intent->target : NONE, reader);
}
