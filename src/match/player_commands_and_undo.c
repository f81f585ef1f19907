/* A person's commands, with their standing orders and undo. */
#include "ai/automation/standing_orders.h"
#include "ai/tactics/movement.h"
#include "match/match_internal.h"

enum { MAX_UNDO = 32 };

/* What a civilization has been shown. While this stays the same, a command taught it nothing. */
typedef struct {
    int32_t known; /* hexes that the civilization knows as they are */
    IdList enemies;
    uint64_t chance;
} KnowledgeSummary;

static KnowledgeSummary knowledge_summary_of(const World *world, CivId civ)
{
    KnowledgeSummary summary = {.chance = world->random.state};
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        summary.known += civ_explored(world, civ, hex) && !(world->spots[hex].stale & civ_bit(civ));
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && are_enemies(world, civ, piece->civ) &&
            civ_sees(world, civ, piece->hex))
            ARRAY_PUSH(summary.enemies, piece->tag.serial);
    return summary;
}

static bool has_learned(const World *world, CivId civ, const KnowledgeSummary *before)
{
    KnowledgeSummary now = knowledge_summary_of(world, civ);
    bool learned = now.known != before->known || now.chance != before->chance;
    /* Both lists are in the order of the world's pieces, so one pass pairs them. */
    int32_t known = 0;
    EACH_ID (enemy, before->enemies)
        known += known < now.enemies.count && now.enemies.items[known] == enemy;
    learned |= known < now.enemies.count;
    ARRAY_FREE(now.enemies);
    return learned;
}

static bool event_prevents_undo(EventKind kind)
{
    switch (kind) {
    case EVENT_COMBAT:
    case EVENT_CAPTURED:
    case EVENT_SLAIN:
    case EVENT_PILLAGED:
    case EVENT_RUIN_EXPLORED:
    case EVENT_CAMP_CLEARED:
    case EVENT_RANSOM_PAID:
    case EVENT_TRIBE_HIRED:
    case EVENT_TRUCE_MADE:
    case EVENT_AMBITION_MET:
    case EVENT_MESSAGE:
    case EVENT_TRIGGER_FIRED:
    case EVENT_CIV_ELIMINATED:
    case EVENT_GAME_OVER:
        return true;
    default:
        return false;
    }
}

static void take_snapshot(Match *match)
{
    if (match->undo.count == MAX_UNDO) {
        schema_free(&MATCH_SCHEMA, &match->undo.items[0].state);
        ARRAY_REMOVE(match->undo, 0);
    }
    UndoSnapshot snapshot = {.held = match->held.count};
    schema_copy(&MATCH_SCHEMA, &snapshot.state, &match->state);
    ARRAY_PUSH(match->undo, snapshot);
}

bool match_can_undo(const Match *match)
{
    return match->undo.count > 0;
}

bool match_undo(Match *match)
{
    if (!match_can_undo(match))
        return false;
    UndoSnapshot *last = &match->undo.items[--match->undo.count];
    world_restore(&last->state.world, match->state.world.rules, match->state.world.geography);
    view_rewind(&last->state.world, match_world(match), match_world(match)->active);
    map_edits_replace(&last->state.world.changes.map, &match_world(match)->changes.map);
    match_state_free(&match->state);
    match->state = last->state;
    match->held.count = last->held;
    match_update_views(match);
    return true;
}

void match_commit_commands(Match *match)
{
    EACH (UndoSnapshot, snapshot, match->undo)
        schema_free(&MATCH_SCHEMA, &snapshot->state);
    match->undo.count = 0;
    for (int32_t i = 0; i < match->held.count && match->listener.hear; i++)
        match->listener.hear(match->listener.context, match_world(match), &match->held.items[i]);
    match->held.count = 0;
}

static RivalMind *open_turn(Match *match)
{
    CivId civ = match_world(match)->active;
    Player *player = match_player(match, civ);
    turn_open(&match->turn, player, &player_view(player)->world, civ);
    match->turn.skill = best_skill(match->turn.rules); /* whatever the seat's own */
    return &match->state.rivals.items[civ];
}

void match_run_standing_orders(Match *match)
{
    if (match_status(match) != MATCH_WAITING)
        return;
    match_commit_commands(match);
    play_standing_orders(&match->turn, open_turn(match), &match->state.marches);
    match_record_standings(match);
    match_update_views(match);
}

static bool stance_is_automatic(Stance stance)
{
    return stance != STANCE_NONE && !stance_is_still(stance);
}

static void note_manual_order(Match *match, const Command *command)
{
    const World *world = match_world(match);
    if (!command_is_to_a_piece(command->kind))
        return;
    const Piece *piece = piece_of(world, command->piece);
    Role role = unit_of(world, piece)->role;
    id_list_remove(&match->state.in_hand, piece->tag.serial);
    bool runs_itself = command->kind == COMMAND_STANCE &&
                       (command->stance == STANCE_EXPLORE || command->stance == STANCE_AUTOMATE ||
                        command->stance == STANCE_ESCORT);
    if ((role == ROLE_WORKER || role == ROLE_SCOUT) && !runs_itself)
        ARRAY_PUSH(match->state.in_hand, piece->tag.serial);
}

/* A direct order ends a piece's standing one, though an escort may strike from where it stands.
 * Sending it away takes it from its post or wave. */
static void cancel_standing_duties(Match *match, const Command *command, bool leaves)
{
    CommandKind kind = command->kind;
    bool acts = kind == COMMAND_ATTACK || kind == COMMAND_PILLAGE || kind == COMMAND_WORK;
    if (!leaves && !acts)
        return;
    Command aside = {.kind = COMMAND_RELEASE, .civ = command->civ, .piece = command->piece};
    if (leaves)
        game_submit(match->game, &aside);
    Stance stance = piece_of(match_world(match), command->piece)->stance;
    if (stance_is_automatic(stance) && (leaves || stance != STANCE_ESCORT)) {
        aside.kind = COMMAND_STANCE;
        aside.stance = STANCE_NONE;
        game_submit(match->game, &aside);
    }
}

/* A standing order is begun at once, and an escort follows its ward at once. */
static void run_command(Match *match, const Command *command)
{
    const World *world = match_world(match);
    CommandKind kind = command->kind;
    bool sets_out = kind == COMMAND_STANCE && stance_is_automatic(command->stance);
    bool escorted =
        command_is_to_a_piece(kind) && escort_of(world, piece_of(world, command->piece));
    cancel_standing_duties(match, command,
                           sets_out || kind == COMMAND_MOVE || kind == COMMAND_SWAP);
    game_submit(match->game, command);
    if ((!sets_out && !escorted) || match_status(match) != MATCH_WAITING)
        return;
    RivalMind *mind = open_turn(match);
    if (sets_out)
        play_standing_order(&match->turn, mind, command->piece);
    if (escorted || (sets_out && command->stance == STANCE_ESCORT))
        play_escorts(&match->turn);
}

/* What was so as a step that may be undone began. */
typedef struct {
    CivId civ;
    KnowledgeSummary known;
    int32_t held;
} StepStart;

static StepStart begin_step(Match *match, CivId civ)
{
    StepStart start = {civ, knowledge_summary_of(match_world(match), civ), match->held.count};
    take_snapshot(match);
    match->holding = true;
    return start;
}

static void end_step(Match *match, StepStart *start)
{
    match->holding = false;
    bool final = has_learned(match_world(match), start->civ, &start->known);
    for (int32_t i = start->held; i < match->held.count; i++)
        final |= event_prevents_undo(match->held.items[i].kind);
    ARRAY_FREE(start->known.enemies);
    if (final)
        match_commit_commands(match);
    match_record_standings(match);
    match_update_views(match);
}

Refusal match_command(Match *match, const Command *command)
{
    Refusal refusal = command_check(match_world(match), command);
    if (refusal)
        return refusal;
    CommandKind kind = command->kind;
    if (kind == COMMAND_END_TURN)
        match_run_standing_orders(match);
    if (kind == COMMAND_END_TURN || kind == COMMAND_RESIGN || kind == COMMAND_PLAY_ON) {
        match_commit_commands(match);
        game_submit(match->game, command);
        match_record_standings(match);
        match_update_views(match);
    } else {
        StepStart start = begin_step(match, command->civ);
        note_manual_order(match, command);
        run_command(match, command);
        end_step(match, &start);
    }
    return NULL;
}

void person_advise_targets(Person *person, TargetList *targets)
{
    targets->count = 0;
    if (!person_has_turn(person))
        return;
    const RivalMind *mind = open_turn(person->match);
    advise_targets(targets, &person->match->turn, &mind->sightings);
}

void person_advise_battle(Person *person, BattleAim aim, Hex target, BattleAdvice *advice)
{
    advice->plan.count = advice->attacks.count = 0;
    if (!person_has_turn(person))
        return;
    open_turn(person->match);
    advise_battle(advice, &person->match->turn, aim, target);
}

MovesMade person_carry_out_plan(Person *person, const PlannedOrders *plan)
{
    Match *match = person->match;
    const World *world = match_world(match);
    StepStart start = begin_step(match, person->civ);
    EACH (const PlannedOrder, order, *plan)
        if (order->target != NONE || order->to != piece_of(world, order->group)->hex)
            cancel_standing_duties(
                match, &(Command){COMMAND_ATTACK, person->civ, .piece = order->group}, false);
    open_turn(match);
    MovesMade made = tactics_carry_out(&match->turn, plan);
    EACH (const PlannedOrder, order, *plan)
        if (made == MOVES_MADE && turn_can_use(&match->turn, order->group) &&
            is_without_orders(piece_of(world, order->group)))
            hold_ground(&match->turn, order->group);
    end_step(match, &start);
    return made;
}

void person_march(Person *person, const IdList *groups, Hex goal)
{
    Match *match = person->match;
    StepStart start = begin_step(match, person->civ);
    EACH_ID (id, *groups) {
        Command go = {COMMAND_STANCE, person->civ, .piece = id, .hex = goal, .stance = STANCE_GO};
        cancel_standing_duties(match, &go, true);
        game_submit(match->game, &go);
    }
    RivalMind *mind = open_turn(match);
    start_march(&match->turn, &match->state.marches, groups, goal);
    EACH_ID (id, *groups)
        play_standing_order(&match->turn, mind, id);
    end_step(match, &start);
}
