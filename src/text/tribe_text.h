/* Tribes, their camps and their chieftains in English. */
#ifndef HEXREACH_TEXT_TRIBE_TEXT_H
#define HEXREACH_TEXT_TRIBE_TEXT_H

#include "world/world.h"

/* The name of a piece's tribe if it has one, and otherwise of its civilization. */
const char *owner_name(const World *world, const Piece *piece);
/* "Stronghold of the Grey Sails", or "Barbarian camp". */
Line camp_title(const Rules *rules, const Tile *tile);
/* "capture 220%, pillage 70%" */
Line goal_weights_line(const TribeRule *tribe);
/* "Led by Ulf Ebbtide. Paid by Karth to trouble you until turn 40." `reader` may be NONE. */
Line tribe_state_line(const World *world, const Tribe *tribe, CivId reader);

#endif
