/* Jumps in time. Each is only asked for here, and made once its turn has been played. */
#include "ui/watch/viewer.h"
#include "view/known.h"

static void jump(WatchScreen *viewer, Moment moment)
{
    viewer->seek = SEEK_KNOWN;
    viewer->sought = moment;
    viewer->sought_scene = NONE;
}

void seek_arrive(WatchScreen *viewer)
{
    if (viewer->seek != SEEK_KNOWN)
        return;
    Moment moment = viewer->sought;
    Hex scene = viewer->sought_scene;
    viewer->seek = SEEK_NONE;
    viewer->due = viewer->now + SPEEDS[0].beat;
    playback_load(viewer, moment.turn,
                  abs(moment.turn - timeline_loaded_turn(viewer->timeline)) > 1);
    playback_show(viewer, timeline_loaded_turn(viewer->timeline) < moment.turn ? NUMBER_LIMIT
                                                                               : moment.events);
    if (scene != NONE && shown_tile(viewer->world, viewer->fog, scene))
        focus_cut_to(viewer, scene);
}

void seek_turn(WatchScreen *viewer, int32_t turn)
{
    jump(viewer, (Moment){turn, 0});
    if (turn > timeline_known_turns(viewer->timeline).high + 1 &&
        !timeline_is_complete(viewer->timeline))
        viewer->seek = SEEK_TURN;
}

void seek_by(WatchScreen *viewer, int32_t turns)
{
    bool seeks = viewer->seek == SEEK_KNOWN || viewer->seek == SEEK_TURN;
    int32_t from = seeks ? viewer->sought.turn : timeline_loaded_turn(viewer->timeline);
    seek_turn(viewer, most(timeline_known_turns(viewer->timeline).low, from + turns));
}

void seek_remark(WatchScreen *viewer, const Remark *remark)
{
    jump(viewer, remark->moment);
    viewer->sought_scene = remark->hex;
}

/* Jumps to the nearest big event in that direction, among those known. */
static bool jump_to_big_event(WatchScreen *viewer, Moment from, int direction)
{
    const RemarkList *remarks = &timeline_commentary(viewer->timeline)->remarks;
    for (int32_t i = 0; i < remarks->count; i++) {
        const Remark *remark = &remarks->items[direction > 0 ? i : remarks->count - 1 - i];
        if (remark->news != NEWS_EPIC || !remark_reaches(remark, viewer->fog) ||
            compare_moments(remark->moment, from) != direction)
            continue;
        seek_remark(viewer, remark);
        return true;
    }
    return false;
}

void seek_next_big_event(WatchScreen *viewer)
{
    if (jump_to_big_event(viewer, viewer_moment(viewer), 1))
        return;
    jump(viewer, (Moment){timeline_known_turns(viewer->timeline).high, NUMBER_LIMIT});
    if (!timeline_is_complete(viewer->timeline))
        viewer->seek = SEEK_BIG_EVENT;
}

void seek_last_big_event(WatchScreen *viewer)
{
    if (!jump_to_big_event(viewer, viewer_moment(viewer), -1))
        jump(viewer, (Moment){timeline_known_turns(viewer->timeline).low, 0});
}

/* Shows the first turn that is not yet known. */
static void seek_onward(WatchScreen *viewer)
{
    int32_t turn = timeline_known_turns(viewer->timeline).high + 1;
    bool lands = viewer->seek == SEEK_TURN && turn >= viewer->sought.turn;
    playback_load(viewer, turn, lands);
    playback_show(viewer, lands ? 0 : NUMBER_LIMIT);
    if (lands || playback_is_at_end(viewer))
        viewer->seek = SEEK_NONE;
    if (lands)
        viewer->due = viewer->now + SPEEDS[0].beat;
}

void seek_tick(WatchScreen *viewer)
{
    SeekKind seek = viewer->seek;
    if (seek == SEEK_KNOWN)
        seek_arrive(viewer);
    else
        seek_onward(viewer);
    if (seek == SEEK_BIG_EVENT)
        jump_to_big_event(viewer, (Moment){timeline_loaded_turn(viewer->timeline), NONE}, 1);
}
