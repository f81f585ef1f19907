/* From an order to the commands that a person's screens would make of it. */
#include "bot/orders.h"

typedef struct {
    Command command;
    ARRAY(Post) posts;
    Wave wave;
} WholeCommand;

static Refusal find_path(Command *command, const World *world, Paths *paths)
{
    const Piece *piece = piece_of(world, command->piece);
    Mover mover = mover_of(world, piece);
    if (piece->moves == 0)
        return "It has no moves left this turn.";
    paths_reach(paths, world, &mover, 1);
    if (!paths_reached(paths, command->hex) || !can_stop(world, &mover, command->hex))
        return command->hex == piece->hex ? "It is already there."
                                          : "It cannot stop there this turn; 'go' takes longer.";
    command->path = paths_trace(paths, command->hex);
    return NULL;
}

/* A new post takes its holder from any other; `subject` is the place of one to drop. */
static Refusal list_posts(WholeCommand *whole, const BotOrder *order, const World *world)
{
    const Civ *civ = civ_of(world, order->command.civ);
    int32_t dropped = order->command.subject;
    if (dropped >= civ->posts.count)
        return "You have no such post.";
    if (order->post.holder != NONE)
        dropped = piece_of(world, order->post.holder)->post;
    for (int32_t i = 0; i < civ->posts.count; i++)
        if (i != dropped)
            ARRAY_PUSH(whole->posts, civ->posts.items[i]);
    if (order->post.hex != NONE)
        ARRAY_PUSH(whole->posts, order->post);
    whole->command.posts = whole->posts.items;
    whole->command.amount = whole->posts.count;
    return NULL;
}

static Refusal steer(WholeCommand *whole, const BotOrder *order, const World *world)
{
    Wave *wave = &whole->wave;
    const Wave *found = civ_wave(civ_of(world, order->command.civ), order->wave.serial);
    if (!found)
        return "You have no such wave.";
    *wave = *found;
    if (wave->state == (WaveState)order->command.subject)
        return "They are already on their way home.";
    wave->state = (WaveState)order->command.subject;
    wave->arrival = world->turn + distance(world, wave->origin, wave->target);
    whole->command.wave = wave;
    return NULL;
}

/* Adds what the command points to. Free its `posts` either way. */
static Refusal complete(WholeCommand *whole, const BotOrder *order, const World *world,
                        Paths *paths)
{
    *whole = (WholeCommand){order->command};
    switch (order->command.kind) {
    case COMMAND_MOVE:
        return find_path(&whole->command, world, paths);
    case COMMAND_EQUIP:
        whole->command.orders = &order->equip;
        return NULL;
    case COMMAND_POSTS:
        return list_posts(whole, order, world);
    case COMMAND_STEER:
        return steer(whole, order, world);
    default:
        return NULL;
    }
}

static Refusal check_march(const BotOrder *order, const World *world)
{
    for (int32_t i = 0; i < order->groups.count; i++) {
        PieceId id = order->groups.items[i];
        Refusal refusal =
            command_check(world, &(Command){COMMAND_STANCE, order->command.civ, id,
                                            .hex = order->command.hex, .stance = STANCE_GO});
        if (refusal)
            return refusal;
        const Piece *piece = piece_of(world, id), *first = piece_of(world, order->groups.items[0]);
        if (unit_of(world, piece)->role != ROLE_SOLDIER ||
            piece_is_naval(world, piece) != piece_is_naval(world, first))
            return "A march is of soldiers alone, or of ships alone.";
        if (id_list_find(&order->groups, id) != i)
            return "A piece is listed twice.";
    }
    return NULL;
}

Refusal order_check(const BotOrder *order, const Person *person, Paths *paths)
{
    const World *world = &person_knowledge(person)->world;
    if (order->command.kind == COMMAND_COUNT && order->command.subject == ORDER_UNDO)
        return person_can_undo(person) ? NULL : "There is nothing to undo.";
    if (order->command.kind == COMMAND_COUNT)
        return check_march(order, world);
    WholeCommand whole;
    Refusal refusal = complete(&whole, order, world, paths);
    refusal = refusal ? refusal : command_check(world, &whole.command);
    ARRAY_FREE(whole.posts);
    return refusal;
}

static void follow_battle_plan(Person *person)
{
    BattleAdvice advice = {0};
    person_advise_battle(person, BATTLE_HOLD, NONE, &advice);
    if (advice.plan.count > 0)
        person_carry_out_plan(person, &advice.plan);
    battle_advice_free(&advice);
}

static void give_several(const BotOrder *order, Person *person)
{
    switch (order->command.subject) {
    case ORDER_MARCH:
        person_march(person, &order->groups, order->command.hex);
        break;
    case ORDER_BATTLE_PLAN:
        follow_battle_plan(person);
        break;
    case ORDER_STANDING_ORDERS:
        person_run_standing_orders(person);
        break;
    default:
        person_undo(person);
    }
}

Refusal order_give(const BotOrder *order, Person *person, Paths *paths)
{
    Refusal refusal = order_check(order, person, paths);
    if (refusal)
        return refusal;
    if (order->command.kind == COMMAND_COUNT) {
        give_several(order, person);
        return NULL;
    }
    WholeCommand whole;
    complete(&whole, order, &person_knowledge(person)->world, paths);
    refusal = person_command(person, whole.command);
    ARRAY_FREE(whole.posts);
    return refusal;
}
