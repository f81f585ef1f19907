/* Moves the viewer through time: by itself at its speed, and by steps and jumps. */
#include "ui/watch/viewer.h"

enum { SLICE_MS = 4 /* of playing, between looks at the keyboard */, FRAME_MS = 25, PAN_MS = 450 };

const Speed SPEEDS[SPEED_COUNT] = {
    {"1 action/s", 1000, 1000}, {"3 actions/s", 333, 1400}, {"8 actions/s", 125, 1300},
    {"25 actions/s", 40, 500},  {"2 turns/s", 500, 0},      {"8 turns/s", 125, 0},
    {"flat out", 0, 0},
};

static int32_t event_count(const Viewer *viewer)
{
    return reel_events(viewer->reel)->count;
}

bool pace_is_at_end(const Viewer *viewer)
{
    const Reel *reel = viewer->reel;
    return reel_is_whole(reel) && reel_turn(reel) == reel_turns(reel).high &&
           viewer->shown == event_count(viewer);
}

static void show(Viewer *viewer, int32_t events)
{
    viewer->shown = clamp(events, 0, event_count(viewer));
    viewer->frame = reel_frame(viewer->reel, viewer->shown);
    viewer->heat_current = false;
    viewer->result_shown = pace_is_at_end(viewer);
    if (viewer->result_shown)
        viewer->due = ui_milliseconds() + INTERVAL_MS;
    aim_at_moment(viewer);
}

/* To be followed by show(). */
static void load(Viewer *viewer, int32_t turn, bool afresh)
{
    reel_load(viewer->reel, turn);
    viewer->shown = 0;
    aim_at_turn(viewer, afresh);
}

static void jump(Viewer *viewer, Moment moment)
{
    viewer->seek = SEEK_NONE;
    viewer->due = ui_milliseconds() + SPEEDS[0].beat;
    load(viewer, moment.turn, abs(moment.turn - reel_turn(viewer->reel)) > 1);
    show(viewer, reel_turn(viewer->reel) < moment.turn ? NUMBER_LIMIT : moment.events);
}

void pace_start(Viewer *viewer, Reel *reel)
{
    if (viewer->reel)
        reel_free(viewer->reel);
    viewer->reel = reel;
    viewer->seek = SEEK_NONE;
    viewer->frame = reel_frame(reel, 0);
    viewer->cursor = viewer->piece = 0;
    viewer->fog = viewer->fog < barbarians_of(viewer->frame.world) ? viewer->fog : NONE;
    viewer->mode = CAMERA_DIRECTOR;
    viewer->due = ui_milliseconds() + 2 * SPEEDS[viewer->speed].reading;
    viewer_lay_out(viewer);
    load(viewer, reel_turn(reel), true);
    viewer->camera.middle = viewer->goal;
    show(viewer, 0);
}

/* The weightiest remark that reaches the spectator at just this point of the turn, or NULL. */
static const Remark *remark_at(const Viewer *viewer, int32_t events)
{
    const Commentary *commentary = reel_commentary(viewer->reel);
    Moment moment = {reel_turn(viewer->reel), events};
    const Remark *best = NULL;
    for (int32_t i = remarks_until(commentary, moment) - 1; i >= 0; i--) {
        const Remark *remark = &commentary->remarks.items[i];
        if (compare_moments(remark->moment, moment) != 0)
            break;
        if (remark_reaches(remark, viewer->fog) && (!best || remark->news > best->news))
            best = remark;
    }
    return best;
}

/* Whether the event is something to see from here. All the steps of one move are one action. */
static bool is_action(const Viewer *viewer, int32_t index)
{
    const EventList *events = reel_events(viewer->reel);
    const Event *event = &events->items[index];
    if (event->kind == EVENT_MOVED && index + 1 < events->count && event[1].kind == EVENT_MOVED &&
        event[1].actor.tag.serial == event->actor.tag.serial)
        return false;
    if (viewer->fog != NONE && !(event->witnesses & civ_bit(viewer->fog)))
        return false;
    Hex scene = event_scene(event);
    return scene != NONE && event_interest(viewer->frame.world, event) > 0 &&
           aim_shows(viewer, scene);
}

/* Returns how long to dwell on it. */
static int32_t next_action(Viewer *viewer)
{
    const Speed *speed = &SPEEDS[viewer->speed];
    if (viewer->shown == event_count(viewer)) {
        Point goal = viewer->goal;
        load(viewer, reel_turn(viewer->reel) + 1, false);
        show(viewer, 0);
        if (!viewer->paused && (goal.x != viewer->goal.x || goal.y != viewer->goal.y))
            return PAN_MS;
    }
    int32_t next = viewer->shown + 1;
    while (next < event_count(viewer) && !is_action(viewer, next - 1) && !remark_at(viewer, next))
        next++;
    show(viewer, next);
    const Remark *remark = remark_at(viewer, viewer->shown);
    if (remark && remark->news == NEWS_EPIC && remark->hex != NONE &&
        viewer->mode == CAMERA_DIRECTOR && !aim_shows(viewer, remark->hex))
        aim_cut_to(viewer, remark->hex);
    if (remark)
        return speed->beat + speed->reading * (remark->news == NEWS_EPIC ? 2 : 1);
    const Event *event = viewer_event(viewer);
    bool blow = event && event->kind != EVENT_MOVED && viewer->speed > 0;
    return speed->beat * (blow ? 3 : 1);
}

static void finish_turn(Viewer *viewer)
{
    if (viewer->shown == event_count(viewer))
        load(viewer, reel_turn(viewer->reel) + 1, false);
    show(viewer, NUMBER_LIMIT);
}

void pace_step_action(Viewer *viewer)
{
    viewer->paused = true;
    if (!pace_is_at_end(viewer))
        next_action(viewer);
}

void pace_step_turn(Viewer *viewer)
{
    viewer->paused = true;
    if (!pace_is_at_end(viewer))
        finish_turn(viewer);
}

void pace_jump_to_turn(Viewer *viewer, int32_t turn)
{
    Range known = reel_turns(viewer->reel);
    jump(viewer, (Moment){reel_is_whole(viewer->reel) ? turn : least(turn, known.high), 0});
    if (turn > known.high && !reel_is_whole(viewer->reel)) {
        viewer->seek = SEEK_TURN;
        viewer->seek_turn = turn;
    }
}

void pace_jump_to_remark(Viewer *viewer, const Remark *remark)
{
    Hex hex = remark->hex;
    jump(viewer, remark->moment);
    if (hex != NONE)
        aim_cut_to(viewer, hex);
}

/* Jumps to the nearest big event in that direction, among those known. */
static bool jump_to_big_event(Viewer *viewer, Moment from, int direction)
{
    const RemarkList *remarks = &reel_commentary(viewer->reel)->remarks;
    for (int32_t i = 0; i < remarks->count; i++) {
        const Remark *remark = &remarks->items[direction > 0 ? i : remarks->count - 1 - i];
        if (remark->news != NEWS_EPIC || !remark_reaches(remark, viewer->fog) ||
            compare_moments(remark->moment, from) != direction)
            continue;
        pace_jump_to_remark(viewer, remark);
        return true;
    }
    return false;
}

void pace_next_big_event(Viewer *viewer)
{
    if (jump_to_big_event(viewer, viewer_moment(viewer), 1))
        return;
    jump(viewer, (Moment){reel_turns(viewer->reel).high, NUMBER_LIMIT});
    if (!pace_is_at_end(viewer))
        viewer->seek = SEEK_BIG_EVENT;
}

void pace_last_big_event(Viewer *viewer)
{
    if (!jump_to_big_event(viewer, viewer_moment(viewer), -1))
        jump(viewer, (Moment){reel_turns(viewer->reel).low, 0});
}

static void run_seek(Viewer *viewer)
{
    Moment from = viewer_moment(viewer);
    finish_turn(viewer);
    if (viewer->seek == SEEK_BIG_EVENT) {
        jump_to_big_event(viewer, from, 1);
    } else if (reel_turn(viewer->reel) >= viewer->seek_turn) {
        jump(viewer, (Moment){viewer->seek_turn, 0});
        aim_at_turn(viewer, true);
    }
    if (pace_is_at_end(viewer))
        viewer->seek = SEEK_NONE;
}

static void go_on(Viewer *viewer, int64_t now)
{
    const Speed *speed = &SPEEDS[viewer->speed];
    int32_t dwell = speed->beat;
    if (speed->reading > 0)
        dwell = next_action(viewer);
    else
        finish_turn(viewer);
    if (!pace_is_at_end(viewer))
        viewer->due = now + dwell;
    if (reel_turn(viewer->reel) == viewer->stop_turn && viewer->shown == event_count(viewer)) {
        viewer->paused = true;
        viewer->notice = line_of("Turn %d has ended, as asked.", viewer->stop_turn);
    }
}

static bool is_running(const Viewer *viewer)
{
    return !viewer->paused && !pace_is_at_end(viewer);
}

int32_t pace_tick(Viewer *viewer)
{
    int64_t start = ui_milliseconds(), now = start;
    for (; now - start < SLICE_MS; now = ui_milliseconds())
        if (viewer->seek != SEEK_NONE)
            run_seek(viewer);
        else if (is_running(viewer) && now >= viewer->due)
            go_on(viewer, now);
        else
            break;
    bool interval = viewer->restarts && viewer->result_shown && !viewer->paused;
    if (interval && now >= viewer->due)
        viewer->exit = EXIT_ANOTHER;
    int64_t wait = most(0, saturate(viewer->due - now));
    if (viewer->seek != SEEK_NONE)
        wait = 0;
    else if (!is_running(viewer))
        wait = interval ? wait % 1000 + 1 : FOREVER;
    if (aim_glide(viewer) && (wait == FOREVER || wait > FRAME_MS))
        wait = FRAME_MS;
    return (int32_t)wait;
}
