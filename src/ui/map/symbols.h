/* The few characters that stand for a thing on the map. */
#ifndef HEXREACH_UI_MAP_SYMBOLS_H
#define HEXREACH_UI_MAP_SYMBOLS_H

#include "game/event.h"
#include "ui/terminal/text_writer.h"

typedef struct {
    char text[8]; /* ASCII; "" for nothing */
    Look look;
    Look wash; /* LOOK_PLAIN keeps that of the ground */
} MapSymbol;

PRINTF_LIKE(2) MapSymbol map_symbol_of(Look look, const char *format, ...);

/* A capital letter of the realm's own: the first in its name that no earlier realm has taken. */
char realm_letter(const World *world, CivId civ);

/* In 2 or 3 columns: "Sp" or "Sp9". A barbarian's is in lower case. */
MapSymbol piece_symbol(const World *world, CivId viewer, const EventActor *piece, int32_t columns);
/* Each of these is 3 columns, but for a city of size 10 or more. */
MapSymbol city_symbol(const World *world, CivId viewer, const Tile *tile);
MapSymbol terrain_symbol(const Rules *rules, TerrainId terrain);
/* The camp, ruin, resource or improvement, if there is one. */
MapSymbol feature_symbol(const Rules *rules, const Tile *tile);

void pen_symbol(Pen *pen, MapSymbol stamp);

#endif
