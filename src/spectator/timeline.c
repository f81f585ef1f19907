#include "spectator/timeline.h"

#include "spectator/turn_player.h"

/* The copies of a live game are thinned out to stay within this. */
enum { MAX_COPIES = 32 };

struct Timeline {
    Range turns;
    bool whole;
    Commentary commentary;
    /* Of a replay, each has only its turn and events. The next has no start if the loaded turn's
     * end stands for that. */
    PlayedTurn loaded, next;

    int32_t told; /* the last turn that the commentary has followed */

    Replay *replay;          /* or NULL, and then only what follows `sought` is used */
    History annals;          /* the news of a replay, as far as it has been told */
    BackgroundWork *seeking; /* which has the replay and `next` to itself; or NULL */
    int32_t sought;

    Match *game; /* as it was given, and never played */
    TurnPlayer player;
    SnapshotList copies; /* unrestored: as the first turn began, and every `spacing` after */
    int32_t spacing;
    SnapshotCache snapshots;
    SnapshotList spent; /* for the player to free, once `snapshots` cannot be reading them */
};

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
    turn_player_start(&timeline->player, request);
}

/* The screen reads the commentary, so that cannot be added to in the background. */
static void await_player(Timeline *timeline, int32_t turn)
{
    PlayedTurn *next = &timeline->next;
    turn_player_await(&timeline->player, turn, next);
    if (next->turn <= timeline->told)
        return;
    commentary_add_turn(&timeline->commentary, match_world(timeline->player.match), next->turn,
                        &next->events);
    timeline->told = next->turn;
}

bool timeline_is_halted(const Timeline *timeline)
{
    const TurnPlayer *player = &timeline->player;
    return !player->work && player->match && match_status(player->match) == MATCH_HALTED;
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

/* Takes the replay back, after one slice at most. What was done is not lost. */
static void stop_seeking(Timeline *timeline)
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
        stop_seeking(timeline);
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
        history_add_event(&timeline->annals, world, event);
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
    timeline->annals.news.count = timeline->annals.lesser = 0;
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
    stop_seeking(timeline);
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

/* The turn itself, or else the next on the way there. */
static int32_t next_turn_toward(const Timeline *timeline, int32_t turn)
{
    return clamp(turn, timeline->turns.low, timeline->turns.high + !timeline->whole);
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

bool timeline_is_ready(const Timeline *timeline, Moment moment)
{
    int32_t turn = next_turn_toward(timeline, moment.turn);
    if (timeline->replay)
        return turn == timeline->loaded.turn || (turn <= timeline->told && !timeline->seeking &&
                                                 is_replay_turn_ready(timeline, turn));
    const PlayedTurn *played = played_turn_of(timeline, turn);
    return played &&
           (!is_within(played, moment) || snapshot_cache_has(&timeline->snapshots, moment));
}

static void prepare_live_moment(Timeline *timeline, Moment moment)
{
    int32_t turn = next_turn_toward(timeline, moment.turn);
    const PlayedTurn *played = played_turn_of(timeline, turn);
    if (played)
        snapshot_cache_prepare(&timeline->snapshots, locate_moment(timeline, played, moment));
    else if (timeline->player.work)
        await_player(timeline, turn);
    else
        start_playing(timeline, turn);
}

bool timeline_prepare(Timeline *timeline, Moment moment)
{
    int32_t turn = next_turn_toward(timeline, moment.turn);
    bool reads_on = timeline->replay && !timeline->seeking && turn > timeline->told;
    if (reads_on)
        follow_replay(timeline);
    else if (timeline->replay)
        seek_in_background(timeline, turn);
    else
        prepare_live_moment(timeline, moment);
    return reads_on;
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

Timeline *timeline_of_replay(Replay *replay)
{
    Timeline *timeline = NEW(Timeline, 1);
    timeline->replay = replay;
    restart_replay_commentary(timeline, 0);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    stop_seeking(timeline);
    turn_player_free(&timeline->player);
    snapshot_cache_free(&timeline->snapshots);
    played_turn_discard(&timeline->loaded, &timeline->spent);
    played_turn_discard(&timeline->next, &timeline->spent);
    snapshot_list_free(&timeline->spent);
    snapshot_list_free(&timeline->copies);
    match_free(timeline->game);
    commentary_free(&timeline->commentary);
    ARRAY_FREE(timeline->annals.news);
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

static void load_slice(Timeline *timeline, int32_t turn)
{
    bool ready = timeline_is_ready(timeline, (Moment){turn, 0});
    if (!timeline->replay && ready)
        load_played_turn(timeline);
    else if (!timeline->replay)
        prepare_live_moment(timeline, (Moment){turn, 0});
    else if (ready)
        load_replay_turn(timeline);
    else if (turn > timeline->told)
        follow_replay(timeline);
    else
        prepare_replay_turn(timeline, turn);
}

void timeline_load(Timeline *timeline, int32_t turn)
{
    stop_seeking(timeline);
    for (int32_t nearest; (nearest = next_turn_toward(timeline, turn)) != timeline->loaded.turn;)
        load_slice(timeline, nearest);
}

uint64_t timeline_final_hash(const Timeline *timeline)
{
    return timeline->loaded.hash;
}

int32_t timeline_loaded_turn(const Timeline *timeline)
{
    return timeline->loaded.turn;
}

const EventList *timeline_events(const Timeline *timeline)
{
    return &timeline->loaded.events;
}

const EventList *timeline_events_ahead(const Timeline *timeline)
{
    const PlayedTurn *played = played_turn_of(timeline, timeline->loaded.turn + 1);
    return played ? &played->events : NULL;
}

static TimelineFrame live_frame(Timeline *timeline, int32_t events)
{
    const PlayedTurn *played = &timeline->loaded;
    Moment moment = {played->turn, events};
    const MatchState *state = events >= played->events.count ? played->end : played->start;
    if (is_within(played, moment))
        state = snapshot_cache_show(&timeline->snapshots, locate_moment(timeline, played, moment));
    return (TimelineFrame){&state->world, state, state->annals};
}

static TimelineFrame replay_frame(Timeline *timeline, int32_t events)
{
    stop_seeking(timeline);
    bool ended = events >= timeline->loaded.events.count;
    Moment moment =
        ended ? (Moment){timeline->loaded.turn + 1, 0} : (Moment){timeline->loaded.turn, events};
    TimelineFrame frame = {replay_seek(timeline->replay, moment), NULL, timeline->annals};
    History *annals = &frame.annals;
    annals->standings = *replay_standings(timeline->replay);
    int32_t turns = history_turns(annals, frame.world);
    if (turns >= moment.turn)
        annals->standings.count = annals->standings.count / turns * (moment.turn - 1);
    while (annals->news.count > 0 && annals->news.items[annals->news.count - 1].turn >= moment.turn)
        annals->news.count--;
    return frame;
}

TimelineFrame timeline_frame(Timeline *timeline, int32_t events)
{
    return timeline->replay ? replay_frame(timeline, events) : live_frame(timeline, events);
}

void timeline_catch_up(const Timeline *timeline, Match *match, int32_t events, CivId spared)
{
    match_play_until(match, timeline->loaded.turn - 1);
    EACH (const CivTurnEvents, step, timeline->loaded.steps)
        if (step->first < events && (step->civ != spared || step->end < events))
            match_step(match);
}
