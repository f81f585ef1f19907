/* Events in plain English. */
#ifndef HEXREACH_TEXT_EVENT_TEXT_H
#define HEXREACH_TEXT_EVENT_TEXT_H

#include "view/event_importance.h"

/* A sentence; "" for an event that is never news. `reader` is as for event_importance(), and is
 * "you". */
Line event_line(const World *world, const Event *event, CivId reader);

/* Of an event of a wave: "Alder", "your Mine north of Alder" or "Vale's land in the wilds". */
Line wave_target_line(const World *world, const Event *event, CivId reader);

#endif
