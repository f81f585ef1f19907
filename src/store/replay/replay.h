/* Replays: a record of what happened in a game, which plays without the rules or the AI. */
#ifndef HEXREACH_STORE_REPLAY_REPLAY_H
#define HEXREACH_STORE_REPLAY_REPLAY_H

#include "match/match.h"

enum {
    KEYFRAME_TURNS = 10,
    MAX_REPLAY_BYTES = 128 << 20 /* once inflated */
};

typedef struct ReplayRecorder ReplayRecorder;

/* Records from where the match now stands, and borrows it. `earlier` is a recorder_text() of the
 * same game to carry on from, or NULL or empty. Whatever that holds past this point of the match is
 * left out of the replay. */
ReplayRecorder *recorder_new(const Match *match, const Text *earlier);
/* Does nothing with NULL. */
void recorder_free(ReplayRecorder *recorder);

/* The recorder must hear every event of the match: listen with this, or pass each on to
 * recorder_add_event().
 */
EventListener recorder_listener(ReplayRecorder *recorder);
void recorder_add_event(ReplayRecorder *recorder, const World *world, const Event *event);

/* The whole replay so far as plain text, which only ever grows. Not from inside a listener. */
const Text *recorder_text(ReplayRecorder *recorder);
/* The same, gzipped, as a replay file. */
bool recorder_write(ReplayRecorder *recorder, const char *path, Line *why);

/* A point in a game: after so many of a turn's events. */
typedef struct {
    int32_t turn, events;
} Moment;

static inline int compare_moments(Moment a, Moment b)
{
    return a.turn != b.turn ? compare_numbers(a.turn, b.turn) : compare_numbers(a.events, b.events);
}

typedef ARRAY(Event) EventList;
typedef struct Replay Replay;

/* Reads only as far as the first turns. NULL, and the cause, if the file is missing, from a newer
 * release, or found by then to be damaged. */
Replay *replay_read(const char *path, Line *why);
/* The same from plain text; `why` is a clause. */
Replay *replay_decode(const Text *text, Line *why);
/* Does nothing with NULL. */
void replay_free(Replay *replay);

/* Whether the replay has been read to its end, or to where it is damaged. */
bool replay_is_read(const Replay *replay);
/* Reads and checks one more line, for a replay that is not yet read. */
void replay_read_more(Replay *replay);
/* A clause on the damage at which reading stopped; or NULL. The turns before it can be shown. */
const char *replay_damage(const Replay *replay);

/* Those that can be shown so far. A run that went back to an earlier turn takes the later ones
 * back, so reading on can lower the last. Until it is read, that may be below the first. */
Range replay_turns(const Replay *replay);
/* Replaces `events` with those of a turn, in order. An event may be described only with the world
 * of its own moment or a later one. */
void replay_events(Replay *replay, int32_t turn, EventList *events);
/* As in History, for every turn so far. Good until it is read on. */
const IdList *replay_standings(const Replay *replay);
/* The world as it was, good until the next seek. Whatever is never drawn is blank. */
const World *replay_seek(Replay *replay, Moment moment);
/* The seeks to a turn's start and end can be got ready in slices, which change nothing shown. */
bool replay_turn_is_prepared(const Replay *replay, int32_t turn);
/* For a turn that is not prepared. Any one thread may do this while another draws what is shown. */
void replay_prepare_turn(Replay *replay, int32_t turn);
/* The world as a turn ends, good until the next call, which changes nothing shown. Each call does
 * a slice of the work, and all but the last return NULL. */
const World *replay_look_ahead(Replay *replay, int32_t turn);

#endif
