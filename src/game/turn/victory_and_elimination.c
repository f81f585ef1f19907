/* Who is out of the game, and who has won it. */
#include "game/command_handlers.h"
#include "game/score.h"
#include "game/story/goals.h"
#include "game/upkeep_steps.h"
#include "world/visibility.h"

static void emit_beacon_event(Game *game, EventKind kind, const Civ *civ)
{
    Event event = event_in_city(game->world, kind, city_of(game->world, civ->claim_city));
    event.civ = id_of_civ(game->world, civ);
    event.witnesses = EVERYONE;
    event.arrival = most(0, expected_win_turn(game->world, civ));
    for (CivId id = 0; id < barbarians_of(game->world); id++)
        EACH_WITHIN (hex, game->world->grid, event.at, 1)
            hex_reveal(game->world, hex, id);
    emit_event(game, &event);
}

void update_claim(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    if (!civ->alive)
        return;
    CityId lit = civ_city_with(world, civ, EFFECT_WONDER), city = lit;
    EACH_ID (other, civ->facts.cities)
        if (city == NONE && is_raising_a_wonder(world, city_of(world, other)))
            city = other;
    bool was_known = civ->claim_city != NONE;
    if (civ->claim_since && lit == NONE) {
        civ->claim_since = 0;
        emit_beacon_event(game, EVENT_CLAIM_LOST, civ);
    }
    civ->claim_city = city;
    if (lit != NONE && !civ->claim_since) {
        civ->claim_since = world->turn;
        emit_beacon_event(game, EVENT_CLAIM_MADE, civ);
    } else if (city != NONE && !was_known) {
        emit_beacon_event(game, EVENT_WONDER_BEGUN, civ);
    }
}

void declare_outcome(Game *game, CivId winner, Victory victory, int32_t objective)
{
    World *world = game->world;
    if (world->setup.endless || world->outcome.over)
        return;
    if (winner != NONE && !civ_of(world, winner)->alive)
        winner = leader_among(world, civ_of(world, winner)->facts.allies);
    world->outcome = (Outcome){true, winner, winner == NONE ? VICTORY_NONE : victory, objective,
                               world->outcome.played_on};
    Event event = event_new(world, EVENT_GAME_OVER, winner, NONE);
    event.witnesses = EVERYONE;
    event.subject = world->outcome.victory;
    emit_event(game, &event);
}

/* A team wins by outliving all others, or with most capitals and a great lead in soldiers. Either
 * needs a rival beaten, so a lone team does not win by default. */
static bool has_conquered(const World *world, CivSet team)
{
    int32_t capitals = 0, held = 0, taken = 0, beaten = 0;
    int64_t ours = 0, theirs = 0;
    CivSet holders = team & living_civs(world);
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        bool friend = team & civ_bit(id);
        bool holds = civ->capital != NONE && (holders & civ_bit(city_of(world, civ->capital)->civ));
        capitals += civ->capital != NONE;
        held += holds;
        taken += holds && !friend;
        beaten += !friend && !civ->alive;
    }
    if (beaten > 0 && !(living_civs(world) & ~team))
        return true;
    if (taken == 0 || held * 2 <= capitals)
        return false;
    for (CivId id = 0; id < barbarians_of(world); id++)
        *(team & civ_bit(id) ? &ours : &theirs) += civ_soldiers(world, civ_of(world, id));
    return ours * 100 >= theirs * world->rules->game.conquest_lead;
}

static void judge_conquest(Game *game)
{
    const World *world = game->world;
    for (CivSet rest = living_civs(world); rest && story_allows_usual_victories(world->rules);) {
        CivSet team = civ_of(world, __builtin_ctz(rest))->facts.allies;
        rest &= ~team;
        if (has_conquered(world, team))
            declare_outcome(game, leader_among(world, team), VICTORY_CONQUEST, NONE);
    }
    CivSet humans = world->outcome.played_on ? 0 : human_seats(world);
    if (humans && !(humans & living_civs(world)))
        declare_outcome(game, NONE, VICTORY_NONE, NONE);
}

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
    city->queue.count = city->pinned.count = city->production = 0;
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
    civ->claim_city = NONE;
    civ->claim_since = civ->strikes.count = civ->posts.count = 0;
    Event event = event_new(world, EVENT_CIV_ELIMINATED, victor, NONE);
    event.other = id;
    event.witnesses = EVERYONE;
    emit_event(game, &event);
    if (has_story(world->rules) && !world->outcome.over)
        story_check_goals(game, false);
    judge_conquest(game);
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

void check_end_of_turn_victories(Game *game)
{
    const World *world = game->world;
    if (has_story(world->rules))
        story_check_goals(game, true);
    if (!story_allows_usual_victories(world->rules))
        return;
    EACH (const Civ, civ, world->civs)
        if (civ->alive && civ->claim_since && world->turn >= claim_win_turn(world, civ))
            declare_outcome(game, id_of_civ(world, civ), VICTORY_BEACON, NONE);
    judge_conquest(game);
    if (world->turn < world->last_turn || world->setup.endless)
        return;
    CivId human = leader_among(world, human_seats(world));
    if (human != NONE)
        declare_outcome(game, human, VICTORY_ENDURANCE, NONE);
    else
        declare_outcome(game, leader_among(world, EVERYONE), VICTORY_SCORE, NONE);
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
