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

/* In up to 2, 3 or 4 columns: "Sp"; "Sp9" or "S15"; "Sp9" or "Sp15". A barbarian's is in lower
 * case. */
MapSymbol piece_symbol(const World *world, CivId viewer, const EventActor *piece, int32_t columns);
/* Each of these is 3 columns, but for a city of size 10 or more. */
MapSymbol city_symbol(const World *world, CivId viewer, const Tile *tile);
MapSymbol terrain_symbol(const Rules *rules, TerrainId terrain);
/* The camp, ruin, resource or improvement, if there is one. */
MapSymbol feature_symbol(const Rules *rules, const Tile *tile);

/* "Bow", for a group's type: in capitals with iron gear, and in lower case for a barbarian. */
MapSymbol group_word(const World *world, CivId viewer, const EventActor *group);
/* The unit's name, or its id if that is not ASCII. */
const char *unit_ascii_name(const UnitRule *unit);

/* The signs that only a painted map has, most urgent first. */
typedef enum {
    MAP_SIGN_SIEGE,
    MAP_SIGN_FRONT,
    MAP_SIGN_PASS,
    MAP_SIGN_CHAIN,
    MAP_SIGN_ROUTE,
    MAP_SIGN_STRIKE,
    MAP_SIGN_IRON,
    MAP_SIGN_TRENCH,
    MAP_SIGN_WOUND,
    MAP_SIGN_COUNT
} MapSign;

typedef uint32_t MapSignSet; /* a bit for each MapSign */

typedef struct {
    MapSymbol symbol;
    const char *name, *meaning;
} MapSignEntry;

extern const MapSignEntry MAP_SIGNS[MAP_SIGN_COUNT];

void pen_symbol(Pen *pen, MapSymbol stamp);
/* As the pen's map shows it; with its soldiers if `counted`. */
void pen_piece(Pen *pen, const World *world, CivId viewer, const EventActor *piece, bool counted);

#endif
