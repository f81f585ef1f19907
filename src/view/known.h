/* What a viewer may be shown, for drawing that players and spectators share: a spectator's fog lies
 * over the real world. A viewer of NONE sees everything. */
#ifndef HEXREACH_VIEW_KNOWN_H
#define HEXREACH_VIEW_KNOWN_H

#include "world/world.h"

static inline bool viewer_sees(const World *world, CivId viewer, Hex hex)
{
    return viewer == NONE || civ_sees(world, viewer, hex);
}

/* Each of these is NULL if there is none that the viewer knows of. */

/* As last seen. */
static inline const Tile *shown_tile(const World *world, CivId viewer, Hex hex)
{
    if (viewer_sees(world, viewer, hex))
        return tile_at(world, hex);
    return civ_explored(world, viewer, hex) ? known_tile(world, viewer, hex) : NULL;
}

static inline const Piece *shown_group(const World *world, CivId viewer, Hex hex)
{
    return viewer_sees(world, viewer, hex) ? group_at(world, hex) : NULL;
}

static inline const Piece *shown_civilian(const World *world, CivId viewer, Hex hex)
{
    return viewer_sees(world, viewer, hex) ? civilian_at(world, hex) : NULL;
}

/* The group, or else the civilian. */
static inline const Piece *shown_piece(const World *world, CivId viewer, Hex hex)
{
    const Piece *group = shown_group(world, viewer, hex);
    return group ? group : shown_civilian(world, viewer, hex);
}

/* Out of sight, only its name may be told; its owner and size are those of shown_tile(). */
static inline const City *shown_city(const World *world, CivId viewer, Hex hex)
{
    const Tile *tile = shown_tile(world, viewer, hex);
    return tile && tile->site == SITE_CITY ? city_at(world, hex) : NULL;
}

/* This never changes, so it may be told of a city that is out of sight. */
static inline bool city_began_as_capital(const World *world, const City *city)
{
    return civ_of(world, city->founder)->capital == id_of_city(world, city);
}

/* Whether the viewer may know a civilization's orders and accounts. */
static inline bool viewer_knows_secrets_of(const World *world, CivId viewer, CivId civ)
{
    return viewer == NONE || are_allies(world, viewer, civ);
}

/* Nothing if the hex is unexplored; with its city's bonuses if the viewer is privy to those. */
Yields shown_yields(const World *world, CivId viewer, Hex hex);
/* The hexes on which the viewer last saw a camp. The caller frees the list. */
IdList known_camps(const World *world, CivId viewer);

#endif
