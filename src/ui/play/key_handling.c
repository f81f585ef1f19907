#include "ui/play/key_handling.h"

#include "ui/encyclopedia/encyclopedia.h"
#include "ui/play/army_orders.h"
#include "ui/play/battle_plan.h"
#include "ui/play/briefing.h"
#include "ui/play/cursor.h"
#include "ui/play/draw_screen.h"
#include "ui/play/end_turn.h"
#include "ui/play/enemy_move_playback.h"
#include "ui/play/hot_seat.h"
#include "ui/play/mass_move.h"
#include "ui/play/next_decision.h"
#include "ui/play/piece_orders.h"
#include "ui/play/saving.h"
#include "ui/play/select_and_move.h"
#include "ui/play/supply_panel.h"
#include "ui/play/target_list.h"
#include "ui/play/tips.h"
#include "ui/widgets/help.h"

static const char ABOUT[] =
    "Move the cursor with the arrows, or {north_west} {north_east} {west} {east} {south_west} "
    "{south_east} for the six directions. {accept} selects your piece there, or sends the selected "
    "one to move or attack; the panel first shows the exact result. With the mouse, click to aim "
    "and click again to go.\n"
    "{next} goes to whatever needs a decision, {end_turn} ends the turn, and {goal} tells you how "
    "to win. {arm_faster}, {arm_slower} and {arm_fully} set how fast soldiers are equipped, and "
    "{escort} gives "
    "a settler an escort. Workers and scouts "
    "run themselves until you give them an order. {quit} saves and quits.";

static void undo(PlayScreen *play)
{
    if (!person_can_undo(play->person)) {
        notify(play, LOOK_WARNING,
               "There is nothing to undo. An order is final once it reveals, fights or takes "
               "something.");
        return;
    }
    UndoStep stroke = play->undo_steps.count > 0 ? play->undo_steps.items[--play->undo_steps.count]
                                                 : (UndoStep){NONE, 1};
    while (stroke.commands-- > 0)
        person_undo(play->person);
    select_piece(play, stroke.piece);
    if (selected_piece(play))
        id_list_remove(&play->seat->dismissed.pieces, play->selected_serial);
    notify(play, LOOK_PLAIN, "Undone.");
}

/* Each press takes one more thing off the screen. */
static void back_out(PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    if (play->seat->overlay != OVERLAY_NONE)
        play->seat->overlay = OVERLAY_NONE;
    else if (piece && piece->hex != play->seat->cursor)
        look_at(play, piece->hex);
    else if (piece || play->tip)
        play->selected = NONE;
    else
        notify(play, LOOK_PLAIN,
               "{quit} saves and quits, {help} helps, and {commands} lists every command.");
    play->tip = NULL;
}

static void right_click_on(PlayScreen *play, Hex hex)
{
    const Piece *piece = selected_piece(play);
    if (piece && piece->hex != hex)
        go_here(play);
    else if (own_piece_at(play, hex))
        give_order(play, ACTION_ORDERS);
    else
        camera_centre(&play->seat->camera, play->world->grid, hex);
}

/* Clicks on one hex go through its group, its civilian and its city. */
static void click_on(PlayScreen *play, Hex hex, bool right)
{
    const Piece *piece = selected_piece(play);
    bool again = hex == play->seat->cursor, on_selected = piece && piece->hex == hex;
    bool has_more = on_selected ? again && piece_is_group(piece) && civilian_at(play->world, hex)
                                : own_piece_at(play, hex) != NULL;
    play->seat->cursor = hex;
    play_follow_cursor(play);
    if (right)
        right_click_on(play, hex);
    else if (has_more)
        select_here(play);
    else if (again && on_selected && city_at(play->world, hex))
        visit_city(play);
    else if (again)
        accept_here(play);
}

static void go_to_next(PlayScreen *play, Input input)
{
    bool pointed = input.item != NONE && input.item < play->agenda.count;
    visit_decision(play, pointed ? play->agenda.items[input.item]
                                 : next_decision(play, input.action == ACTION_NEXT));
}

/* The commands that this screen and the next give are undone one at a time. */
static void visit_techs(PlayScreen *play)
{
    Viewpoint viewpoint = my_viewpoint(play);
    show_techs(play->ui, &viewpoint);
    play->undo_steps.count = 0;
}

static void visit_army(PlayScreen *play)
{
    Viewpoint viewpoint = my_viewpoint(play);
    PieceId piece = show_army(play->ui, &viewpoint);
    if (piece != NONE)
        select_piece(play, piece);
    play->undo_steps.count = 0;
}

static void replay_sightings(PlayScreen *play)
{
    if (!play_back(play))
        notify(play, LOOK_PLAIN, "No enemy did anything in sight since your last turn.");
}

static void hand_over(PlayScreen *play)
{
    if (is_hot_seat(play))
        notify(play, LOOK_WARNING,
               "Watching would show the other players' lands, so not in hot seat.");
    else if (ask_confirm(play->ui, "Hand over to the AI?",
                         "The AI plays your realm while you watch, and you can take it back. "
                         "The run then no longer scores.",
                         "hand over"))
        play->leave = LEAVE_TO_WATCH;
}

static void resign(PlayScreen *play)
{
    const Civ *civ = my_civ(play);
    int32_t forfeit =
        score_part(play->world, civ, SCORE_SOLDIERS) + score_part(play->world, civ, SCORE_TOWERS);
    Text text = {0};
    text_add(&text, "The run ends here as a defeat, and cannot be continued.\n");
    if (forfeit > 0)
        text_add(
            &text,
            "You lose %d of your %d points, since your soldiers and watchtowers no longer score.\n",
            forfeit, civ_score(play->world, civ));
    text_add(&text, "To stop for now and come back later, %s saves and quits.",
             ui_key(play->ui, ACTION_QUIT).text);
    if (ask_confirm(play->ui, "Resign?", text_string(&text), "resign"))
        give_command(play, my_command(play, COMMAND_RESIGN));
    text_free(&text);
}

static void step_theme(PlayScreen *play)
{
    notify(play, LOOK_PLAIN, "Theme: %s.", ui_step_theme(play->ui, 1));
}

static void toggle_effects(PlayScreen *play)
{
    notify(play, LOOK_PLAIN, "Fight effects are %s.", ui_toggle_effects(play->ui));
}

static void step_keymap(PlayScreen *play)
{
    notify(play, LOOK_PLAIN, "Keys: %s. {help} lists them.", ui_step_keymap(play->ui, 1));
}

static void (*const HANDLERS[ACTION_COUNT])(PlayScreen *play) = {
    [ACTION_ACCEPT] = accept_here,
    [ACTION_BACK] = back_out,
    [ACTION_SELECT] = select_here,
    [ACTION_UNDO] = undo,
    [ACTION_RIVALS] = show_rivals,
    [ACTION_DEALS] = visit_deals,
    [ACTION_GOAL] = show_goal,
    [ACTION_CITY] = visit_city,
    [ACTION_TECH] = visit_techs,
    [ACTION_ARMY] = visit_army,
    [ACTION_BATTLE_PLAN] = offer_battle_plan,
    [ACTION_TARGETS] = offer_targets,
    [ACTION_MARCH] = plan_march,
    [ACTION_WAVE] = plan_wave,
    [ACTION_RALLY] = plan_rally,
    [ACTION_ARM_FASTER] = arm_faster,
    [ACTION_ARM_SLOWER] = arm_slower,
    [ACTION_ARM_FULLY] = arm_fully,
    [ACTION_PLAYBACK] = replay_sightings,
    [ACTION_SAVE] = save_by_name,
    [ACTION_LOAD] = load_by_name,
    [ACTION_HAND_OVER] = hand_over,
    [ACTION_RESIGN] = resign,
    [ACTION_TIPS] = toggle_tips,
    [ACTION_EFFECTS] = toggle_effects,
    [ACTION_THEME] = step_theme,
    [ACTION_PRESET] = step_keymap,
};

static void perform_action(PlayScreen *play, Input input)
{
    Viewpoint viewpoint = my_viewpoint(play);
    Action action = input.action;
    if (HANDLERS[action])
        HANDLERS[action](play);
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        go_to_next(play, input);
    else if (action == ACTION_END_TURN || action == ACTION_PASS)
        ask_to_end_turn(play, action == ACTION_PASS);
    else if (action == ACTION_HELP)
        show_map_help(play->ui, play->world, ABOUT, IN_MAP | IN_PLAY);
    else if (action == ACTION_CHARTS)
        show_charts(play->ui, &viewpoint);
    else if (action == ACTION_ENCYCLOPEDIA)
        show_encyclopedia(play->ui, &viewpoint, play->seat->cursor);
    else if (action == ACTION_QUIT)
        play->ui->quitting = true;
    else if (input.kind == INPUT_KEY)
        notify(play, LOOK_FAINT, "%s does nothing here. {help} lists the keys.",
               key_line(input.key).text);
}

/* A go-to sometimes waits for Enter, so one may follow from habit, and fall on the next group. */
static bool is_accidental_enter(PlayScreen *play, Input input)
{
    bool slip =
        play->just_went && input.action == ACTION_ACCEPT && play->preview.kind == PREVIEW_ATTACK;
    play->just_went &= input.kind == INPUT_REDRAW;
    return slip;
}

void handle_play_input(PlayScreen *play, Input input)
{
    if (is_accidental_enter(play, input)) {
        notify(play, LOOK_WARNING,
               "{go} has sent the last piece already, and this is the next. {accept} again attacks "
               "with it.");
        return;
    }
    if (input.action == ACTION_COMMANDS) {
        input = (Input){.action = ask_command(play->ui, IN_MAP | IN_PLAY), .item = NONE};
        screen_draw(play);
    }
    bool clicked = input.kind == INPUT_CLICK || input.kind == INPUT_RIGHT_CLICK;
    Hex hex = clicked ? camera_hex(&play->seat->camera, play->world->grid, input.at) : NONE;
    if (hex == NONE && handle_cursor_input(play, input)) {
        play_follow_cursor(play);
        return;
    }
    if (hex != NONE)
        click_on(play, hex, input.kind == INPUT_RIGHT_CLICK);
    else if (!give_order(play, input.action))
        perform_action(play, input);
    play_refresh(play);
}
