/* What the ground of a painted map is worked out from. For landscape.c, and landscape_cache.c. */
#ifndef HEXREACH_UI_MAP_LANDSCAPE_INTERNAL_H
#define HEXREACH_UI_MAP_LANDSCAPE_INTERNAL_H

#include "ui/map/map_layers.h"

/* What one hex gives to the cells about it. Shares are from 0 to 1. */
typedef struct {
    Rgb colour;
    Colour flat;          /* all of it in one colour, where there are only 256 */
    float known, seen;    /* each 0 or 1 */
    float land;           /* the same */
    float height, summit; /* of its foot, and what its middle adds */
    float grain;          /* how much its cells differ */
    CivId owner;
    float tint; /* the share of its owner's colour */
    Rgb glow;
    float glow_share;
} Patch;

typedef struct {
    Rgb tint, border;
    Colour flat;
} RealmPaint;

/* With the patches, all that the ground's colours depend on. Both are compared as bytes. */
typedef struct {
    Rect area;
    Rect hexes;   /* the columns and rows that have patches; some may be off the grid */
    Point origin; /* the cell of the first hex of the grid */
    Point pitch;
    Zoom zoom;
    ColourDepth depth;
    Rgb unknown, cloud, shore, surf;
    Colour flat_unknown, flat_shore;
    RealmPaint realms[MAX_CIVS + 1];
} Setting;

typedef struct {
    Setting setting;
    Patch *patches;
} Landscape;

/* Brings to the front the ground that the canvas keeps for the setting, or else the oldest, which
 * is given the setting and no sources. */
PaintedGround *landscape_recall_ground(Canvas *canvas, const Setting *setting);
/* Whether the ground's colours for that row of the screen still hold. */
bool landscape_row_is_current(const Landscape *land, const PaintedGround *ground, int32_t y);
/* Notes that every row of the ground is now of this landscape. */
void landscape_keep_sources(const Landscape *land, PaintedGround *ground);

#endif
