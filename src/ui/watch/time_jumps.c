/* Jumps in time. Each is only asked for here, and made once its turn has been played. */
#include "ui/watch/viewer.h"
#include "view/known.h"

static void jump(Viewer *viewer, Moment moment)
{
    viewer->seek = SEEK_KNOWN;
    viewer->sought = moment;
    viewer->sought_scene = NONE;
}

void seek_arrive(Viewer *viewer)
{
    if (viewer->seek != SEEK_KNOWN)
        return;
    Moment moment = viewer->sought;
    Hex scene = viewer->sought_scene;
    viewer->seek = SEEK_NONE;
    viewer->due = viewer->now + SPEEDS[0].beat;
    pace_load(viewer, moment.turn, abs(moment.turn - tape_turn(viewer->tape)) > 1);
    pace_show(viewer, tape_turn(viewer->tape) < moment.turn ? NUMBER_LIMIT : moment.events);
    if (scene != NONE && shown_tile(viewer->frame.world, viewer->fog, scene))
        aim_cut_to(viewer, scene);
}

void seek_turn(Viewer *viewer, int32_t turn)
{
    jump(viewer, (Moment){turn, 0});
    if (turn > tape_turns(viewer->tape).high + 1 && !tape_is_whole(viewer->tape))
        viewer->seek = SEEK_TURN;
}

void seek_by(Viewer *viewer, int32_t turns)
{
    bool seeks = viewer->seek == SEEK_KNOWN || viewer->seek == SEEK_TURN;
    int32_t from = seeks ? viewer->sought.turn : tape_turn(viewer->tape);
    seek_turn(viewer, most(tape_turns(viewer->tape).low, from + turns));
}

void seek_remark(Viewer *viewer, const Remark *remark)
{
    jump(viewer, remark->moment);
    viewer->sought_scene = remark->hex;
}

/* Jumps to the nearest big event in that direction, among those known. */
static bool jump_to_big_event(Viewer *viewer, Moment from, int direction)
{
    const RemarkList *remarks = &tape_commentary(viewer->tape)->remarks;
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

void seek_next_big_event(Viewer *viewer)
{
    if (jump_to_big_event(viewer, viewer_moment(viewer), 1))
        return;
    jump(viewer, (Moment){tape_turns(viewer->tape).high, NUMBER_LIMIT});
    if (!tape_is_whole(viewer->tape))
        viewer->seek = SEEK_BIG_EVENT;
}

void seek_last_big_event(Viewer *viewer)
{
    if (!jump_to_big_event(viewer, viewer_moment(viewer), -1))
        jump(viewer, (Moment){tape_turns(viewer->tape).low, 0});
}

/* Shows the first turn that is not yet known. */
static void seek_onward(Viewer *viewer)
{
    int32_t turn = tape_turns(viewer->tape).high + 1;
    bool lands = viewer->seek == SEEK_TURN && turn >= viewer->sought.turn;
    pace_load(viewer, turn, lands);
    pace_show(viewer, lands ? 0 : NUMBER_LIMIT);
    if (lands || pace_is_at_end(viewer))
        viewer->seek = SEEK_NONE;
    if (lands)
        viewer->due = viewer->now + SPEEDS[0].beat;
}

void seek_tick(Viewer *viewer)
{
    Seek seek = viewer->seek;
    if (seek == SEEK_KNOWN)
        seek_arrive(viewer);
    else
        seek_onward(viewer);
    if (seek == SEEK_BIG_EVENT)
        jump_to_big_event(viewer, (Moment){tape_turn(viewer->tape), NONE}, 1);
}
