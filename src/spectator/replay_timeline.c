/* The timeline of a replay, which is read and told while it is watched. */
#include "spectator/timeline_internal.h"

static void extend_known_turns(Timeline *timeline, int32_t turn)
{
    timeline->turns.high = most(timeline->turns.high, turn);
    timeline->whole = replay_is_read(timeline->replay) &&
                      timeline->turns.high == replay_turns(timeline->replay).high;
}

static bool is_replay_turn_ready(const Timeline *timeline, int32_t turn)
{
    return turn == timeline->next.turn && replay_turn_is_prepared(timeline->replay, turn);
}

static void read_next_events(Timeline *timeline, int32_t turn)
{
    replay_events(timeline->replay, turn, &timeline->next.events);
    timeline->next.turn = turn;
}

/* Does a slice, for a turn that has been told and is not ready. */
static void prepare_replay_turn(Timeline *timeline, int32_t turn)
{
    if (replay_turn_is_prepared(timeline->replay, turn))
        read_next_events(timeline, turn);
    else
        replay_prepare_turn(timeline->replay, turn);
}

static void prepare_sought_turn(void *context, const BackgroundWork *work)
{
    Timeline *timeline = context;
    while (!is_replay_turn_ready(timeline, timeline->sought) && !background_is_cancelled(work))
        prepare_replay_turn(timeline, timeline->sought);
}

void replay_timeline_stop_seeking(Timeline *timeline)
{
    background_end(timeline->seeking);
    timeline->seeking = NULL;
}

static void seek_in_background(Timeline *timeline, int32_t turn)
{
    if (!timeline->seeking) {
        timeline->sought = turn;
        timeline->seeking = background_start(prepare_sought_turn, timeline);
        return;
    }
    if (turn != timeline->sought)
        background_cancel(timeline->seeking);
    if (background_is_done(timeline->seeking, BRIEF_WAIT_MS))
        replay_timeline_stop_seeking(timeline);
}

static void load_replay_turn(Timeline *timeline)
{
    ARRAY_FREE(timeline->loaded.events);
    timeline->loaded = timeline->next;
    timeline->next = (PlayedTurn){0};
    extend_known_turns(timeline, timeline->loaded.turn);
}

/* Does a slice of telling the next turn of a replay, or of reading as far as that. */
static void commentate_replay_slice(Timeline *timeline)
{
    int32_t turn = timeline->told + 1;
    if (turn > replay_turns(timeline->replay).high) {
        replay_read_more(timeline->replay);
        return;
    }
    const World *world = replay_look_ahead(timeline->replay, turn);
    if (!world)
        return;
    EventList events = {0};
    replay_events(timeline->replay, turn, &events);
    if (events.count > 0)
        commentary_add_turn(&timeline->commentary, world, turn, &events);
    EACH (const Event, event, events)
        history_add_event(&timeline->history, world, event);
    ARRAY_FREE(events);
    timeline->told = turn;
}

/* Tells a replay afresh up to a turn, or its first if that is later, and loads the nearest to the
 * turn that was loaded. */
static void restart_replay_commentary(Timeline *timeline, int32_t last)
{
    Range turns = replay_turns(timeline->replay);
    for (; turns.high < turns.low; turns = replay_turns(timeline->replay))
        replay_read_more(timeline->replay);
    commentary_free(&timeline->commentary);
    timeline->commentary = (Commentary){0};
    timeline->history.news.count = timeline->history.lesser = 0;
    timeline->turns = (Range){turns.low, turns.low};
    for (timeline->told = turns.low - 1; timeline->told < most(last, turns.low);)
        commentate_replay_slice(timeline);
    extend_known_turns(timeline, timeline->told);
    read_next_events(timeline, clamp(timeline->loaded.turn, timeline->turns.low, timeline->told));
    load_replay_turn(timeline);
}

/* Reading on may take back turns that have been told. */
static void drop_withdrawn_turns(Timeline *timeline)
{
    int32_t last = replay_turns(timeline->replay).high;
    if (last < timeline->told)
        restart_replay_commentary(timeline, last);
}

static void follow_replay(Timeline *timeline)
{
    commentate_replay_slice(timeline);
    drop_withdrawn_turns(timeline);
}

bool timeline_is_unread(const Timeline *timeline)
{
    return timeline->replay && !timeline->whole;
}

/* Telling waits for the last line, so that little is told that is then taken back. */
void timeline_read_more(Timeline *timeline)
{
    replay_timeline_stop_seeking(timeline);
    if (!replay_is_read(timeline->replay))
        replay_read_more(timeline->replay);
    else if (timeline->told < replay_turns(timeline->replay).high)
        commentate_replay_slice(timeline);
    drop_withdrawn_turns(timeline);
    extend_known_turns(timeline, timeline->told);
}

const char *timeline_damage(const Timeline *timeline)
{
    return timeline->replay ? replay_damage(timeline->replay) : NULL;
}

bool replay_timeline_is_ready(const Timeline *timeline, int32_t turn)
{
    return turn == timeline->loaded.turn ||
           (turn <= timeline->told && !timeline->seeking && is_replay_turn_ready(timeline, turn));
}

bool replay_timeline_prepare(Timeline *timeline, int32_t turn)
{
    bool reads_on = !timeline->seeking && turn > timeline->told;
    if (reads_on)
        follow_replay(timeline);
    else
        seek_in_background(timeline, turn);
    return reads_on;
}

void replay_timeline_load_slice(Timeline *timeline, int32_t turn)
{
    replay_timeline_stop_seeking(timeline);
    if (turn > timeline->told)
        follow_replay(timeline);
    else if (is_replay_turn_ready(timeline, turn))
        load_replay_turn(timeline);
    else
        prepare_replay_turn(timeline, turn);
}

TimelineFrame replay_timeline_frame(Timeline *timeline, int32_t events)
{
    replay_timeline_stop_seeking(timeline);
    bool ended = events >= timeline->loaded.events.count;
    Moment moment =
        ended ? (Moment){timeline->loaded.turn + 1, 0} : (Moment){timeline->loaded.turn, events};
    TimelineFrame frame = {replay_seek(timeline->replay, moment), NULL, timeline->history};
    History *history = &frame.history;
    history->standings = *replay_standings(timeline->replay);
    int32_t turns = history_turns(history, frame.world);
    if (turns >= moment.turn)
        history->standings.count = history->standings.count / turns * (moment.turn - 1);
    while (history->news.count > 0 &&
           history->news.items[history->news.count - 1].turn >= moment.turn)
        history->news.count--;
    return frame;
}

Timeline *timeline_of_replay(Replay *replay)
{
    Timeline *timeline = NEW(Timeline, 1);
    timeline->replay = replay;
    restart_replay_commentary(timeline, 0);
    return timeline;
}
