/* Moves the viewer through time: by itself at its speed, and by steps. */
#include "spectator/fog_filter.h"
#include "ui/watch/viewer.h"
#include "ui/widgets/widgets.h"

enum { PAN_MS = 450, KEEPER_POLL_MS = 100 };

const PlaybackSpeed SPEEDS[SPEED_COUNT] = {
    {"1 action/s", 1000, 1000}, {"3 actions/s", 333, 1400}, {"8 actions/s", 125, 1300},
    {"25 actions/s", 40, 500},  {"2 turns/s", 500, 0},      {"8 turns/s", 125, 0},
    {"top speed", 0, 0},
};

static int32_t event_count(const WatchScreen *viewer)
{
    return timeline_events(viewer->timeline)->count;
}

static bool skips_calm(const WatchScreen *viewer)
{
    return viewer->highlights.length > 0 && !viewer->paused;
}

static bool goes_by_actions(const WatchScreen *viewer)
{
    return viewer->paused || SPEEDS[viewer->speed].reading > 0;
}

bool playback_is_at_end(const WatchScreen *viewer)
{
    const Timeline *timeline = viewer->timeline;
    return timeline_is_complete(timeline) &&
           timeline_loaded_turn(timeline) == timeline_known_turns(timeline).high &&
           viewer->shown == event_count(viewer);
}

static void save_handed_over_run(WatchScreen *viewer)
{
    Line news;
    handover_saver_save_turn(viewer->saver, timeline_loaded_turn(viewer->timeline) -
                                                (viewer->shown < event_count(viewer)));
    if (handover_saver_poll(viewer->saver, &news))
        viewer->notice = news;
}

void playback_show(WatchScreen *viewer, int32_t events)
{
    viewer->shown = clamp(events, 0, event_count(viewer));
    viewer_set_frame(viewer, viewer->shown);
    viewer->heat_current = false;
    viewer->result_shown = playback_is_at_end(viewer);
    if (viewer->result_shown)
        viewer->due = viewer->now + INTERVAL_MS;
    if (viewer->result_shown && keeper_is_keeping(viewer->keeper))
        keeper_keep(viewer->keeper, timeline_loaded_turn(viewer->timeline));
    focus_on_moment(viewer);
    if (viewer->saver)
        save_handed_over_run(viewer);
}

void playback_load(WatchScreen *viewer, int32_t turn, bool afresh)
{
    timeline_load(viewer->timeline, turn);
    viewer->shown = 0;
    focus_on_turn(viewer, afresh);
    if (viewer->highlights.length > 0)
        highlights_plan_turn(viewer);
}

void playback_start(WatchScreen *viewer, Timeline *timeline)
{
    viewer->timeline = timeline;
    viewer->seek = SEEK_NONE;
    viewer->cursor = viewer->piece = 0;
    if (viewer->fog >= barbarians_of(timeline_frame(timeline, 0).world))
        viewer->fog = NONE;
    viewer_set_frame(viewer, 0);
    viewer->mode = CAMERA_DIRECTOR;
    viewer->due = viewer->now + 2 * SPEEDS[viewer->speed].reading;
    viewer_lay_out(viewer);
    highlights_start(viewer, viewer->highlights.length, viewer->world->last_turn);
    playback_load(viewer, timeline_loaded_turn(timeline), true);
    viewer->camera.middle = viewer->goal;
    playback_show(viewer, 0);
}

const Remark *remark_at(const WatchScreen *viewer, Moment moment)
{
    const Commentary *commentary = timeline_commentary(viewer->timeline);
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
static bool is_action(const WatchScreen *viewer, const EventList *events, int32_t index)
{
    const Event *event = &events->items[index];
    if (skips_calm(viewer) && !highlights_show_action(viewer, event))
        return false;
    if (event->kind == EVENT_MOVED && index + 1 < events->count && event[1].kind == EVENT_MOVED &&
        event[1].actor.tag.serial == event->actor.tag.serial)
        return false;
    Hex scene = event_focus_hex(event);
    return scene != NONE && is_witness(viewer->fog, event->witnesses) &&
           event_interest(viewer->world, event) > 0 && camera_will_show(viewer, scene);
}

/* A big event out of view, from that point to the end of the same side's move; or NULL. */
static const Remark *big_event_ahead(const WatchScreen *viewer, int32_t from)
{
    const EventList *events = timeline_events(viewer->timeline);
    for (int32_t i = from; i <= events->count && viewer->mode == CAMERA_DIRECTOR; i++) {
        const Remark *remark =
            remark_at(viewer, (Moment){timeline_loaded_turn(viewer->timeline), i});
        if (remark && remark->news == NEWS_EPIC &&
            remark_hex(viewer->world, viewer->fog, remark) != NONE)
            return camera_will_show(viewer, remark->hex) ? NULL : remark;
        if (i == events->count || events->items[i].kind == EVENT_TURN_BEGAN)
            break;
    }
    return NULL;
}

/* Has the camera in place before a big event, without cutting a shot short. Returns how long that
 * takes. */
static int32_t await_camera(WatchScreen *viewer, int32_t next)
{
    const Remark *remark = big_event_ahead(viewer, next);
    if (!remark)
        return 0;
    int32_t rest = saturate(viewer->director.since + SHORTEST_SHOT_MS - viewer->now);
    if (rest > 0 && !viewer->paused)
        return rest;
    focus_cut_to(viewer, remark->hex);
    return PAN_MS;
}

/* The remark to give time for at that moment, or NULL. */
static const Remark *remark_to_read(const WatchScreen *viewer, Moment moment)
{
    const Remark *remark = remark_at(viewer, moment);
    return remark && (!skips_calm(viewer) || highlights_show_remark(viewer, remark)) ? remark
                                                                                     : NULL;
}

/* The next moment to stop at, among the events of the same turn. */
static Moment action_after(const WatchScreen *viewer, const EventList *events, Moment moment)
{
    do
        moment.events++;
    while (moment.events < events->count && !is_action(viewer, events, moment.events - 1) &&
           !remark_to_read(viewer, moment));
    return moment;
}

/* Returns how long to dwell on the action. */
static int32_t next_action(WatchScreen *viewer)
{
    const PlaybackSpeed *speed = &SPEEDS[viewer->speed];
    if (viewer->shown == event_count(viewer)) {
        playback_load(viewer, timeline_loaded_turn(viewer->timeline) + 1, false);
        playback_show(viewer, 0);
        if (camera_is_gliding(viewer))
            return PAN_MS;
    }
    int32_t next =
        action_after(viewer, timeline_events(viewer->timeline), viewer_moment(viewer)).events;
    int32_t pause = await_camera(viewer, next);
    if (pause > 0 && !viewer->paused)
        return pause;
    playback_show(viewer, next);
    const Remark *remark = remark_to_read(viewer, viewer_moment(viewer));
    if (remark)
        return speed->beat + speed->reading * (remark->news == NEWS_EPIC ? 2 : 1);
    const Event *event = viewer_event(viewer);
    bool blow = event && event->kind != EVENT_MOVED && viewer->speed > 0;
    return speed->beat * (blow ? 3 : 1);
}

static void finish_turn(WatchScreen *viewer)
{
    if (viewer->shown == event_count(viewer))
        playback_load(viewer, timeline_loaded_turn(viewer->timeline) + 1, false);
    playback_show(viewer, NUMBER_LIMIT);
}

/* From a speed at which no action is shown, the first press only stops. */
void playback_step_action(WatchScreen *viewer)
{
    bool steps = goes_by_actions(viewer);
    viewer->paused = true;
    viewer->seek = SEEK_NONE;
    if (steps && !playback_is_at_end(viewer))
        next_action(viewer);
}

void playback_step_turn(WatchScreen *viewer)
{
    viewer->paused = true;
    viewer->seek = SEEK_NONE;
    if (!playback_is_at_end(viewer))
        finish_turn(viewer);
}

/* What a jump is after; or else the next turn, and then the next action if it goes by those. */
static Moment wanted_moment(const WatchScreen *viewer)
{
    const Timeline *timeline = viewer->timeline;
    Moment next_turn = {timeline_loaded_turn(timeline) + 1, 0};
    if (viewer->seek != SEEK_NONE)
        return viewer->seek == SEEK_BIG_EVENT ? (Moment){NUMBER_LIMIT, 0} : viewer->sought;
    if (!timeline_is_ready(timeline, next_turn) || !goes_by_actions(viewer))
        return next_turn;
    if (viewer->shown < event_count(viewer))
        return action_after(viewer, timeline_events(timeline), viewer_moment(viewer));
    const EventList *ahead = timeline_events_ahead(timeline);
    return ahead ? action_after(viewer, ahead, next_turn) : next_turn;
}

bool playback_has_work(const WatchScreen *viewer)
{
    return !timeline_is_ready(viewer->timeline, wanted_moment(viewer));
}

/* Reading more of a replay moves its history, may take back the turn shown, and may find damage. */
static void apply_newly_read_replay(WatchScreen *viewer, int32_t turn_shown)
{
    if (timeline_loaded_turn(viewer->timeline) != turn_shown) {
        playback_load(viewer, timeline_loaded_turn(viewer->timeline), true);
        playback_show(viewer, 0);
    }
    viewer->shown = least(viewer->shown, event_count(viewer));
    viewer_set_frame(viewer, viewer->shown);
    const char *damage = timeline_damage(viewer->timeline);
    if (!damage || viewer->damage_told)
        return;
    viewer->damage_told = true;
    show_message(
        viewer->ui, "The replay is damaged",
        line_of("%s.\n\nThe turns before the damage can be watched.", capitalized(damage).text)
            .text);
}

void playback_work(WatchScreen *viewer)
{
    int32_t turn = timeline_loaded_turn(viewer->timeline);
    if (timeline_prepare(viewer->timeline, wanted_moment(viewer)))
        apply_newly_read_replay(viewer, turn);
}

bool playback_can_read_more(const WatchScreen *viewer)
{
    return viewer->seek == SEEK_NONE &&
           (timeline_is_unread(viewer->timeline) ||
            (timeline_damage(viewer->timeline) && !viewer->damage_told));
}

void playback_read_more(WatchScreen *viewer)
{
    int32_t turn = timeline_loaded_turn(viewer->timeline);
    timeline_read_more(viewer->timeline);
    apply_newly_read_replay(viewer, turn);
}

static void advance_playback(WatchScreen *viewer)
{
    int32_t dwell = SPEEDS[viewer->speed].beat;
    if (goes_by_actions(viewer))
        dwell = next_action(viewer);
    else
        finish_turn(viewer);
    viewer->highlights.in_hand -= dwell;
    if (!playback_is_at_end(viewer))
        viewer->due = viewer->now + dwell;
    if (timeline_loaded_turn(viewer->timeline) == viewer->stop_turn &&
        viewer->shown == event_count(viewer)) {
        viewer->paused = true;
        viewer->notice = line_of("Turn %d has ended, as asked.", viewer->stop_turn);
    }
}

static bool is_running(const WatchScreen *viewer)
{
    return !viewer->paused && !playback_is_at_end(viewer);
}

static bool awaits_next_game(const WatchScreen *viewer)
{
    return viewer->restarts && viewer->result_shown && !viewer->paused;
}

int32_t playback_wait_ms(const WatchScreen *viewer)
{
    int32_t wait = most(0, saturate(viewer->due - viewer->now));
    if (viewer->seek != SEEK_NONE)
        return 0;
    if (awaits_next_game(viewer))
        wait = least(wait, wait % 1000 + 1); /* the seconds are counted down */
    else if (!is_running(viewer))
        wait = FOREVER;
    if (keeper_is_busy(viewer->keeper) && (wait == FOREVER || wait > KEEPER_POLL_MS))
        wait = KEEPER_POLL_MS;
    return camera_is_gliding(viewer) && (wait == FOREVER || wait > FRAME_MS) ? FRAME_MS : wait;
}

void playback_tick(WatchScreen *viewer)
{
    glide_camera(viewer);
    keeper_poll(viewer->keeper, &viewer->notice);
    if (viewer->seek != SEEK_NONE)
        seek_tick(viewer);
    else if (is_running(viewer) && viewer->now >= viewer->due)
        advance_playback(viewer);
    else if (awaits_next_game(viewer) && viewer->now >= viewer->due)
        viewer->exit = EXIT_ANOTHER;
}
