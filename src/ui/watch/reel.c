#include "ui/watch/reel.h"

/* The copies of a live game are thinned out to stay within these. */
enum { MAX_COPIES = 32, MAX_COPIED_HEXES = 600000 };

/* One civilization's part of the loaded turn. */
typedef struct {
    CivId civ;
    int32_t first, end; /* among the events */
} Step;

struct Reel {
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

static void keep_copy(Reel *reel)
{
    if (reel->turn - reel->turns.low != reel->copies.count * reel->spacing)
        return;
    ARRAY_PUSH(reel->copies, match_copy(reel->start));
    int32_t hexes = match_world(reel->start)->tiles.count;
    if (reel->copies.count <= least(MAX_COPIES, MAX_COPIED_HEXES / hexes))
        return;
    for (int32_t i = 0; i < reel->copies.count; i++)
        if (i % 2)
            match_free(reel->copies.items[i]);
        else
            reel->copies.items[i / 2] = reel->copies.items[i];
    reel->copies.count = divide_up(reel->copies.count, 2);
    reel->spacing *= 2;
}

static void gather(void *context, const World *world, const Event *event)
{
    (void)world;
    EventList *events = context;
    ARRAY_PUSH(*events, *event);
}

/* Loads the turn that `start`, which it takes over, is about to play. */
static void play_turn(Reel *reel, Match *start)
{
    drop(&reel->start);
    drop(&reel->end);
    drop(&reel->cursor);
    drop(&reel->frame);
    reel->start = start;
    reel->end = match_copy(start);
    const World *world = match_world(reel->end);
    reel->turn = world->turn;
    reel->events.count = reel->steps.count = 0;
    match_listen(reel->end, (Listener){gather, &reel->events});
    while (world->turn == reel->turn && match_status(reel->end) == MATCH_RUNNING) {
        Step step = {world->active, reel->events.count, 0};
        match_step(reel->end);
        step.end = reel->events.count;
        ARRAY_PUSH(reel->steps, step);
    }
    match_listen(reel->end, (Listener){0});
    if (reel->turn <= reel->turns.high)
        return;
    reel->turns.high = reel->turn;
    reel->whole = match_status(reel->end) != MATCH_RUNNING;
    keep_copy(reel);
    commentary_follow(&reel->commentary, world, reel->turn, &reel->events);
}

static void play_next_turn(Reel *reel)
{
    Match *start = reel->end;
    reel->end = NULL;
    play_turn(reel, start);
}

Reel *reel_of_match(const Match *match)
{
    Reel *reel = NEW(Reel, 1);
    int32_t turn = match_world(match)->turn;
    reel->turns = (Range){turn, turn - 1};
    reel->spacing = 1;
    play_turn(reel, match_copy(match));
    return reel;
}

Reel *reel_of_replay(Replay *replay)
{
    Reel *reel = NEW(Reel, 1);
    reel->replay = replay;
    reel->turns = replay_turns(replay);
    reel->whole = true;
    for (int32_t turn = reel->turns.low; turn <= reel->turns.high; turn++) {
        reel_load(reel, turn);
        if (reel->events.count > 0)
            commentary_follow(&reel->commentary, reel_frame(reel, reel->events.count).world, turn,
                              &reel->events);
    }
    reel_load(reel, reel->turns.low);
    return reel;
}

void reel_free(Reel *reel)
{
    EACH (Match *, copy, reel->copies)
        match_free(*copy);
    ARRAY_FREE(reel->copies);
    match_free(reel->start);
    match_free(reel->end);
    match_free(reel->cursor);
    match_free(reel->frame);
    ARRAY_FREE(reel->steps);
    ARRAY_FREE(reel->events);
    commentary_free(&reel->commentary);
    free(reel);
}

Range reel_turns(const Reel *reel)
{
    return reel->turns;
}

bool reel_is_whole(const Reel *reel)
{
    return reel->whole;
}

const Commentary *reel_commentary(const Reel *reel)
{
    return &reel->commentary;
}

void reel_load(Reel *reel, int32_t turn)
{
    turn = clamp(turn, reel->turns.low, reel->whole ? reel->turns.high : NUMBER_LIMIT);
    if (turn == reel->turn)
        return;
    if (reel->replay) {
        reel->turn = turn;
        replay_events(reel->replay, turn, &reel->events);
        return;
    }
    int32_t known = least(turn, reel->turns.high);
    int32_t copy = least((known - reel->turns.low) / reel->spacing, reel->copies.count - 1);
    if (known < reel->turn || known > reel->turn + 1) {
        bool from_copy = known < reel->turn || reel->turns.low + copy * reel->spacing > reel->turn;
        Match *start = match_copy(from_copy ? reel->copies.items[copy] : reel->end);
        match_play_until(start, known - 1);
        play_turn(reel, start);
    }
    while (reel->turn < turn && match_status(reel->end) == MATCH_RUNNING)
        play_next_turn(reel);
}

int32_t reel_turn(const Reel *reel)
{
    return reel->turn;
}

const EventList *reel_events(const Reel *reel)
{
    return &reel->events;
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
static Match *match_after(Reel *reel, int32_t events)
{
    int32_t step = 0;
    while (reel->steps.items[step].end < events)
        step++;
    if (!reel->cursor || reel->cursor_step > step) {
        match_free(reel->cursor);
        reel->cursor = match_copy(reel->start);
        reel->cursor_step = 0;
    }
    for (; reel->cursor_step < step; reel->cursor_step++)
        match_step(reel->cursor);
    Match *again = match_copy(reel->cursor);
    Shutter shutter = {again, events - reel->steps.items[step].first, NULL};
    match_listen(again, (Listener){snap, &shutter});
    match_step(again);
    match_free(again);
    return shutter.copy;
}

static Frame live_frame(Reel *reel, int32_t events)
{
    const Match *match = events >= reel->events.count ? reel->end : reel->start;
    if (events > 0 && events < reel->events.count) {
        if (!reel->frame || reel->frame_events != events) {
            match_free(reel->frame);
            reel->frame = match_after(reel, events);
            reel->frame_events = events;
        }
        match = reel->frame;
    }
    return (Frame){match_world(match), match_state(match), match_state(match)->annals};
}

static Frame replay_frame(Reel *reel, int32_t events)
{
    bool ended = events >= reel->events.count;
    Moment moment = ended ? (Moment){reel->turn + 1, 0} : (Moment){reel->turn, events};
    Frame frame = {replay_seek(reel->replay, moment), NULL, *replay_annals(reel->replay)};
    Annals *annals = &frame.annals;
    int32_t turns = annals_turns(annals, frame.world);
    if (turns >= moment.turn)
        annals->standings.count = annals->standings.count / turns * (moment.turn - 1);
    while (annals->news.count > 0 && annals->news.items[annals->news.count - 1].turn >= moment.turn)
        annals->news.count--;
    return frame;
}

Frame reel_frame(Reel *reel, int32_t events)
{
    return reel->replay ? replay_frame(reel, events) : live_frame(reel, events);
}

void reel_catch_up(const Reel *reel, Match *match, int32_t events, CivId spared)
{
    match_play_until(match, reel->turn - 1);
    EACH (const Step, step, reel->steps)
        if (step->first < events && (step->civ != spared || step->end < events))
            match_step(match);
}
