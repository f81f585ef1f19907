/* The primitive changes to a World, each of which keeps its derived data current. They check no
 * rule and emit no event, so only src/game and the set-up of a match include this. */
#ifndef HEXREACH_WORLD_PRIMITIVE_EDITS_H
#define HEXREACH_WORLD_PRIMITIVE_EDITS_H

#include "world/world.h"

/* Whatever is on the hex is about to change, which those who see it will notice. */
static inline void note_change(World *world, Hex hex)
{
    change_log_note_hex(&world->changes, hex, world->spots[hex].seen);
}

/* Views learn of a change only if it is made through one of these four. */
static inline Civ *edit_civ(World *world, CivId civ)
{
    change_log_note_civ(&world->changes, civ);
    return &world->civs.items[civ];
}

static inline City *edit_city(World *world, CityId city)
{
    change_log_note_civ(&world->changes, city_of(world, city)->civ);
    note_change(world, city_of(world, city)->hex);
    return &world->cities.items[city];
}

static inline HexState *edit_hex_state(World *world, Hex hex)
{
    note_change(world, hex);
    map_edits_note(&world->changes.map, hex);
    return &world->plots.items[hex];
}

/* The piece's hex, civ, unit, promotions and post change only through the functions below. */
static inline Piece *edit_piece(World *world, PieceId piece)
{
    note_change(world, piece_of(world, piece)->hex);
    return &world->pieces.items[piece];
}

/* Changes anything but the terrain and the owner. Those who cannot see it remember the old tile.
 */
void tile_change(World *world, Hex hex, Tile tile);
/* Puts a hex within a city's borders. */
void hex_claim(World *world, Hex hex, CityId city);
/* Marks a hex as explored, as it is now, by a civilization and its allies. */
void hex_reveal(World *world, Hex hex, CivId civ);

/* At full health and moves, on a hex with room for it. `soldiers` is 0 for a civilian. */
PieceId piece_add(World *world, CivId civ, UnitId unit, Hex hex, int32_t soldiers);
void piece_remove(World *world, PieceId id);
void piece_place(World *world, PieceId id, Hex hex);
/* Two groups, or two civilians, trade hexes. */
void piece_swap(World *world, PieceId id, PieceId other_id);
/* A civilian changes sides, and keeps its tag. */
void piece_hand_over(World *world, PieceId id, CivId civ);
void piece_change_unit(World *world, PieceId id, UnitId unit);
void piece_promote(World *world, PieceId id, PromotionId promotion);
/* `post` is a vacant one, or NONE to leave the one it holds. */
void piece_assign_post(World *world, PieceId id, int32_t post);

/* With borders of `radius` on whatever is unclaimed. A civilization's first is its capital. */
CityId city_add(World *world, CivId civ, Hex hex, const char *name, int32_t radius);
void city_resize(World *world, CityId id, int32_t size);
void city_add_building(World *world, CityId id, BuildingId building);
/* With the city's borders. Pieces in it are the caller's concern. */
void city_hand_over(World *world, CityId id, CivId civ_id);

/* Held by no one, and shown to all. */
void tower_add(World *world, Hex hex);
void civ_learn(World *world, CivId id, TechId tech);
void civ_gain_relic(World *world, CivId id, RelicId relic);
void civ_end_boon(World *world, CivId id, int32_t index);
/* The effects of a [trigger] hold so many times over, which may be 0, until this is next called. */
void civ_set_boon(World *world, CivId id, int32_t trigger, int32_t times);

/* Whether a new piece of this unit could stand there. */
bool hex_has_room(const World *world, CivId civ, const UnitRule *unit, Hex hex);
/* The nearest such hex within `radius`, or NONE. */
Hex free_hex_near(const World *world, CivId civ, UnitId id, Hex centre, int32_t radius);

#endif
