/* Questions for the screens that players and spectators share. The world is the viewer's view, or
 * the real one for a viewer of NONE, who sees everything. */
#ifndef HEXREACH_VIEW_KNOWN_H
#define HEXREACH_VIEW_KNOWN_H

#include "world/world.h"

static inline bool viewer_sees(const World *world, CivId viewer, Hex hex)
{
    return viewer == NONE || civ_sees(world, viewer, hex);
}

/* NULL if the hex is unexplored. */
static inline const Tile *shown_tile(const World *world, CivId viewer, Hex hex)
{
    return viewer == NONE || civ_explored(world, viewer, hex) ? tile_at(world, hex) : NULL;
}

/* The group, or else the civilian, or NULL. */
static inline const Piece *top_piece_at(const World *world, Hex hex)
{
    const Piece *group = group_at(world, hex);
    return group ? group : civilian_at(world, hex);
}

/* Whether the viewer may know a civilization's orders and accounts. */
static inline bool viewer_knows_secrets_of(const World *world, CivId viewer, CivId civ)
{
    return viewer == NONE || are_allies(world, viewer, civ);
}

/* Of an explored hex, with its city's bonuses if the viewer may know those. */
static inline Yields shown_yields(const World *world, CivId viewer, Hex hex)
{
    CityId city = world->plots.items[hex].city;
    bool own = city != NONE && viewer_knows_secrets_of(world, viewer, city_of(world, city)->civ);
    return tile_yields(world, own ? city_of(world, city) : NULL, *tile_at(world, hex));
}

#endif
