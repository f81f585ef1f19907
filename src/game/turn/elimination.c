/* Cities that change hands, and civilizations that are put out of the game. */
#include "game/command_handlers.h"
#include "game/score.h"
#include "game/story/goals.h"
#include "game/upkeep_steps.h"
#include "world/visibility.h"

void surrender_city(Game *game, CityId id, CivId victor)
{
    World *world = game->world;
    City *city = edit_city(world, id);
    CivId loser = city->civ;
    const Piece *inside[] = {group_at(world, city->hex), civilian_at(world, city->hex)};
    for (int32_t i = 0; i < COUNT_OF(inside); i++)
        if (inside[i] && are_enemies(world, victor, inside[i]->civ))
            disband(game, id_of_piece(world, inside[i]), false);
    for (int32_t i = city->buildings.count - 1; i >= 0; i--)
        if (world->rules->buildings.items[city->buildings.items[i]].unique)
            ARRAY_REMOVE(city->buildings, i);
    city->queue.count = city->pinned.count = city->production = city->tower_work = 0;
    city->resistance = victor == city->founder
                           ? 0
                           : with_bonus(paced(world, world->rules->cities.resistance),
                                        civ_effect(civ_of(world, victor), EFFECT_RESISTANCE, NONE));
    city->focus = FOCUS_BALANCED;
    city_hand_over(world, id, victor);
    city->health = least(city->health, city_full_health(world, city));
    update_claim(game, loser);
}

void eliminate(Game *game, CivId id, CivId victor)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    while (civ->facts.pieces.count > 0)
        piece_remove(world, civ->facts.pieces.items[0]);
    while (civ->waves.count > 0)
        end_wave(game, id, civ->waves.items[0].serial);
    EACH (Attack, attack, civ->attacks)
        call_off_assault(game, civ, attack);
    while (victor != NONE && civ->facts.cities.count > 0)
        surrender_city(game, civ->facts.cities.items[0], victor);
    EACH_ID (city, civ->facts.cities) {
        edit_city(world, city)->queue.count = 0;
        sight_remove_city(world, city_of(world, city));
    }
    civ->alive = false;
    EACH (Tower, tower, world->towers)
        if (tower->holder == id)
            hand_over_tower(world, tower, victor);
    civ->claim = civ->claim_city = NONE;
    civ->claim_since = civ->strikes.count = civ->posts.count = 0;
    Event event = event_new(world, EVENT_CIV_ELIMINATED, victor, NONE);
    event.other = id;
    event.witnesses = EVERYONE;
    emit_event(game, &event);
    if (has_story(world->rules) && !world->outcome.over)
        story_check_goals(game, false);
    judge_victories(game, false);
}

void eliminate_empty_civs(Game *game)
{
    const World *world = game->world;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        if (civ->alive && civ->capital == NONE && civ->facts.pieces.count == 0 &&
            !civ_is_awaited(world, id))
            eliminate(game, id, NONE);
    }
}

static Refusal check_resign(const World *world, const Command *command)
{
    return command->civ == barbarians_of(world) ? "Barbarians never give up." : NULL;
}

static void apply_resign(Game *game, const Command *command)
{
    eliminate(game, command->civ, NONE);
}

const CommandHandler RESIGN_HANDLER = {0, check_resign, apply_resign};

static Refusal check_play_on(const World *world, const Command *command)
{
    (void)command;
    const Outcome *outcome = &world->outcome;
    bool open = outcome->over && outcome->winner == NONE && !outcome->played_on &&
                outcome->objective == NONE && living_civs(world) && world->turn < world->last_turn;
    return open ? NULL : "There is nothing left to play.";
}

static void apply_play_on(Game *game, const Command *command)
{
    (void)command;
    game->world->outcome.over = false;
    game->world->outcome.played_on = true;
}

const CommandHandler PLAY_ON_HANDLER = {0, check_play_on, apply_play_on};
