#include "store/run/daily_run.h"
#include "text/event_text.h"
#include "ui/ending/end_screen.h"
#include "ui/play/briefing.h"
#include "ui/play/draw_screen.h"
#include "ui/play/enemy_move_playback.h"
#include "ui/play/hot_seat.h"
#include "ui/play/play.h"
#include "ui/play/saving.h"
#include "ui/play/turn_loop.h"
#include "ui/watch/watch.h"

Resumed play_begin(Match *match, RunMode mode, bool modded)
{
    if (mode == RUN_DAILY)
        mode = daily_claim(match_world(match)->setup.seed);
    return (Resumed){.run = run_begin(mode, modded), .match = match};
}

static void hear(void *context, const World *world, const Event *event)
{
    Play *play = context;
    recorder_hear(play->recorder, world, event);
    CivSet told = event->witnesses & match_persons(play->game.match);
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        Desk *desk = &play->desks[civ];
        if (!(told & civ_bit(civ)))
            continue;
        note_sighting(desk, world, civ, event);
        desk->stirred |= event_news(world, event, civ) >= NEWS_MAJOR;
        if (event->kind == EVENT_MESSAGE)
            ARRAY_PUSH(desk->messages, event->subject);
    }
}

static Play *play_new(Ui *ui, Resumed game)
{
    Play *play = NEW(Play, 1);
    play->ui = ui;
    play->game = game;
    play->world = match_world(game.match);
    play->paths = paths_new(play->world->tiles.count);
    play->recorder = recorder_new(game.match, &game.replay);
    play->tips = tips_read();
    play->me = play->selected = NONE;
    notify(play, LOOK_WARNING, "%s", game.note.text);
    if (!match_persons(game.match))
        match_seat_humans(game.match, PILOT_PERSON);
    match_listen(game.match, (Listener){hear, play});
    return play;
}

static void play_free(Play *play)
{
    for (Desk *desk = play->desks; desk < play->desks + MAX_CIVS; desk++) {
        ARRAY_FREE(desk->sightings);
        ARRAY_FREE(desk->messages);
        ARRAY_FREE(desk->marchers);
        waived_free(&desk->waived);
    }
    play->ui->backdrop = (Backdrop){0};
    match_listen(play->game.match, (Listener){0});
    recorder_free(play->recorder);
    resumed_free(&play->game);
    paths_free(play->paths);
    tips_free(&play->tips);
    intention_free(&play->intention);
    danger_free(&play->danger);
    influence_free(&play->worth);
    ARRAY_FREE(play->strokes);
    ARRAY_FREE(play->agenda);
    ARRAY_FREE(play->threats);
    ARRAY_FREE(play->marks);
    ARRAY_FREE(play->sites);
    free(play);
}

static bool has_living_person(const Play *play)
{
    for (CivId civ = 0; civ < barbarians_of(play->world); civ++)
        if (civ_of(play->world, civ)->alive && match_pilot(play->game.match, civ) == PILOT_PERSON)
            return true;
    return false;
}

/* Lets the AI play while the person watches. Unless they take over another, they get their own
 * civilization back. */
static void watch_awhile(Play *play)
{
    Match *match = play->game.match;
    CivSet persons = match_persons(match);
    run_mark_assisted(play->game.run);
    autosave(play);
    play->ui->backdrop = (Backdrop){0};
    Keeper *keeper = keeper_new(play->game.run, match, recorder_text(play->recorder));
    if (watch_match(play->ui, match, keeper) == NONE)
        match_set_pilots(match, persons, PILOT_PERSON);
    keeper_free(keeper);
    for (CivId civ = 0; civ < barbarians_of(play->world); civ++) {
        play->desks[civ].sightings.count = play->desks[civ].messages.count = 0;
        play->desks[civ].opened = false;
    }
    play->leave = LEAVE_NOT_YET;
}

/* The blows that lost the run, and the scenario's last words. */
static void show_last_moments(Play *play)
{
    if (play->me == NONE || is_hot_seat(play))
        return;
    play->selected = NONE;
    play_refresh(play);
    if (play->leave == LEAVE_TURN_ENDED &&
        !are_allies(play->world, play->me, play->world->outcome.winner))
        play_back(play);
    screen_draw(play);
    show_messages(play);
}

static Resumed begin_like(Match *match, RunMode mode, const RunFacts *earlier)
{
    Resumed game = play_begin(match, mode, earlier->modded);
    run_inherit_sources(game.run, earlier);
    return game;
}

/* The finished run is left as it is; a take-over starts a practice run from a copy. */
static Resumed watch_on(Play *play, const RunFacts *facts)
{
    Match *copy = match_copy(play->game.match);
    match_command(copy, &(Command){.kind = COMMAND_PLAY_ON, .civ = play->world->active});
    if (watch_match(play->ui, copy, NULL) != NONE)
        return begin_like(copy, RUN_PRACTICE, facts);
    match_free(copy);
    return (Resumed){0};
}

static CivId first_person(const Play *play)
{
    CivSet persons = match_persons(play->game.match);
    return persons ? __builtin_ctz(persons) : NONE;
}

/* The score is written first, so that no way of leaving can lose it. */
static Resumed finish(Play *play)
{
    Legacy legacy = {0};
    Line why;
    match_settle(play->game.match);
    bool written =
        run_finish(play->game.run, play->game.match, recorder_text(play->recorder), &legacy, &why);
    show_last_moments(play);
    RunFacts facts = run_facts(play->game.run);
    CivId viewer = is_hot_seat(play) && written ? legacy.score.seat : first_person(play);
    Vantage vantage = vantage_of(play->game.match, viewer);
    Ending ending = show_ending(play->ui, &vantage, &facts, &legacy, written ? NULL : why.text);
    if (!written)
        save_and_leave(play);
    if (ending == ENDING_WATCH_ON)
        return watch_on(play, &facts);
    Match *again =
        ending == ENDING_RETRY ? match_new(play->world->rules, &play->world->setup, &why) : NULL;
    return again ? begin_like(again, facts.mode, &facts) : (Resumed){0};
}

/* Returns the game to play next, if there is one. */
static Resumed play_out(Play *play, int32_t turns)
{
    Match *match = play->game.match;
    while (match_status(match) != MATCH_OVER) {
        bool stopped = turns != NONE && match_turns_played(match) >= turns;
        if (play->ui->quitting || stopped || play->leave == LEAVE_TO_LOAD) {
            if (play->leave == LEAVE_TO_LOAD)
                save_or_rescue(play);
            else
                save_and_leave(play);
            return play->loaded;
        }
        if (play->leave == LEAVE_TO_WATCH || !has_living_person(play)) {
            watch_awhile(play);
            play->ui->quitting |= !has_living_person(play) && match_status(match) != MATCH_OVER;
        } else if (match_status(match) == MATCH_WAITING) {
            autosave(play);
            play_turn(play);
        } else {
            match_step(match);
        }
    }
    return finish(play);
}

void play_run(Ui *ui, Resumed *game, int32_t turns)
{
    while (game->match) {
        Play *play = play_new(ui, *game);
        *game = play_out(play, turns);
        play_free(play);
    }
}
