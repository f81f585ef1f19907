/* Moving, and what a piece finds where it arrives. */
#include "game/camps/camp_lifecycle.h"
#include "game/camps/tribe_payments.h"
#include "game/command_handlers.h"

void piece_mark_acted(Piece *piece)
{
    piece->acted = true;
    piece->dug_in = 0;
    piece->job = (Job){JOB_NONE, NONE};
    piece->work = 0;
    if (stance_is_still(piece->stance))
        piece->stance = STANCE_NONE;
}

void note_strike(World *world, PieceId striker, Hex hex, CivId victim)
{
    if (victim == NONE)
        return;
    if (piece_of(world, striker)->civ != barbarians_of(world))
        void_terms(&edit_civ(world, victim)->terms[piece_of(world, striker)->civ]);
    const EnemyStrike strike = {hex, striker, piece_of(world, striker)->tag.serial};
    for (CivId id = 0; id < world->civs.count; id++) {
        Civ *told =
            civ_of(world, id)->alive && are_allies(world, victim, id) ? edit_civ(world, id) : NULL;
        if (told)
            ARRAY_PUSH(told->strikes, strike);
    }
}

void seize_civilian(Game *game, PieceId group, PieceId id)
{
    World *world = game->world;
    Piece *civilian = edit_piece(world, id);
    Role role = unit_of(world, civilian)->role;
    bool taken = role != ROLE_GREAT && !terrain_at(world, civilian->hex)->water;
    Event event = event_against(world, taken ? EVENT_CAPTURED : EVENT_SLAIN, piece_of(world, group),
                                civilian->hex, actor_of_piece(civilian));
    note_strike(world, group, civilian->hex, civilian->civ);
    withdraw_ransom(world, civilian->tag.serial);
    if (taken) {
        civilian->tag.tribe = event.actor.tag.tribe;
        offer_ransom(world, civilian);
        piece_mark_acted(civilian);
        civilian->stance = STANCE_NONE;
        civilian->destination = NONE;
        civilian->moves = 0;
        piece_hand_over(world, id, event.civ);
    } else {
        piece_remove(world, id);
    }
    emit_event(game, &event);
}

static void explore_ruin(Game *game, PieceId id)
{
    World *world = game->world;
    Event event = event_by_piece(world, EVENT_RUIN_EXPLORED, piece_of(world, id));
    Tile tile = *tile_at(world, event.at);
    tile.site = SITE_NONE;
    tile_change(world, event.at, tile);
    event.amount = search_ruin(game, event.civ);
    emit_event(game, &event);
}

static void emit_step(Game *game, const Piece *piece, Hex from, Hex to)
{
    Event event = event_new(game->world, EVENT_MOVED, piece->civ, to);
    event.actor = actor_of_piece(piece);
    event.from = from;
    event.witnesses |= game->world->spots[from].seen;
    emit_event(game, &event);
}

/* Through the friends on all but the last of `steps` hexes. */
static void move_through_friends(Game *game, PieceId id, const Hex *hexes, int32_t steps)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, id);
    Hex from = piece->hex, end = hexes[steps - 1];
    piece_mark_acted(piece);
    piece_place(world, id, end);
    for (int32_t i = 0; i < steps; from = hexes[i++])
        emit_step(game, piece, from, hexes[i]);

    const Piece *civilian = civilian_at(world, end);
    if (civilian && are_enemies(world, piece->civ, civilian->civ))
        seize_civilian(game, id, id_of_piece(world, civilian));
    if (tile_at(world, end)->site == SITE_TOWER)
        enter_tower(game, piece);
    if (piece->civ == barbarians_of(world))
        return;
    if (tile_at(world, end)->site == SITE_CAMP)
        camp_clear(game, id);
    else if (tile_at(world, end)->site == SITE_RUIN)
        explore_ruin(game, id);
}

void piece_enter(Game *game, PieceId piece, Hex hex)
{
    move_through_friends(game, piece, &hex, 1);
}

/* How many hexes of a path, from `first`, bring the mover to the next one where it can stop; 0 if
 * it cannot get there this turn. Takes their cost from its moves. */
static int32_t steps_to_next_stop(const World *world, Mover *mover, const IdList *path,
                                  int32_t first)
{
    Hex from = mover->from;
    int32_t moves = mover->moves;
    for (int32_t i = first; i < path->count && moves > 0; from = path->items[i++]) {
        int32_t cost = step_cost(world, mover, from, path->items[i], moves);
        if (cost == NONE)
            return 0;
        moves -= cost;
        if (can_stop(world, mover, path->items[i])) {
            mover->from = path->items[i];
            mover->moves = moves;
            return i - first + 1;
        }
    }
    return 0;
}

/* Why a piece cannot step to the hex next to it, which it always sees. */
static Refusal why_step_is_blocked(const World *world, const Mover *mover, Hex hex)
{
    const TerrainRule *terrain = terrain_at(world, hex);
    const Piece *group = group_at(world, hex), *civilian = civilian_at(world, hex);
    const Piece *there = group ? group : civilian;
    if (terrain->impassable)
        return "Nothing can cross that.";
    if (terrain->water && !mover->naval && !mover->embarks)
        return "Land pieces cannot cross water until you learn to embark.";
    if (have_truce(world, mover->civ, tile_at(world, hex)->owner))
        return "Their land is closed to you while the truce lasts.";
    if (city_at(world, hex) && are_enemies(world, mover->civ, tile_at(world, hex)->owner))
        return "An enemy city must be attacked, not entered.";
    if (there && are_enemies(world, mover->civ, there->civ))
        return may_attack(world, mover->civ, there->civ)
                   ? "An enemy is in the way."
                   : why_not_at_war(world, mover->civ, there->civ);
    if (mover->naval && !terrain->water && !city_at(world, hex))
        return "Ships cannot go on land.";
    if (tile_at(world, hex)->site == SITE_CAMP && mover->civ != barbarians_of(world))
        return "Only soldiers can enter a camp.";
    return "A friend is in the way.";
}

static Refusal check_move(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (!command->path || command->path->count <= 0)
        return "It is already there.";
    Hex from = piece->hex;
    EACH_ID (hex, *command->path) {
        if (!hex_exists(world, hex) || distance(world, from, hex) != 1)
            return "That is no unbroken path.";
        from = hex;
    }
    Mover mover = mover_of(world, piece);
    if (steps_to_next_stop(world, &mover, command->path, 0) > 0)
        return NULL;
    return why_step_is_blocked(world, &mover, command->path->items[0]);
}

static void apply_move(Game *game, const Command *command)
{
    World *world = game->world;
    Mover mover = mover_of(world, piece_of(world, command->piece));
    for (int32_t done = 0, steps;
         (steps = steps_to_next_stop(world, &mover, command->path, done)) > 0; done += steps) {
        edit_piece(world, command->piece)->moves = mover.moves;
        move_through_friends(game, command->piece, command->path->items + done, steps);
    }
}

const CommandHandler MOVE_HANDLER = {NEEDS_PIECE | NEEDS_MOVES, check_move, apply_move};

static const Piece *swap_partner(const World *world, const Command *command)
{
    bool group = piece_is_group(piece_of(world, command->piece));
    return group ? group_at(world, command->hex) : civilian_at(world, command->hex);
}

int32_t cost_of_step(const World *world, const Piece *piece, Hex to)
{
    Mover mover = mover_of(world, piece);
    return step_cost(world, &mover, piece->hex, to, mover.moves);
}

static Refusal check_swap(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece), *other = swap_partner(world, command);
    if (!other || other->civ != piece->civ)
        return "You have no such piece there to trade places with.";
    if (other->moves == 0)
        return "The other has no moves left this turn.";
    if (cost_of_step(world, piece, other->hex) == NONE ||
        cost_of_step(world, other, piece->hex) == NONE)
        return "They cannot stand in each other's place.";
    return NULL;
}

static void apply_swap(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, command->piece);
    Piece *other = edit_piece(world, id_of_piece(world, swap_partner(world, command)));
    piece->moves -= cost_of_step(world, piece, other->hex);
    other->moves -= cost_of_step(world, other, piece->hex);
    piece_mark_acted(piece);
    piece_mark_acted(other);
    piece_swap(world, command->piece, id_of_piece(world, other));
    emit_step(game, piece, other->hex, piece->hex);
    emit_step(game, other, piece->hex, other->hex);
}

const CommandHandler SWAP_HANDLER = {NEEDS_PIECE | NEEDS_MOVES | NEEDS_HEX | NEEDS_ADJACENT,
                                     check_swap, apply_swap};
