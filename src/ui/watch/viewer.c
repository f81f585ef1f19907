/* A viewer's life, and the loop that shares time between the game, the screen and the keys. */
#include "ui/watch/viewer.h"

#include "ui/map/fight_effects.h"

WatchScreen viewer_new(Ui *ui)
{
    return (WatchScreen){.ui = ui,
                         .speed = USUAL_SPEED,
                         .stop_turn = NONE,
                         .director = {.focus = NONE},
                         .followed = NONE,
                         .fog = NONE};
}

void viewer_close_game(WatchScreen *viewer)
{
    if (!viewer->timeline)
        return;
    int32_t furthest =
        timeline_known_turns(viewer->timeline).high + timeline_is_halted(viewer->timeline);
    timeline_free(viewer->timeline);
    viewer->lost_replay |= !keeper_finish(viewer->keeper, furthest, &viewer->ui->exit_message);
    viewer->timeline = NULL;
    viewer->keeper = NULL;
}

void viewer_free(WatchScreen *viewer)
{
    viewer->ui->backdrop = (Backdrop){0};
    viewer_close_game(viewer);
    director_free(&viewer->director);
    influence_free(&viewer->heat);
    view_free(&viewer->view);
}

void viewer_set_frame(WatchScreen *viewer, int32_t events)
{
    viewer->frame = timeline_frame(viewer->timeline, events);
    viewer->shown_at = viewer->now;
    if (viewer->fog != NONE)
        view_build(&viewer->view, viewer->frame.world, viewer->fog);
    viewer->world = viewer->fog == NONE ? viewer->frame.world : &viewer->view.world;
}

/* Keys are read between any two slices of work, but a game that never waits is drawn only once a
 * frame. A jump is given a moment to land, so that a short one is drawn only once. */
WatchExit viewer_run(WatchScreen *viewer)
{
    enum { LANDING_MS = 3 };
    Ui *ui = viewer->ui;
    int64_t clock = ui_milliseconds(), next_frame = 0;
    for (viewer->exit = EXIT_NONE; viewer->exit == EXIT_NONE && !ui->quitting;) {
        if (timeline_is_halted(viewer->timeline))
            return EXIT_LEAVE;
        bool busy = playback_has_work(viewer);
        bool reads = playback_can_read_more(viewer);
        int32_t wait = busy || reads ? 0 : playback_wait_ms(viewer);
        if (viewer_effect_frame(viewer) != NONE && (wait == FOREVER || wait > EFFECT_FRAME_MS))
            wait = EFFECT_FRAME_MS;
        bool draws = wait != 0 || viewer->now >= next_frame;
        if (draws) {
            viewer_draw(viewer);
            next_frame = viewer->now + FRAME_MS;
        }
        Input input = draws ? ui_wait(ui, WATCH_SCOPE, wait) : ui_poll(ui, WATCH_SCOPE);
        int64_t elapsed = ui_milliseconds() - clock;
        clock += elapsed;
        viewer->now += elapsed;
        if (input.kind != INPUT_NONE) {
            viewer_handle(viewer, input);
            clock = ui_milliseconds();
            next_frame = viewer->seek == SEEK_NONE ? 0 : viewer->now + LANDING_MS;
        } else if (busy) {
            playback_work(viewer);
        } else if (reads) {
            if (draws || playback_wait_ms(viewer) == 0)
                playback_tick(viewer);
            playback_read_more(viewer);
        } else {
            playback_tick(viewer);
            next_frame = playback_wait_ms(viewer) != 0 ? 0 : next_frame;
        }
    }
    seek_arrive(viewer);
    return ui->quitting ? EXIT_LEAVE : viewer->exit;
}
