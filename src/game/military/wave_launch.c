/* Launching waves, and the orders that steer and end them. */
#include "game/combat/fight.h"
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

/* `march` is what the game's own paths last found. */
static void launch_wave(Game *game, Civ *civ, Attack *attack, const IdList *groups,
                        const March *march, Clock clock)
{
    World *world = game->world;
    Wave wave = {.serial = ++world->serials,
                 .attack = (int32_t)(attack - civ->attacks.items),
                 .state = WAVE_GATHERING,
                 .launched = world->turn,
                 .since = world->turn,
                 .arrival = saturate((int64_t)world->turn + turns_to_arrive(world, groups, march)),
                 .origin = march->origin,
                 .target = march->aim.hex,
                 .quarry = march->aim.quarry,
                 .victim = march->aim.victim};
    LaunchRoute route = {.wave = wave.serial, .turns = march->turns};
    trace_route(game->own_paths, march->origin, march->end, &route.hexes);
    ARRAY_PUSH(civ->launch_routes, route);
    if (attack->told.soldiers > 0 && attack->told.victim != wave.victim)
        call_off_assault(game, civ, attack);
    attack->announced = assault_turn(world, attack) > 0;
    EACH_ID (id, *groups) {
        piece_assign_post(world, id, NONE);
        Piece *piece = edit_piece(world, id);
        piece->wave = wave.serial;
        piece->stance = STANCE_NONE;
        piece->destination = NONE;
        wave.soldiers += piece->soldiers;
        add_saturating(&wave.power, group_power(world, piece));
    }
    wave.arrival = most(wave.arrival, strike_turn(world, attack, &wave));
    ARRAY_PUSH(civ->waves, wave);
    add_saturating(&attack->launches, 1);
    attack->launched = clock;
    attack->target = NONE;
    attack->barred = 0;
    Event event = event_of_wave(world, EVENT_ATTACK_LAUNCHED, civ, &wave);
    event.clock = clock;
    event.chosen = groups;
    emit_event(game, &event);
}

static bool try_launch(Game *game, Civ *civ, Attack *attack, const GroupQueues *queues,
                       MarchFinder *finder, Clock clock)
{
    IdList groups = {0};
    WaveTarget aim = choose_wave_groups(game->world, civ, attack, queues, &groups);
    March march = {.end = NONE};
    if (aim.hex != NONE)
        march = find_march(finder, game->world, attack, &groups, NONE, aim);
    if (march.end != NONE)
        launch_wave(game, civ, attack, &groups, &march, clock);
    else if (aim.hex != NONE)
        attack->barred = game->world->turn;
    ARRAY_FREE(groups);
    return march.end != NONE;
}

void forget_launch_routes(Civ *civ)
{
    EACH (LaunchRoute, route, civ->launch_routes)
        ARRAY_FREE(route->hexes);
    civ->launch_routes.count = 0;
}

Clock check_attacks(Game *game, CivId id, Clock clock)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    Clock next = turn_clock(world) + world->rules->game.turn_length;
    GroupQueues queues = group_queues_of(world, civ);
    MarchFinder finder = {game->own_paths};
    AttackHolds holds = attack_holds(world, civ);
    EACH (Attack, attack, civ->attacks) {
        /* No way opens while the clock runs, so one failed search does for the turn. */
        if (attack->barred == world->turn)
            continue;
        WaitReason reason = attack_wait_at(world, civ, attack, &queues, holds, clock).reason;
        AttackTerms terms;
        if (reason == WAIT_DELAY && attack_terms(world, civ, attack, &terms) && terms.ready < next)
            next = terms.ready;
        if (reason == WAIT_NOTHING && try_launch(game, civ, attack, &queues, &finder, clock)) {
            next = clock + 1;
            holds = attack_holds(world, civ);
            group_queues_free(&queues);
            queues = group_queues_of(world, civ);
        }
    }
    group_queues_free(&queues);
    return next;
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
    if (wave->state < WAVE_RETURNING && have_truce(world, command->civ, wave->victim))
        return why_not_at_war(world, command->civ, wave->victim);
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

static Attack *own_attack(Civ *civ)
{
    if (civ->attacks.count == 0 || civ->attacks.items[civ->attacks.count - 1].rule != NONE)
        ARRAY_PUSH(civ->attacks, (Attack){.rule = NONE, .target = NONE});
    return &civ->attacks.items[civ->attacks.count - 1];
}

static void apply_plan(Game *game, const Command *command)
{
    Attack *plan = own_attack(edit_civ(game->world, command->civ));
    if (plan->target != command->hex)
        plan->barred = 0;
    plan->target = command->hex;
    plan->soldiers = command->hex == NONE ? 0 : command->amount;
}

const CommandHandler PLAN_HANDLER = {0, check_plan, apply_plan};

static Refusal check_launch(const World *world, const Command *command)
{
    return command->hex == NONE ? "That is off the map." : check_plan(world, command);
}

static void apply_launch(Game *game, const Command *command)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, command->civ);
    Attack *plan = own_attack(civ);
    const Attack earlier = *plan;
    apply_plan(game, command);
    Clock clock = turn_clock(world) + world->rules->game.turn_length - 1;
    GroupQueues queues = group_queues_of(world, civ);
    MarchFinder finder = {game->own_paths};
    if (attack_wait_at(world, civ, plan, &queues, attack_holds(world, civ), clock).reason ==
            WAIT_NOTHING &&
        try_launch(game, civ, plan, &queues, &finder, clock)) {
        plan->target = earlier.target;
        plan->soldiers = earlier.soldiers;
    }
    group_queues_free(&queues);
}

const CommandHandler LAUNCH_HANDLER = {0, check_launch, apply_launch};
