/* Events and places in plain English. */
#ifndef HEXREACH_TEXT_EVENT_TEXT_H
#define HEXREACH_TEXT_EVENT_TEXT_H

#include "view/event_importance.h"

/* A sentence; "" for an event that is never news. `reader` is as for event_importance(), and is
 * "you". */
Line event_line(const World *world, const Event *event, CivId reader);

/* "at Alder", "north of Alder" or "in the wilds", by the cities that the reader knows. */
Line place_line(const World *world, Hex hex, CivId reader);
/* The same in parts. */
typedef struct {
    Line relation, landmark; /* "north of", "Alder" */
    bool at, near;           /* a city; neither, in the wilds */
} Place;

Place place_of(const World *world, Hex hex, CivId reader);

/* Of an event of a wave: "Alder", "your Mine north of Alder" or "Vale's land in the wilds". */
Line wave_target_line(const World *world, const Event *event, CivId reader);

#endif
