#include "support/random_commands.h"

enum { WILD_ODDS = 24, MAX_ROLLED_POSTS = 4 };

int32_t dice_below(Dice *dice, int32_t limit)
{
    uint32_t roll = 0;
    for (int32_t reach = limit - 1; reach > 0 && dice->left > 0; reach >>= 8, dice->left--)
        roll = roll << 8 | *dice->bytes++;
    return limit > 0 ? (int32_t)(roll % (uint32_t)limit) : 0;
}

/* Usually `sensible`. */
static int32_t or_wild(Dice *dice, int32_t sensible)
{
    static const int32_t WILD[] = {NONE,         0,         1,        -2, 99, 100, 40960,
                                   NUMBER_LIMIT, INT32_MAX, INT32_MIN};
    bool wild = dice_below(dice, WILD_ODDS) == WILD_ODDS - 1;
    return wild ? WILD[dice_below(dice, COUNT_OF(WILD))] : sensible;
}

static int32_t roll(Dice *dice, int32_t limit)
{
    return or_wild(dice, dice_below(dice, limit));
}

static int32_t roll_among(Dice *dice, const IdList *list)
{
    return or_wild(dice, list->count ? list->items[dice_below(dice, list->count)] : NONE);
}

/* A short walk, so that the hex is often next door. */
static Hex roll_near(Dice *dice, const World *world, Hex hex, IdList *path)
{
    for (int32_t steps = most(1, dice_below(dice, 8) - 3); steps > 0; steps--) {
        Hex next = world->grid->neighbours[hex][dice_below(dice, DIRECTIONS)];
        if (next != NONE)
            ARRAY_PUSH(*path, or_wild(dice, hex = next));
    }
    return or_wild(dice, hex);
}

static int32_t roll_subject(Dice *dice, const World *world, CommandKind kind)
{
    const Rules *rules = world->rules;
    switch (kind) {
    case COMMAND_UPGRADE:
        return roll(dice, rules->units.count);
    case COMMAND_PROMOTE:
        return roll(dice, rules->promotions.count);
    case COMMAND_RESEARCH:
        return roll(dice, rules->techs.count);
    case COMMAND_RELIC:
        return roll_among(dice, &civ_of(world, world->active)->relic_offer);
    default:
        return roll(dice, FOCUS_COUNT);
    }
}

static Build roll_build(Dice *dice, const Rules *rules)
{
    BuildKind kind = (BuildKind)roll(dice, BUILD_SCIENCE + 1);
    if (kind == BUILD_UNIT)
        return build_unit(roll(dice, rules->units.count));
    return kind == BUILD_BUILDING ? build_building(roll(dice, rules->buildings.count))
                                  : build_yield(kind);
}

/* What a Command can point to. */
typedef struct {
    IdList path;
    EquipOrders orders;
    Post posts[MAX_ROLLED_POSTS];
    Wave wave;
} Details;

static void roll_orders(Dice *dice, const Command *command, EquipOrders *orders)
{
    orders->rates.army = roll(dice, names_count(ARMY_MODE_NAMES));
    int32_t gear = dice_below(dice, GEAR_COUNT);
    orders->rates.rates[gear] = or_wild(dice, 1000 * dice_below(dice, 200));
    orders->rates.max_soldiers = or_wild(dice, dice_below(dice, 200) - 1);
    int32_t type = dice_below(dice, MAX_GROUP_TYPES);
    orders->shares[type] = roll(dice, MAX_SHARE + 1);
    orders->rally = command->hex;
}

static void roll_post(Dice *dice, const World *world, const Command *command, Post *post)
{
    *post = (Post){.rule = or_wild(dice, NONE), .hex = command->hex};
    post->type = roll(dice, world->rules->types.count);
    post->line = (PostLine)roll(dice, LINE_BACK + 1);
    post->radius = roll(dice, MAX_POST_RADIUS + 1);
    post->holder = dice_below(dice, 2) ? command->piece : NONE;
}

static void roll_wave(Dice *dice, const World *world, const Command *command, Wave *wave)
{
    const Civ *civ = civ_of(world, world->active);
    if (civ->waves.count > 0)
        *wave = civ->waves.items[dice_below(dice, civ->waves.count)];
    wave->state = (WaveState)roll(dice, WAVE_DONE + 1);
    wave->target = command->hex;
    wave->quarry = or_wild(dice, wave->quarry);
    wave->arrival = or_wild(dice, wave->arrival);
}

static void roll_details(Dice *dice, const World *world, Command *command, Details *details)
{
    if (command->kind == COMMAND_MOVE) {
        command->path = &details->path;
    } else if (command->kind == COMMAND_STANCE) {
        command->stance = (Stance)roll(dice, STANCE_AUTOMATE + 1);
    } else if (command->kind == COMMAND_WORK) {
        command->job.kind = (JobKind)roll(dice, JOB_REPAIR + 1);
        command->job.improvement = command->job.kind == JOB_IMPROVE
                                       ? roll(dice, world->rules->improvements.count)
                                       : or_wild(dice, NONE);
    } else if (command->kind == COMMAND_BUILD) {
        command->build = roll_build(dice, world->rules);
    } else if (command->kind == COMMAND_EQUIP) {
        details->orders = civ_of(world, world->active)->orders;
        roll_orders(dice, command, &details->orders);
        command->orders = &details->orders;
    } else if (command->kind == COMMAND_POSTS) {
        command->amount = dice_below(dice, MAX_ROLLED_POSTS + 2) - 1;
        for (int32_t i = 0; i < command->amount; i++)
            roll_post(dice, world, command, &details->posts[i]);
        command->posts = details->posts;
    } else if (command->kind == COMMAND_STEER) {
        roll_wave(dice, world, command, &details->wave);
        command->wave = &details->wave;
    }
}

/* Moves and attacks are the commonest, and giving up the rarest. */
static CommandKind roll_kind(Dice *dice)
{
    int32_t kind = dice_below(dice, 2 * COMMAND_COUNT);
    if (kind >= COMMAND_COUNT)
        return kind % 3 ? COMMAND_MOVE : COMMAND_ATTACK;
    bool gives_up = kind == COMMAND_RESIGN || kind == COMMAND_DISBAND;
    return (CommandKind)or_wild(dice,
                                gives_up && dice_below(dice, 32) < 31 ? COMMAND_STANCE : kind);
}

bool dice_command(Dice *dice, Match *match)
{
    const World *world = match_world(match);
    const Civ *civ = civ_of(world, world->active);
    int32_t aside = dice_below(dice, 32);
    if (aside == 1 || aside == 2)
        return match_undo(match);
    if (aside == 3) {
        match_run_standing_orders(match);
        return true;
    }
    Details details = {0};
    Command command = {.kind = roll_kind(dice)};
    command.civ = or_wild(dice, world->active);
    command.piece = roll_among(dice, &civ->facts.pieces);
    command.city = roll_among(dice, &civ->facts.cities);
    Hex start = piece_exists(world, command.piece) && command.kind != COMMAND_PLAN
                    ? piece_of(world, command.piece)->hex
                    : dice_below(dice, world->tiles.count);
    command.hex = roll_near(dice, world, start, &details.path);
    command.subject = roll_subject(dice, world, command.kind);
    command.amount = roll(dice, command.kind == COMMAND_PLAN ? 40 : 4);
    roll_details(dice, world, &command, &details);
    Refusal refusal = match_command(match, &command);
    ARRAY_FREE(details.path);
    return !refusal;
}
