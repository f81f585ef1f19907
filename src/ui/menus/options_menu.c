/* Choosing the theme, the keys and whether fights have effects. */
#include "ui/menus/start_game.h"

enum { OPTION_THEME, OPTION_KEYS, OPTION_EFFECTS };
enum { COLUMNS = 64, ROWS = 15, FORM_COLUMNS = 34 };

static const ScreenHelp SCREEN_HELP = {
    "Options", IN_MENU | IN_FORM,
    "{left} and {right} change the chosen setting, which is remembered. "
    "Each single colour and key can be changed in your own theme.ini "
    "and keys.ini."};

static void draw_samples(Ui *ui, Rect area)
{
    static const char *const TONES[] = {"good", "warning", "bad"};
    Pen pen = pen_in(&ui->canvas, area);
    pen_heading(&pen, "How it looks");
    for (Yield yield = FOOD; yield < YIELD_COUNT; yield++)
        pen_print(&pen, yield_look(yield), "%s  ", YIELD_NAMES[yield]);
    for (int32_t tone = 0; tone < COUNT_OF(TONES); tone++)
        pen_print(&pen, (Look)(LOOK_GOOD + tone), "%s  ", TONES[tone]);
    pen_newline(&pen);
    pen_newline(&pen);
    pen_heading(&pen, "Steps on the map");
    static const Action STEPS[] = {ACTION_NORTH_WEST, ACTION_NORTH_EAST, ACTION_WEST,
                                   ACTION_EAST,       ACTION_SOUTH_WEST, ACTION_SOUTH_EAST};
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        pen_column(&pen, 12, LOOK_PLAIN, "%s", ACTIONS[STEPS[i]].label);
        pen_column(&pen, 16, LOOK_KEY, "%s", action_keys(ui_keys(ui), STEPS[i]).text);
        if (i % 2)
            pen_newline(&pen);
    }
    pen_newline(&pen);
    pen_wrap(&pen, LOOK_FAINT, "Your own theme.ini and keys.ini go in %s", config_folder().text);
}

static void draw_options_menu(Ui *ui, ListCursor *list)
{
    FormRow rows[] = {
        {OPTION_THEME, 0, true, {"Colours"}, line_of("%s", ui->themes.items[ui->theme].id)},
        {OPTION_KEYS, 0, true, {"Keys"}, line_of("%s", ui_keys(ui)->id)},
        {OPTION_EFFECTS, 0, true, {"Effects"}, line_of("%s", ui->still ? "off" : "on")}};
    Rect body = rect_centred(ui_page(ui, "Options"), COLUMNS, ROWS);
    Rect form = cut_top(&body, COUNT_OF(rows) + 1);
    form_draw(&(Form){rows, COUNT_OF(rows), 0}, list, &ui->canvas, cut_left(&form, FORM_COLUMNS),
              true);
    draw_samples(ui, body);
    DRAW_HINTS(ui, {ACTION_RIGHT, "change"}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

void show_options(Ui *ui)
{
    ListCursor list = {0};
    for (Action action = ACTION_NONE; action != ACTION_BACK && !ui->quitting;) {
        draw_options_menu(ui, &list);
        action = list_handle(&list, screen_wait(ui, &SCREEN_HELP));
        int32_t step = action == ACTION_ACCEPT ? 1 : step_of(action);
        if (step && list.chosen == OPTION_EFFECTS)
            ui_toggle_effects(ui);
        else if (step)
            (list.chosen == OPTION_THEME ? ui_step_theme : ui_step_keymap)(ui, step);
    }
}
