#include "ui/watch/tape.h"

/* The copies of a live game are thinned out to stay within these. */
enum { MAX_COPIES = 32, MAX_COPIED_HEXES = 600000 };

/* One civilization's part of the loaded turn. */
typedef struct {
    CivId civ;
    int32_t first, end; /* among the events */
} Step;

struct Tape {
    Range turns;
    bool whole;
    Commentary commentary;
    int32_t turn;
    EventList events;

    Replay *replay; /* or NULL, and then the rest is used */

    ARRAY(Match *) copies; /* as the first turn began, and every `spacing` turns after */
    int32_t spacing;
    Match *start, *end; /* of the loaded turn */
    ARRAY(Step) steps;
    Match *cursor; /* before step `cursor_step`; or NULL */
    int32_t cursor_step;
    Match *frame; /* after `frame_events`; or NULL */
    int32_t frame_events;
};

static void drop(Match **match)
{
    match_free(*match);
    *match = NULL;
}

static void keep_copy(Tape *tape)
{
    if (tape->turn - tape->turns.low != tape->copies.count * tape->spacing)
        return;
    ARRAY_PUSH(tape->copies, match_copy(tape->start));
    int32_t hexes = match_world(tape->start)->tiles.count;
    if (tape->copies.count <= least(MAX_COPIES, MAX_COPIED_HEXES / hexes))
        return;
    for (int32_t i = 0; i < tape->copies.count; i++)
        if (i % 2)
            match_free(tape->copies.items[i]);
        else
            tape->copies.items[i / 2] = tape->copies.items[i];
    tape->copies.count = divide_up(tape->copies.count, 2);
    tape->spacing *= 2;
}

static void gather(void *context, const World *world, const Event *event)
{
    (void)world;
    EventList *events = context;
    ARRAY_PUSH(*events, *event);
}

/* Loads the turn that `start`, which it takes over, is about to play. */
static void play_turn(Tape *tape, Match *start)
{
    drop(&tape->start);
    drop(&tape->end);
    drop(&tape->cursor);
    drop(&tape->frame);
    tape->start = start;
    tape->end = match_copy(start);
    const World *world = match_world(tape->end);
    tape->turn = world->turn;
    tape->events.count = tape->steps.count = 0;
    match_listen(tape->end, (Listener){gather, &tape->events});
    while (world->turn == tape->turn && match_status(tape->end) == MATCH_RUNNING) {
        Step step = {world->active, tape->events.count, 0};
        match_step(tape->end);
        step.end = tape->events.count;
        ARRAY_PUSH(tape->steps, step);
    }
    match_listen(tape->end, (Listener){0});
    if (tape->turn <= tape->turns.high)
        return;
    tape->turns.high = tape->turn;
    tape->whole = match_status(tape->end) != MATCH_RUNNING;
    keep_copy(tape);
    commentary_follow(&tape->commentary, world, tape->turn, &tape->events);
}

static void play_next_turn(Tape *tape)
{
    Match *start = tape->end;
    tape->end = NULL;
    play_turn(tape, start);
}

Tape *tape_of_match(const Match *match)
{
    Tape *tape = NEW(Tape, 1);
    int32_t turn = match_world(match)->turn;
    tape->turns = (Range){turn, turn - 1};
    tape->spacing = 1;
    play_turn(tape, match_copy(match));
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
        if (tape->events.count > 0)
            commentary_follow(&tape->commentary, tape_frame(tape, tape->events.count).world, turn,
                              &tape->events);
    }
    tape_load(tape, tape->turns.low);
    return tape;
}

void tape_free(Tape *tape)
{
    EACH (Match *, copy, tape->copies)
        match_free(*copy);
    ARRAY_FREE(tape->copies);
    match_free(tape->start);
    match_free(tape->end);
    match_free(tape->cursor);
    match_free(tape->frame);
    ARRAY_FREE(tape->steps);
    ARRAY_FREE(tape->events);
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
    turn = clamp(turn, tape->turns.low, tape->whole ? tape->turns.high : NUMBER_LIMIT);
    if (turn == tape->turn)
        return;
    if (tape->replay) {
        tape->turn = turn;
        replay_events(tape->replay, turn, &tape->events);
        return;
    }
    int32_t known = least(turn, tape->turns.high);
    int32_t copy = least((known - tape->turns.low) / tape->spacing, tape->copies.count - 1);
    if (known < tape->turn || known > tape->turn + 1) {
        bool from_copy = known < tape->turn || tape->turns.low + copy * tape->spacing > tape->turn;
        Match *start = match_copy(from_copy ? tape->copies.items[copy] : tape->end);
        match_play_until(start, known - 1);
        play_turn(tape, start);
    }
    while (tape->turn < turn && match_status(tape->end) == MATCH_RUNNING)
        play_next_turn(tape);
}

int32_t tape_turn(const Tape *tape)
{
    return tape->turn;
}

const EventList *tape_events(const Tape *tape)
{
    return &tape->events;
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
    while (tape->steps.items[step].end < events)
        step++;
    if (!tape->cursor || tape->cursor_step > step) {
        match_free(tape->cursor);
        tape->cursor = match_copy(tape->start);
        tape->cursor_step = 0;
    }
    for (; tape->cursor_step < step; tape->cursor_step++)
        match_step(tape->cursor);
    Match *again = match_copy(tape->cursor);
    Shutter shutter = {again, events - tape->steps.items[step].first, NULL};
    match_listen(again, (Listener){snap, &shutter});
    match_step(again);
    match_free(again);
    return shutter.copy;
}

static Frame live_frame(Tape *tape, int32_t events)
{
    const Match *match = events >= tape->events.count ? tape->end : tape->start;
    if (events > 0 && events < tape->events.count) {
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
    bool ended = events >= tape->events.count;
    Moment moment = ended ? (Moment){tape->turn + 1, 0} : (Moment){tape->turn, events};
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
    match_play_until(match, tape->turn - 1);
    EACH (const Step, step, tape->steps)
        if (step->first < events && (step->civ != spared || step->end < events))
            match_step(match);
}
