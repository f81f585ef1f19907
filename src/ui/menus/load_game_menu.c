/* Runs to continue, and practice saves to load. */
#include "ui/menus/start_game.h"
#include "ui/play/play.h"

enum { DETAIL_ROWS = 3, FIGURES_COLUMNS = 40, TABLE_COLUMNS = 110 };

static const ScreenHelp SCREEN_HELP = {
    "Continue", IN_MENU | IN_SAVES,
    "Runs save themselves at every turn, and wait here until they are won or lost. Below them are "
    "the named saves of practice games.\n\n{accept} goes on with one, and {remove} deletes it "
    "for good."};

typedef struct {
    Ui *ui;
    SaveList saves;
    int32_t runs; /* the rest are named saves */
    ListCursor list;
} LoadMenu;

static void reload_save_list(LoadMenu *menu)
{
    ARRAY_FREE(menu->saves);
    menu->saves = run_list();
    menu->runs = menu->saves.count;
    SaveList named = practice_list();
    EACH (const SaveEntry, saved, named)
        ARRAY_PUSH(menu->saves, *saved);
    ARRAY_FREE(named);
    menu->list.count = menu->saves.count;
}

static const char *saved_name(const LoadMenu *menu, int32_t item)
{
    const SaveEntry *saved = &menu->saves.items[item];
    return item >= menu->runs || !*saved->label.title ? saved->id : saved->label.title;
}

static void draw_saved(const void *context, Pen *pen, int32_t item)
{
    const LoadMenu *menu = context;
    const SaveEntry *saved = &menu->saves.items[item];
    const SaveLabel *label = &saved->label;
    bool named = item >= menu->runs;
    pen_column(pen, pen->area.width - FIGURES_COLUMNS, LOOK_STRONG, "%s", saved_name(menu, item));
    pen_column(pen, 12, LOOK_PLAIN, " %s", named ? "named save" : mode_name(label->facts.mode));
    if (saved->damaged || saved->in_use)
        pen_print(pen, LOOK_WARNING, saved->damaged ? "damaged" : "in use");
    else if (label->over)
        pen_print(pen, LOOK_PLAIN, "ended");
    else
        pen_print(pen, LOOK_PLAIN, "turn %d", label->turn);
    pen_right(pen, LOOK_FAINT, "%s", date_line(saved->saved).text);
}

static void draw_load_menu(LoadMenu *menu)
{
    Canvas *canvas = &menu->ui->canvas;
    Rect body = ui_page(menu->ui, "Continue");
    cut_top(&body, 1);
    Pen pen = pen_in(canvas, cut_footer(canvas, &body, DETAIL_ROWS));
    body.width = least(body.width, TABLE_COLUMNS);
    list_draw(&menu->list, canvas, body, true, draw_saved, menu);
    const SaveEntry *saved = &menu->saves.items[menu->list.chosen];
    const SaveLabel *label = &saved->label;
    if (saved->damaged)
        pen_wrap(&pen, LOOK_BAD, "%s", saved->fault.text);
    else
        pen_wrap(&pen, LOOK_PLAIN, "%s. Turn %d of %d, seed %llu.%s%s%s%s", label->title,
                 label->turn, label->last_turn, (unsigned long long)label->seed,
                 label->facts.modded ? " It keeps the mods that it began with." : "",
                 label->facts.assisted ? " The AI has helped, so it will not score." : "",
                 saved->rescued ? " It was saved outside the state folder." : "",
                 saved->in_use ? " It is open in another terminal." : "");
    DRAW_HINTS(menu->ui, {ACTION_ACCEPT, "continue"},
               {ACTION_REMOVE, menu->list.chosen < menu->runs ? "abandon" : "delete"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* False if the save was not played. */
static bool resume_chosen_save(const LoadMenu *menu)
{
    OpenRun run = {0};
    int32_t chosen = menu->list.chosen;
    if (!open_save_or_backup(menu->ui, menu->saves.items[chosen].id, chosen >= menu->runs, &run))
        return false;
    play_run(menu->ui, &run, NONE);
    return true;
}

static void delete_chosen_save(LoadMenu *menu)
{
    const SaveEntry *saved = &menu->saves.items[menu->list.chosen];
    bool named = menu->list.chosen >= menu->runs;
    Line why,
        question = line_of("%s%s will be deleted for good.%s", saved_name(menu, menu->list.chosen),
                           saved->damaged ? "" : line_of(", at turn %d,", saved->label.turn).text,
                           named ? "" : " It leaves no score.");
    if (ask_confirm(menu->ui, named ? "Delete this save?" : "Abandon this run?", question.text,
                    "delete it") &&
        !(named ? practice_discard : run_discard)(saved->id, &why))
        show_message(menu->ui, "It cannot be deleted", why.text);
    reload_save_list(menu);
}

void show_saves(const MenuContext *menus)
{
    LoadMenu menu = {.ui = menus->ui};
    reload_save_list(&menu);
    for (bool done = false; !done && menu.saves.count > 0 && !menu.ui->quitting;) {
        draw_load_menu(&menu);
        Action action = list_handle(&menu.list, screen_wait(menu.ui, &SCREEN_HELP));
        if (action == ACTION_REMOVE)
            delete_chosen_save(&menu);
        done = action == ACTION_BACK || (action == ACTION_ACCEPT && resume_chosen_save(&menu));
    }
    ARRAY_FREE(menu.saves);
}
