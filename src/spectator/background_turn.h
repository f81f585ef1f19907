/* Plays any one turn of a live game in the background, and copies the game as that turn begins and
 * as it ends. */
#ifndef HEXREACH_SPECTATOR_BACKGROUND_TURN_H
#define HEXREACH_SPECTATOR_BACKGROUND_TURN_H

#include "spectator/snapshots.h"

/* One civilization's part of a turn. */
typedef struct {
    CivId civ;
    int32_t first, end; /* among the events */
} CivTurnEvents;

typedef struct {
    int32_t turn;      /* 0 if no turn is held */
    MatchState *start; /* restored; NULL unless it was asked for */
    MatchState *end;   /* restored */
    MatchState *kept;  /* the start again, unrestored; NULL unless it was asked for */
    uint64_t hash;     /* of `end`, if the game cannot go on from there */
    EventList events;
    ARRAY(CivTurnEvents) steps;
} PlayedTurn;

typedef struct {
    int32_t turn;
    const Match *game;      /* at any point */
    const MatchState *from; /* as that turn or an earlier one began */
    bool wants_start, wants_kept;
    SnapshotList spent; /* which it takes over, to free */
} TurnRequest;

/* A zeroed BackgroundTurn is idle. */
typedef struct {
    BackgroundWork *work; /* or NULL; until then, all the rest belongs to its thread */
    TurnRequest request;
    PlayedTurn played;
    /* It goes on from one turn to the next, and so keeps the AI's caches, which a copy must
     * rebuild. NULL at first. */
    Match *match;
    int32_t stands_before; /* the turn at whose start the match stands, or 0 */
} BackgroundTurn;

/* While it is idle. What the request points to is borrowed until it is idle again. */
void background_turn_start(BackgroundTurn *background, TurnRequest request);
/* While it is busy. Waits briefly, and gives up its turn if another is `wanted`. Once that makes
 * it idle, `played` is given the turn, or what there is of one that was given up, as turn 0. */
void background_turn_await(BackgroundTurn *background, int32_t wanted, PlayedTurn *played);
void background_turn_free(BackgroundTurn *background);

/* Empties it, but leaves its snapshots in `spent` to be freed. */
void played_turn_discard(PlayedTurn *played, SnapshotList *spent);

#endif
