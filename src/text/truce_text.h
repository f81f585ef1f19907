/* Truces and their terms in English. */
#ifndef HEXREACH_TEXT_TRUCE_TEXT_H
#define HEXREACH_TEXT_TRUCE_TEXT_H

#include "game/event.h"

/* How `civ` stands toward `other`, with the reason that it gives: "At war. \"We have...\"" */
Line relation_line(const World *world, CivId civ, CivId other);
/* What all know of a civilization's truces with others than the reader, and of its word. */
Line truce_record_line(const World *world, CivId civ, CivId reader);
/* For one of the five events of a truce. `reader` is NONE for a spectator. */
Line truce_event_line(const World *world, const Event *event, CivId reader);

#endif
