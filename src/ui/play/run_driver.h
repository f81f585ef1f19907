/* What drives a run: the match itself, and its files. Only the game loop, saving and hot seat
 * include this; the rest of the play screen has a Person. */
#ifndef HEXREACH_UI_PLAY_RUN_DRIVER_H
#define HEXREACH_UI_PLAY_RUN_DRIVER_H

#include "store/replay/replay.h"
#include "store/run/current_run.h"
#include "ui/play/play_state.h"

struct RunDriver {
    OpenRun game;
    OpenRun loaded; /* for LEAVE_TO_LOAD */
    ReplayRecorder *recorder;
};

static inline const World *real_world(const PlayScreen *play)
{
    return match_world(play->driver->game.match);
}

#endif
