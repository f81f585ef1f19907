#include "spectator/background_turn.h"

static void collect_event(void *context, const World *world, const Event *event)
{
    (void)world;
    EventList *events = context;
    ARRAY_PUSH(*events, *event);
}

static bool has_more_to_play(const Match *match, int32_t last)
{
    return match_turns_played(match) < last && match_status(match) == MATCH_RUNNING;
}

static void record_step(Match *match, PlayedTurn *played)
{
    CivTurnEvents step = {match_world(match)->active, played->events.count, 0};
    match_listen(match, (EventListener){collect_event, &played->events});
    match_step(match);
    match_listen(match, (EventListener){0});
    step.end = played->events.count;
    ARRAY_PUSH(played->steps, step);
}

static void play_turn(void *context, const BackgroundWork *work)
{
    BackgroundTurn *background = context;
    TurnRequest *request = &background->request;
    PlayedTurn *played = &background->played;
    snapshot_list_free(&request->spent);
    if (background->stands_before != request->turn) {
        match_free(background->match);
        background->match = match_copy_at(request->game, request->from);
    }
    background->stands_before = 0;
    Match *match = background->match;
    while (has_more_to_play(match, request->turn - 1)) {
        if (background_is_cancelled(work))
            return;
        match_step(match);
    }
    played->start = request->wants_start ? snapshot_to_show(match) : NULL;
    played->kept = request->wants_kept ? snapshot_of(match_state(match)) : NULL;
    while (has_more_to_play(match, request->turn)) {
        if (background_is_cancelled(work))
            return;
        record_step(match, played);
    }
    played->end = snapshot_to_show(match);
    if (match_status(match) != MATCH_RUNNING)
        played->hash = schema_hash(&MATCH_SCHEMA, played->end);
    played->turn = request->turn;
    background->stands_before = request->turn + 1;
}

void background_turn_start(BackgroundTurn *background, TurnRequest request)
{
    background->request = request;
    background->work = background_start(play_turn, background);
}

void background_turn_await(BackgroundTurn *background, int32_t wanted, PlayedTurn *played)
{
    if (wanted != background->request.turn)
        background_cancel(background->work);
    if (!background_is_done(background->work, BRIEF_WAIT_MS))
        return;
    background_end(background->work);
    background->work = NULL;
    *played = background->played;
    background->played = (PlayedTurn){0};
}

void background_turn_free(BackgroundTurn *background)
{
    background_end(background->work);
    SnapshotList spent = {0};
    played_turn_discard(&background->played, &spent);
    snapshot_list_free(&spent);
    match_free(background->match);
}

void played_turn_discard(PlayedTurn *played, SnapshotList *spent)
{
    snapshot_list_add(spent, played->start);
    snapshot_list_add(spent, played->end);
    snapshot_list_add(spent, played->kept);
    ARRAY_FREE(played->events);
    ARRAY_FREE(played->steps);
    *played = (PlayedTurn){0};
}
