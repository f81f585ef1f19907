/* Words for a side panel about a hex and what stands on it. Each ends its last line. The world is
 * the viewer's view, or the real one for a viewer of NONE. */
#ifndef HEXREACH_UI_MAP_HEX_DESCRIPTION_H
#define HEXREACH_UI_MAP_HEX_DESCRIPTION_H

#include "game/combat/fight.h"
#include "text/event_text.h"
#include "ui/terminal/text_writer.h"

/* The piece's symbol in its colours, as on the map. This one does not end the line. */
void describe_piece_symbol(Pen *pen, const World *world, CivId viewer, const Piece *piece);
/* Name, soldiers, side and health. */
void describe_in_brief(Pen *pen, const World *world, CivId viewer, const Piece *piece);
/* The same, then moves, strength and arms; and for its own side, orders. */
void describe_piece(Pen *pen, const World *world, CivId viewer, const Piece *piece);
/* Nothing unless the viewer knows of a city on the hex. */
void describe_city(Pen *pen, const World *world, CivId viewer, Hex hex);
/* One line: the hex's terrain and cover. */
void describe_cover(Pen *pen, const World *world, CivId viewer, Hex hex);
/* Terrain, cover, yields, resource, improvement, camp or ruin, and owner. */
void describe_ground(Pen *pen, const World *world, CivId viewer, Hex hex);
/* All of those, for whatever is there. */
void describe_hex(Pen *pen, const World *world, CivId viewer, Hex hex);
/* The result as the attacker reads it, and each modifier. */
void describe_fight(Pen *pen, const Fight *fight);

/* "fortified", "Farm in 2 turns"; "" if the piece has no orders. */
Line orders_line(const World *world, const Piece *piece);
/* "Farm", "Road" */
Line job_line(const Rules *rules, Job job);

/* "NE", for two different hexes. */
Line compass_line(const World *world, Hex from, Hex to);
/* "3 hexes NE", or "here". */
Line bearing_line(const World *world, Hex from, Hex to);
/* "9 hexes NE of Alder", by the civilization's nearest city; "" for a hex of NONE. */
Line whereabouts_line(const World *world, CivId civ, Hex hex);
Look tone_look(EventTone tone);
/* Good, warning or bad, as it runs down. */
Look health_look(int32_t health, int32_t full);

#endif
