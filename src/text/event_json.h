/* Events as the lines of `sim --events`. */
#ifndef HEXREACH_TEXT_EVENT_JSON_H
#define HEXREACH_TEXT_EVENT_JSON_H

#include "game/event.h"

#include <jansson.h>

/* A new object. Call it while the event is being heard, since it asks the world for more. */
json_t *event_json(const World *world, const Event *event);
/* The key that an event of this kind has at a position after `turn` and `event`; NULL past the
 * last. */
const char *event_key(EventKind kind, int32_t position);

/* Writes one line, and releases `json`. */
void print_json_line(json_t *json, FILE *out);

#endif
