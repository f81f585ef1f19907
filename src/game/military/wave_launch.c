/* Launching waves, and the orders that steer and end them. */
#include "game/command_handlers.h"
#include "game/military/attack_muster.h"
#include "game/upkeep_steps.h"

int32_t wave_groups(const World *world, const Civ *civ, int32_t wave, IdList *groups)
{
    int32_t soldiers = 0;
    if (groups)
        groups->count = 0;
    EACH_ID (id, civ->facts.pieces) {
        if (piece_of(world, id)->wave != wave)
            continue;
        soldiers += piece_of(world, id)->soldiers;
        if (groups)
            ARRAY_PUSH(*groups, id);
    }
    return soldiers;
}

static Event event_of_wave(const World *world, EventKind kind, const Civ *civ, const Wave *wave)
{
    Event event = event_new(world, kind, id_of_civ(world, civ), NONE);
    event_involve(world, &event, wave->victim);
    event.at = wave->target;
    event.from = wave->origin;
    event.subject = civ->attacks.items[wave->attack].rule;
    event.amount = wave_groups(world, civ, wave->serial, NULL);
    event.wave = wave->serial;
    event.arrival = wave->arrival;
    event.state = wave->state;
    return event;
}

Mover wave_mover(const World *world, const IdList *groups, Hex from)
{
    const Piece *slowest = NULL;
    EACH_ID (id, *groups) {
        const Piece *piece = piece_of(world, id);
        int32_t ashore =
            !slowest ? 1 : piece_is_naval(world, slowest) - piece_is_naval(world, piece);
        if (ashore > 0 ||
            (ashore == 0 && piece_full_moves(world, piece) < piece_full_moves(world, slowest)))
            slowest = piece;
    }
    Mover mover = mover_of(world, slowest);
    mover.from = from == NONE ? mover.from : from;
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    return mover;
}

int32_t march_turns(const World *world, const Paths *paths, Hex end)
{
    return most(1, percent_of(paths_turns(paths, end), world->rules->tactics.column_pace));
}

int32_t wave_tail_turns(const World *world, const IdList *groups)
{
    return groups->count / world->rules->tactics.abreast;
}

/* A wave gathers on the one of its groups that is nearest to the target. */
static void plan_march(Game *game, Wave *wave, const IdList *groups)
{
    const World *world = game->world;
    Mover mover = wave_mover(world, groups, NONE);
    EACH_ID (id, *groups) {
        const Piece *piece = piece_of(world, id);
        if (piece_is_naval(world, piece) == mover.naval &&
            distance(world, piece->hex, wave->target) < distance(world, mover.from, wave->target))
            mover.from = piece->hex;
    }
    wave->origin = mover.from;
    int32_t straggle = 0;
    EACH_ID (id, *groups)
        straggle = most(straggle, distance(world, piece_of(world, id)->hex, wave->origin));
    int32_t gathering = clamp((straggle - 1) / 2, 0, world->rules->tactics.gather_turns);
    Hex end = paths_find(game->own_paths, world, &mover, wave->target, 1, NONE);
    int32_t march = end == NONE ? estimate_march_turns(world, wave->origin, wave->target)
                                : march_turns(world, game->own_paths, end);
    wave->arrival =
        saturate((int64_t)world->turn + gathering + march + wave_tail_turns(world, groups));
}

static void launch_wave(Game *game, Civ *civ, Attack *attack, const IdList *groups, WaveTarget aim,
                        Clock clock)
{
    World *world = game->world;
    Wave wave = {.serial = ++world->serials,
                 .attack = (int32_t)(attack - civ->attacks.items),
                 .state = WAVE_GATHERING,
                 .launched = world->turn,
                 .since = world->turn,
                 .target = aim.hex,
                 .quarry = aim.quarry,
                 .victim = aim.victim};
    EACH_ID (id, *groups) {
        piece_assign_post(world, id, NONE);
        Piece *piece = edit_piece(world, id);
        piece->wave = wave.serial;
        piece->stance = STANCE_NONE;
        piece->destination = NONE;
        wave.soldiers += piece->soldiers;
    }
    plan_march(game, &wave, groups);
    wave.arrival = most(wave.arrival, strike_turn(world, attack, &wave));
    ARRAY_PUSH(civ->waves, wave);
    add_saturating(&attack->launches, 1);
    attack->launched = clock;
    attack->target = NONE;
    Event event = event_of_wave(world, EVENT_ATTACK_LAUNCHED, civ, &wave);
    event.clock = clock;
    event.chosen = groups;
    emit_event(game, &event);
}

static bool try_launch(Game *game, Civ *civ, Attack *attack, const GroupQueues *queues, Clock clock)
{
    IdList groups = {0};
    WaveTarget aim = choose_wave_groups(game->world, civ, attack, queues, &groups);
    if (aim.hex != NONE)
        launch_wave(game, civ, attack, &groups, aim, clock);
    ARRAY_FREE(groups);
    return aim.hex != NONE;
}

Clock check_attacks(Game *game, CivId id, Clock clock)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    Clock next = turn_clock(world) + world->rules->game.turn_length;
    GroupQueues queues = group_queues_of(world, civ);
    Clock held_from = ordinary_attacks_held_from(world, civ);
    EACH (Attack, attack, civ->attacks) {
        WaitReason reason = attack_wait_at(world, civ, attack, &queues, held_from, clock).reason;
        AttackTerms terms;
        if (reason == WAIT_DELAY && attack_terms(world, civ, attack, &terms) && terms.ready < next)
            next = terms.ready;
        if (reason == WAIT_NOTHING && try_launch(game, civ, attack, &queues, clock)) {
            next = clock + 1;
            held_from = ordinary_attacks_held_from(world, civ);
            group_queues_free(&queues);
            queues = group_queues_of(world, civ);
        }
    }
    group_queues_free(&queues);
    return next;
}

/* The turns that the wave's soldiers would take by the real way, which may be far from straight. */
static int32_t measure_march(Game *game, const Civ *civ, Hex from, Hex to)
{
    const World *world = game->world;
    IdList groups = {0};
    EACH_ID (id, civ->facts.pieces)
        if (unit_of(world, piece_of(world, id))->role == ROLE_SOLDIER)
            ARRAY_PUSH(groups, id);
    Hex end = NONE;
    if (groups.count > 0) {
        Mover mover = wave_mover(world, &groups, from);
        end = paths_find(game->own_paths, world, &mover, to, 1, NONE);
    }
    ARRAY_FREE(groups);
    return end == NONE
               ? most(1, estimate_march_turns(world, from, to))
               : world->rules->tactics.gather_turns + march_turns(world, game->own_paths, end);
}

static void announce_assault(Game *game, Civ *civ, Attack *attack, const AttackTerms *terms,
                             WaveTarget aim)
{
    const World *world = game->world;
    int32_t start = most(world->turn, saturate(terms->ready / world->rules->game.turn_length + 1));
    Wave coming = {.attack = (int32_t)(attack - civ->attacks.items),
                   .arrival =
                       most(saturate((int64_t)start + attack->march), assault_turn(world, attack)),
                   .origin = city_of(world, civ->capital)->hex,
                   .target = aim.hex,
                   .victim = aim.victim};
    Event event = event_of_wave(world, EVENT_ASSAULT_ANNOUNCED, civ, &coming);
    event.amount = terms->soldiers == ALL_SOLDIERS ? civ_soldiers(world, civ) : terms->soldiers;
    attack->announced = true;
    emit_event(game, &event);
}

void announce_assaults(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    Clock notice =
        (Clock)paced(world, world->rules->tactics.assault_notice) * world->rules->game.turn_length;
    EACH (Attack, attack, civ->attacks) {
        AttackTerms terms;
        if (attack->announced || !assault_turn(world, attack) ||
            !attack_terms(world, civ, attack, &terms))
            continue;
        Hex home = city_of(world, civ->capital)->hex;
        WaveTarget aim = choose_wave_target(world, civ, attack, home);
        /* The way is measured in time for one twice as long as guessed. */
        Clock guessed =
            (Clock)estimate_march_turns(world, home, aim.hex) * world->rules->game.turn_length;
        if (!attack->march && turn_clock(world) + notice + guessed >= terms.ready) {
            attack->march = measure_march(game, civ, home, aim.hex);
            attack_terms(world, civ, attack, &terms);
        }
        if (turn_clock(world) + notice >= terms.ready)
            announce_assault(game, civ, attack, &terms, aim);
    }
}

void end_wave(Game *game, CivId id, int32_t serial)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    const Wave *wave = civ_wave(civ, serial);
    Event event = event_of_wave(world, EVENT_WAVE_ENDED, civ, wave);
    /* First, while a goal or a message can still tell which groups were in it. */
    emit_event(game, &event);
    EACH_ID (piece, civ->facts.pieces)
        if (piece_of(world, piece)->wave == serial)
            edit_piece(world, piece)->wave = 0;
    ARRAY_REMOVE(civ->waves, (int32_t)(wave - civ->waves.items));
}

static Refusal check_steer(const World *world, const Command *command)
{
    const Wave *wave = command->wave;
    if (!wave || !civ_wave(civ_of(world, command->civ), wave->serial))
        return "You have no such wave.";
    if ((uint32_t)wave->state > WAVE_DONE || !hex_exists(world, wave->target) || wave->quarry < 0 ||
        wave->quarry > world->serials || wave->arrival < 0 || wave->arrival > NUMBER_LIMIT ||
        wave->victim < NONE || wave->victim >= barbarians_of(world))
        return "A wave cannot be sent there.";
    return NULL;
}

static void apply_steer(Game *game, const Command *command)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, command->civ);
    const Wave wanted = *command->wave;
    if (wanted.state == WAVE_DONE) {
        end_wave(game, command->civ, wanted.serial);
        return;
    }
    Wave *wave = &civ->waves.items[civ_wave(civ, wanted.serial) - civ->waves.items];
    /* Following a quarry that has moved is no news. */
    bool turned = wanted.victim != wave->victim || wanted.quarry != wave->quarry ||
                  (!wanted.quarry && wanted.target != wave->target);
    /* Nor is setting out, which the launch foretold. */
    bool foretold = wave->state == WAVE_GATHERING && wanted.state == WAVE_MARCHING &&
                    wanted.arrival == wave->arrival;
    bool news = turned || (wanted.state != wave->state && !foretold);
    CivId spared = wave->victim;
    wave->state = wanted.state;
    wave->target = wanted.target;
    wave->quarry = wanted.quarry;
    wave->victim = wanted.victim;
    wave->arrival = wanted.arrival;
    if (!news)
        return;
    wave->since = world->turn;
    Event event = event_of_wave(world, EVENT_WAVE_CHANGED, civ, wave);
    event.witnesses |= spared == NONE ? 0 : civ_of(world, spared)->facts.allies;
    emit_event(game, &event);
}

const CommandHandler STEER_HANDLER = {0, check_steer, apply_steer};

static Refusal check_plan(const World *world, const Command *command)
{
    if (command->civ == barbarians_of(world))
        return "Barbarians make no plans.";
    if (command->hex == NONE)
        return NULL;
    if (!hex_exists(world, command->hex))
        return "That is off the map.";
    return command->amount >= ALL_SOLDIERS && command->amount <= NUMBER_LIMIT
               ? NULL
               : "An attack needs soldiers.";
}

static void apply_plan(Game *game, const Command *command)
{
    Civ *civ = edit_civ(game->world, command->civ);
    if (civ->attacks.count == 0 || civ->attacks.items[civ->attacks.count - 1].rule != NONE)
        ARRAY_PUSH(civ->attacks, (Attack){.rule = NONE});
    Attack *plan = &civ->attacks.items[civ->attacks.count - 1];
    plan->target = command->hex;
    plan->soldiers = command->hex == NONE ? 0 : command->amount;
}

const CommandHandler PLAN_HANDLER = {0, check_plan, apply_plan};
