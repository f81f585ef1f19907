#include "ai/barbarian/barbarian.h"

#include "ai/barbarian/goal.h"

#include <string.h>

static const Goal *const GOALS[GOAL_COUNT] = {
    [GOAL_GUARD] = &GUARD_GOAL,   [GOAL_CAPTURE] = &CAPTURE_GOAL, [GOAL_PILLAGE] = &PILLAGE_GOAL,
    [GOAL_ATTACK] = &ATTACK_GOAL, [GOAL_FLEE] = &FLEE_GOAL,       [GOAL_HEAL] = &HEAL_GOAL,
    [GOAL_SACK] = &SACK_GOAL,     [GOAL_WANDER] = &WANDER_GOAL,   [GOAL_PRISONER] = &PRISONER_GOAL,
};

enum { MAX_HEMMED = 100 };

static const Member INTENT_MEMBERS[] = {
    {ONE(Intent, serial), COUNTING},
    {ONE(Intent, goal), NAMED(GOAL_NAMES)},
    {ONE(Intent, target), MAYBE(DOMAIN_HEX)},
    {FIXED(Intent, utilities), ONE_FOR_EACH(GOAL_NAMES), ANY_NUMBER},
    {FIXED(Intent, trail), MAYBE(DOMAIN_HEX)},
    {ONE(Intent, waited), BETWEEN(0, MAX_TURNS)},
    {ONE(Intent, hemmed), BETWEEN(0, MAX_HEMMED)},
    {ONE(Intent, thwarted), COUNTING},
};
static const Schema INTENT_SCHEMA = SCHEMA(Intent, INTENT_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {GROWABLE(BarbarianMind, intents), MADE_OF(INTENT_SCHEMA)},
    {GROWABLE(BarbarianMind, sacked), COUNTING},
    {CACHE(BarbarianMind, horde)},
};
const Schema BARBARIAN_MIND_SCHEMA = SCHEMA(BarbarianMind, MIND_MEMBERS);

static Situation situation_of(Game *game, const BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    const Piece *piece = piece_of(world, id);
    return (Situation){
        .game = game,
        .world = world,
        .weights = &world->rules->barbarians,
        .mind = mind,
        .horde = mind->horde,
        .piece = piece,
        .last = &mind->intents.items[id],
        .mover = mover_of(world, piece),
        .power = piece_is_group(piece) ? most(1, group_power(world, piece)) : 0,
        .range = piece_range(world, piece),
        .view = geography_view(world->geography, piece->hex, piece_sight(world, piece)),
        /* Barbarians move last, so any fight of this turn was begun by someone else. */
        .under_attack = piece->fought == world->turn,
    };
}

static Bid ask(Situation *here, GoalKind goal)
{
    bool applies = GOALS[goal]->for_civilians != piece_is_group(here->piece);
    return applies ? GOALS[goal]->bid(here) : NO_BID;
}

static GoalKind highest(const Bid bids[GOAL_COUNT])
{
    GoalKind best = 0;
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        if (bids[goal].utility > bids[best].utility)
            best = goal;
    return best;
}

/* Notes the decision in `intent`. A goal's utility is that of the best target to which it
 * has not failed to find a way, so the one chosen is always the highest shown. */
static Plan choose(Situation *here, Intent *intent)
{
    Bid bids[GOAL_COUNT];
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        bids[goal] = ask(here, goal);
    Plan plan;
    GoalKind goal;
    for (goal = highest(bids); bids[goal].utility > 0; goal = highest(bids)) {
        if (GOALS[goal]->plan(here, bids[goal], &plan))
            break;
        bool may_retry = here->setback_count < MAX_SETBACKS;
        if (may_retry)
            here->setbacks[here->setback_count++] = (Setback){goal, bids[goal].target};
        bids[goal] = may_retry ? ask(here, goal) : NO_BID;
    }
    if (bids[goal].utility == 0) {
        goal = piece_is_group(here->piece) ? GOAL_WANDER : GOAL_PRISONER;
        plan = plan_step(here, here->piece->hex, DEED_NONE, NONE);
    }
    bool thwarted =
        goal != GOAL_PILLAGE && failed_near(here, GOAL_PILLAGE, here->piece->hex, NUMBER_LIMIT);
    intent->thwarted = thwarted ? here->weights->pillage_respite : most(0, intent->thwarted - 1);
    intent->goal = goal;
    intent->target = plan.target;
    for (goal = 0; goal < GOAL_COUNT; goal++)
        intent->utilities[goal] = bids[goal].utility;
    return plan;
}

static void explain(Game *game, const Piece *piece, const Intent *intent)
{
    Event event = event_by(game_world(game), EVENT_GOAL_CHOSEN, piece);
    event.subject = (int32_t)intent->goal;
    event.from = intent->target;
    memcpy(event.utilities, intent->utilities, sizeof event.utilities);
    game_explain(game, &event);
}

/* The target's influence is drawn again, for whoever decides next. */
static void strike(Game *game, BarbarianMind *mind, const Command *attack)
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
        horde_feel_city(mind->horde, world, id_of_city(world, city));
    else
        horde_feel_piece(mind->horde, world, defender);
}

static void carry_out(Game *game, BarbarianMind *mind, PieceId id, const Plan *plan)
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
    if (plan->deed == DEED_FORTIFY && piece->stance != STANCE_FORTIFY) {
        command.kind = COMMAND_STANCE;
        command.stance = STANCE_FORTIFY;
        game_submit(game, &command);
    } else if (plan->deed == DEED_PILLAGE && piece->moves > 0) {
        command.kind = COMMAND_PILLAGE;
        game_submit(game, &command);
    } else if (plan->deed == DEED_ATTACK) {
        command.kind = COMMAND_ATTACK;
        strike(game, mind, &command);
    }
}

/* A raider with moves to spare after its deed does not wait to be caught. */
static void slip_away(Game *game, BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    if (world->outcome.over || !piece_exists(world, id) || piece_of(world, id)->moves == 0)
        return;
    Situation here = situation_of(game, mind, id);
    if (!is_garrison(&here) && fear_at(&here, here.piece->hex) > here.weights->wander_base) {
        Plan plan = plan_step(&here, best_refuge(&here), DEED_NONE, NONE);
        carry_out(game, mind, id, &plan);
    }
}

static void note_walk(Intent *intent, Hex from, Hex to)
{
    bool wanders = intent->goal == GOAL_WANDER, moved = to != from;
    bool waits = !moved && (wanders || intent->goal == GOAL_PRISONER);
    bool is_hemmed = wanders && (!moved || is_on_trail(intent, to));
    intent->waited = waits ? least(intent->waited + 1, MAX_TURNS) : 0;
    intent->hemmed = is_hemmed ? least(intent->hemmed + 1, MAX_HEMMED) : 0;
    if (moved) {
        intent->trail[1] = intent->trail[0];
        intent->trail[0] = from;
    }
}

static void play_piece(Game *game, BarbarianMind *mind, PieceId id)
{
    const World *world = game_world(game);
    const Piece *piece = piece_of(world, id);
    Intent *intent = &mind->intents.items[id];
    Hex from = piece->hex;
    if (intent->serial != piece->tag.serial)
        *intent = (Intent){piece->tag.serial, GOAL_WANDER, NONE, .trail = {NONE, NONE}};
    horde_lift(mind->horde, world, id);

    Situation here = situation_of(game, mind, id);
    Plan plan = choose(&here, intent);
    if (GOALS[intent->goal]->claims && plan.target != NONE)
        horde_claim(mind->horde, intent->goal, plan.target);
    explain(game, piece, intent);
    carry_out(game, mind, id, &plan);
    if (plan.deed == DEED_PILLAGE || plan.deed == DEED_ATTACK)
        slip_away(game, mind, id);

    horde_feel_piece(mind->horde, world, id);
    if (piece_exists(world, id))
        note_walk(intent, from, piece_of(world, id)->hex);
}

/* A camp stays claimed for as long as a prisoner is on the way to it. */
static void renew_claims(BarbarianMind *mind, const World *world)
{
    EACH_ID (id, mind->horde->order) {
        const Intent *intent = barbarian_intent(mind, world, id);
        if (intent && intent->goal == GOAL_PRISONER && intent->target != NONE)
            horde_claim(mind->horde, GOAL_PRISONER, intent->target);
    }
}

void barbarians_muster(BarbarianMind *mind, const World *world)
{
    if (!mind->horde)
        mind->horde = horde_new(world);
    horde_muster(mind->horde, world);
}

void barbarians_play(Game *game, BarbarianMind *mind)
{
    const World *world = game_world(game);
    if (civ_of(world, barbarians_of(world))->facts.pieces.count == 0)
        return;
    barbarians_muster(mind, world);
    ARRAY_RESIZE(mind->intents, world->pieces.count);
    renew_claims(mind, world);
    EACH_ID (id, mind->horde->order)
        if (!world->outcome.over)
            play_piece(game, mind, id);
}

void barbarian_mind_free(BarbarianMind *mind)
{
    horde_free(mind->horde);
    mind->horde = NULL;
    schema_free(&BARBARIAN_MIND_SCHEMA, mind);
}

const Intent *barbarian_intent(const BarbarianMind *mind, const World *world, PieceId piece)
{
    if (!piece_exists(world, piece) || piece >= mind->intents.count)
        return NULL;
    const Intent *intent = &mind->intents.items[piece];
    bool is_current = intent->serial == piece_of(world, piece)->tag.serial &&
                      piece_of(world, piece)->civ == barbarians_of(world);
    return is_current ? intent : NULL;
}

Line intent_line(const World *world, const Intent *intent, CivId reader)
{
    bool seen =
        intent->target != NONE && (reader == NONE || civ_sees(world, reader, intent->target));
    return GOALS[intent->goal]->line(world, seen ? intent->target : NONE, reader);
}
