/* The timeline of a live game, any turn of which is played again from a copy before it. */
#include "spectator/timeline_internal.h"

/* The copies are thinned out to stay within this. */
enum { MAX_COPIES = 32 };

static void keep_match_copy(Timeline *timeline, MatchState *copy)
{
    ARRAY_PUSH(timeline->copies, copy);
    if (timeline->copies.count <= MAX_COPIES)
        return;
    for (int32_t i = 0; i < timeline->copies.count; i++)
        if (i % 2 == 0)
            timeline->copies.items[i / 2] = timeline->copies.items[i];
        else
            ARRAY_PUSH(timeline->spent, timeline->copies.items[i]);
    timeline->copies.count = divide_up(timeline->copies.count, 2);
    timeline->spacing *= 2;
}

/* The latest that is not past the start of the turn. */
static const MatchState *state_before(const Timeline *timeline, int32_t turn)
{
    if (timeline->copies.count == 0)
        return match_state(timeline->game);
    int32_t copy =
        least((turn - timeline->turns.low) / timeline->spacing, timeline->copies.count - 1);
    int32_t after_loaded = timeline->loaded.turn + 1;
    bool goes_on =
        after_loaded <= turn && after_loaded >= timeline->turns.low + copy * timeline->spacing;
    return goes_on ? timeline->loaded.end : timeline->copies.items[copy];
}

static void start_playing(Timeline *timeline, int32_t turn)
{
    played_turn_discard(&timeline->next, &timeline->spent);
    TurnRequest request = {
        turn, timeline->game, state_before(timeline, turn),
        .wants_start = !timeline->loaded.end || turn != timeline->loaded.turn + 1,
        .wants_kept = turn - timeline->turns.low == timeline->copies.count * timeline->spacing};
    if (snapshot_cache_is_idle(&timeline->snapshots)) {
        request.spent = timeline->spent;
        timeline->spent = (SnapshotList){0};
    }
    background_turn_start(&timeline->background, request);
}

/* The screen reads the commentary, so that cannot be added to in the background. */
static void await_background(Timeline *timeline, int32_t turn)
{
    PlayedTurn *next = &timeline->next;
    background_turn_await(&timeline->background, turn, next);
    if (next->turn <= timeline->told)
        return;
    commentary_add_turn(&timeline->commentary, match_world(timeline->background.match), next->turn,
                        &next->events);
    timeline->told = next->turn;
}

bool timeline_is_halted(const Timeline *timeline)
{
    const BackgroundTurn *background = &timeline->background;
    return !background->work && background->match &&
           match_status(background->match) == MATCH_HALTED;
}

static void load_played_turn(Timeline *timeline)
{
    PlayedTurn *loaded = &timeline->loaded;
    if (!timeline->next.start) {
        timeline->next.start = loaded->end;
        loaded->end = NULL;
    }
    played_turn_discard(loaded, &timeline->spent);
    *loaded = timeline->next;
    timeline->next = (PlayedTurn){0};
    if (loaded->kept)
        keep_match_copy(timeline, loaded->kept);
    loaded->kept = NULL;
    if (loaded->turn <= timeline->turns.high)
        return;
    timeline->turns.high = loaded->turn;
    timeline->whole = loaded->end->world.outcome.over || timeline_is_halted(timeline);
}

/* NULL unless that turn of a live game is loaded, or played and next to be. */
static const PlayedTurn *played_turn_of(const Timeline *timeline, int32_t turn)
{
    const PlayedTurn *played = turn == timeline->loaded.turn ? &timeline->loaded : &timeline->next;
    return played->turn == turn ? played : NULL;
}

static bool is_within(const PlayedTurn *played, Moment moment)
{
    return moment.turn == played->turn && moment.events > 0 && moment.events < played->events.count;
}

static MomentLocation locate_moment(const Timeline *timeline, const PlayedTurn *played,
                                    Moment moment)
{
    int32_t step = 0;
    while (played->steps.items[step].end < moment.events)
        step++;
    return (MomentLocation){moment, timeline->game,
                            played->start ? played->start : timeline->loaded.end, step,
                            moment.events - played->steps.items[step].first};
}

bool live_timeline_is_ready(const Timeline *timeline, Moment moment)
{
    const PlayedTurn *played = played_turn_of(timeline, next_turn_toward(timeline, moment.turn));
    return played &&
           (!is_within(played, moment) || snapshot_cache_has(&timeline->snapshots, moment));
}

void live_timeline_prepare(Timeline *timeline, Moment moment)
{
    int32_t turn = next_turn_toward(timeline, moment.turn);
    const PlayedTurn *played = played_turn_of(timeline, turn);
    if (played)
        snapshot_cache_prepare(&timeline->snapshots, locate_moment(timeline, played, moment));
    else if (timeline->background.work)
        await_background(timeline, turn);
    else
        start_playing(timeline, turn);
}

void live_timeline_load_slice(Timeline *timeline, int32_t turn)
{
    if (played_turn_of(timeline, turn))
        load_played_turn(timeline);
    else
        live_timeline_prepare(timeline, (Moment){turn, 0});
}

TimelineFrame live_timeline_frame(Timeline *timeline, int32_t events)
{
    const PlayedTurn *played = &timeline->loaded;
    Moment moment = {played->turn, events};
    const MatchState *state = events >= played->events.count ? played->end : played->start;
    if (is_within(played, moment))
        state = snapshot_cache_show(&timeline->snapshots, locate_moment(timeline, played, moment));
    return (TimelineFrame){&state->world, state, state->annals};
}

Timeline *timeline_of_match(const Match *match)
{
    Timeline *timeline = NEW(Timeline, 1);
    int32_t turn = match_world(match)->turn;
    timeline->turns = (Range){turn, turn - 1};
    timeline->spacing = 1;
    timeline->game = match_copy(match);
    timeline_load(timeline, turn);
    return timeline;
}

uint64_t timeline_final_hash(const Timeline *timeline)
{
    return timeline->loaded.hash;
}

const EventList *timeline_events_ahead(const Timeline *timeline)
{
    const PlayedTurn *played = played_turn_of(timeline, timeline->loaded.turn + 1);
    return played ? &played->events : NULL;
}

void timeline_catch_up(const Timeline *timeline, Match *match, int32_t events, CivId spared)
{
    match_play_until(match, timeline->loaded.turn - 1);
    EACH (const CivTurnEvents, step, timeline->loaded.steps)
        if (step->first < events && (step->civ != spared || step->end < events))
            match_step(match);
}
