#include "ui/play/turn.h"

#include "ui/play/briefing.h"
#include "ui/play/escort.h"
#include "ui/play/keys.h"
#include "ui/play/overlay.h"
#include "ui/play/playback.h"
#include "ui/play/saving.h"
#include "ui/play/screen.h"
#include "ui/play/tips.h"
#include "ui/widgets.h"

enum { PASS_MILLISECONDS = 60, SAVE_MILLISECONDS = 100, WASTE_LINES = 5 };

static void open_city(Play *play, CityId city)
{
    Vantage vantage = my_vantage(play);
    show_city(play->ui, &vantage, city);
    play->strokes.count = 0;
}

void visit_city(Play *play)
{
    open_city(play, nearest_city(play->world, play->desk->cursor, civ_bit(play->me)));
}

static const char *way_out_of_danger(const Play *play)
{
    if (selected_piece(play)->moves > 0)
        return "Move it away ({overlay} shows the danger), call an escort with {escort}, or risk "
               "it with {skip}.";
    return "It has no moves left, but a group on its hex would guard it: {escort} calls one.";
}

/* A group that can attack is aimed at its best target, so that one key does it. */
static void take_up(Play *play, Decision decision)
{
    select_piece(play, decision.id);
    if (decision.kind == DECIDE_STRIKE)
        look_at(play, best_target(play->world, play->paths, selected_piece(play)));
    if (decision.kind == DECIDE_DANGER)
        notify(play, LOOK_WARNING, "An enemy may capture this %s. %s",
               unit_of(play->world, selected_piece(play))->about.name, way_out_of_danger(play));
    if (decision.kind != DECIDE_SITE || *play->notice.text)
        return;
    overlay_survey(play);
    notify(play, LOOK_SCIENCE, "%s",
           id_list_find(&play->sites, play->desk->cursor) == 0
               ? "This is the best site in reach. Press {found} to found a city."
               : "Press {found} to found a city here, or {automate} to be shown a better site.");
}

void visit_decision(Play *play, Decision decision)
{
    Vantage vantage = my_vantage(play);
    play->visited = decision;
    if (decision.kind >= DECIDE_PROMOTION)
        take_up(play, decision);
    else
        play->strokes.count = 0;
    play_refresh(play);
    screen_draw(play);
    switch (decision.kind) {
    case DECIDE_NOTHING:
        notify(play, LOOK_PLAIN, "Nothing needs a decision. {end_turn} ends the turn.");
        break;
    case DECIDE_RELIC:
        choose_relic(play->ui, &vantage);
        break;
    case DECIDE_RESEARCH:
        show_techs(play->ui, &vantage, play->me);
        break;
    case DECIDE_BUILD:
        open_city(play, decision.id);
        break;
    case DECIDE_DEFENCE:
        look_at(play, city_of(play->world, decision.id)->hex);
        notify(play, LOOK_WARNING,
               "A wave is nearly at %s, and no soldiers are near. Send some, or press {rally} to "
               "gather new groups there.",
               city_of(play->world, decision.id)->name);
        break;
    case DECIDE_PROMOTION:
        choose_promotion(play->ui, &vantage, decision.id);
        break;
    default:
        break;
    }
}

/* Selects the first piece that is pressing, if there is one. */
static void select_first(Play *play)
{
    play->selected = NONE;
    play->visited = (Decision){DECIDE_NOTHING, NONE};
    play_refresh(play);
    EACH (const Decision, decision, play->agenda)
        if (decision->kind > DECIDE_PROMOTION && decision->kind < DECIDE_IDLE) {
            take_up(play, *decision);

            return;
        }
}

void after_order(Play *play)
{
    const Piece *piece = selected_piece(play);
    if (piece)
        play->desk->last_ordered = piece->tag.serial;
    play->has_ordered = true;
    play->tip = NULL;
    if (!piece || piece->moves <= 0 || piece->stance != STANCE_NONE ||
        piece->job.kind != JOB_NONE || piece->post != NONE)
        select_first(play);
}

static bool has_danger(const Agenda *agenda)
{
    EACH (const Decision, decision, *agenda)
        if (decision->kind == DECIDE_DANGER)
            return true;
    return false;
}

static void accept_all_risks(Play *play)
{
    EACH (const Decision, decision, play->agenda)
        if (decision->kind == DECIDE_DANGER)
            accept_risk(play, piece_of(play->world, decision->id));
    play_refresh(play);
}

/* Danger comes first, so that a long list cannot hide it. */
static void list_waste(const Play *play, Text *text)
{
    int32_t pressing = agenda_pressing(&play->agenda), listed = 0;
    for (int32_t i = 0; i < 2 * pressing && listed < WASTE_LINES; i++) {
        Decision decision = play->agenda.items[i % pressing];
        if ((decision.kind == DECIDE_DANGER) == (i < pressing)) {
            text_add(text, "- %s\n", decision_line(play->world, decision).text);
            listed++;
        }
    }
    if (pressing > listed)
        text_add(text, "- and %d more\n", pressing - listed);
}

static bool confirm_waste(Play *play)
{
    bool danger = has_danger(&play->agenda);
    if (agenda_pressing(&play->agenda) == 0 || (play->warned && !danger))
        return true;
    Text text = {0};
    list_waste(play, &text);
    text_add(&text, "Press {next} to see to it, or {end_turn} again to end the turn all the same.");
    static const Hint ANSWERS[] = {{ACTION_NEXT, "see to it"}, {ACTION_END_TURN, "end the turn"}};
    Input answer = show_caption(play->ui, danger ? "Within reach of an enemy" : "Still undecided",
                                text_string(&text), IN_MAP | IN_PLAY, ANSWERS);
    text_free(&text);
    if (answer.action == ACTION_END_TURN || answer.action == ACTION_PASS ||
        answer.action == ACTION_ACCEPT) {
        if (danger)
            accept_all_risks(play);
        return true;
    }
    play->visited = (Decision){danger ? DECIDE_DANGER : DECIDE_NOTHING, NONE};
    play->selected = danger ? NONE : play->selected;
    type_ahead(play, answer);
    return false;
}

static void take_up_habits(Play *play)
{
    IdList pieces = {0};
    EACH_ID (piece, my_civ(play)->facts.pieces)
        ARRAY_PUSH(pieces, piece);
    EACH_ID (piece, pieces) {
        if (!piece_exists(play->world, piece))
            continue;
        Command command = {.kind = COMMAND_STANCE,
                           .civ = play->me,
                           .piece = piece,
                           .hex = NONE,
                           .stance = habit_of(my_match(play), piece_of(play->world, piece))};
        if (command.stance != STANCE_NONE)
            match_command(play->game.match, &command);
    }
    ARRAY_FREE(pieces);
}

static int32_t pieces_pressing(const Agenda *agenda)
{
    int32_t count = 0;
    EACH (const Decision, decision, *agenda)
        count += decision->kind > DECIDE_PROMOTION && decision->kind < DECIDE_IDLE;
    return count;
}

/* Standing orders run first, so that a piece that stops can still use its moves. */
static void close_turn(Play *play)
{
    int32_t waiting = pieces_pressing(&play->agenda);
    take_up_habits(play);
    match_run_standing_orders(play->game.match);
    play->strokes.count = 0;
    if (match_status(play->game.match) != MATCH_WAITING)
        return;
    play_refresh(play);
    if (has_danger(&play->agenda)) {
        play->passing = false;
        screen_draw(play);
        if (!confirm_waste(play))
            return;
    } else if (!play->warned && pieces_pressing(&play->agenda) > waiting) {
        play->warned = true;
        play->passing = false;
        select_first(play);
        if (!*play->notice.text)
            notify(
                play, LOOK_WARNING,
                "A piece has stopped, and still has moves. {end_turn} ends the turn all the same.");
        return;
    }
    play->calm_enemies = threats_of_kind(&play->threats, THREAT_GROUP);
    play->desk->sightings.count = 0;
    if (give(play, my_command(play, COMMAND_END_TURN)))
        play->leave = LEAVE_TURN_ENDED;
}

void end_turn(Play *play, bool passing)
{
    if (!confirm_waste(play))
        return;
    play->passing = passing && !is_hot_seat(play);
    play->calm_decisions = agenda_pressing(&play->agenda);
    play->desk->stirred = false;
    close_turn(play);
}

static bool enemy_is_near(const Play *play)
{

    EACH (const Threat, threat, play->threats)
        if (threat->unopposed || (threat->kind != THREAT_CAMP && threat->away <= NEAR_THREAT))
            return true;
    return has_danger(&play->agenda);
}

static bool keeps_passing(Play *play)
{
    if (play->desk->stirred || play->desk->messages.count > 0 || enemy_is_near(play) ||
        agenda_pressing(&play->agenda) > play->calm_decisions ||
        threats_of_kind(&play->threats, THREAT_GROUP) > play->calm_enemies)
        return false;
    screen_draw(play);
    DRAW_HINTS(play->ui, {ACTION_BACK, "stop passing turns"});
    return ui_wait(play->ui, IN_MAP | IN_PLAY, PASS_MILLISECONDS).kind == INPUT_NONE;
}

static void write_hand_over(const Play *play, Pen *pen, CivId next)
{
    const World *world = play->world;
    pen_centre(pen, LOOK_FAINT, "Turn %d", world->turn);
    pen_newline(pen);
    pen_centre(pen, civ_look(world, next), "%s, player %d", civ_of(world, next)->name,
               __builtin_popcount(human_seats(world) & (civ_bit(next) - 1)) + 1);
    pen_newline(pen);
    pen_centre(pen, LOOK_PLAIN, "Hand over the keyboard. Everyone else: look away.");
    pen_newline(pen);
    int32_t peace = peace_turns_left(world);
    if (peace > 0)
        pen_centre(pen, LOOK_GOOD, "Peacetime lasts %d more turn%s.", peace, plural(peace));
    EACH (const Civ, civ, world->civs)
        if (civ->control == CONTROL_HUMAN && !civ->alive)
            pen_centre(pen, LOOK_BAD, "%s is out of the game.", civ->name);
}

/* Nothing of the game is on screen until the next person says that they are there. */
static void await_person(Play *play, CivId civ)
{
    Ui *ui = play->ui;
    for (Action action = ACTION_NONE; action != ACTION_ACCEPT && !ui->quitting;) {
        Rect screen = ui_clear(ui);
        Pen pen = pen_in(&ui->canvas, rect_centred(screen, screen.width, 10));
        write_hand_over(play, &pen, civ);
        DRAW_HINTS(ui, {ACTION_ACCEPT, "begin the turn"}, {ACTION_QUIT, "save and quit"});
        action = ui_wait(ui, IN_MAP, FOREVER).action;
        ui->quitting |= action == ACTION_QUIT;
    }
}

static Hex home_of(const Play *play)
{
    const Civ *civ = my_civ(play);
    if (civ->facts.cities.count > 0)
        return city_of(play->world, civ->facts.cities.items[0])->hex;
    return civ->facts.pieces.count > 0 ? piece_of(play->world, civ->facts.pieces.items[0])->hex : 0;
}

/* With nothing pressing, the group last given an order, or else one that is in view. */
static void select_idle(Play *play)
{
    PieceId best = NONE;
    EACH (const Decision, decision, play->agenda) {
        if (decision->kind != DECIDE_IDLE)
            continue;
        const Piece *piece = piece_of(play->world, decision->id);
        if (piece->tag.serial == play->desk->last_ordered ||
            (best == NONE && camera_shows(&play->desk->camera, play->world->grid, piece->hex)))
            best = decision->id;
    }
    select_piece(play, best);
}

static void open_turn(Play *play)
{
    CivId civ = play->world->active;
    if (civ != play->me && is_hot_seat(play))
        await_person(play, civ);
    play->me = civ;
    Desk *desk = play->desk = &play->desks[civ];
    play->leave = LEAVE_NOT_YET;
    play->strokes.count = 0;
    play->warned = play->has_ordered = false;
    play->tips_this_turn = play->risked.count = 0;
    play->selected = NONE;
    play->visited = (Decision){DECIDE_NOTHING, NONE};
    screen_place_camera(play);
    if (!desk->opened) {
        desk->cursor = home_of(play);
        desk->last_goal = NONE;
        camera_centre(&desk->camera, play->world->grid, desk->cursor);
    }
    play_refresh(play);
    play->passing = play->passing && keeps_passing(play);
    if (play->passing) {
        close_turn(play);
        return;
    }
    play_back(play);
    select_first(play);
    if (!selected_piece(play))
        select_idle(play);
    desk->opened = true;
}

static bool is_open(const Play *play)
{
    return play->leave == LEAVE_NOT_YET && !play->ui->quitting && play->world->active == play->me &&
           match_status(play->game.match) == MATCH_WAITING;
}

void play_turn(Play *play)
{
    open_turn(play);
    play_refresh(play);
    while (is_open(play)) {
        bool saving = tell_of_saving(play);
        choose_tip(play);
        screen_draw(play);
        if (play->desk->messages.count > 0) {
            show_messages(play);
            continue;
        }
        Input input = play->typed_ahead;
        play->typed_ahead = (Input){0};
        if (input.kind == INPUT_NONE)
            input = ui_wait(play->ui, IN_MAP | IN_PLAY, saving ? SAVE_MILLISECONDS : FOREVER);
        if (input.kind == INPUT_NONE)
            continue;
        if (input.kind != INPUT_REDRAW)
            play->notice.text[0] = '\0';
        obey(play, input);
    }
    play->notice.text[0] = '\0';
}
