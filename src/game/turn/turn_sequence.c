/* The order of things in a civilization's turn, and the passing of the turn. */
#include "game/camps/camp_lifecycle.h"
#include "game/command_handlers.h"
#include "game/story/cards.h"
#include "game/story/triggers.h"
#include "game/upkeep_steps.h"

static void refresh_piece(World *world, Piece *piece)
{
    if (piece->health < FULL_HEALTH &&
        (!piece->acted || piece_bonus(world, piece, EFFECT_MARCH) > 0))
        piece->health += piece_healing(world, piece);
    if (piece_is_group(piece) && world->turn > 1)
        piece->health = most(1, piece->health - hex_wounds(world, piece->hex));
    piece->acted = piece->attacked = false;
    piece->moves = piece_full_moves(world, piece);
    if ((piece->stance == STANCE_SENTRY && enemy_within(world, piece, piece_sight(world, piece))) ||
        (piece->stance == STANCE_HEAL &&
         (piece->health == FULL_HEALTH ||
          enemy_within(world, piece, world->rules->combat.alarm_radius))))
        piece->stance = STANCE_NONE;
}

static bool cannot_pay_groups(const World *world, const Civ *civ)
{
    return civ_profit(world, civ) < 0 && civ_upkeep(world, civ).groups > 0;
}

/* The newest groups that cost anything go until a full group's worth has, so that a few soldiers
 * split off are no shield for the rest. */
static void disband_unpaid_groups(Game *game, const Civ *civ)
{
    const World *world = game->world;
    Centi gone = 0;
    for (int32_t i = civ->facts.pieces.count - 1; i >= 0 && gone < 100; i--) {
        const Piece *piece = piece_of(world, civ->facts.pieces.items[i]);
        if (!piece_is_group(piece) || unit_of(world, piece)->upkeep == 0)
            continue;
        if (!cannot_pay_groups(world, civ))
            return;
        gone += divide_up(100 * piece->soldiers, piece_full_size(world, piece));
        disband(game, id_of_piece(world, piece), true);
    }
}

static void pay_upkeep(Game *game, Civ *civ)
{
    const World *world = game->world;
    add_saturating(&civ->gold, civ_profit(world, civ));
    if (civ->gold < -world->rules->economy.debt_limit)
        disband_unpaid_groups(game, civ);
}

static void run_civ_upkeep(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    truces_begin_turn(game, id);
    pay_upkeep(game, civ);
    add_saturating(&civ->science, civ_income(world, civ, SCIENCE));
    EACH_ID (city, civ->facts.cities) {
        add_saturating(
            &civ->great_points[EARNED_BY_CITIES],
            most(0, city_effect(world, city_of(world, city), EFFECT_GREAT_POINTS, NONE)));
        city_begin_turn(game, city);
        for (int32_t more = city_effect(world, city_of(world, city), EFFECT_CITY_SHOTS, NONE);
             more >= 0; more--)
            city_shoot(game, city);
    }
    update_claim(game, id);
    civ->levy -= levy_due(civ->levy);
    pursue_research(game, id);
    spawn_great_people(game, id);

    count_raid_losses(game, id);
    collect_gear(game, id);
    unload_gear(game, id);
    announce_assaults(game, id);
    run_equip_and_attack_timers(game, id);
    fill_posts(world, id);
}

void game_begin_turn(Game *game)
{
    World *world = game->world;
    CivId id = world->active;
    const Civ *civ = civ_of(world, id);
    if (world->begun || world->outcome.over)
        return;
    world->begun = true;
    Event event = event_new(world, EVENT_TURN_BEGAN, id, NONE);
    event.witnesses = EVERYONE;
    emit_event(game, &event);
    end_due_truces(game);
    triggers_begin_turn(game, id);
    EACH_ID (piece, civ->facts.pieces)
        refresh_piece(world, edit_piece(world, piece));
    if (civ->control == CONTROL_BARBARIAN)
        camps_begin_turn(game);
    else if (civ->control != CONTROL_IDLE && civ->alive)
        run_civ_upkeep(game, id);
    check_eliminations_and_goals(game);
    deal_card(game, id);
}

void pass_turn(Game *game)
{
    World *world = game->world;
    world->begun = false;
    if (world->active == barbarians_of(world)) {
        check_end_of_turn_victories(game);
        if (world->outcome.over)
            return;
        add_saturating(&world->turn, 1);
        world->active = NONE;
    }
    do
        world->active++;
    while (!civ_of(world, world->active)->alive);
}

static void apply_end_turn(Game *game, const Command *command)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, command->civ);
    EACH_ID (id, civ->facts.pieces) {
        Piece *piece = edit_piece(world, id);
        if (piece->job.kind != JOB_NONE)
            advance_job(game, id);
        else if (stance_is_still(piece->stance) && !piece->acted)
            piece->dug_in = least(piece->dug_in + 1, world->rules->combat.fortify_turns);
    }
    civ->strikes.count = 0;
    withdraw_unfunded_terms(civ);
    forget_launch_routes(civ);
    revise_assaults(game, command->civ);
    ambitions_end_turn(game, command->civ);
    triggers_end_turn(game, command->civ);
    pass_turn(game);
}

const CommandHandler END_TURN_HANDLER = {0, NULL, apply_end_turn};
