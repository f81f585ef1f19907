#include "spectator/timeline.h"

#include "spectator/snapshots.h"

/* The copies of a live game are thinned out to stay within this. */
enum { MAX_COPIES = 32 };

/* One civilization's part of the loaded turn. */
typedef struct {
    CivId civ;
    int32_t first, end; /* among the events */
} CivTurnEvents;

/* A turn of a live game, as far as it has been played. */
typedef struct {
    int32_t turn;      /* 0 if no turn is held */
    MatchState *start; /* NULL until it is reached, or while the loaded turn's end stands for it */
    MatchState *end;   /* NULL until it has been played */
    bool follows;      /* the loaded turn */
    EventList events;
    ARRAY(CivTurnEvents) steps;
} PlayedTurn;

struct Timeline {
    Range turns;
    bool whole;
    Commentary commentary;
    PlayedTurn loaded; /* of a replay, only its turn and events */

    int32_t told; /* the last turn that the commentary has followed */

    Replay *replay; /* or NULL, and then all after `history` is used */
    History annals; /* the news of a replay, as far as it has been told */

    PlayedTurn next;
    /* The player plays one turn after another, and so keeps the AI's caches, which a copy must
     * rebuild. */
    Match *player;
    BackgroundStep *step;       /* that it is taking, or NULL */
    int32_t played;             /* the turn at whose end the player stands, or NONE */
    ARRAY(MatchState *) copies; /* unrestored: as the first turn began, and every `spacing` after */
    int32_t spacing;
    SnapshotCache snapshots;
};

static void played_turn_free(PlayedTurn *played)
{
    snapshot_free(played->start);
    snapshot_free(played->end);
    ARRAY_FREE(played->events);
    ARRAY_FREE(played->steps);
    *played = (PlayedTurn){0};
}

static void keep_match_copy(Timeline *timeline)
{
    if (timeline->loaded.turn - timeline->turns.low != timeline->copies.count * timeline->spacing)
        return;
    ARRAY_PUSH(timeline->copies, snapshot_of(timeline->loaded.start));
    if (timeline->copies.count <= MAX_COPIES)
        return;
    for (int32_t i = 0; i < timeline->copies.count; i++)
        if (i % 2 == 0)
            timeline->copies.items[i / 2] = timeline->copies.items[i];
        else
            snapshot_free(timeline->copies.items[i]);
    timeline->copies.count = divide_up(timeline->copies.count, 2);
    timeline->spacing *= 2;
}

static void collect_event(void *context, const World *world, const Event *event)
{
    (void)world;
    EventList *events = context;
    ARRAY_PUSH(*events, *event);
}

/* From the latest match that is not past the turn. */
static void begin_played_turn(Timeline *timeline, int32_t turn)
{
    int32_t copy =
        least((turn - timeline->turns.low) / timeline->spacing, timeline->copies.count - 1);
    int32_t after_loaded = timeline->loaded.turn + 1;
    bool goes_on =
        after_loaded <= turn && after_loaded >= timeline->turns.low + copy * timeline->spacing;
    played_turn_free(&timeline->next);
    timeline->next = (PlayedTurn){.turn = turn, .follows = turn == after_loaded};
    if (timeline->played != turn - 1) {
        Match *old = timeline->player;
        timeline->player =
            match_copy_at(old, goes_on ? timeline->loaded.end : timeline->copies.items[copy]);
        timeline->step = background_free_match(old);
    }
    timeline->played = NONE;
}

static void start_recorded_step(Timeline *timeline)
{
    PlayedTurn *next = &timeline->next;
    ARRAY_PUSH(next->steps,
               (CivTurnEvents){match_world(timeline->player)->active, next->events.count, 0});
    timeline->step =
        background_step_start(timeline->player, (EventListener){collect_event, &next->events});
}

static void await_step(Timeline *timeline)
{
    if (!background_step_is_done(timeline->step))
        return;
    background_step_end(timeline->step);
    timeline->step = NULL;
    PlayedTurn *next = &timeline->next;
    if (next->steps.count > 0)
        next->steps.items[next->steps.count - 1].end = next->events.count;
}

static void play_slice(Timeline *timeline)
{
    PlayedTurn *next = &timeline->next;
    Match *player = timeline->player;
    if (match_world(player)->turn < next->turn) {
        timeline->step = background_step_start(player, (EventListener){0});
    } else if (!next->start && !next->follows) {
        next->start = snapshot_of(match_state(player));
    } else if (next->start && !snapshot_is_restored(next->start)) {
        snapshot_restore(next->start, player);
    } else if (match_turns_played(player) < next->turn && match_status(player) == MATCH_RUNNING) {
        start_recorded_step(timeline);
    } else if (timeline->told < next->turn) {
        commentary_add_turn(&timeline->commentary, match_world(player), next->turn, &next->events);
        timeline->told = next->turn;
    } else if (!next->end) {
        next->end = snapshot_of(match_state(player));
    } else {
        snapshot_restore(next->end, player);
        timeline->played = next->turn;
    }
}

bool timeline_is_halted(const Timeline *timeline)
{
    return timeline->player && !timeline->step && match_status(timeline->player) == MATCH_HALTED;
}

static void load_played_turn(Timeline *timeline)
{
    PlayedTurn *loaded = &timeline->loaded;
    if (timeline->next.follows) {
        timeline->next.start = loaded->end;
        loaded->end = NULL;
    }
    played_turn_free(loaded);
    *loaded = timeline->next;
    timeline->next = (PlayedTurn){0};
    if (loaded->turn <= timeline->turns.high)
        return;
    timeline->turns.high = loaded->turn;
    timeline->whole = loaded->end->world.outcome.over || timeline_is_halted(timeline);
    keep_match_copy(timeline);
}

static void extend_known_turns(Timeline *timeline, int32_t turn)
{
    timeline->turns.high = most(timeline->turns.high, turn);
    timeline->whole = replay_is_read(timeline->replay) &&
                      timeline->turns.high == replay_turns(timeline->replay).high;
}

static void load_replay_turn(Timeline *timeline, int32_t turn)
{
    timeline->loaded.turn = turn;
    replay_events(timeline->replay, turn, &timeline->loaded.events);
    extend_known_turns(timeline, turn);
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
    load_replay_turn(timeline, clamp(timeline->loaded.turn, timeline->turns.low, timeline->told));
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
    return played->turn == turn && played->end && snapshot_is_restored(played->end) ? played : NULL;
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
    return (MomentLocation){moment, timeline->player,
                            played->start ? played->start : timeline->loaded.end, step,
                            moment.events - played->steps.items[step].first};
}

bool timeline_is_ready(const Timeline *timeline, Moment moment)
{
    int32_t turn = next_turn_toward(timeline, moment.turn);
    if (timeline->replay)
        return turn == timeline->loaded.turn ||
               (turn <= timeline->told && replay_turn_is_prepared(timeline->replay, turn));
    const PlayedTurn *played = played_turn_of(timeline, turn);
    return played &&
           (!is_within(played, moment) || snapshot_cache_has(&timeline->snapshots, moment));
}

void timeline_prepare(Timeline *timeline, Moment moment)
{
    int32_t turn = next_turn_toward(timeline, moment.turn);
    const PlayedTurn *played = played_turn_of(timeline, turn);
    if (timeline->replay && turn > timeline->told)
        follow_replay(timeline);
    else if (timeline->replay)
        replay_prepare_turn(timeline->replay, turn);
    else if (played)
        snapshot_cache_prepare(&timeline->snapshots, locate_moment(timeline, played, moment));
    else if (timeline->step)
        await_step(timeline);
    else if (timeline->next.turn != turn)
        begin_played_turn(timeline, turn);
    else
        play_slice(timeline);
}

Timeline *timeline_of_match(const Match *match)
{
    Timeline *timeline = NEW(Timeline, 1);
    int32_t turn = match_world(match)->turn;
    timeline->turns = (Range){turn, turn - 1};
    timeline->spacing = 1;
    timeline->player = match_copy(match);
    timeline->next.turn = turn;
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
    background_step_end(timeline->step);
    played_turn_free(&timeline->loaded);
    played_turn_free(&timeline->next);
    EACH (MatchState *, copy, timeline->copies)
        snapshot_free(*copy);
    ARRAY_FREE(timeline->copies);
    match_free(timeline->player);
    snapshot_cache_free(&timeline->snapshots);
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

void timeline_load(Timeline *timeline, int32_t turn)
{
    for (int32_t nearest; (nearest = next_turn_toward(timeline, turn)) != timeline->loaded.turn;) {
        if (!timeline_is_ready(timeline, (Moment){nearest, 0})) {
            timeline_prepare(timeline, (Moment){nearest, 0});
        } else if (timeline->replay) {
            load_replay_turn(timeline, nearest);
        } else {
            load_played_turn(timeline);
        }
    }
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
