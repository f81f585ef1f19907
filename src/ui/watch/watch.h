/* The spectator's screen: a live game that the AI plays, or a replay. */
#ifndef HEXREACH_UI_WATCH_WATCH_H
#define HEXREACH_UI_WATCH_WATCH_H

#include "store/replay/replay.h"

typedef struct Ui Ui;

/* Starts a game from the INI files as they are now, with this seed and all other choices as before.
 * NULL if `report` then holds an error. */
typedef struct {
    Match *(*start)(void *context, uint64_t seed, Report *report);
    void *context;
} Starter;

typedef struct {
    Starter starter;   /* zeroed: no reloading, and no further games */
    int32_t last_turn; /* it pauses as this turn ends; 0 for none */
} WatchOptions;

/* Watches `*match`, with the AI in every seat that has no idle pilot, until the spectator leaves or
 * a signal ends the program (NONE), or takes over a civilization (which is returned).
 *
 * Only copies are played meanwhile. Before returning, the match itself is played, with its own
 * listener, up to the moment on screen; after a take-over, on to that civilization's turn, with a
 * person as its pilot. So a recorder on it hears exactly the game that was kept. After a defeat,
 * give COMMAND_PLAY_ON first.
 *
 * If the starter makes another game, `*match` is freed and replaced. */
CivId watch_match(Ui *ui, Match **match, const WatchOptions *options);

/* Views a replay until the spectator leaves. */
void watch_replay(Ui *ui, Replay *replay);

#endif
