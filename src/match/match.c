/* The life of a match, and the driver of its turns. */
#include "game/camps/camp_lifecycle.h"
#include "match/match_internal.h"
#include "match/world_setup.h"
#include "world/primitive_edits.h"

#include <string.h>

static const Member MATCH_MEMBERS[] = {
    {ONE(MatchState, world), MADE_OF(WORLD_SCHEMA)},
    {GROWABLE(MatchState, rivals), MADE_OF(RIVAL_MIND_SCHEMA)},
    {ONE(MatchState, barbarians), MADE_OF(BARBARIAN_MIND_SCHEMA)},
    {ONE(MatchState, annals), MADE_OF(HISTORY_SCHEMA)},
    {GROWABLE(MatchState, in_hand), BETWEEN(1, INT32_MAX)},
    {GROWABLE(MatchState, marches), MADE_OF(MARCH_SCHEMA), SINCE(2)},
};
const Schema MATCH_SCHEMA = SCHEMA(MatchState, MATCH_MEMBERS);

static void on_event(void *context, const World *world, const Event *event)
{
    Match *match = context;
    history_add_event(&match->state.annals, world, event);
    if (match->holding)
        ARRAY_PUSH(match->held, *event);
    else if (match->listener.hear)
        match->listener.hear(match->listener.context, world, event);
}

/* Takes over a state whose world is restored. */
static Match *match_from_state(MatchState *state)
{
    Match *match = NEW(Match, 1);
    match->state = *state;
    *state = (MatchState){0};
    match->game = game_new(&match->state.world, (EventListener){on_event, match});
    return match;
}

Match *match_new(const Rules *rules, const GameSetup *setup, Line *why)
{
    MatchState state = {0};
    if (!world_create(&state.world, rules, setup, why))
        return NULL;
    ARRAY_RESIZE(state.rivals, barbarians_of(&state.world));
    Match *match = match_from_state(&state);
    /* No one listens yet, so the first camps are told with the first step. */
    match->holding = true;
    if (!rules_have_map(rules))
        camps_place_initial(match->game);
    match->holding = false;
    return match;
}

static bool rest_is_in_range(const MatchState *state, const Rules *rules, Line *why)
{
    int32_t domains[DOMAIN_COUNT];
    world_domains(&state->world, rules, domains);
    if (state->rivals.count != barbarians_of(&state->world))
        return fail_because(why, "%d minds for %d civilizations", state->rivals.count,
                            barbarians_of(&state->world));
    const Schema all_but_the_world = {.members = MATCH_MEMBERS + 1,
                                      .count = COUNT_OF(MATCH_MEMBERS) - 1};
    return schema_check(&all_but_the_world, state, domains, why);
}

Match *match_restore(const Rules *rules, MatchState *state, Line *why)
{
    if (world_is_possible(&state->world, rules, why) && rest_is_in_range(state, rules, why)) {
        world_restore(&state->world, rules, NULL);
        if (history_is_valid(&state->annals, &state->world, why))
            return match_from_state(state);
    }
    match_state_free(state);
    return NULL;
}

void match_make_endless(Match *match)
{
    match->state.world.setup.endless |= !match->state.world.outcome.over;
    match_update_views(match);
}

bool match_is_valid(const Match *match, Line *why)
{
    const MatchState *state = &match->state;
    const Rules *rules = state->world.rules;
    return world_is_possible(&state->world, rules, why) && rest_is_in_range(state, rules, why) &&
           history_is_valid(&state->annals, &state->world, why);
}

Match *match_copy(const Match *match)
{
    return match_copy_at(match, &match->state);
}

Match *match_copy_at(const Match *match, const MatchState *point)
{
    const World *world = &match->state.world;
    MatchState state;
    schema_copy(&MATCH_SCHEMA, &state, point);
    world_restore(&state.world, world->rules, world->geography);
    Match *copy = match_from_state(&state);
    memcpy(copy->controllers, match->controllers, sizeof copy->controllers);
    copy->bots = match->bots;
    return copy;
}

void match_state_free(MatchState *state)
{
    world_free(&state->world);
    EACH (RivalMind, mind, state->rivals)
        rival_mind_free(mind);
    barbarian_mind_free(&state->barbarians);
    schema_free(&MATCH_SCHEMA, state);
    *state = (MatchState){0};
}

void match_free(Match *match)
{
    if (!match)
        return;
    match->listener = (EventListener){0};
    match_commit_commands(match);
    ARRAY_FREE(match->held);
    ARRAY_FREE(match->undo);
    tactics_free(&match->turn);
    turn_free(&match->turn);
    for (CivId civ = 0; civ < MAX_CIVS; civ++) {
        knowledge_free(&match->persons[civ].known);
        player_free(match->players[civ]);
    }
    game_free(match->game);
    match_state_free(&match->state);
    free(match);
}

const MatchState *match_state(const Match *match)
{
    return &match->state;
}

const World *match_world(const Match *match)
{
    return &match->state.world;
}

Player *match_player(Match *match, CivId civ)
{
    if (!match->players[civ])
        match->players[civ] = player_new(match->game, &match->state.world, civ);
    return match->players[civ];
}

const View *match_view(Match *match, CivId civ)
{
    match->viewed |= civ_bit(civ);
    return player_view(match_player(match, civ));
}

Person *match_person(Match *match, CivId civ)
{
    Person *person = &match->persons[civ];
    person->match = match;
    person->civ = civ;
    knowledge_update(&person->known, match_view(match, civ), match_world(match),
                     &match->state.annals);
    return person;
}

void match_update_views(Match *match)
{
    EACH_CIV_IN (civ, match->viewed)
        if (match->persons[civ].match)
            match_person(match, civ);
        else
            match_view(match, civ);
}

bool match_views_are_sound(Match *match, Line *fault)
{
    const char *stale = NULL;
    View fresh = {0};
    for (CivId civ = 0; civ < MAX_CIVS && !stale; civ++) {
        if (!match->players[civ])
            continue;
        view_build(&fresh, match_world(match), civ);
        stale = view_difference(player_view(match->players[civ]), &fresh);
        if (stale)
            *fault = line_of("in the view of %s, %s is out of date",
                             civ_of(match_world(match), civ)->id, stale);
    }
    view_free(&fresh);
    return !stale;
}

uint64_t match_hash(const Match *match)
{
    return schema_hash(&MATCH_SCHEMA, &match->state);
}

void match_listen(Match *match, EventListener listener)
{
    match->listener = listener;
}

void match_set_controller(Match *match, CivId civ, Controller controller)
{
    match->controllers[civ] = controller;
}

Controller match_controller(const Match *match, CivId civ)
{
    return match->controllers[civ];
}

void match_set_controllers(Match *match, CivSet civs, Controller controller)
{
    EACH_CIV_IN (civ, civs)
        match->controllers[civ] = controller;
}

CivSet match_persons(const Match *match)
{
    CivSet persons = 0;
    for (CivId civ = 0; civ < barbarians_of(match_world(match)); civ++)
        persons |= match->controllers[civ] == CONTROLLER_PERSON ? civ_bit(civ) : 0;
    return persons;
}

static CivSet bot_seats(const Match *match)
{
    return match->bots ? match->bots->civs : 0;
}

bool match_seat_bots(Match *match, BotSeats *bots, Line *why)
{
    World *world = &match->state.world;
    if (bots && bots->civs >> barbarians_of(world))
        return fail_because(why, "--bot gives a seat past the %d of this game",
                            barbarians_of(world));
    match->bots = bots;
    world->setup.bots |= bot_seats(match);
    match_set_controllers(match, bot_seats(match), CONTROLLER_AI);
    EACH_CIV_IN (id, bot_seats(match)) {
        Civ *civ = edit_civ(world, id);
        if (civ->rule == NONE && world->turn == 1 && civ->waves.count == 0) {
            civ->warlord = NONE;
            civ->attacks.count = 0;
            civ->orders.rates = equip_rates_of(world->rules, NONE, NONE);
        }
    }
    return true;
}

BotSeats *match_bots(const Match *match)
{
    return match->bots;
}

void match_set_human_controllers(Match *match, Controller controller)
{
    match_set_controllers(match, human_seats(match_world(match)) & ~bot_seats(match), controller);
}

MatchStatus match_status(const Match *match)
{
    const World *world = match_world(match);
    if (world->outcome.over)
        return MATCH_OVER;
    if (match->halted)
        return MATCH_HALTED;
    bool asked = match->bot_playing || match->controllers[world->active] == CONTROLLER_PERSON;
    return world->begun && asked ? MATCH_WAITING : MATCH_RUNNING;
}

int32_t match_turns_played(const Match *match)
{
    const World *world = match_world(match);
    return world->turn - !world->outcome.over;
}

void match_record_standings(Match *match)
{
    MatchState *state = &match->state;
    if (history_turns(&state->annals, &state->world) < match_turns_played(match))
        history_close_turn(&state->annals, &state->world);
    bool ended = state->world.outcome.over && !match->bot_playing;
    EACH_CIV_IN (civ, ended ? bot_seats(match) : 0)
        match->bots->play(match->bots, match_person(match, civ), 0);
}

static void play_bot_turn(Match *match, CivId civ)
{
    Person *person = match_person(match, civ);
    match->bot_playing = true;
    match->bots->play(match->bots, person, match->bots->needs_position ? match_hash(match) : 0);
    match->halted = person_has_turn(person);
    match->bot_playing = false;
    match_commit_commands(match);
}

static void play_ai_turn(Match *match, CivId civ)
{
    Control control = civ_of(match_world(match), civ)->control;
    if (control == CONTROL_BARBARIAN) {
        barbarians_play(match->game, &match->state.barbarians);
    } else if (control != CONTROL_IDLE) {
        Player *player = match_player(match, civ);
        turn_open(&match->turn, player, &player_view(player)->world, civ);
        (control == CONTROL_SCRIPT ? rival_play_script : rival_play_realm)(
            &match->turn, &match->state.rivals.items[civ]);
    }
}

MatchStatus match_step(Match *match)
{
    const World *world = match_world(match);
    if (match_status(match) != MATCH_RUNNING)
        return match_status(match);
    match_commit_commands(match);
    CivId civ = world->active;
    game_begin_turn(match->game);
    /* Its upkeep may have ended the game, or the civilization. */
    bool open = world->begun && match_status(match) == MATCH_RUNNING;
    if (open && (bot_seats(match) & civ_bit(civ))) {
        play_bot_turn(match, civ);
    } else if (open) {
        if (match->controllers[civ] == CONTROLLER_AI)
            play_ai_turn(match, civ);
        game_submit(match->game, &(Command){.kind = COMMAND_END_TURN, .civ = civ});
    }
    match_record_standings(match);
    match_update_views(match);
    return match_status(match);
}

MatchStatus match_play_until(Match *match, int32_t last)
{
    while (match_status(match) == MATCH_RUNNING && match_turns_played(match) < last)
        match_step(match);
    return match_status(match);
}
