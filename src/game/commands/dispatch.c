/* The path of a command: checked, applied, and told as events. */
#include "game/command_handlers.h"
#include "game/story/goals_and_messages.h"
#include "game/upkeep_steps.h"

static const Order *const ORDERS[COMMAND_COUNT] = {
    [COMMAND_MOVE] = &MOVE_ORDER,         [COMMAND_SWAP] = &SWAP_ORDER,
    [COMMAND_ATTACK] = &ATTACK_ORDER,     [COMMAND_PILLAGE] = &PILLAGE_ORDER,
    [COMMAND_STANCE] = &STANCE_ORDER,     [COMMAND_SKIP] = &SKIP_ORDER,
    [COMMAND_FOUND] = &FOUND_ORDER,       [COMMAND_WORK] = &WORK_ORDER,
    [COMMAND_GIFT] = &GIFT_ORDER,         [COMMAND_MERGE] = &MERGE_ORDER,
    [COMMAND_SPLIT] = &SPLIT_ORDER,       [COMMAND_UPGRADE] = &UPGRADE_ORDER,
    [COMMAND_PROMOTE] = &PROMOTE_ORDER,   [COMMAND_DISBAND] = &DISBAND_ORDER,
    [COMMAND_RELEASE] = &RELEASE_ORDER,   [COMMAND_BUILD] = &BUILD_ORDER,
    [COMMAND_UNQUEUE] = &UNQUEUE_ORDER,   [COMMAND_RUSH] = &RUSH_ORDER,
    [COMMAND_FOCUS] = &FOCUS_ORDER,       [COMMAND_PIN] = &PIN_ORDER,
    [COMMAND_RESEARCH] = &RESEARCH_ORDER, [COMMAND_RELIC] = &RELIC_ORDER,
    [COMMAND_EQUIP] = &EQUIP_ORDER,       [COMMAND_POSTS] = &POSTS_ORDER,
    [COMMAND_PLAN] = &PLAN_ORDER,         [COMMAND_STEER] = &STEER_ORDER,
    [COMMAND_END_TURN] = &END_TURN_ORDER, [COMMAND_RESIGN] = &RESIGN_ORDER,
    [COMMAND_PLAY_ON] = &PLAY_ON_ORDER,
};

bool has_story(const Rules *rules)
{
    return rules->objectives.count > 0 || rules->messages.count > 0;
}

void emit(Game *game, const Event *event)
{
    game_explain(game, event);
    if (has_story(game->world->rules))
        story_notice(game, event);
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
    return ORDERS[kind]->needs & NEEDS_PIECE;
}

Refusal command_check(const World *world, const Command *command)
{
    if ((uint32_t)command->kind >= COMMAND_COUNT)
        return "There is no such order.";
    const Order *order = ORDERS[command->kind];
    if (command->kind != COMMAND_PLAY_ON) {
        if (world->outcome.over)
            return "The game is over.";
        if (command->civ != world->active || !world->begun)
            return "It is not your turn.";
    }
    Refusal refusal = check_needs(world, command, order->needs);
    return refusal || !order->check ? refusal : order->check(world, command);
}

void review_changes(Game *game)
{
    const World *world = game->world;
    if (rules_have_map(world->rules))
        review_survivors(game);
    if (has_story(world->rules) && !world->outcome.over)
        story_judge(game, false);
    if (!world->outcome.over && !civ_of(world, world->active)->alive)
        pass_turn(game);
}

Refusal game_submit(Game *game, const Command *command)
{
    Refusal refusal = command_check(game->world, command);
    if (refusal)
        return refusal;
    ORDERS[command->kind]->apply(game, command);
    review_changes(game);
    return NULL;
}
