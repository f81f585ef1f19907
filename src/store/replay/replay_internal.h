/* What an open Replay holds. For reader.c, which opens one, and seek.c. */
#ifndef HEXREACH_STORE_REPLAY_REPLAY_INTERNAL_H
#define HEXREACH_STORE_REPLAY_REPLAY_INTERNAL_H

#include "store/files/gzip.h"
#include "store/json/format_migrations.h"
#include "store/replay/replay.h"

enum {
    PARSED_PARTS = 16, /* parsing is most of the cost of a seek, so the latest lines are kept */
    MOVER_GUESSES = 2048,
    SCENES = 4 /* one for any seek, and the rest for the starts of turns, made beforehand */
};

/* Where one line is, and what it holds. */
typedef struct {
    int32_t start, length;
    FormatVersion file_version;
    int32_t turn, events;
    int32_t cities; /* how many there are once the part has been read */
    bool keyframe;
    char ends_at[17];
    json_t *kept; /* a line that is only a keyframe, which is slow to parse; or NULL */
} ReplayPart;

typedef struct {
    int32_t start; /* of its part; 0 for none */
    FormatVersion file_version;
    json_t *json;
    EventList events;
} ParsedPart;

/* After so many events of a part. */
typedef struct {
    int32_t part, events;
} ReplayPosition;

/* The world at some place: the drawn members alone. In mid-change it may be impossible. */
typedef struct {
    ReplayPosition at;
    size_t changes; /* of that part, that have been applied */
    World drawn;
    PieceId movers[MOVER_GUESSES]; /* by serial: where such a piece was last found */
} Playhead;

/* A world that is possible, and restored. It can be read on from, like a keyframe. */
typedef struct {
    ReplayPosition wanted; /* its part is NONE if nothing was */
    Playhead head;         /* there, or as little further as a possible world needs */
} RestoredWorld;

/* Goes to and fro among the parts that have been read. */
typedef struct {
    Playhead head;
    RestoredWorld scenes[SCENES], *shown;
    RestoredWorld draft; /* the first half of making one: checked, but not yet restored */
} ReplaySeeker;

/* What the lines of one game all agree on. */
typedef struct {
    int32_t width, height, tiles, civs;
} WorldSize;

struct Replay {
    Text packed, text;
    Inflater inflater; /* done once the text is whole */
    const Rules *rules;
    ARRAY(ReplayPart) parts;
    IdList standings;
    ParsedPart parsed[PARSED_PARTS];
    ReplaySeeker view, ahead;

    /* How far the replay has been read. */
    int32_t offset, lines;
    FormatVersion file_version;
    Playhead checked;
    WorldSize extent;
    int32_t keyframe; /* the last part that starts with a world known to be possible, or NONE */
    bool is_read;
    Line damage;
};

/* Forgets every place in that part and those after it. What is shown stays in memory. */
void seeker_forget(ReplaySeeker *seeker, int32_t part);
void seeker_free(ReplaySeeker *seeker);

/* Each of these fails only on damage, and so never for a part that has been read. */

/* Good until another part is parsed; or NULL. */
const ParsedPart *replay_parse(Replay *replay, int32_t index, Line *why);
/* To the start of a part that is a keyframe, or that follows the one it has finished. */
bool playhead_enter_part(Playhead *head, int32_t index, const ParsedPart *parsed, Line *why);
/* On by an event of its part. */
bool playhead_play_event(Playhead *head, const ParsedPart *parsed, Line *why);

/* Copies the head's world into `whole`, which the caller frees either way; false if impossible. */
bool playhead_copy_world(const Playhead *head, const Rules *rules, World *whole, Line *why);

#endif
