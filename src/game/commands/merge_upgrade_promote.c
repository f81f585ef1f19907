/* Orders that change a piece where it stands: stances, merging, upgrades and promotions. */
#include "game/command_handlers.h"

static Refusal check_escort(const World *world, const Piece *group, Hex hex)
{
    const Piece *ward = hex_exists(world, hex) ? civilian_at(world, hex) : NULL;
    if (!piece_is_group(group) || piece_is_naval(world, group))
        return "Only a group on foot or horse can escort.";
    if (!ward || ward->civ != group->civ)
        return "You have no settler, worker or great person to escort.";
    const Piece *escort = escort_of(world, ward);
    return escort && escort != group ? "It already has an escort." : NULL;
}

static Refusal check_stance(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    switch (command->stance) {
    case STANCE_NONE:
    case STANCE_FORTIFY:
    case STANCE_SENTRY:
        return NULL;
    case STANCE_HEAL:
        return piece->health < FULL_HEALTH ? NULL : "It is not wounded.";
    case STANCE_GO:
        if (!hex_exists(world, command->hex))
            return "That is off the map.";
        return command->hex == piece->hex ? "It is already there." : NULL;
    case STANCE_EXPLORE:
        return piece_is_group(piece) ? NULL : "Only soldiers and scouts can explore.";
    case STANCE_AUTOMATE:
        return unit_of(world, piece)->role == ROLE_WORKER ? NULL : "Only workers can be automated.";
    case STANCE_ESCORT:
        return check_escort(world, piece, command->hex);
    }
    return "There is no such standing order.";
}

static void apply_stance(Game *game, const Command *command)
{
    Piece *piece = edit_piece(game->world, command->piece);
    piece->stance = command->stance;
    piece->destination = command->stance == STANCE_GO ? command->hex : NONE;
    piece->ward =
        command->stance == STANCE_ESCORT ? civilian_at(game->world, command->hex)->tag.serial : 0;
}

const CommandHandler STANCE_HANDLER = {NEEDS_PIECE, check_stance, apply_stance};

static void apply_skip(Game *game, const Command *command)
{
    edit_piece(game->world, command->piece)->moves = 0;
}

const CommandHandler SKIP_HANDLER = {NEEDS_PIECE, NULL, apply_skip};

void group_reinforce(Piece *group, int32_t soldiers, int32_t health)
{
    int32_t pool = group->soldiers * group->health + soldiers * health;
    group->soldiers += soldiers;
    group->health = pool / group->soldiers;
}

static Refusal check_merge(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece), *other = group_at(world, command->hex);
    if (!other || other->civ != piece->civ || other->unit != piece->unit)
        return "It can merge only with your own group of the same unit.";
    if (cost_of_step(world, piece, command->hex) == NONE)
        return "Its soldiers cannot get there.";
    return other->soldiers < piece_full_size(world, other) ? NULL : "That group is full.";
}

static void apply_merge(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, command->piece);
    Piece *other = edit_piece(world, world->spots[command->hex].group);
    Event event = event_by_piece(world, EVENT_MERGED, piece);
    event.target = actor_of_piece(other);
    event.amount = least(piece->soldiers, piece_full_size(world, other) - other->soldiers);
    /* Those who join have taken a step, so they are neither rested nor dug in; and they gain no
     * second attack, and no fresh moves, by changing groups. */
    other->dug_in = other->dug_in * other->soldiers / (other->soldiers + event.amount);
    group_reinforce(other, event.amount, piece->health);
    other->attacked |= piece->attacked;
    other->acted = true;
    other->moves = least(other->moves, piece->moves - cost_of_step(world, piece, command->hex));
    other->fought = most(other->fought, piece->fought);
    if (event.amount == piece->soldiers) {
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            other->cargo[gear] = least(MAX_SOLDIERS, other->cargo[gear] + piece->cargo[gear]);
        piece_remove(world, command->piece);
    } else {
        piece->soldiers -= event.amount;
        piece->moves = 0;
    }
    emit_event(game, &event);
}

const CommandHandler MERGE_HANDLER = {
    NEEDS_PIECE | NEEDS_GROUP | NEEDS_MOVES | NEEDS_HEX | NEEDS_ADJACENT, check_merge, apply_merge};

static Refusal check_split(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (command->amount < 1 || command->amount >= piece->soldiers)
        return "A split must leave soldiers in both groups.";
    if (free_hex_near(world, piece->civ, piece->unit, command->hex, 0) == NONE)
        return "There is no room for them there.";
    return NULL;
}

static void apply_split(Game *game, const Command *command)
{
    World *world = game->world;
    PieceId id = piece_add(world, command->civ, piece_of(world, command->piece)->unit, command->hex,
                           command->amount);
    Piece *piece = edit_piece(world, command->piece), *part = edit_piece(world, id);
    Event event = event_by_piece(world, EVENT_SPLIT, piece);
    piece->soldiers -= command->amount;
    part->health = piece->health;
    part->attacked = piece->attacked;
    part->fought = piece->fought;
    part->moves = 0;
    part->acted = true;
    event.target = actor_of_piece(part);
    emit_event(game, &event);
}

const CommandHandler SPLIT_HANDLER = {
    NEEDS_PIECE | NEEDS_GROUP | NEEDS_MOVES | NEEDS_HEX | NEEDS_ADJACENT, check_split, apply_split};

UpgradeCost upgrade_cost(const World *world, const Piece *piece, UnitId id)
{
    const UnitRule *old = unit_of(world, piece), *unit = &world->rules->units.items[id];
    int32_t gain = most(1, unit->strength - old->strength) * piece->soldiers;
    return (UpgradeCost){
        gold_price(gain, world->rules->economy.upgrade_cost,
                   civ_effect(civ_of(world, piece->civ), EFFECT_UPGRADE_COST, NONE)),
        unit->gear == GEAR_IRON && old->gear != GEAR_IRON ? piece->soldiers : 0};
}

static Refusal check_same_unit_type(const World *world, const Piece *piece, UnitId id)
{
    const Civ *civ = civ_of(world, piece->civ);
    const UnitRule *old = unit_of(world, piece), *unit = &world->rules->units.items[id];
    if (unit->type != old->type || unit->role != old->role || unit->strength <= old->strength ||
        !unit_can_be_made(unit))
        return "It can become only a stronger unit of its own type.";
    return civ_knows_unit(civ, unit) ? NULL : "You cannot raise that unit yet.";
}

static Refusal check_upgrade_unit(const World *world, const Piece *piece, UnitId id)
{
    Refusal refusal = check_same_unit_type(world, piece, id);
    if (!refusal &&
        upgrade_cost(world, piece, id).iron * 100 > civ_of(world, piece->civ)->gear[GEAR_IRON])
        return "It needs iron gear in stock for every soldier.";
    return refusal;
}

/* For a piece with no upgrade_target(). */
static Refusal why_no_upgrade(const World *world, const Piece *piece)
{
    for (UnitId id = 0; id < world->rules->units.count; id++)
        if (!check_same_unit_type(world, piece, id) && check_upgrade_unit(world, piece, id))
            return check_upgrade_unit(world, piece, id);
    return "You know no better unit of its type.";
}

UnitId upgrade_target(const World *world, const Piece *piece)
{
    const Rules *rules = world->rules;
    UnitId best = NONE;
    for (UnitId id = 0; id < rules->units.count && piece_is_group(piece); id++)
        if (!check_upgrade_unit(world, piece, id) &&
            (best == NONE || unit_outranks(&rules->units.items[id], &rules->units.items[best])))
            best = id;
    return best;
}

static Refusal check_upgrade(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (command->subject < 0 || command->subject >= world->rules->units.count)
        return why_no_upgrade(world, piece);
    Refusal refusal = check_upgrade_unit(world, piece, command->subject);
    if (refusal)
        return refusal;
    if (tile_at(world, piece->hex)->owner != piece->civ)
        return "It must be within your borders to upgrade.";
    if (upgrade_cost(world, piece, command->subject).gold > civ_of(world, piece->civ)->gold)
        return "You do not have the gold.";
    return NULL;
}

static void apply_upgrade(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, command->piece);
    Civ *civ = edit_civ(world, piece->civ);
    UpgradeCost cost = upgrade_cost(world, piece, command->subject);
    UnitId old = piece->unit;
    civ->gold -= cost.gold;
    civ->gear[GEAR_IRON] -= cost.iron * 100;
    piece->moves = 0;
    piece_change_unit(world, command->piece, command->subject);
    Event event = event_by_piece(world, EVENT_UPGRADED, piece);
    event.subject = old;
    emit_event(game, &event);
}

const CommandHandler UPGRADE_HANDLER = {NEEDS_PIECE | NEEDS_GROUP | NEEDS_MOVES, check_upgrade,
                                        apply_upgrade};

static Refusal check_promote(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (piece->experience < promotion_cost(world, piece))
        return "It needs more experience.";
    if (command->subject < 0 || command->subject >= world->rules->promotions.count ||
        !promotion_is_open(world, piece, command->subject))
        return "That promotion is not open to it.";
    return NULL;
}

static void apply_promote(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, command->piece);
    piece->experience -= promotion_cost(world, piece);
    piece->health = least(FULL_HEALTH, piece->health + world->rules->combat.promotion_heal);
    piece_promote(world, command->piece, command->subject);
    Event event = event_by_piece(world, EVENT_PROMOTED, piece);
    event.subject = command->subject;
    event_keep_private(world, &event);
    emit_event(game, &event);
}

const CommandHandler PROMOTE_HANDLER = {NEEDS_PIECE | NEEDS_GROUP, check_promote, apply_promote};

void disband(Game *game, PieceId piece, bool unpaid)
{
    Event event = event_by_piece(game->world, EVENT_DISBANDED, piece_of(game->world, piece));
    event.amount = unpaid;
    piece_remove(game->world, piece);
    emit_event(game, &event);
}

static void apply_disband(Game *game, const Command *command)
{
    disband(game, command->piece, false);
}

const CommandHandler DISBAND_HANDLER = {NEEDS_PIECE, NULL, apply_disband};
