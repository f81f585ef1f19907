/* How much an event matters to its reader, and whether it is good or bad for them. */
#ifndef HEXREACH_VIEW_EVENT_IMPORTANCE_H
#define HEXREACH_VIEW_EVENT_IMPORTANCE_H

#include "game/event.h"

/* How much an event matters to its reader. */
typedef enum {
    NEWS_NONE,  /* not worth a line: a step, a recruit */
    NEWS_MINOR, /* for the log */
    NEWS_MAJOR, /* for commentary, and to stop the passing of turns */
    NEWS_EPIC   /* for the chronicle and the timeline */
} Importance;

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } EventTone;

/* False for a kind that is never news to anyone. */
bool event_can_be_news(EventKind kind);
/* `reader` is a civilization, which is told only what it could know, or NONE for a
 * spectator. The first is NEWS_NONE for one who is no witness. */
Importance event_importance(const World *world, const Event *event, CivId reader);
EventTone event_tone(const World *world, const Event *event, CivId reader);

#endif
