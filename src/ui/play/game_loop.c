#include "spectator/turning_points.h"
#include "store/campaign/campaign.h"
#include "store/run/daily_run.h"
#include "store/scores/chronicle.h"
#include "text/event_text.h"
#include "ui/ending/end_screen.h"
#include "ui/map/fight_effects.h"
#include "ui/play/briefing.h"
#include "ui/play/draw_screen.h"
#include "ui/play/enemy_move_playback.h"
#include "ui/play/final_moment.h"
#include "ui/play/hot_seat.h"
#include "ui/play/news_lines.h"
#include "ui/play/play.h"
#include "ui/play/run_driver.h"
#include "ui/play/saving.h"
#include "ui/play/turn_loop.h"
#include "ui/watch/watch.h"

OpenRun play_begin(Match *match, RunMode mode, bool modded)
{
    if (mode == RUN_DAILY)
        mode = daily_claim(match_world(match)->setup.seed);
    return (OpenRun){.run = run_begin(mode, modded), .match = match};
}

static void on_event(void *context, const World *world, const Event *event)
{
    PlayScreen *play = context;
    recorder_add_event(play->driver->recorder, world, event);
    CivSet told = event->witnesses & match_persons(play->driver->game.match);
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        SeatState *seat = &play->seats[civ];
        if (!(told & civ_bit(civ)))
            continue;
        note_sighting(seat, world, civ, event);
        if (civ == play->me && event->civ == civ && play->leave == LEAVE_NOT_YET &&
            has_fight_effect(play->ui, event)) {
            ARRAY_PUSH(play->effects, *event);
            play->effect_camera = seat->camera;
        }
        seat->has_major_news |= event_importance(world, event, civ) >= NEWS_MAJOR;
        /* An enemy's claim has a warning of its own. */
        if (is_headline(world, event, civ) &&
            (event->kind != EVENT_CLAIM_MADE || are_allies(world, civ, event->civ)))
            ARRAY_PUSH(seat->headlines, *event);
        seat->has_new_choice |= event->kind == EVENT_TRIGGER_FIRED && event->civ == civ &&
                                event_trigger(world->rules, event)->actions.choice.count > 0;
        if (event_shows_text(world->rules, event) &&
            event_trigger(world->rules, event)->actions.choice.count == 0)
            ARRAY_PUSH(seat->messages, event->kind == EVENT_MESSAGE
                                           ? event->subject
                                           : trigger_id(world->rules, event->subject));
    }
}

static PlayScreen *play_new(Ui *ui, OpenRun game)
{
    PlayScreen *play = NEW(PlayScreen, 1);
    play->ui = ui;
    play->driver = NEW(RunDriver, 1);
    play->driver->game = game;
    play->paths = paths_new(real_world(play)->tiles.count);
    play->driver->recorder = recorder_new(game.match, &game.replay);
    play->tips = tips_read();
    play->me = play->selected = NONE;
    notify(play, LOOK_WARNING, "%s", game.note.text);
    if (!match_persons(game.match))
        match_set_human_controllers(game.match, CONTROLLER_PERSON);
    match_listen(game.match, (EventListener){on_event, play});
    return play;
}

static void play_free(PlayScreen *play)
{
    for (SeatState *seat = play->seats; seat < play->seats + MAX_CIVS; seat++) {
        ARRAY_FREE(seat->sightings);
        ARRAY_FREE(seat->messages);
        ARRAY_FREE(seat->headlines);
        ARRAY_FREE(seat->told_wins);
        ARRAY_FREE(seat->marchers);
        dismissed_warnings_free(&seat->dismissed);
    }
    play->ui->backdrop = (Backdrop){0};
    match_listen(play->driver->game.match, (EventListener){0});
    recorder_free(play->driver->recorder);
    open_run_free(&play->driver->game);
    paths_free(play->paths);
    tips_free(&play->tips);
    battle_advice_free(&play->advice);
    ARRAY_FREE(play->targets);
    ARRAY_FREE(play->falling);
    move_preview_free(&play->preview);
    danger_map_free(&play->danger);
    influence_free(&play->worth);
    ARRAY_FREE(play->undo_steps);
    ARRAY_FREE(play->agenda);
    ARRAY_FREE(play->threats);
    ARRAY_FREE(play->rival_wins);
    ARRAY_FREE(play->marks);
    ARRAY_FREE(play->wave_routes);
    ARRAY_FREE(play->effects);
    ARRAY_FREE(play->sites);
    ARRAY_FREE(play->new_buildings);
    free(play->driver);
    free(play);
}

static bool has_living_person(const PlayScreen *play)
{
    for (CivId civ = 0; civ < barbarians_of(real_world(play)); civ++)
        if (civ_of(real_world(play), civ)->alive &&
            match_controller(play->driver->game.match, civ) == CONTROLLER_PERSON)
            return true;
    return false;
}

/* Lets the AI play while the person watches. Unless they take over another, they get their own
 * civilization back. */
static void hand_over_to_ai(PlayScreen *play)
{
    Match *match = play->driver->game.match;
    CivSet persons = match_persons(match);
    run_mark_assisted(play->driver->game.run);
    autosave(play);
    play->ui->backdrop = (Backdrop){0};
    HandoverSaver *saver =
        handover_saver_new(play->driver->game.run, match, recorder_text(play->driver->recorder));
    if (watch_match(play->ui, match, saver) == NONE)
        match_set_controllers(match, persons, CONTROLLER_PERSON);
    handover_saver_free(saver);
    for (CivId civ = 0; civ < barbarians_of(real_world(play)); civ++) {
        play->seats[civ].sightings.count = play->seats[civ].messages.count =
            play->seats[civ].headlines.count = 0;
        play->seats[civ].opened = false;
    }
    play->leave = LEAVE_NOT_YET;
}

/* The blows that lost the run, the moment that ended it, and the scenario's last words. One who
 * resigns needs no telling. */
static void show_last_moments(PlayScreen *play)
{
    if (play->me == NONE)
        return;
    play->selected = NONE;
    play_refresh(play);
    bool resigned = play->leave == LEAVE_NOT_YET && !my_civ(play)->alive;
    if (is_hot_seat(play)) {
        if (!resigned)
            show_final_moment(play, NONE, "The game is over");
        return;
    }
    if (play->leave == LEAVE_TURN_ENDED &&
        !are_allies(real_world(play), play->me, real_world(play)->outcome.winner))
        play_back(play);
    if (!resigned)
        show_final_moment(play, play->me, fate_line(play->driver->game.match, play->me).text);
    screen_draw(play);
    show_messages(play);
}

static OpenRun begin_run_like(Match *match, RunMode mode, const RunInfo *earlier)
{
    OpenRun game = play_begin(match, mode, earlier->modded);
    run_inherit_sources(game.run, earlier);
    if (match_world(match)->setup.bots)
        run_mark_assisted(game.run);
    return game;
}

/* The finished run is left as it is; a take-over starts a practice run from a copy. */
static OpenRun watch_after_defeat(PlayScreen *play, const RunInfo *facts)
{
    Match *copy = match_copy(play->driver->game.match);
    match_command(copy, &(Command){.kind = COMMAND_PLAY_ON, .civ = real_world(play)->active});
    if (watch_match(play->ui, copy, NULL) != NONE)
        return begin_run_like(copy, RUN_PRACTICE, facts);
    match_free(copy);
    return (OpenRun){0};
}

static CivId first_person(const PlayScreen *play)
{
    CivSet persons = match_persons(play->driver->game.match);
    return persons ? __builtin_ctz(persons) : NONE;
}

/* The score is written first, so that no way of leaving can lose it. */
static OpenRun finish_run(PlayScreen *play)
{
    RunResult result = {0};
    Line why;
    match_commit_commands(play->driver->game.match);
    Turnings turnings = turnings_of_run(recorder_text(play->driver->recorder), real_world(play),
                                        is_hot_seat(play) ? NONE : first_person(play));
    run_note_turnings(play->driver->game.run, &turnings);
    bool written = campaign_record(real_world(play), &why) &&
                   run_finish(play->driver->game.run, play->driver->game.match,
                              recorder_text(play->driver->recorder), &result, &why);
    show_last_moments(play);
    RunInfo facts = run_info(play->driver->game.run);
    CivId viewer = is_hot_seat(play) && written ? result.score.seat : first_person(play);
    EndScreenChoice ending = show_ending(play->ui, play->driver->game.match, viewer, &facts,
                                         &result, written ? NULL : why.text);
    if (!written)
        save_and_leave(play);
    if (ending == ENDING_WATCH_ON)
        return watch_after_defeat(play, &facts);
    Match *again = ending == ENDING_RETRY
                       ? match_new(real_world(play)->rules, &real_world(play)->setup, &why)
                       : NULL;
    if (!again)
        return (OpenRun){0};
    match_seat_bots(again, match_bots(play->driver->game.match), &why);
    return begin_run_like(again, facts.mode, &facts);
}

static bool bot_has_failed(const Match *match)
{
    return match_bots(match) && match_bots(match)->failure.length > 0;
}

/* Returns the game to play next, if there is one. */
static OpenRun play_until_done(PlayScreen *play, int32_t turns)
{
    Match *match = play->driver->game.match;
    while (match_status(match) != MATCH_OVER) {
        bool stopped =
            (turns != NONE && match_turns_played(match) >= turns) || bot_has_failed(match);
        if (play->ui->quitting || stopped || play->leave == LEAVE_TO_LOAD) {
            if (play->leave == LEAVE_TO_LOAD)
                save_or_rescue(play);
            else
                save_and_leave(play);
            return play->driver->loaded;
        }
        if (play->leave == LEAVE_TO_WATCH || !has_living_person(play)) {
            hand_over_to_ai(play);
            play->ui->quitting |= !has_living_person(play) && match_status(match) != MATCH_OVER;
        } else if (match_status(match) == MATCH_WAITING) {
            autosave(play);
            seat_active_person(play);
            play_turn(play);
        } else {
            match_step(match);
        }
    }
    return finish_run(play);
}

void play_run(Ui *ui, OpenRun *game, int32_t turns)
{
    while (game->match) {
        PlayScreen *play = play_new(ui, *game);
        *game = play_until_done(play, turns);
        play_free(play);
    }
}
