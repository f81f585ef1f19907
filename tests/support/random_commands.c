#include "support/random_commands.h"

enum { WILD_ODDS = 24, MAX_ROLLED_POSTS = 4 };

int32_t byte_source_below(ByteSource *source, int32_t limit)
{
    uint32_t roll = 0;
    for (int32_t reach = limit - 1; reach > 0 && source->left > 0; reach >>= 8, source->left--)
        roll = roll << 8 | *source->bytes++;
    return limit > 0 ? (int32_t)(roll % (uint32_t)limit) : 0;
}

/* Usually `sensible`. */
static int32_t or_wild(ByteSource *source, int32_t sensible)
{
    static const int32_t WILD[] = {NONE,         0,         1,        -2, 99, 100, 40960,
                                   NUMBER_LIMIT, INT32_MAX, INT32_MIN};
    bool wild = byte_source_below(source, WILD_ODDS) == WILD_ODDS - 1;
    return wild ? WILD[byte_source_below(source, COUNT_OF(WILD))] : sensible;
}

static int32_t roll(ByteSource *source, int32_t limit)
{
    return or_wild(source, byte_source_below(source, limit));
}

static int32_t roll_among(ByteSource *source, const IdList *list)
{
    return or_wild(source,
                   list->count ? list->items[byte_source_below(source, list->count)] : NONE);
}

/* A short walk, so that the hex is often next door. */
static Hex roll_near(ByteSource *source, const World *world, Hex hex, IdList *path)
{
    for (int32_t steps = most(1, byte_source_below(source, 8) - 3); steps > 0; steps--) {
        Hex next = world->grid->neighbours[hex][byte_source_below(source, DIRECTIONS)];
        if (next != NONE)
            ARRAY_PUSH(*path, or_wild(source, hex = next));
    }
    return or_wild(source, hex);
}

static int32_t roll_subject(ByteSource *source, const World *world, CommandKind kind)
{
    const Rules *rules = world->rules;
    switch (kind) {
    case COMMAND_UPGRADE:
    case COMMAND_HIRE:
        return roll(source, rules->units.count);
    case COMMAND_PROMOTE:
        return roll(source, rules->promotions.count);
    case COMMAND_RESEARCH:
        return roll(source, rules->techs.count);
    case COMMAND_AMBITION:
        return roll(source, rules->ambitions.count);
    case COMMAND_CHOOSE:
        return roll(source, rules->triggers.count);
    case COMMAND_RELIC:
        return roll_among(source, &civ_of(world, world->active)->relic_offer);
    default:
        return roll(source, FOCUS_COUNT);
    }
}

static Build roll_build(ByteSource *source, const Rules *rules)
{
    BuildKind kind = (BuildKind)roll(source, BUILD_SCIENCE + 1);
    if (kind == BUILD_UNIT)
        return build_unit(roll(source, rules->units.count));
    return kind == BUILD_BUILDING ? build_building(roll(source, rules->buildings.count))
                                  : build_yield(kind);
}

/* What a Command can point to. */
typedef struct {
    IdList path;
    EquipOrders orders;
    Post posts[MAX_ROLLED_POSTS];
    Wave wave;
} Details;

static void roll_orders(ByteSource *source, const Command *command, EquipOrders *orders)
{
    orders->rates.army = roll(source, names_count(ARMY_MODE_NAMES));
    int32_t gear = byte_source_below(source, GEAR_COUNT);
    orders->rates.rates[gear] = or_wild(source, 1000 * byte_source_below(source, 200));
    orders->rates.max_soldiers = or_wild(source, byte_source_below(source, 200) - 1);
    int32_t type = byte_source_below(source, MAX_GROUP_TYPES);
    orders->shares[type] = roll(source, MAX_SHARE + 1);
    orders->rally = command->hex;
}

static void roll_post(ByteSource *source, const World *world, const Command *command, Post *post)
{
    *post = (Post){.rule = or_wild(source, NONE), .hex = command->hex};
    post->type = roll(source, world->rules->types.count);
    post->line = (PostLine)roll(source, LINE_BACK + 1);
    post->radius = roll(source, MAX_POST_RADIUS + 1);
    post->holder = byte_source_below(source, 2) ? command->piece : NONE;
}

static void roll_wave(ByteSource *source, const World *world, const Command *command, Wave *wave)
{
    const Civ *civ = civ_of(world, world->active);
    if (civ->waves.count > 0)
        *wave = civ->waves.items[byte_source_below(source, civ->waves.count)];
    wave->state = (WaveState)roll(source, WAVE_DONE + 1);
    wave->target = command->hex;
    wave->quarry = or_wild(source, wave->quarry);
    wave->arrival = or_wild(source, wave->arrival);
}

static void roll_details(ByteSource *source, const World *world, Command *command, Details *details)
{
    if (command->kind == COMMAND_MOVE) {
        command->path = &details->path;
    } else if (command->kind == COMMAND_STANCE) {
        command->stance = (Stance)roll(source, STANCE_AUTOMATE + 1);
    } else if (command->kind == COMMAND_WORK) {
        command->job.kind = (JobKind)roll(source, JOB_REPAIR + 1);
        command->job.improvement = command->job.kind == JOB_IMPROVE
                                       ? roll(source, world->rules->improvements.count)
                                       : or_wild(source, NONE);
    } else if (command->kind == COMMAND_BUILD) {
        command->build = roll_build(source, world->rules);
    } else if (command->kind == COMMAND_EQUIP) {
        details->orders = civ_of(world, world->active)->orders;
        roll_orders(source, command, &details->orders);
        command->orders = &details->orders;
    } else if (command->kind == COMMAND_POSTS) {
        command->amount = byte_source_below(source, MAX_ROLLED_POSTS + 2) - 1;
        for (int32_t i = 0; i < command->amount; i++)
            roll_post(source, world, command, &details->posts[i]);
        command->posts = details->posts;
    } else if (command->kind >= COMMAND_NAME_PRICE && command->kind <= COMMAND_BREAK_TRUCE) {
        command->motive = (Motive)roll(source, MOTIVE_COUNT);
    } else if (command->kind == COMMAND_STEER) {
        roll_wave(source, world, command, &details->wave);
        command->wave = &details->wave;
    }
}

/* Moves and attacks are the commonest, and giving up the rarest. */
static CommandKind roll_kind(ByteSource *source)
{
    int32_t kind = byte_source_below(source, 2 * COMMAND_COUNT);
    if (kind >= COMMAND_COUNT)
        return kind % 3 ? COMMAND_MOVE : COMMAND_ATTACK;
    bool gives_up = kind == COMMAND_RESIGN || kind == COMMAND_DISBAND;
    return (CommandKind)or_wild(
        source, gives_up && byte_source_below(source, 32) < 31 ? COMMAND_STANCE : kind);
}

bool give_random_command(ByteSource *source, Match *match)
{
    const World *world = match_world(match);
    const Civ *civ = civ_of(world, world->active);
    int32_t aside = byte_source_below(source, 32);
    if (aside == 1 || aside == 2)
        return match_undo(match);
    if (aside == 3) {
        match_run_standing_orders(match);
        return true;
    }
    Details details = {0};
    Command command = {.kind = roll_kind(source)};
    command.civ = or_wild(source, world->active);
    command.piece = roll_among(source, &civ->facts.pieces);
    command.city = roll_among(source, &civ->facts.cities);
    bool sends_wave = command.kind == COMMAND_PLAN || command.kind == COMMAND_LAUNCH;
    Hex start = piece_exists(world, command.piece) && !sends_wave
                    ? piece_of(world, command.piece)->hex
                    : byte_source_below(source, world->tiles.count);
    command.hex = roll_near(source, world, start, &details.path);
    command.subject = roll_subject(source, world, command.kind);
    command.amount = roll(source, sends_wave ? 40 : 4);
    roll_details(source, world, &command, &details);
    Refusal refusal = match_command(match, &command);
    ARRAY_FREE(details.path);
    return !refusal;
}
