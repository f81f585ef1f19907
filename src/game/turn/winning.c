/* Claims to victory, the watchtowers, and who has won. */
#include "game/score.h"
#include "game/story/goals.h"
#include "game/upkeep_steps.h"
#include "game/victory.h"

void declare_outcome(Game *game, CivId winner, VictoryId victory, int32_t objective)
{
    World *world = game->world;
    if (world->setup.endless || world->outcome.over)
        return;
    if (winner != NONE && !civ_of(world, winner)->alive)
        winner = leader_among(world, civ_of(world, winner)->facts.allies);
    if (winner == NONE || victory == NONE)
        winner = victory = NONE;
    world->outcome = (Outcome){true, winner, victory, objective, world->outcome.played_on};
    Event event = event_new(world, EVENT_GAME_OVER, winner, NONE);
    event.witnesses = EVERYONE;
    event.subject = victory;
    emit_event(game, &event);
}

void hand_over_tower(World *world, Tower *tower, CivId holder)
{
    const CivId sides[] = {tower->holder, holder};
    tower->holder = holder;
    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i] != NONE)
            civ_refresh(world, edit_civ(world, sides[i]));
}

void enter_tower(Game *game, const Piece *group)
{
    World *world = game->world;
    Tower *tower = &world->towers.items[tower_at(world, group->hex) - world->towers.items];
    CivId taker = group->civ == barbarians_of(world) ? NONE : group->civ;
    if (unit_of(world, group)->role != ROLE_SOLDIER || taker == tower->holder ||
        (tower->holder != NONE && !may_attack(world, group->civ, tower->holder)))
        return;
    Event event = event_by_piece(world, EVENT_TOWER_TAKEN, group);
    event.other = tower->holder;
    event.witnesses = EVERYONE;
    hand_over_tower(world, tower, taker);
    event.amount = towers_held(world, civ_of(world, group->civ)->facts.allies);
    emit_event(game, &event);
}

static void emit_claim_event(Game *game, EventKind kind, const Civ *civ)
{
    World *world = game->world;
    Event event = event_in_city(world, kind, city_of(world, civ->claim_city));
    event.civ = id_of_civ(world, civ);
    event.witnesses = EVERYONE;
    event.subject = claimed_victory(world, civ);
    event.arrival = kind == EVENT_CLAIM_LOST ? 0 : most(0, expected_win_turn(world, civ));
    for (CivId id = 0; id < barbarians_of(world); id++)
        EACH_WITHIN (hex, world->grid, event.at, 1)
            hex_reveal(world, hex, id);
    emit_event(game, &event);
}

/* A wonder is proclaimed even where it cannot win, since a scenario's goal may wait for that. */
static bool can_claim(const World *world, VictoryId victory, CivId id)
{
    const VictoryRule *rule = &world->rules->victories.items[victory];
    bool wonder = victory_needs(rule, NEED_WONDER);
    if (!victory_is_open(world, victory, id) || civ_of(world, id)->capital == NONE ||
        !(wonder || (rule->turns > 0 && victories_apply(world))))
        return false;
    VictoryProgress progress = victory_progress(world, victory, id, NULL);
    return world->turn >= victory_first_turn(world, victory, &progress) &&
           needs_are_met(&progress, wonder ? NEED_TOWERS : NEED_COUNT);
}

/* Of the capitals that a realm holds, the nearest to that of a living rival: where they can answer
 * its claim soonest. */
static CityId most_exposed_capital(const World *world, const Civ *civ)
{
    CivId id = id_of_civ(world, civ);
    CityId exposed = civ->capital;
    int32_t nearest = INT32_MAX;
    EACH_CITY_OF (city, world, civ)
        EACH (const Civ, rival, world->civs) {
            if (!city_began_as_capital(world, city) || !rival->alive || rival->capital == NONE ||
                !are_enemies(world, id, id_of_civ(world, rival)))
                continue;
            int32_t away = distance(world, city->hex, city_of(world, rival->capital)->hex);
            if (away < nearest) {
                nearest = away;
                exposed = id_of_city(world, city);
            }
        }
    return exposed;
}

static CityId city_for_claim(const World *world, const Civ *civ, VictoryId victory)
{
    const VictoryRule *rule = &world->rules->victories.items[victory];
    return victory_needs(rule, NEED_WONDER)     ? civ_city_with(world, civ, EFFECT_WONDER)
           : victory_needs(rule, NEED_CAPITALS) ? most_exposed_capital(world, civ)
                                                : civ->capital;
}

/* The count is never put back, so the turn that was told is the latest. */
static void hasten_claim(const World *world, Civ *civ)
{
    VictoryId victory = claimed_victory(world, civ);
    const VictoryRule *rule = &world->rules->victories.items[victory];
    if (rule->rout == 0)
        return;
    VictoryProgress progress = victory_progress(world, victory, id_of_civ(world, civ), NULL);
    int32_t spared = rule->turns - victory_turns(rule, &progress);
    civ->claim_since = clamp(world->turn - spared, 1, civ->claim_since);
}

static void make_claim(Game *game, Civ *civ, VictoryId victory)
{
    const World *world = game->world;
    civ->claim = victory;
    civ->claim_since = world->turn;
    civ->claim_city = city_for_claim(world, civ, victory);
    hasten_claim(world, civ);
    emit_claim_event(game, EVENT_CLAIM_MADE, civ);
}

void update_claim(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    bool stands = civ->claim_since && city_of(world, civ->claim_city)->civ == id;
    if (!civ->alive)
        return;
    if (stands && can_claim(world, claimed_victory(world, civ), id)) {
        hasten_claim(world, civ);
        return;
    }
    if (civ->claim_since)
        emit_claim_event(game, EVENT_CLAIM_LOST, civ);
    CityId known = civ->claim_city;
    civ->claim = civ->claim_city = NONE;
    civ->claim_since = 0;
    for (VictoryId victory = 0; victory < world->rules->victories.count; victory++)
        if (!civ->claim_since && can_claim(world, victory, id))
            make_claim(game, civ, victory);
    EACH_ID (city, civ->facts.cities)
        if (civ->claim_city == NONE && is_raising_a_wonder(world, city_of(world, city)) &&
            wonder_victory(world->rules) != NONE) {
            civ->claim_city = city;
            if (city != known)
                emit_claim_event(game, EVENT_WONDER_BEGUN, civ);
        }
}

/* A rival must have been beaten, so a lone team does not win by default. */
static bool is_last_standing(const World *world, CivId id)
{
    CivSet rivals = (civ_bit(barbarians_of(world)) - 1) & ~civ_of(world, id)->facts.allies;
    return rivals && !(rivals & living_civs(world));
}

static bool has_won(const World *world, VictoryId victory, CivId id, bool round_over)
{
    const VictoryRule *rule = &world->rules->victories.items[victory];
    const Civ *civ = civ_of(world, id);
    if (!victory_is_open(world, victory, id))
        return false;
    if (rule->last_standing && is_last_standing(world, id))
        return true;
    bool in_time = rule->when == WON_AT_LAST_TURN ? round_over && world->turn >= world->last_turn
                   : rule->turns > 0
                       ? round_over && civ->claim_since && claimed_victory(world, civ) == victory &&
                             world->turn >= claim_win_turn(world, civ)
                       : round_over || victory_needs(rule, NEED_CAPITALS);
    bool asks = rule->when == WON_AT_LAST_TURN;
    for (VictoryNeed need = 0; need < NEED_COUNT; need++)
        asks |= victory_needs(rule, need);
    if (!in_time || !asks)
        return false;
    VictoryProgress progress = victory_progress(world, victory, id, NULL);
    return world->turn >= victory_first_turn(world, victory, &progress) &&
           needs_are_met(&progress, NEED_COUNT);
}

/* Of two claims, the older wins. */
static CivId winner_of(const World *world, VictoryId victory, bool round_over)
{
    bool timed = world->rules->victories.items[victory].turns > 0;
    CivSet winners = 0;
    int32_t oldest = INT32_MAX;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        int32_t since = timed ? civ_of(world, id)->claim_since : 0;
        if (since <= oldest && has_won(world, victory, id, round_over)) {
            winners = (since < oldest ? 0 : winners) | civ_bit(id);
            oldest = since;
        }
    }
    return leader_among(world, winners);
}

void judge_victories(Game *game, bool round_over)
{
    const World *world = game->world;
    for (VictoryId id = 0; id < world->rules->victories.count && victories_apply(world); id++) {
        CivId winner = winner_of(world, id, round_over);
        if (winner != NONE)
            declare_outcome(game, winner, id, NONE);
    }
    CivSet humans = world->outcome.played_on ? 0 : human_seats(world);
    if ((humans && !(humans & living_civs(world))) ||
        (round_over && world->turn >= world->last_turn))
        declare_outcome(game, NONE, NONE, NONE);
}

void check_end_of_turn_victories(Game *game)
{
    World *world = game->world;
    if (has_story(world->rules))
        story_check_goals(game, true);
    for (CivId id = 0; id < barbarians_of(world); id++) {
        if (civ_of(world, id)->claim_since)
            update_claim(game, id);
        if (civ_of(world, id)->claim_since && towers_lacking(world, civ_of(world, id)) > 0)
            add_saturating(&edit_civ(world, id)->claim_since, 1);
    }
    judge_victories(game, true);
}
