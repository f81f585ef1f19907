/* Moves the viewer through time: by itself at its speed, and by steps. */
#include "spectator/fog_filter.h"
#include "ui/watch/viewer.h"
#include "ui/widgets/widgets.h"

enum { PAN_MS = 450 };

const Speed SPEEDS[SPEED_COUNT] = {
    {"1 action/s", 1000, 1000}, {"3 actions/s", 333, 1400}, {"8 actions/s", 125, 1300},
    {"25 actions/s", 40, 500},  {"2 turns/s", 500, 0},      {"8 turns/s", 125, 0},
    {"flat out", 0, 0},
};

static int32_t event_count(const Viewer *viewer)
{
    return tape_events(viewer->tape)->count;
}

static bool goes_by_actions(const Viewer *viewer)
{
    return viewer->paused || SPEEDS[viewer->speed].reading > 0;
}

bool pace_is_at_end(const Viewer *viewer)
{
    const Tape *tape = viewer->tape;
    return tape_is_whole(tape) && tape_turn(tape) == tape_turns(tape).high &&
           viewer->shown == event_count(viewer);
}

static void keep_run(Viewer *viewer)
{
    Line news;
    keeper_reach(viewer->keeper, tape_turn(viewer->tape) - (viewer->shown < event_count(viewer)));
    if (keeper_poll(viewer->keeper, &news))
        viewer->notice = news;
}

void pace_show(Viewer *viewer, int32_t events)
{
    viewer->shown = clamp(events, 0, event_count(viewer));
    viewer->frame = tape_frame(viewer->tape, viewer->shown);
    viewer->heat_current = false;
    viewer->result_shown = pace_is_at_end(viewer);
    if (viewer->result_shown)
        viewer->due = viewer->now + INTERVAL_MS;
    if (viewer->result_shown && viewer->frame.state)
        viewer->hash = schema_hash(&MATCH_SCHEMA, viewer->frame.state);
    aim_at_moment(viewer);
    if (viewer->keeper)
        keep_run(viewer);
}

void pace_load(Viewer *viewer, int32_t turn, bool afresh)
{
    tape_load(viewer->tape, turn);
    viewer->shown = 0;
    aim_at_turn(viewer, afresh);
}

void pace_start(Viewer *viewer, Tape *tape)
{
    if (viewer->tape)
        tape_free(viewer->tape);
    viewer->tape = tape;
    viewer->seek = SEEK_NONE;
    viewer->frame = tape_frame(tape, 0);
    viewer->cursor = viewer->piece = 0;
    viewer->fog = viewer->fog < barbarians_of(viewer->frame.world) ? viewer->fog : NONE;
    viewer->mode = CAMERA_DIRECTOR;
    viewer->due = viewer->now + 2 * SPEEDS[viewer->speed].reading;
    viewer_lay_out(viewer);
    pace_load(viewer, tape_turn(tape), true);
    viewer->camera.middle = viewer->goal;
    pace_show(viewer, 0);
}

const Remark *remark_at(const Viewer *viewer, Moment moment)
{
    const Commentary *commentary = tape_commentary(viewer->tape);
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
static bool is_action(const Viewer *viewer, const EventList *events, int32_t index)
{
    const Event *event = &events->items[index];
    if (event->kind == EVENT_MOVED && index + 1 < events->count && event[1].kind == EVENT_MOVED &&
        event[1].actor.tag.serial == event->actor.tag.serial)
        return false;
    Hex scene = event_scene(event);
    return scene != NONE && is_witness(viewer->fog, event->witnesses) &&
           event_interest(viewer->frame.world, event) > 0 && aim_shows(viewer, scene);
}

/* A big event out of view, from that point to the end of the same side's move; or NULL. */
static const Remark *big_event_ahead(const Viewer *viewer, int32_t from)
{
    const EventList *events = tape_events(viewer->tape);
    for (int32_t i = from; i <= events->count && viewer->mode == CAMERA_DIRECTOR; i++) {
        const Remark *remark = remark_at(viewer, (Moment){tape_turn(viewer->tape), i});
        if (remark && remark->news == NEWS_EPIC &&
            remark_scene(viewer->frame.world, viewer->fog, remark) != NONE)
            return aim_shows(viewer, remark->hex) ? NULL : remark;
        if (i == events->count || events->items[i].kind == EVENT_TURN_BEGAN)
            break;
    }
    return NULL;
}

/* Has the camera in place before a big event, without cutting a shot short. Returns how long that
 * takes. */
static int32_t await_camera(Viewer *viewer, int32_t next)
{
    const Remark *remark = big_event_ahead(viewer, next);
    if (!remark)
        return 0;
    int32_t rest = saturate(viewer->director.since + SHORTEST_SHOT_MS - viewer->now);
    if (rest > 0 && !viewer->paused)
        return rest;
    aim_cut_to(viewer, remark->hex);
    return PAN_MS;
}

/* The next moment to stop at, among the events of the same turn. */
static Moment action_after(const Viewer *viewer, const EventList *events, Moment moment)
{
    do
        moment.events++;
    while (moment.events < events->count && !is_action(viewer, events, moment.events - 1) &&
           !remark_at(viewer, moment));
    return moment;
}

/* Returns how long to dwell on it. */
static int32_t next_action(Viewer *viewer)
{
    const Speed *speed = &SPEEDS[viewer->speed];
    if (viewer->shown == event_count(viewer)) {
        pace_load(viewer, tape_turn(viewer->tape) + 1, false);
        pace_show(viewer, 0);
        if (aim_is_gliding(viewer))
            return PAN_MS;
    }
    int32_t next = action_after(viewer, tape_events(viewer->tape), viewer_moment(viewer)).events;
    int32_t pause = await_camera(viewer, next);
    if (pause > 0 && !viewer->paused)
        return pause;
    pace_show(viewer, next);
    const Remark *remark = remark_at(viewer, viewer_moment(viewer));
    if (remark)
        return speed->beat + speed->reading * (remark->news == NEWS_EPIC ? 2 : 1);
    const Event *event = viewer_event(viewer);
    bool blow = event && event->kind != EVENT_MOVED && viewer->speed > 0;
    return speed->beat * (blow ? 3 : 1);
}

static void finish_turn(Viewer *viewer)
{
    if (viewer->shown == event_count(viewer))
        pace_load(viewer, tape_turn(viewer->tape) + 1, false);
    pace_show(viewer, NUMBER_LIMIT);
}

/* From a speed at which no action is shown, the first press only stops. */
void pace_step_action(Viewer *viewer)
{
    bool steps = goes_by_actions(viewer);
    viewer->paused = true;
    viewer->seek = SEEK_NONE;
    if (steps && !pace_is_at_end(viewer))
        next_action(viewer);
}

void pace_step_turn(Viewer *viewer)
{
    viewer->paused = true;
    viewer->seek = SEEK_NONE;
    if (!pace_is_at_end(viewer))
        finish_turn(viewer);
}

/* What a jump is after; or else the next turn, and then the next action if it goes by those. */
static Moment wanted_moment(const Viewer *viewer)
{
    const Tape *tape = viewer->tape;
    Moment next_turn = {tape_turn(tape) + 1, 0};
    if (viewer->seek != SEEK_NONE)
        return viewer->seek == SEEK_BIG_EVENT ? (Moment){NUMBER_LIMIT, 0} : viewer->sought;
    if (!tape_is_ready(tape, next_turn) || !goes_by_actions(viewer))
        return next_turn;
    if (viewer->shown < event_count(viewer))
        return action_after(viewer, tape_events(tape), viewer_moment(viewer));
    const EventList *ahead = tape_events_ahead(tape);
    return ahead ? action_after(viewer, ahead, next_turn) : next_turn;
}

bool pace_has_work(const Viewer *viewer)
{
    return !tape_is_ready(viewer->tape, wanted_moment(viewer));
}

/* Reading more of a replay moves its annals, may take back the turn shown, and may find damage. */
static void take_in_reading(Viewer *viewer, int32_t turn_shown)
{
    if (tape_turn(viewer->tape) != turn_shown) {
        pace_load(viewer, tape_turn(viewer->tape), true);
        pace_show(viewer, 0);
    }
    viewer->shown = least(viewer->shown, event_count(viewer));
    viewer->frame = tape_frame(viewer->tape, viewer->shown);
    const char *damage = tape_damage(viewer->tape);
    if (!damage || viewer->damage_told)
        return;
    viewer->damage_told = true;
    show_message(
        viewer->ui, "The replay is damaged",
        line_of("%s.\n\nThe turns before the damage can be watched.", capitalized(damage).text)
            .text);
}

void pace_work(Viewer *viewer)
{
    int32_t turn = tape_turn(viewer->tape);
    tape_prepare(viewer->tape, wanted_moment(viewer));
    if (!viewer->frame.state)
        take_in_reading(viewer, turn);
}

bool pace_can_read_on(const Viewer *viewer)
{
    return viewer->seek == SEEK_NONE &&
           (tape_is_unread(viewer->tape) || (tape_damage(viewer->tape) && !viewer->damage_told));
}

void pace_read_on(Viewer *viewer)
{
    int32_t turn = tape_turn(viewer->tape);
    tape_read_on(viewer->tape);
    take_in_reading(viewer, turn);
}

static void go_on(Viewer *viewer)
{
    int32_t dwell = SPEEDS[viewer->speed].beat;
    if (goes_by_actions(viewer))
        dwell = next_action(viewer);
    else
        finish_turn(viewer);
    if (!pace_is_at_end(viewer))
        viewer->due = viewer->now + dwell;
    if (tape_turn(viewer->tape) == viewer->stop_turn && viewer->shown == event_count(viewer)) {
        viewer->paused = true;
        viewer->notice = line_of("Turn %d has ended, as asked.", viewer->stop_turn);
    }
}

static bool is_running(const Viewer *viewer)
{
    return !viewer->paused && !pace_is_at_end(viewer);
}

static bool awaits_another(const Viewer *viewer)
{
    return viewer->restarts && viewer->result_shown && !viewer->paused;
}

int32_t pace_wait(const Viewer *viewer)
{
    int32_t wait = most(0, saturate(viewer->due - viewer->now));
    if (viewer->seek != SEEK_NONE)
        return 0;
    if (awaits_another(viewer))
        wait = least(wait, wait % 1000 + 1); /* the seconds are counted down */
    else if (!is_running(viewer))
        wait = FOREVER;
    return aim_is_gliding(viewer) && (wait == FOREVER || wait > FRAME_MS) ? FRAME_MS : wait;
}

void pace_tick(Viewer *viewer)
{
    aim_glide(viewer);
    if (viewer->seek != SEEK_NONE)
        seek_tick(viewer);
    else if (is_running(viewer) && viewer->now >= viewer->due)
        go_on(viewer);
    else if (awaits_another(viewer) && viewer->now >= viewer->due)
        viewer->exit = EXIT_ANOTHER;
}
