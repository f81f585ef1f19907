#include "ui/watch/watch.h"

#include "ui/watch/viewer.h"

void watch_replay(Ui *ui, Replay *replay)
{
    WatchScreen viewer = viewer_new(ui);
    playback_start(&viewer, timeline_of_replay(replay));
    viewer_run(&viewer);
    viewer_free(&viewer);
}

void viewer_start_live(WatchScreen *viewer, Match *match, const char *record)
{
    match_commit_commands(match);
    match_set_controllers(match, match_persons(match), CONTROLLER_AI);
    viewer_close_game(viewer); /* first, so that it has stopped asking the bots */
    viewer->keeper = viewer->saver ? NULL : keeper_new(match, record);
    playback_start(viewer, timeline_of_match(match));
}

void viewer_catch_up(const WatchScreen *viewer, Match *match, CivId taken)
{
    timeline_catch_up(viewer->timeline, match, viewer->shown, taken);
    if (taken == NONE)
        return;
    match_set_controller(match, taken, CONTROLLER_PERSON);
    while (civ_of(match_world(match), taken)->alive && match_status(match) == MATCH_RUNNING)
        match_step(match);
}

CivId watch_match(Ui *ui, Match *match, HandoverSaver *saver)
{
    WatchScreen viewer = viewer_new(ui);
    viewer.saver = saver;
    const World *world = match_world(match);
    viewer.stands_in = civ_of(world, world->active)->alive &&
                       match_controller(match, world->active) == CONTROLLER_PERSON;
    viewer_start_live(&viewer, match, NULL);
    if (viewer.stands_in) {
        viewer.mode = CAMERA_CIV;
        viewer.followed = world->active;
        focus_again(&viewer);
    }
    CivId taken = viewer_run(&viewer) == EXIT_TAKE_OVER ? viewer.taken : NONE;
    viewer_catch_up(&viewer, match, taken);
    viewer_free(&viewer);
    return taken;
}
