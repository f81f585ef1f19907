/* The path of a command: checked, applied, and told as events. */
#include "game/command_handlers.h"
#include "game/story/goals.h"
#include "game/upkeep_steps.h"

static const CommandHandler *const HANDLERS[COMMAND_COUNT] = {
    [COMMAND_MOVE] = &MOVE_HANDLER,
    [COMMAND_SWAP] = &SWAP_HANDLER,
    [COMMAND_ATTACK] = &ATTACK_HANDLER,
    [COMMAND_PILLAGE] = &PILLAGE_HANDLER,
    [COMMAND_STANCE] = &STANCE_HANDLER,
    [COMMAND_SKIP] = &SKIP_HANDLER,
    [COMMAND_FOUND] = &FOUND_HANDLER,
    [COMMAND_WORK] = &WORK_HANDLER,
    [COMMAND_GIFT] = &GIFT_HANDLER,
    [COMMAND_MERGE] = &MERGE_HANDLER,
    [COMMAND_SPLIT] = &SPLIT_HANDLER,
    [COMMAND_UPGRADE] = &UPGRADE_HANDLER,
    [COMMAND_PROMOTE] = &PROMOTE_HANDLER,
    [COMMAND_DISBAND] = &DISBAND_HANDLER,
    [COMMAND_RELEASE] = &RELEASE_HANDLER,
    [COMMAND_BUILD] = &BUILD_HANDLER,
    [COMMAND_UNQUEUE] = &UNQUEUE_HANDLER,
    [COMMAND_RUSH] = &RUSH_HANDLER,
    [COMMAND_FOCUS] = &FOCUS_HANDLER,
    [COMMAND_PIN] = &PIN_HANDLER,
    [COMMAND_RESEARCH] = &RESEARCH_HANDLER,
    [COMMAND_RELIC] = &RELIC_HANDLER,
    [COMMAND_EQUIP] = &EQUIP_HANDLER,
    [COMMAND_POSTS] = &POSTS_HANDLER,
    [COMMAND_PLAN] = &PLAN_HANDLER,
    [COMMAND_LAUNCH] = &LAUNCH_HANDLER,
    [COMMAND_STEER] = &STEER_HANDLER,
    [COMMAND_END_TURN] = &END_TURN_HANDLER,
    [COMMAND_RESIGN] = &RESIGN_HANDLER,
    [COMMAND_LAND] = &LAND_HANDLER,
    [COMMAND_WAR_CRY] = &WAR_CRY_HANDLER,
    [COMMAND_RANSOM] = &RANSOM_HANDLER,
    [COMMAND_HIRE_TRIBE] = &HIRE_TRIBE_HANDLER,
    [COMMAND_PLAY_ON] = &PLAY_ON_HANDLER,
    [COMMAND_HIRE] = &HIRE_HANDLER,
    [COMMAND_NAME_PRICE] = &NAME_PRICE_HANDLER,
    [COMMAND_OFFER_TRUCE] = &OFFER_TRUCE_HANDLER,
    [COMMAND_ACCEPT_TRUCE] = &ACCEPT_TRUCE_HANDLER,
    [COMMAND_REFUSE_TRUCE] = &REFUSE_TRUCE_HANDLER,
    [COMMAND_BREAK_TRUCE] = &BREAK_TRUCE_HANDLER,
    [COMMAND_CHOOSE] = &CHOOSE_HANDLER,
    [COMMAND_AMBITION] = &AMBITION_HANDLER,
};

bool has_story(const Rules *rules)
{
    return rules->objectives.count > 0 || rules->ambitions.count > 0 || trigger_count(rules) > 0;
}

void emit_event(Game *game, const Event *event)
{
    game_explain(game, event);
    if (has_story(game->world->rules))
        story_on_event(game, event);
}

static Refusal check_needs(const World *world, const Command *command, uint32_t needs)
{
    if ((needs & NEEDS_CITY) && (command->city < 0 || command->city >= world->cities.count ||
                                 city_of(world, command->city)->civ != command->civ))
        return "That is not one of your cities.";
    if ((needs & NEEDS_HEX) && !hex_exists(world, command->hex))
        return "That is off the map.";
    if (!(needs & NEEDS_PIECE))
        return NULL;
    if (!piece_exists(world, command->piece) ||
        piece_of(world, command->piece)->civ != command->civ)
        return "That is not one of your pieces.";
    const Piece *piece = piece_of(world, command->piece);
    if ((needs & NEEDS_GROUP) && !piece_is_group(piece))
        return "Only soldiers can do that.";
    if ((needs & NEEDS_MOVES) && piece->moves == 0)
        return "It has no moves left this turn.";
    if ((needs & NEEDS_ADJACENT) && distance(world, piece->hex, command->hex) != 1)
        return "That hex is not next to it.";
    return NULL;
}

bool command_is_to_a_piece(CommandKind kind)
{
    return HANDLERS[kind]->needs & NEEDS_PIECE;
}

Refusal command_check(const World *world, const Command *command)
{
    if ((uint32_t)command->kind >= COMMAND_COUNT)
        return "There is no such order.";
    const CommandHandler *handler = HANDLERS[command->kind];
    if (command->kind != COMMAND_PLAY_ON) {
        if (world->outcome.over)
            return "The game is over.";
        if (command->civ != world->active || !world->begun)
            return "It is not your turn.";
    }
    Refusal refusal = check_needs(world, command, handler->needs);
    return refusal || !handler->check ? refusal : handler->check(world, command);
}

void check_eliminations_and_goals(Game *game)
{
    const World *world = game->world;
    if (rules_have_map(world->rules))
        eliminate_empty_civs(game);
    if (has_story(world->rules))
        story_settle(game, false);
    if (!world->outcome.over && !civ_of(world, world->active)->alive)
        pass_turn(game);
}

Refusal game_submit(Game *game, const Command *command)
{
    Refusal refusal = command_check(game->world, command);
    if (refusal)
        return refusal;
    HANDLERS[command->kind]->apply(game, command);
    check_eliminations_and_goals(game);
    return NULL;
}
