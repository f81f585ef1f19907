#include "ui/watch/tape.h"

/* The copies of a live game are thinned out to stay within these. */
enum { MAX_COPIES = 32, MAX_COPIED_HEXES = 600000 };

/* One civilization's part of the loaded turn. */
typedef struct {
    CivId civ;
    int32_t first, end; /* among the events */
} Step;

/* A turn of a live game, as far as it has been played. */
typedef struct {
    int32_t turn;
    Match *start; /* NULL until it has been reached, or while the loaded turn's end stands for it */
    Match *end;   /* NULL if there is no take */
    bool follows; /* the loaded turn */
    EventList events;
    ARRAY(Step) steps;
} Take;

struct Tape {
    Range turns;
    bool whole;
    Commentary commentary;
    Take loaded; /* of a replay, only its turn and events */

    Replay *replay; /* or NULL, and then the rest is used */

    Take next;
    ARRAY(Match *) copies; /* as the first turn began, and every `spacing` turns after */
    int32_t spacing;
    Match *cursor; /* before step `cursor_step`; or NULL */
    int32_t cursor_step;
    Match *frame; /* after `frame_events`; or NULL */
    int32_t frame_events;
};

/* A take's start may be one of the copies too, and then it stays. */
static void drop(const Tape *tape, Match **match)
{
    EACH (Match *, copy, tape->copies)
        if (*copy == *match)
            *match = NULL;
    match_free(*match);
    *match = NULL;
}

static void drop_take(const Tape *tape, Take *take)
{
    drop(tape, &take->start);
    drop(tape, &take->end);
    ARRAY_FREE(take->events);
    ARRAY_FREE(take->steps);
    *take = (Take){0};
}

static void keep_copy(Tape *tape)
{
    int32_t hexes = match_world(tape->loaded.start)->tiles.count;
    if (tape->loaded.turn - tape->turns.low != tape->copies.count * tape->spacing)
        return;
    ARRAY_PUSH(tape->copies, tape->loaded.start);
    if (tape->copies.count <= least(MAX_COPIES, MAX_COPIED_HEXES / hexes))
        return;
    for (int32_t i = 0; i < tape->copies.count; i++)
        if (i % 2 == 0)
            tape->copies.items[i / 2] = tape->copies.items[i];
        else if (tape->copies.items[i] != tape->loaded.start)
            match_free(tape->copies.items[i]);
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
    drop_take(tape, &tape->next);
    int32_t copy = least((turn - tape->turns.low) / tape->spacing, tape->copies.count - 1);
    int32_t after_loaded = tape->loaded.turn + 1;
    bool goes_on = after_loaded <= turn && after_loaded >= tape->turns.low + copy * tape->spacing;
    tape->next = (Take){.turn = turn,
                        .end = match_copy(goes_on ? tape->loaded.end : tape->copies.items[copy]),
                        .follows = turn == after_loaded};
}

static bool is_played(const Take *take)
{
    return match_turns_played(take->end) >= take->turn || match_status(take->end) != MATCH_RUNNING;
}

static void play_step(Take *take)
{
    Step step = {match_world(take->end)->active, take->events.count, 0};
    match_listen(take->end, (Listener){gather, &take->events});
    match_step(take->end);
    match_listen(take->end, (Listener){0});
    step.end = take->events.count;
    ARRAY_PUSH(take->steps, step);
}

static void load_take(Tape *tape)
{
    Take *loaded = &tape->loaded;
    if (tape->next.follows) {
        tape->next.start = loaded->end;
        loaded->end = NULL;
    }
    drop_take(tape, loaded);
    drop(tape, &tape->cursor);
    drop(tape, &tape->frame);
    *loaded = tape->next;
    tape->next = (Take){0};
    if (loaded->turn <= tape->turns.high)
        return;
    tape->turns.high = loaded->turn;
    tape->whole = match_status(loaded->end) != MATCH_RUNNING;
    keep_copy(tape);
    commentary_follow(&tape->commentary, match_world(loaded->end), loaded->turn, &loaded->events);
}

/* The turn itself, or else the next on the way there. */
static int32_t within_reach(const Tape *tape, int32_t turn)
{
    return clamp(turn, tape->turns.low, tape->turns.high + !tape->whole);
}

bool tape_is_ready(const Tape *tape, int32_t turn)
{
    turn = within_reach(tape, turn);
    const Take *next = &tape->next;
    if (tape->replay && turn != tape->loaded.turn)
        return turn == tape->loaded.turn + 1 || replay_is_near(tape->replay, turn);
    return turn == tape->loaded.turn || (next->end && next->turn == turn && is_played(next));
}

void tape_prepare(Tape *tape, int32_t turn)
{
    Take *next = &tape->next;
    turn = within_reach(tape, turn);
    if (tape->replay)
        replay_approach(tape->replay, turn);
    else if (!next->end || next->turn != turn)
        begin_take(tape, turn);
    else if (match_world(next->end)->turn < turn)
        match_step(next->end);
    else if (!next->start && !next->follows)
        next->start = match_copy(next->end);
    else
        play_step(next);
}

Tape *tape_of_match(const Match *match)
{
    Tape *tape = NEW(Tape, 1);
    int32_t turn = match_world(match)->turn;
    tape->turns = (Range){turn, turn - 1};
    tape->spacing = 1;
    tape->next = (Take){turn, match_copy(match), match_copy(match), .follows = false};
    while (!is_played(&tape->next))
        play_step(&tape->next);
    load_take(tape);
    return tape;
}

Tape *tape_of_replay(Replay *replay)
{
    Tape *tape = NEW(Tape, 1);
    tape->replay = replay;
    tape->turns = replay_turns(replay);
    tape->whole = true;
    for (int32_t turn = tape->turns.low; turn <= tape->turns.high; turn++) {
        tape_load(tape, turn);
        if (tape->loaded.events.count > 0)
            commentary_follow(&tape->commentary, tape_frame(tape, tape->loaded.events.count).world,
                              turn, &tape->loaded.events);
    }
    tape_load(tape, tape->turns.low);
    return tape;
}

void tape_free(Tape *tape)
{
    drop_take(tape, &tape->loaded);
    drop_take(tape, &tape->next);
    EACH (Match *, copy, tape->copies)
        match_free(*copy);
    ARRAY_FREE(tape->copies);
    match_free(tape->cursor);
    match_free(tape->frame);
    commentary_free(&tape->commentary);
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
        if (tape->replay) {
            tape->loaded.turn = nearest;
            replay_events(tape->replay, nearest, &tape->loaded.events);
        } else if (tape_is_ready(tape, nearest)) {
            load_take(tape);
        } else {
            tape_prepare(tape, nearest);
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

typedef struct {
    const Match *match;
    int32_t events_left;
    Match *copy;
} Shutter;

static void snap(void *context, const World *world, const Event *event)
{
    (void)world;
    (void)event;
    Shutter *shutter = context;
    if (--shutter->events_left == 0)
        shutter->copy = match_copy(shutter->match);
}

/* The AI cannot stop in the middle of its turn, so that turn is played again and copied as it goes
 * by. This costs no memory, and goes backward as easily as forward. */
static Match *match_after(Tape *tape, int32_t events)
{
    int32_t step = 0;
    while (tape->loaded.steps.items[step].end < events)
        step++;
    if (!tape->cursor || tape->cursor_step > step) {
        match_free(tape->cursor);
        tape->cursor = match_copy(tape->loaded.start);
        tape->cursor_step = 0;
    }
    for (; tape->cursor_step < step; tape->cursor_step++)
        match_step(tape->cursor);
    Match *again = match_copy(tape->cursor);
    Shutter shutter = {again, events - tape->loaded.steps.items[step].first, NULL};
    match_listen(again, (Listener){snap, &shutter});
    match_step(again);
    match_free(again);
    return shutter.copy;
}

static Frame live_frame(Tape *tape, int32_t events)
{
    const Match *match =
        events >= tape->loaded.events.count ? tape->loaded.end : tape->loaded.start;
    if (events > 0 && events < tape->loaded.events.count) {
        if (!tape->frame || tape->frame_events != events) {
            match_free(tape->frame);
            tape->frame = match_after(tape, events);
            tape->frame_events = events;
        }
        match = tape->frame;
    }
    return (Frame){match_world(match), match_state(match), match_state(match)->annals};
}

static Frame replay_frame(Tape *tape, int32_t events)
{
    bool ended = events >= tape->loaded.events.count;
    Moment moment =
        ended ? (Moment){tape->loaded.turn + 1, 0} : (Moment){tape->loaded.turn, events};
    Frame frame = {replay_seek(tape->replay, moment), NULL, *replay_annals(tape->replay)};
    Annals *annals = &frame.annals;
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
