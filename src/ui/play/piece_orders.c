#include "ui/play/piece_orders.h"

#include "ui/map/hex_description.h"
#include "ui/play/army_orders.h"
#include "ui/play/escort_prompts.h"
#include "ui/play/next_decision.h"
#include "ui/play/order_prompts.h"
#include "ui/play/select_and_move.h"

#define ROLE(role) (1U << (role))
enum {
    GROUPS = ROLE(ROLE_SOLDIER) | ROLE(ROLE_SCOUT),
    CIVILIANS = ROLE(ROLE_WORKER) | ROLE(ROLE_SETTLER) | ROLE(ROLE_GREAT),
    ANYONE = GROUPS | CIVILIANS
};

typedef struct {
    Action action;
    uint32_t roles;   /* to which the menu offers the order */
    CommandKind kind; /* COMMAND_COUNT if the order is not one command */
    Stance stance;
    /* Asks what it needs and gives the command, or NULL to give it as it is. */
    void (*carry_out)(PlayScreen *play, Command command);
} PieceOrder;

/* Those that a piece is most likely to want come first. */
static const PieceOrder PIECE_ORDERS[] = {
    {ACTION_FOUND, ROLE(ROLE_SETTLER), COMMAND_FOUND, STANCE_NONE, NULL},
    {ACTION_PROMOTE, GROUPS, COMMAND_COUNT, STANCE_NONE, order_promote},
    {ACTION_GIFT, ROLE(ROLE_GREAT), COMMAND_GIFT, STANCE_NONE, order_gift},
    {ACTION_WORK, ROLE(ROLE_WORKER) | ROLE(ROLE_GREAT), COMMAND_COUNT, STANCE_NONE, order_work},
    {ACTION_AUTOMATE, ROLE(ROLE_WORKER) | ROLE(ROLE_SETTLER), COMMAND_STANCE, STANCE_AUTOMATE,
     order_automate},
    {ACTION_PILLAGE, GROUPS, COMMAND_PILLAGE, STANCE_NONE, NULL},
    {ACTION_HEAL, GROUPS, COMMAND_STANCE, STANCE_HEAL, order_heal},
    {ACTION_FORTIFY, GROUPS, COMMAND_STANCE, STANCE_FORTIFY, NULL},
    {ACTION_UPGRADE, ROLE(ROLE_SOLDIER), COMMAND_UPGRADE, STANCE_NONE, order_upgrade},
    {ACTION_EXPLORE, GROUPS, COMMAND_STANCE, STANCE_EXPLORE, NULL},
    {ACTION_GO, ANYONE, COMMAND_COUNT, STANCE_NONE, order_go},
    {ACTION_SKIP, ANYONE, COMMAND_SKIP, STANCE_NONE, order_skip},
    {ACTION_ESCORT, ANYONE, COMMAND_COUNT, STANCE_NONE, order_escort},
    {ACTION_SENTRY, ANYONE, COMMAND_STANCE, STANCE_SENTRY, NULL},
    {ACTION_POST, ROLE(ROLE_SOLDIER), COMMAND_COUNT, STANCE_NONE, order_post},
    {ACTION_MERGE, GROUPS, COMMAND_MERGE, STANCE_NONE, order_merge},
    {ACTION_SPLIT, GROUPS, COMMAND_SPLIT, STANCE_NONE, order_split},
    {ACTION_WAKE, ANYONE, COMMAND_STANCE, STANCE_NONE, order_wake},
    {ACTION_DISBAND, ANYONE, COMMAND_DISBAND, STANCE_NONE, order_disband},
};

static bool order_suits_piece(const PlayScreen *play, const PieceOrder *order)
{
    return order->roles & ROLE(unit_of(play->world, selected_piece(play))->role);
}

static Command command_of(const PlayScreen *play, const PieceOrder *order)
{
    Command command = my_command(play, order->kind);
    command.stance = order->stance;
    command.amount = 1;
    if (order->kind == COMMAND_UPGRADE)
        command.subject = upgrade_target(play->world, selected_piece(play));
    return command;
}

static Refusal order_refusal(const PlayScreen *play, const PieceOrder *order)
{
    const World *world = play->world;
    const Piece *piece = selected_piece(play);
    const UnitRule *unit = unit_of(world, piece);
    Command command = command_of(play, order);
    if (order->action == ACTION_PROMOTE && !piece_can_promote(world, piece))
        return "It has not yet won the experience for a promotion.";
    if (order->action == ACTION_WORK && unit->role != ROLE_WORKER && unit->builds == NONE)
        return "Only a worker, or some great people, can build on a hex.";
    if (order->action == ACTION_WAKE && !*orders_line(world, piece).text &&
        !escort_of(world, piece))
        return "It has no orders to cancel.";
    if (order->action == ACTION_FORTIFY && piece->post != NONE)
        return "A guard goes to its post and digs in there by itself. {wake} takes it off the "
               "post.";
    if (order->action == ACTION_ESCORT)
        return escort_refusal(play);
    if (order->kind == COMMAND_MERGE || order->kind == COMMAND_SPLIT)
        try_neighbours(play, &command);
    if (order->kind == COMMAND_COUNT ||
        (order->action == ACTION_AUTOMATE && unit->role == ROLE_SETTLER))
        return NULL;
    return command_check(world, &command);
}

static const char *order_label(const PlayScreen *play, const PieceOrder *order)
{
    bool settler = unit_of(play->world, selected_piece(play))->role == ROLE_SETTLER;
    return order->action == ACTION_AUTOMATE && settler ? "find a site"
                                                       : ACTIONS[order->action].label;
}

static void carry_out(PlayScreen *play, const PieceOrder *order)
{
    Refusal refusal = order_refusal(play, order);
    if (refusal) {
        notify(play, LOOK_WARNING, "%s", refusal);
        return;
    }
    int32_t undo_steps = play->undo_steps.count;
    if (order->carry_out)
        order->carry_out(play, command_of(play, order));
    else
        give_command(play, command_of(play, order));
    if (play->undo_steps.count > undo_steps && order->action != ACTION_GO)
        after_order(play);
}

static MenuChoice order_choice(const PlayScreen *play, const PieceOrder *order)
{
    const Keymap *keys = ui_keys(play->ui);
    MenuChoice choice = {.label = line_of("%s", order_label(play, order)),
                         .note = action_key(keys, order->action),
                         .detail = line_of("%s.", ACTIONS[order->action].help),
                         .value = (int32_t)(order - PIECE_ORDERS),
                         .key = keys->keys[order->action][0]};
    if (order->action == ACTION_AUTOMATE)
        choice.detail =
            line_of("%s", unit_of(play->world, selected_piece(play))->role == ROLE_SETTLER
                              ? "Point at a good site for a city."
                              : "Build and repair improvements by itself.");
    choice.label = capitalized(choice.label.text);
    return choice;
}

static void ask_order(PlayScreen *play)
{
    MenuChoiceList choices = {0};
    for (const PieceOrder *order = PIECE_ORDERS; order < PIECE_ORDERS + COUNT_OF(PIECE_ORDERS);
         order++)
        if (order_suits_piece(play, order) && !order_refusal(play, order))
            ARRAY_PUSH(choices, order_choice(play, order));
    int32_t chosen =
        ask_choice(play->ui, piece_name(play->world, selected_piece(play)), &choices, 0);
    if (chosen != NONE)
        carry_out(play, &PIECE_ORDERS[choices.items[chosen].value]);
    ARRAY_FREE(choices);
}

/* NULL if the action is no order. */
static const PieceOrder *order_for(Action action)
{
    for (const PieceOrder *order = PIECE_ORDERS; order < PIECE_ORDERS + COUNT_OF(PIECE_ORDERS);
         order++)
        if (order->action == action)
            return order;
    return NULL;
}

bool can_upgrade(const PlayScreen *play)
{
    const PieceOrder *order = order_for(ACTION_UPGRADE);
    return selected_piece(play) && order_suits_piece(play, order) && !order_refusal(play, order);
}

bool give_order(PlayScreen *play, Action action)
{
    const PieceOrder *order = order_for(action);
    if (!order && action != ACTION_ORDERS)
        return false;
    if (!selected_piece(play) && own_piece_at(play, play->seat->cursor))
        select_here(play);
    if (selected_piece(play) && order)
        carry_out(play, order);
    else if (selected_piece(play))
        ask_order(play);
    else if (action == ACTION_POST)
        plan_post(play);
    else
        notify(play, LOOK_WARNING,
               "No piece is selected. Put the cursor on one of yours, or press {next}.");
    return true;
}

void likely_orders(const PlayScreen *play, KeyHint *hints, int32_t count)
{
    const Piece *piece = selected_piece(play);
    for (const PieceOrder *order = PIECE_ORDERS;
         order < PIECE_ORDERS + COUNT_OF(PIECE_ORDERS) && count > 0; order++) {
        bool idle = (order->stance != STANCE_NONE && order->stance == piece->stance) ||
                    (order->action == ACTION_HEAL && piece->health == FULL_HEALTH);
        if (!idle && order_suits_piece(play, order) && !order_refusal(play, order)) {
            *hints++ = (KeyHint){order->action, order_label(play, order)};
            count--;
        }
    }
}
