/* What an open Replay holds. For reader.c, which opens one, and winding.c. */
#ifndef HEXREACH_STORE_REPLAY_READING_H
#define HEXREACH_STORE_REPLAY_READING_H

#include "store/replay/replay.h"

#include <jansson.h>

enum {
    PARSED_PARTS = 16, /* parsing is most of the cost of a seek, so the latest lines are kept */
    SCENES = 4         /* one for any seek, and the rest for the starts of turns, made beforehand */
};

/* Where one line is, and what it holds. */
typedef struct {
    int32_t start, length;
    Edition edition;
    int32_t turn, events;
    int32_t cities, news; /* how many there are once it has been read */
    bool keyframe;
    char ends_at[17];
    json_t *kept; /* a line that is only a keyframe, which is slow to parse; or NULL */
} Part;

typedef struct {
    int32_t start; /* of its part; 0 for none */
    Edition edition;
    json_t *json;
    EventList events;
} Parsed;

/* After so many events of a part. */
typedef struct {
    int32_t part, events;
} Place;

/* The world at some place: the drawn members alone. In mid-change it may be impossible. */
typedef struct {
    Place at;
    size_t changes; /* of that part, that have been applied */
    World drawn;
} Head;

/* A world that is possible, and restored. It can be read on from, like a keyframe. */
typedef struct {
    Place wanted; /* its part is NONE if nothing was */
    Head head;    /* there, or as little further as a possible world needs */
} Scene;

struct Replay {
    Text text;
    Edition edition; /* of the last line read */
    const Rules *rules;
    ARRAY(Part) parts;
    Annals annals;
    Parsed parsed[PARSED_PARTS];
    Head head;
    Scene scenes[SCENES], *shown;
    Scene draft;    /* the first half of making one: checked, but not yet restored */
    EventList news; /* while it is opened: all that may belong in the annals */
};

static inline const World *shown_world(const Replay *replay)
{
    return &replay->shown->head.drawn;
}

/* Each of these three fails only on damage, and so never once the replay is open. */

/* Good until another part is parsed; or NULL. */
const Parsed *replay_parse(Replay *replay, int32_t index, Line *why);
/* To the start of a part that is a keyframe, or that follows the one it has finished. */
bool head_enter(Head *head, int32_t index, const Parsed *parsed, Line *why);
/* On by an event of its part. */
bool head_play(Head *head, const Parsed *parsed, Line *why);

/* Puts the head's world in the scene, if that world is possible. */
bool replay_set_scene(Replay *replay, Scene *scene, Line *why);

#endif
