#include "turn_context.h"

void old_turn_open(Turn *turn, Player *player, const World *world, CivId civ)
{
    turn->player = player;
    turn->world = world;
    turn->rules = world->rules;
    turn->paths = player_paths(player);
    turn->id = civ;
    turn->civ = civ_of(world, civ);
    turn->claimed.count = 0;
    influence_of_enemies(&turn->danger, world, civ);
}

void old_turn_free(Turn *turn)
{
    influence_free(&turn->danger);
    ARRAY_FREE(turn->claimed);
    ARRAY_FREE(turn->slope);
    ARRAY_FREE(turn->marks);
}

int32_t *old_turn_slope(Turn *turn)
{
    while (turn->slope.count < turn->world->tiles.count)
        ARRAY_PUSH(turn->slope, NO_SLOPE);
    return turn->slope.items;
}

int32_t *old_turn_marks(Turn *turn)
{
    if (turn->marks.count < turn->world->tiles.count)
        ARRAY_RESIZE(turn->marks, turn->world->tiles.count);
    return turn->marks.items;
}

const City *old_turn_nearest_enemy_city(const Turn *turn, Hex hex)
{
    const World *world = turn->world;
    const City *nearest = NULL;
    EACH_CITY (city, world)
        if (are_enemies(world, turn->id, city->civ) &&
            civ_knows_site(world, turn->id, city->hex, SITE_CITY) &&
            (!nearest || distance(world, hex, city->hex) < distance(world, hex, nearest->hex)))
            nearest = city;
    return nearest;
}

bool old_turn_order(Turn *turn, Command command)
{
    return player_submit(turn->player, command) == NULL;
}

bool old_turn_follow(Turn *turn, PieceId piece, Hex hex)
{
    return old_turn_order(
        turn,
        (Command){.kind = COMMAND_MOVE, .piece = piece, .path = paths_trace(turn->paths, hex)});
}

void old_turn_claim(Turn *turn, PieceId piece)
{
    if (piece >= turn->claimed.count)
        ARRAY_RESIZE(turn->claimed, piece + 1);
    turn->claimed.items[piece] = piece_of(turn->world, piece)->tag.serial;
}

bool old_turn_can_use(const Turn *turn, PieceId id)
{
    if (!piece_exists(turn->world, id))
        return false;
    const Piece *piece = piece_of(turn->world, id);
    return piece->civ == turn->id && piece->moves > 0 &&
           (id >= turn->claimed.count || turn->claimed.items[id] != piece->tag.serial);
}
