/* Truces and their terms in English. */
#ifndef HEXREACH_TEXT_TRUCE_TEXT_H
#define HEXREACH_TEXT_TRUCE_TEXT_H

#include "game/event.h"

/* What an envoy says, in quotes; "" for MOTIVE_NONE. */
Line motive_line(Motive motive);
/* For one of the five events of a truce. `reader` is NONE for a spectator. */
Line truce_event_line(const World *world, const Event *event, CivId reader);

#endif
