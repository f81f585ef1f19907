#include "spectator/timeline_internal.h"

bool timeline_is_ready(const Timeline *timeline, Moment moment)
{
    if (timeline->replay)
        return replay_timeline_is_ready(timeline, next_turn_toward(timeline, moment.turn));
    return live_timeline_is_ready(timeline, moment);
}

bool timeline_prepare(Timeline *timeline, Moment moment)
{
    if (timeline->replay)
        return replay_timeline_prepare(timeline, next_turn_toward(timeline, moment.turn));
    live_timeline_prepare(timeline, moment);
    return false;
}

void timeline_free(Timeline *timeline)
{
    replay_timeline_stop_seeking(timeline);
    background_turn_free(&timeline->background);
    snapshot_cache_free(&timeline->snapshots);
    played_turn_discard(&timeline->loaded, &timeline->spent);
    played_turn_discard(&timeline->next, &timeline->spent);
    snapshot_list_free(&timeline->spent);
    snapshot_list_free(&timeline->copies);
    match_free(timeline->game);
    commentary_free(&timeline->commentary);
    ARRAY_FREE(timeline->history.news);
    free(timeline);
}

Range timeline_known_turns(const Timeline *timeline)
{
    return timeline->turns;
}

bool timeline_is_complete(const Timeline *timeline)
{
    return timeline->whole;
}

const Commentary *timeline_commentary(const Timeline *timeline)
{
    return &timeline->commentary;
}

void timeline_load(Timeline *timeline, int32_t turn)
{
    for (int32_t nearest; (nearest = next_turn_toward(timeline, turn)) != timeline->loaded.turn;)
        if (timeline->replay)
            replay_timeline_load_slice(timeline, nearest);
        else
            live_timeline_load_slice(timeline, nearest);
}

int32_t timeline_loaded_turn(const Timeline *timeline)
{
    return timeline->loaded.turn;
}

const EventList *timeline_events(const Timeline *timeline)
{
    return &timeline->loaded.events;
}

TimelineFrame timeline_frame(Timeline *timeline, int32_t events)
{
    return timeline->replay ? replay_timeline_frame(timeline, events)
                            : live_timeline_frame(timeline, events);
}
