#include "spectator/timeline.h"

#include "spectator/snapshots.h"

/* The copies of a live game are thinned out to stay within this. */
enum { MAX_COPIES = 32 };

/* One civilization's part of the loaded turn. */
typedef struct {
    CivId civ;
    int32_t first, end; /* among the events */
} Step;

/* A turn of a live game, as far as it has been played. */
typedef struct {
    int32_t turn;      /* 0 if there is no take */
    MatchState *start; /* NULL until it is reached, or while the loaded turn's end stands for it */
    MatchState *end;   /* NULL until it has been played */
    bool follows;      /* the loaded turn */
    EventList events;
    ARRAY(Step) steps;
} Take;

struct Tape {
    Range turns;
    bool whole;
    Commentary commentary;
    Take loaded; /* of a replay, only its turn and events */

    int32_t told; /* the last turn that the commentary has followed */

    Replay *replay; /* or NULL, and then all after `annals` is used */
    Annals annals;  /* the news of a replay, as far as it has been told */

    Take next;
    /* It plays one take after another, and so keeps the AI's caches, which a copy must rebuild. */
    Match *player;
    bool cold;                  /* it has yet to build them */
    int32_t played;             /* the turn at whose end the player stands, or NONE */
    ARRAY(MatchState *) copies; /* unrestored: as the first turn began, and every `spacing` after */
    int32_t spacing;
    Stills stills;
};

static void drop_take(Take *take)
{
    still_free(take->start);
    still_free(take->end);
    ARRAY_FREE(take->events);
    ARRAY_FREE(take->steps);
    *take = (Take){0};
}

static void keep_copy(Tape *tape)
{
    if (tape->loaded.turn - tape->turns.low != tape->copies.count * tape->spacing)
        return;
    ARRAY_PUSH(tape->copies, still_of(tape->loaded.start));
    if (tape->copies.count <= MAX_COPIES)
        return;
    for (int32_t i = 0; i < tape->copies.count; i++)
        if (i % 2 == 0)
            tape->copies.items[i / 2] = tape->copies.items[i];
        else
            still_free(tape->copies.items[i]);
    tape->copies.count = divide_up(tape->copies.count, 2);
    tape->spacing *= 2;
}

static void gather(void *context, const World *world, const Event *event)
{
    (void)world;
    EventList *events = context;
    ARRAY_PUSH(*events, *event);
}

/* From the latest match that is not past the turn. */
static void begin_take(Tape *tape, int32_t turn)
{
    int32_t copy = least((turn - tape->turns.low) / tape->spacing, tape->copies.count - 1);
    int32_t after_loaded = tape->loaded.turn + 1;
    bool goes_on = after_loaded <= turn && after_loaded >= tape->turns.low + copy * tape->spacing;
    drop_take(&tape->next);
    tape->next = (Take){.turn = turn, .follows = turn == after_loaded};
    if (tape->played != turn - 1) {
        Match *old = tape->player;
        tape->player = match_copy_at(old, goes_on ? tape->loaded.end : tape->copies.items[copy]);
        match_free(old);
        tape->cold = true;
    }
    tape->played = NONE;
}

static void play_step(Take *take, Match *player)
{
    Step step = {match_world(player)->active, take->events.count, 0};
    match_listen(player, (Listener){gather, &take->events});
    match_step(player);
    match_listen(player, (Listener){0});
    step.end = take->events.count;
    ARRAY_PUSH(take->steps, step);
}

static void play_slice(Tape *tape)
{
    Take *next = &tape->next;
    Match *player = tape->player;
    if (tape->cold) {
        match_warm(player);
        tape->cold = false;
    } else if (match_world(player)->turn < next->turn) {
        match_step(player);
    } else if (!next->start && !next->follows) {
        next->start = still_of(match_state(player));
    } else if (next->start && !still_is_restored(next->start)) {
        still_restore(next->start, player);
    } else if (match_turns_played(player) < next->turn && match_status(player) == MATCH_RUNNING) {
        play_step(next, player);
    } else if (tape->told < next->turn) {
        commentary_follow(&tape->commentary, match_world(player), next->turn, &next->events);
        tape->told = next->turn;
    } else if (!next->end) {
        next->end = still_of(match_state(player));
    } else {
        still_restore(next->end, player);
        tape->played = next->turn;
    }
}

static void load_take(Tape *tape)
{
    Take *loaded = &tape->loaded;
    if (tape->next.follows) {
        tape->next.start = loaded->end;
        loaded->end = NULL;
    }
    drop_take(loaded);
    *loaded = tape->next;
    tape->next = (Take){0};
    if (loaded->turn <= tape->turns.high)
        return;
    tape->turns.high = loaded->turn;
    tape->whole = loaded->end->world.outcome.over;
    keep_copy(tape);
}

static void know_recorded(Tape *tape, int32_t turn)
{
    tape->turns.high = most(tape->turns.high, turn);
    tape->whole =
        replay_is_read(tape->replay) && tape->turns.high == replay_turns(tape->replay).high;
}

static void load_recorded(Tape *tape, int32_t turn)
{
    tape->loaded.turn = turn;
    replay_events(tape->replay, turn, &tape->loaded.events);
    know_recorded(tape, turn);
}

/* Does a slice of telling the next turn of a replay, or of reading as far as that. */
static void tell_slice(Tape *tape)
{
    int32_t turn = tape->told + 1;
    if (turn > replay_turns(tape->replay).high) {
        replay_read_on(tape->replay);
        return;
    }
    const World *world = replay_look_ahead(tape->replay, turn);
    if (!world)
        return;
    EventList events = {0};
    replay_events(tape->replay, turn, &events);
    if (events.count > 0)
        commentary_follow(&tape->commentary, world, turn, &events);
    EACH (const Event, event, events)
        annals_note(&tape->annals, world, event);
    ARRAY_FREE(events);
    tape->told = turn;
}

/* Tells a replay afresh up to a turn, or its first if that is later, and loads the nearest to the
 * turn that was loaded. */
static void retell(Tape *tape, int32_t last)
{
    Range turns = replay_turns(tape->replay);
    for (; turns.high < turns.low; turns = replay_turns(tape->replay))
        replay_read_on(tape->replay);
    commentary_free(&tape->commentary);
    tape->commentary = (Commentary){0};
    tape->annals.news.count = tape->annals.lesser = 0;
    tape->turns = (Range){turns.low, turns.low};
    for (tape->told = turns.low - 1; tape->told < most(last, turns.low);)
        tell_slice(tape);
    know_recorded(tape, tape->told);
    load_recorded(tape, clamp(tape->loaded.turn, tape->turns.low, tape->told));
}

/* Reading on may take back turns that have been told. */
static void allow_for_reading(Tape *tape)
{
    int32_t last = replay_turns(tape->replay).high;
    if (last < tape->told)
        retell(tape, last);
}

static void follow_replay(Tape *tape)
{
    tell_slice(tape);
    allow_for_reading(tape);
}

bool tape_is_unread(const Tape *tape)
{
    return tape->replay && !tape->whole;
}

/* Telling waits for the last line, so that little is told that is then taken back. */
void tape_read_on(Tape *tape)
{
    if (!replay_is_read(tape->replay))
        replay_read_on(tape->replay);
    else if (tape->told < replay_turns(tape->replay).high)
        tell_slice(tape);
    allow_for_reading(tape);
    know_recorded(tape, tape->told);
}

const char *tape_damage(const Tape *tape)
{
    return tape->replay ? replay_damage(tape->replay) : NULL;
}

/* The turn itself, or else the next on the way there. */
static int32_t within_reach(const Tape *tape, int32_t turn)
{
    return clamp(turn, tape->turns.low, tape->turns.high + !tape->whole);
}

/* NULL unless that turn of a live game is loaded, or played and next to be. */
static const Take *take_of(const Tape *tape, int32_t turn)
{
    const Take *take = turn == tape->loaded.turn ? &tape->loaded : &tape->next;
    return take->turn == turn && take->end && still_is_restored(take->end) ? take : NULL;
}

static bool is_within(const Take *take, Moment moment)
{
    return moment.turn == take->turn && moment.events > 0 && moment.events < take->events.count;
}

static Bearing bearing_of(const Tape *tape, const Take *take, Moment moment)
{
    int32_t step = 0;
    while (take->steps.items[step].end < moment.events)
        step++;
    return (Bearing){moment, tape->player, take->start ? take->start : tape->loaded.end, step,
                     moment.events - take->steps.items[step].first};
}

bool tape_is_ready(const Tape *tape, Moment moment)
{
    int32_t turn = within_reach(tape, moment.turn);
    if (tape->replay)
        return turn == tape->loaded.turn ||
               (turn <= tape->told && replay_is_near(tape->replay, turn));
    const Take *take = take_of(tape, turn);
    return take && (!is_within(take, moment) || stills_hold(&tape->stills, moment));
}

void tape_prepare(Tape *tape, Moment moment)
{
    int32_t turn = within_reach(tape, moment.turn);
    const Take *take = take_of(tape, turn);
    if (tape->replay && turn > tape->told)
        follow_replay(tape);
    else if (tape->replay)
        replay_approach(tape->replay, turn);
    else if (take)
        stills_prepare(&tape->stills, bearing_of(tape, take, moment));
    else if (tape->next.turn != turn)
        begin_take(tape, turn);
    else
        play_slice(tape);
}

Tape *tape_of_match(const Match *match)
{
    Tape *tape = NEW(Tape, 1);
    int32_t turn = match_world(match)->turn;
    tape->turns = (Range){turn, turn - 1};
    tape->spacing = 1;
    tape->player = match_copy(match);
    tape->next.turn = turn;
    tape_load(tape, turn);
    return tape;
}

Tape *tape_of_replay(Replay *replay)
{
    Tape *tape = NEW(Tape, 1);
    tape->replay = replay;
    retell(tape, 0);
    return tape;
}

void tape_free(Tape *tape)
{
    drop_take(&tape->loaded);
    drop_take(&tape->next);
    EACH (MatchState *, copy, tape->copies)
        still_free(*copy);
    ARRAY_FREE(tape->copies);
    match_free(tape->player);
    stills_free(&tape->stills);
    commentary_free(&tape->commentary);
    ARRAY_FREE(tape->annals.news);
    free(tape);
}

Range tape_turns(const Tape *tape)
{
    return tape->turns;
}

bool tape_is_whole(const Tape *tape)
{
    return tape->whole;
}

const Commentary *tape_commentary(const Tape *tape)
{
    return &tape->commentary;
}

void tape_load(Tape *tape, int32_t turn)
{
    for (int32_t nearest; (nearest = within_reach(tape, turn)) != tape->loaded.turn;) {
        if (!tape_is_ready(tape, (Moment){nearest, 0})) {
            tape_prepare(tape, (Moment){nearest, 0});
        } else if (tape->replay) {
            load_recorded(tape, nearest);
        } else {
            load_take(tape);
        }
    }
}

int32_t tape_turn(const Tape *tape)
{
    return tape->loaded.turn;
}

const EventList *tape_events(const Tape *tape)
{
    return &tape->loaded.events;
}

const EventList *tape_events_ahead(const Tape *tape)
{
    const Take *take = take_of(tape, tape->loaded.turn + 1);
    return take ? &take->events : NULL;
}

static Frame live_frame(Tape *tape, int32_t events)
{
    const Take *take = &tape->loaded;
    Moment moment = {take->turn, events};
    const MatchState *state = events >= take->events.count ? take->end : take->start;
    if (is_within(take, moment))
        state = stills_show(&tape->stills, bearing_of(tape, take, moment));
    return (Frame){&state->world, state, state->annals};
}

static Frame replay_frame(Tape *tape, int32_t events)
{
    bool ended = events >= tape->loaded.events.count;
    Moment moment =
        ended ? (Moment){tape->loaded.turn + 1, 0} : (Moment){tape->loaded.turn, events};
    Frame frame = {replay_seek(tape->replay, moment), NULL, tape->annals};
    Annals *annals = &frame.annals;
    annals->standings = *replay_standings(tape->replay);
    int32_t turns = annals_turns(annals, frame.world);
    if (turns >= moment.turn)
        annals->standings.count = annals->standings.count / turns * (moment.turn - 1);
    while (annals->news.count > 0 && annals->news.items[annals->news.count - 1].turn >= moment.turn)
        annals->news.count--;
    return frame;
}

Frame tape_frame(Tape *tape, int32_t events)
{
    return tape->replay ? replay_frame(tape, events) : live_frame(tape, events);
}

void tape_catch_up(const Tape *tape, Match *match, int32_t events, CivId spared)
{
    match_play_until(match, tape->loaded.turn - 1);
    EACH (const Step, step, tape->loaded.steps)
        if (step->first < events && (step->civ != spared || step->end < events))
            match_step(match);
}
