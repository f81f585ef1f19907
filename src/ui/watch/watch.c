#include "ui/watch/watch.h"

#include "ui/watch/viewer.h"

void watch_replay(Ui *ui, Replay *replay)
{
    Viewer viewer = viewer_new(ui);
    pace_start(&viewer, tape_of_replay(replay));
    viewer_run(&viewer);
    viewer_free(&viewer);
}

void viewer_start_live(Viewer *viewer, Match *match)
{
    match_settle(match);
    match_set_pilots(match, match_persons(match), PILOT_AI);
    pace_start(viewer, tape_of_match(match));
}

void viewer_catch_up(const Viewer *viewer, Match *match, CivId taken)
{
    tape_catch_up(viewer->tape, match, viewer->shown, taken);
    if (taken == NONE)
        return;
    match_set_pilot(match, taken, PILOT_PERSON);
    while (civ_of(match_world(match), taken)->alive && match_status(match) == MATCH_RUNNING)
        match_step(match);
}

CivId watch_match(Ui *ui, Match *match, Keeper *keeper)
{
    Viewer viewer = viewer_new(ui);
    viewer.keeper = keeper;
    const World *world = match_world(match);
    viewer.stands_in =
        civ_of(world, world->active)->alive && match_pilot(match, world->active) == PILOT_PERSON;
    viewer_start_live(&viewer, match);
    if (viewer.stands_in) {
        viewer.mode = CAMERA_CIV;
        viewer.followed = world->active;
        aim_again(&viewer);
    }
    CivId taken = viewer_run(&viewer) == EXIT_TAKE_OVER ? viewer.taken : NONE;
    viewer_catch_up(&viewer, match, taken);
    viewer_free(&viewer);
    return taken;
}
