#include "ui/play/move_preview.h"

#include "view/known.h"

bool is_target(const World *world, CivId civ, Hex hex)
{
    if (!civ_sees(world, civ, hex))
        return false;
    const Piece *group = group_at(world, hex);
    const City *city = city_at(world, hex);
    return (group && are_enemies(world, civ, group->civ)) ||
           (city && are_enemies(world, civ, city->civ));
}

static bool has_attack_left(const Piece *piece)
{
    return piece_is_group(piece) && piece->moves > 0 && !piece->attacked;
}

static bool can_attack_from(const World *world, const Piece *piece, Hex from, Hex target)
{
    return civ_sees(world, piece->civ, from) &&
           distance(world, from, target) <= strike_range(world, piece) &&
           !check_attack_from(world, piece, from, target);
}

Hex best_attack_hex(const World *world, Paths *paths, const Piece *piece, Hex target, Fight *best)
{
    if (!has_attack_left(piece) || !is_target(world, piece->civ, target))
        return NONE;
    Mover mover = mover_of(world, piece);
    Hex stand = NONE;
    IdList stands =
        attack_hexes(world, paths, paths_reach(paths, world, &mover, 1), &mover, piece, target);
    EACH_ID (from, stands) {
        if (!civ_sees(world, piece->civ, from))
            continue;
        Fight fight;
        fight_preview(world, piece, from, target, &fight);
        if (stand == NONE || fight_gain(&fight) > fight_gain(best)) {
            stand = from;
            *best = fight;
        }
        if (from == piece->hex)
            break;
    }
    ARRAY_FREE(stands);
    return stand;
}

bool destroys_defender(const Fight *fight)
{
    return !fight->at_city && fight->defender.soldiers_after == 0;
}

int32_t fight_gain(const Fight *fight)
{
    if (fight->city_falls)
        return NUMBER_LIMIT;
    return fight->attacker.soldiers_after == 0
               ? -fight->taken
               : fight->dealt * (1 + destroys_defender(fight)) - fight->taken;
}

static void take_path(MovePreview *preview, MovePreviewKind kind, Paths *paths, Hex end)
{
    preview->kind = kind;
    const IdList *path = paths_trace(paths, end);
    EACH_ID (hex, *path) {
        ARRAY_PUSH(preview->path, hex);
        ARRAY_PUSH(preview->turns, paths_turns(paths, hex));
    }
}

static void refuse_with(MovePreview *preview, Refusal refusal)
{
    preview->kind = PREVIEW_REFUSED;
    preview->refusal = refusal;
}

static Refusal check_command_on_hex(const World *world, CommandKind kind, const Piece *piece,
                                    Hex hex)
{
    return command_check(world, &(Command){.kind = kind,
                                           .civ = piece->civ,
                                           .piece = id_of_piece(world, piece),
                                           .hex = hex});
}

/* A shot that is in range says what stops it. */
static Refusal why_out_of_reach(const World *world, const Piece *piece, Hex target)
{
    Refusal shot = distance(world, piece->hex, target) <= strike_range(world, piece)
                       ? check_reach(world, piece, piece->hex, target)
                       : NULL;
    return shot ? shot : "There is no way to get at it.";
}

static void preview_approach(MovePreview *preview, const World *world, Paths *paths,
                             const Mover *mover, const Piece *piece, Hex target)
{
    Hex stand = paths_find(paths, world, mover, target, 1, NONE);
    if (stand == NONE) {
        refuse_with(preview, why_out_of_reach(world, piece, target));
        return;
    }
    preview->has_fight =
        is_target(world, piece->civ, target) && can_attack_from(world, piece, stand, target);
    if (preview->has_fight)
        fight_preview(world, piece, stand, target, &preview->fight);
    bool in_range = distance(world, piece->hex, target) <= strike_range(world, piece);
    if (stand == piece->hex || (in_range && !has_attack_left(piece)))
        refuse_with(preview, check_command_on_hex(world, COMMAND_ATTACK, piece, target));
    else
        take_path(preview, PREVIEW_APPROACH, paths, stand);
}

static void preview_attack(MovePreview *preview, const World *world, Paths *paths,
                           const Mover *mover, const Piece *piece, Hex target,
                           const PlannedOrder *advised)
{
    Hex stand = best_attack_hex(world, paths, piece, target, &preview->fight);
    if (stand != NONE && advised && advised->target == target &&
        paths_reached(paths, advised->to)) {
        stand = advised->to;
        fight_preview(world, piece, stand, target, &preview->fight);
    }
    if (stand == NONE) {
        preview_approach(preview, world, paths, mover, piece, target);
        return;
    }
    preview->has_fight = true;
    take_path(preview, PREVIEW_ATTACK, paths, stand);
}

static Refusal why_no_way(const World *world, const Mover *mover, Hex hex)
{
    const Tile *tile = shown_tile(world, mover->civ, hex);
    const TerrainRule *terrain = tile ? &world->rules->terrains.items[tile->terrain] : NULL;
    if (tile && have_truce(world, mover->civ, tile->owner))
        return "Their land is closed to you while the truce lasts.";
    if (terrain && terrain->impassable)
        return "Nothing can cross that.";
    if (terrain && terrain->water && !mover->naval && !mover->embarks)
        return "It cannot cross water yet.";
    if (terrain && !terrain->water && mover->naval)
        return "A ship keeps to the water and to ports.";
    return "There is no known way there.";
}

/* A friend next door trades places; one further off is joined on the nearest free hex. */
static void preview_move_to_friend(MovePreview *preview, const World *world, Paths *paths,
                                   const Mover *mover, const Piece *piece, Hex friend)
{
    if (distance(world, piece->hex, friend) == 1) {
        preview->refusal = check_command_on_hex(world, COMMAND_SWAP, piece, friend);
        preview->kind = preview->refusal ? PREVIEW_REFUSED : PREVIEW_SWAP;
        return;
    }
    Hex beside = NONE;
    EACH_NEIGHBOUR (hex, world->grid, friend)
        if (civ_sees(world, piece->civ, hex) && can_stop(world, mover, hex) &&
            mover->costs[tile_at(world, hex)->terrain] != NONE &&
            !is_target(world, piece->civ, hex) &&
            (beside == NONE ||
             distance(world, piece->hex, hex) < distance(world, piece->hex, beside)))
            beside = hex;
    if (beside == NONE || paths_find(paths, world, mover, beside, 0, NONE) == NONE)
        refuse_with(preview, "A friend stands there, and there is no way to stand beside it.");
    else
        take_path(preview, PREVIEW_GO, paths, beside);
}

static void preview_journey(MovePreview *preview, const World *world, Paths *paths,
                            const Mover *mover, const Piece *piece, Hex hex)
{
    const Piece *there = top_piece_at(world, hex);
    const Tile *tile = tile_at(world, hex);
    if (tile->site == SITE_CITY && tile->owner != piece->civ &&
        are_allies(world, piece->civ, tile->owner)) {
        refuse_with(preview, "No piece can stop in an ally's city.");
    } else if (there && are_allies(world, piece->civ, there->civ) && !can_stop(world, mover, hex)) {
        preview_move_to_friend(preview, world, paths, mover, piece, hex);
    } else if (mover->civilian && ((there && are_enemies(world, piece->civ, there->civ)) ||
                                   is_target(world, piece->civ, hex))) {
        refuse_with(preview, "A civilian cannot fight.");
    } else if ((civ_explored(world, piece->civ, hex) && mover->costs[tile->terrain] == NONE &&
                tile->site != SITE_CITY) ||
               paths_find(paths, world, mover, hex, 0, NONE) == NONE) {
        refuse_with(preview, why_no_way(world, mover, hex));
    } else {
        take_path(preview, PREVIEW_GO, paths, hex);
    }
}

void move_preview_compute(MovePreview *preview, const World *world, Paths *paths,
                          const Piece *piece, Hex hex, const PlannedOrder *advised)
{
    preview->kind = PREVIEW_NOTHING;
    preview->path.count = preview->turns.count = 0;
    preview->has_fight = false;
    if (!piece || hex == piece->hex)
        return;
    Mover mover = traveller_of(world, piece);
    const Tile *tile = tile_at(world, hex);
    bool enemy_city = tile->site == SITE_CITY && are_enemies(world, piece->civ, tile->owner);
    if (piece_is_group(piece) && (enemy_city || is_target(world, piece->civ, hex)))
        preview_attack(preview, world, paths, &mover, piece, hex, advised);
    else
        preview_journey(preview, world, paths, &mover, piece, hex);
    if (preview->kind == PREVIEW_REFUSED && !preview->refusal)
        preview->kind = PREVIEW_NOTHING;
}

void move_preview_free(MovePreview *preview)
{
    ARRAY_FREE(preview->path);
    ARRAY_FREE(preview->turns);
}

int32_t move_preview_turns(const MovePreview *preview)
{
    return preview->turns.count > 0 ? preview->turns.items[preview->turns.count - 1] : 0;
}

bool move_preview_turn_ends_at(const MovePreview *preview, int32_t step)
{
    const IdList *turns = &preview->turns;
    return step + 1 == turns->count || turns->items[step + 1] > turns->items[step];
}

int32_t move_preview_captors(const MovePreview *preview, const World *world,
                             const DangerMap *danger, CivId civ)
{
    int32_t worst = 0;
    EACH_ID (hex, preview->path)
        if (move_preview_turn_ends_at(preview, hex_index))
            worst = most(worst, captors_at(danger, world, civ, hex));
    return worst;
}
