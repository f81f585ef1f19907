/* Events and places in plain English. */
#ifndef HEXREACH_GAME_NARRATE_H
#define HEXREACH_GAME_NARRATE_H

#include "game/event.h"

/* How much an event matters to its reader. */
typedef enum {
    NEWS_NONE,  /* not worth a line: a step, a recruit */
    NEWS_MINOR, /* for the log */
    NEWS_MAJOR, /* for commentary, and to stop the passing of turns */
    NEWS_EPIC   /* for the chronicle and the timeline */
} News;

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* False for a kind that is never news to anyone. */
bool event_can_be_news(EventKind kind);
/* `reader` is a civilization, which is "you" and is told only what it could know, or NONE for a
 * spectator. The first is NEWS_NONE for one who is no witness. */
News event_news(const World *world, const Event *event, CivId reader);
Tone event_tone(const World *world, const Event *event, CivId reader);
/* A sentence; "" for an event that is never news. */
Line event_line(const World *world, const Event *event, CivId reader);

/* "at Alder", "north of Alder" or "in the wilds", by the cities that the reader knows. */
Line place_line(const World *world, Hex hex, CivId reader);
/* Of an event of a wave: "Alder", "your Mine north of Alder" or "Vale's land in the wilds". */
Line wave_target_line(const World *world, const Event *event, CivId reader);
/* "by conquest", "on score" */
const char *victory_means(Victory victory);

#endif
