#include "ui/play/orders.h"

#include "ui/describe.h"

#include "ui/play/escort.h"
#include "ui/play/plans.h"
#include "ui/play/pointing.h"
#include "ui/play/turn.h"
#include "ui/widgets.h"

#include <ctype.h>
#include <string.h>

#define ROLE(role) (1U << (role))
enum {
    GROUPS = ROLE(ROLE_SOLDIER) | ROLE(ROLE_SCOUT),
    CIVILIANS = ROLE(ROLE_WORKER) | ROLE(ROLE_SETTLER) | ROLE(ROLE_GREAT),
    ANYONE = GROUPS | CIVILIANS
};

typedef struct {
    Action action;
    uint32_t roles;   /* to which the menu offers it */
    CommandKind kind; /* COMMAND_COUNT if it is not one command */
    Stance stance;
    /* Asks what it needs and gives the command, or NULL to give it as it is. */
    void (*carry_out)(Play *play, Command command);
} Order;

static const Piece *piece_in(const Play *play, Command command)
{
    return piece_of(play->world, command.piece);
}

/* The cursor starts where the last piece was sent, so that others can follow it with two keys. */
static void order_go(Play *play, Command command)
{
    if (play->desk->cursor == piece_in(play, command)->hex) {
        look_at(play, play->desk->last_goal);
        if (ask_hex(play, &(Question){"Point at where it should go.", "go here", true, command}) ==
            NONE) {
            select_piece(play, command.piece);
            return;
        }
    }
    go_here(play);
}

/* A settler is only shown the way, since where a city stands is for the player to say. */
static void order_automate(Play *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    if (unit_of(play->world, piece)->role != ROLE_SETTLER) {
        give(play, command);
        return;
    }
    const IdList *sites = &play->sites;
    play_refresh(play);
    if (sites->count == 0) {
        notify(play, LOOK_WARNING,
               "No known land within reach has room for a city; explore further.");
        return;
    }
    int32_t rank = (id_list_find(sites, play->desk->cursor) + 1) % sites->count;
    look_at(play, sites->items[rank]);
    notify(play, LOOK_PLAIN, "%s Press %s, or {automate} for another.",
           rank == 0 ? "The best site." : "A good site, though not the best.",
           play->desk->cursor == piece->hex ? "{found} to found the city" : "{accept} to go there");
}

static void offer_job(const Play *play, ChoiceList *choices, Command command, Job job)
{
    const World *world = play->world;
    command.job = job;
    int32_t turns = job_turns(world, play->me, job);
    bool great = unit_of(world, piece_in(play, command))->role == ROLE_GREAT;
    Choice choice = {.label = job_line(world->rules, job),
                     .refusal = command_check(world, &command),
                     .note = great ? line_of("at once") : count_line(turns, "turn"),
                     .value = job.kind == JOB_IMPROVE ? job.improvement : -(int32_t)job.kind};
    if (job.kind == JOB_IMPROVE) {
        const ImprovementRule *rule = &world->rules->improvements.items[job.improvement];
        choice.detail = line_of("%s", rule->about.description);
        for (Yield yield = FOOD; yield < YIELD_COUNT; yield++)
            if (rule->yields.of[yield] != 0)
                choice.label = line_of("%s, %+d %s", choice.label.text, rule->yields.of[yield],
                                       YIELD_NAMES[yield]);
    }
    ARRAY_PUSH(*choices, choice);
}

/* Those that can be chosen come first; otherwise the order is kept. */
static void put_open_first(ChoiceList *choices)
{
    for (int32_t i = 0, open = 0; i < choices->count; i++) {
        Choice choice = choices->items[i];
        if (choice.refusal)
            continue;
        memmove(choices->items + open + 1, choices->items + open, (i - open) * sizeof choice);
        choices->items[open++] = choice;
    }
}

static void order_work(Play *play, Command command)
{
    const Rules *rules = play->world->rules;
    const UnitRule *unit = unit_of(play->world, piece_in(play, command));
    bool great = unit->role == ROLE_GREAT;
    ChoiceList choices = {0};
    command.kind = COMMAND_WORK;
    if (!great)
        offer_job(play, &choices, command, (Job){JOB_REPAIR, NONE});
    for (ImprovementId id = 0; id < rules->improvements.count; id++)
        if (great ? id == unit->builds : !rules->improvements.items[id].great)
            offer_job(play, &choices, command, (Job){JOB_IMPROVE, id});
    if (!great)
        offer_job(play, &choices, command, (Job){JOB_ROAD, NONE});
    put_open_first(&choices);
    int32_t chosen = ask_choice(play->ui, "Work on this hex", &choices, 0);
    if (chosen != NONE && choices.items) {
        int32_t value = choices.items[chosen].value;
        command.job = value >= 0 ? (Job){JOB_IMPROVE, value} : (Job){(JobKind)-value, NONE};
        give(play, command);
    }
    ARRAY_FREE(choices);
}

/* How many neighbours would do as its hex. Sets that to one of them, or else to the one whose
 * refusal says most: a friend's. */
static int32_t try_neighbours(const Play *play, Command *command)
{
    int32_t count = 0;
    Command trial = *command;
    EACH_NEIGHBOUR (hex, play->world->grid, piece_in(play, trial)->hex) {
        trial.hex = hex;
        bool obeyed = !command_check(play->world, &trial);
        if (count == 0 && (obeyed || command->hex == NONE || own_piece_at(play, hex)))
            command->hex = hex;
        count += obeyed;
    }
    return count;
}

static void give_next_door(Play *play, Command command, const char *prompt, const char *verb)
{
    if (try_neighbours(play, &command) > 1) {
        look_at(play, command.hex);
        command.hex = ask_hex(play, &(Question){prompt, verb, false, command});
    }
    if (command.hex != NONE)
        give(play, command);
}

static void order_merge(Play *play, Command command)
{
    give_next_door(play, command, "Point at the group to join.", "merge");
}

static void order_split(Play *play, Command command)
{
    int32_t soldiers = piece_in(play, command)->soldiers;
    command.hex = NONE;
    command.amount =
        ask_number(play, "Split", line_of("How many of the %d soldiers step aside?", soldiers).text,
                   soldiers / 2);
    if (command.amount != NONE)
        give_next_door(play, command, "Point at where they should stand.", "split");
}

static void confirm(Play *play, Command command, const char *title, Line text, const char *yes)
{
    if (ask_confirm(play->ui, title, text.text, yes))
        give(play, command);
}

static void order_upgrade(Play *play, Command command)
{
    const UnitRule *unit = &play->world->rules->units.items[command.subject];
    UpgradeCost cost = upgrade_cost(play->world, piece_in(play, command), command.subject);
    confirm(play, command, "Upgrade",
            line_of("They become %s, of strength %d, for %d gold%s.", unit->about.name,
                    unit->strength, cost.gold,
                    cost.iron > 0 ? line_of(" and %d iron gear", cost.iron).text : ""),
            "upgrade");
}

static void order_promote(Play *play, Command command)
{
    Vantage vantage = my_vantage(play);
    if (choose_promotion(play->ui, &vantage, command.piece))
        ARRAY_PUSH(play->strokes, (Stroke){command.piece, 1});
}

static void order_gift(Play *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    const UnitRule *unit = unit_of(play->world, piece);
    confirm(play, command, unit->about.name,
            line_of("%s\nIts gift of %s comes to %d now, and it is then gone.",
                    unit->about.description, GIFT_NAMES[unit->gift],
                    gift_amount(play->world, piece)),
            "take the gift");
}

static void order_disband(Play *play, Command command)
{
    confirm(play, command, "Disband",
            line_of("The %s will be gone for good.",
                    unit_of(play->world, piece_in(play, command))->about.name),
            "disband");
}

static void order_post(Play *play, Command command)
{
    (void)command;
    plan_post(play);
}

static void order_escort(Play *play, Command command)
{
    (void)command;
    give_escort(play);
}

static void order_skip(Play *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    if (!piece_is_group(piece))
        accept_risk(play, piece);
    give(play, command);
}

static void order_wake(Play *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    const Piece *escort = escort_of(play->world, piece);
    if (escort && !*orders_line(play->world, piece).text)
        command.piece = id_of_piece(play->world, escort);
    if (piece->post != NONE)
        drop_post(play, piece->post);
    else
        give(play, piece->wave ? my_command(play, COMMAND_RELEASE) : command);
}

/* Those that a piece is most likely to want come first. */
static const Order ORDERS[] = {
    {ACTION_FOUND, ROLE(ROLE_SETTLER), COMMAND_FOUND, STANCE_NONE, NULL},
    {ACTION_PROMOTE, GROUPS, COMMAND_COUNT, STANCE_NONE, order_promote},
    {ACTION_GIFT, ROLE(ROLE_GREAT), COMMAND_GIFT, STANCE_NONE, order_gift},
    {ACTION_WORK, ROLE(ROLE_WORKER) | ROLE(ROLE_GREAT), COMMAND_COUNT, STANCE_NONE, order_work},
    {ACTION_AUTOMATE, ROLE(ROLE_WORKER) | ROLE(ROLE_SETTLER), COMMAND_STANCE, STANCE_AUTOMATE,
     order_automate},
    {ACTION_PILLAGE, GROUPS, COMMAND_PILLAGE, STANCE_NONE, NULL},
    {ACTION_HEAL, GROUPS, COMMAND_STANCE, STANCE_HEAL, NULL},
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

static bool suits(const Play *play, const Order *order)
{
    return order->roles & ROLE(unit_of(play->world, selected_piece(play))->role);
}

static Command command_of(const Play *play, const Order *order)
{
    Command command = my_command(play, order->kind);
    command.stance = order->stance;
    command.amount = 1;
    if (order->kind == COMMAND_UPGRADE)
        command.subject = upgrade_target(play->world, selected_piece(play));
    return command;
}

static Refusal order_refusal(const Play *play, const Order *order)
{
    const World *world = play->world;
    const Piece *piece = selected_piece(play);
    const UnitRule *unit = unit_of(world, piece);
    Command command = command_of(play, order);
    if (order->action == ACTION_PROMOTE && !piece_can_promote(world, piece))
        return "It has not yet won the experience for a promotion.";
    if (order->action == ACTION_WORK && unit->role != ROLE_WORKER && unit->builds == NONE)
        return "Only a worker, or some great people, can build on a hex.";
    if (order->kind == COMMAND_UPGRADE && command.subject == NONE)
        return "You know no better unit of its type, or lack the iron gear for one.";
    if (order->action == ACTION_WAKE && !*orders_line(world, piece).text &&
        !escort_of(world, piece))
        return "It has no orders to cancel.";
    if (order->action == ACTION_ESCORT)
        return escort_refusal(play);
    if (order->kind == COMMAND_MERGE || order->kind == COMMAND_SPLIT)
        try_neighbours(play, &command);
    if (order->kind == COMMAND_COUNT ||
        (order->action == ACTION_AUTOMATE && unit->role == ROLE_SETTLER))
        return NULL;
    return command_check(world, &command);
}

static const char *order_label(const Play *play, const Order *order)
{
    bool settler = unit_of(play->world, selected_piece(play))->role == ROLE_SETTLER;
    return order->action == ACTION_AUTOMATE && settler ? "find a site"
                                                       : ACTIONS[order->action].label;
}

static void carry_out(Play *play, const Order *order)
{
    Refusal refusal = order_refusal(play, order);
    if (refusal) {
        notify(play, LOOK_WARNING, "%s", refusal);
        return;
    }
    int32_t strokes = play->strokes.count;
    if (order->carry_out)
        order->carry_out(play, command_of(play, order));
    else
        give(play, command_of(play, order));
    if (play->strokes.count > strokes && order->action != ACTION_GO)
        after_order(play);
}

static Choice order_choice(const Play *play, const Order *order)
{
    const Keymap *keys = ui_keys(play->ui);
    Choice choice = {.label = line_of("%s", order_label(play, order)),
                     .note = action_key(keys, order->action),
                     .detail = line_of("%s.", ACTIONS[order->action].help),

                     .value = (int32_t)(order - ORDERS),
                     .key = keys->keys[order->action][0]};
    choice.label.text[0] = (char)toupper(choice.label.text[0]);
    return choice;
}

static void ask_order(Play *play)
{
    ChoiceList choices = {0};
    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++)
        if (suits(play, order) && !order_refusal(play, order))
            ARRAY_PUSH(choices, order_choice(play, order));
    int32_t chosen =
        ask_choice(play->ui, unit_of(play->world, selected_piece(play))->about.name, &choices, 0);
    if (chosen != NONE)
        carry_out(play, &ORDERS[choices.items[chosen].value]);
    ARRAY_FREE(choices);
}

/* NULL if the action is no order. */
static const Order *order_for(Action action)
{
    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++)
        if (order->action == action)
            return order;
    return NULL;
}

bool can_upgrade(const Play *play)
{
    const Order *order = order_for(ACTION_UPGRADE);
    return selected_piece(play) && suits(play, order) && !order_refusal(play, order);
}

bool give_order(Play *play, Action action)
{
    const Order *order = order_for(action);
    if (!order && action != ACTION_ORDERS)
        return false;
    if (!selected_piece(play) && own_piece_at(play, play->desk->cursor))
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

void likely_orders(const Play *play, Hint *hints, int32_t count)
{
    const Piece *piece = selected_piece(play);
    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS) && count > 0; order++) {
        bool idle = (order->stance != STANCE_NONE && order->stance == piece->stance) ||
                    (order->action == ACTION_HEAL && piece->health == FULL_HEALTH);
        if (!idle && suits(play, order) && !order_refusal(play, order)) {
            *hints++ = (Hint){order->action, order_label(play, order)};
            count--;
        }
    }
}
