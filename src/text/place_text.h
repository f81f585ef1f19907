/* Places in plain English. */
#ifndef HEXREACH_TEXT_PLACE_TEXT_H
#define HEXREACH_TEXT_PLACE_TEXT_H

#include "base/text.h"
#include "world/world.h"

/* "at Alder", "north of Alder" or "in the wilds", by the cities that the reader knows. */
Line place_line(const World *world, Hex hex, CivId reader);
/* The same in parts. */
typedef struct {
    Line relation, landmark; /* "north of", "Alder" */
    bool at, near;           /* a city; neither, in the wilds */
} Place;

Place place_of(const World *world, Hex hex, CivId reader);

/* As place_line(), by the cities that stood in that turn. */
Line place_line_on(const World *world, Hex hex, CivId reader, int32_t turn);
/* The city by which it names the place; NULL if the reader knows none. */
const City *nearest_known_city(const World *world, Hex hex, CivId reader, int32_t turn);

#endif
