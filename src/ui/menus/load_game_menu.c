/* Runs to continue, and practice saves to load. */
#include "ui/menus/start_game.h"
#include "ui/play/play.h"

enum { DETAIL_ROWS = 3, FIGURES_COLUMNS = 40, TABLE_COLUMNS = 110 };

static const Manual MANUAL = {
    "Continue", IN_MENU | IN_SAVES,
    "Runs save themselves at every turn, and wait here until they are won or lost. Below them are "
    "the named saves of practice games.\n\n{accept} goes on with one, and {remove} deletes it "
    "for good."};

typedef struct {
    Ui *ui;
    SavedList saves;
    int32_t runs; /* the rest are named saves */
    List list;
} Shelf;

static void restock(Shelf *shelf)
{
    ARRAY_FREE(shelf->saves);
    shelf->saves = run_list();
    shelf->runs = shelf->saves.count;
    SavedList named = practice_list();
    EACH (const Saved, saved, named)
        ARRAY_PUSH(shelf->saves, *saved);
    ARRAY_FREE(named);
    shelf->list.count = shelf->saves.count;
}

static const char *saved_name(const Shelf *shelf, int32_t item)
{
    const Saved *saved = &shelf->saves.items[item];
    return item >= shelf->runs || !*saved->label.title ? saved->id : saved->label.title;
}

static void draw_saved(const void *context, Pen *pen, int32_t item)
{
    const Shelf *shelf = context;
    const Saved *saved = &shelf->saves.items[item];
    const SaveLabel *label = &saved->label;
    bool named = item >= shelf->runs;
    pen_column(pen, pen->area.width - FIGURES_COLUMNS, LOOK_STRONG, "%s", saved_name(shelf, item));
    pen_column(pen, 12, LOOK_PLAIN, " %s", named ? "named save" : mode_name(label->facts.mode));
    if (saved->damaged || saved->in_use)
        pen_print(pen, LOOK_WARNING, saved->damaged ? "damaged" : "in use");
    else if (label->over)
        pen_print(pen, LOOK_PLAIN, "ended");
    else
        pen_print(pen, LOOK_PLAIN, "turn %d", label->turn);
    pen_right(pen, LOOK_FAINT, "%s", date_line(saved->saved).text);
}

static void draw(Shelf *shelf)
{
    Canvas *canvas = &shelf->ui->canvas;
    Rect body = ui_page(shelf->ui, "Continue");
    cut_top(&body, 1);
    Pen pen = pen_in(canvas, cut_footer(canvas, &body, DETAIL_ROWS));
    body.width = least(body.width, TABLE_COLUMNS);
    list_draw(&shelf->list, canvas, body, true, draw_saved, shelf);
    const Saved *saved = &shelf->saves.items[shelf->list.chosen];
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
    DRAW_HINTS(shelf->ui, {ACTION_ACCEPT, "continue"},
               {ACTION_REMOVE, shelf->list.chosen < shelf->runs ? "abandon" : "delete"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

static Resumption open_saved(const Shelf *shelf, bool backup, Resumed *game, Line *why)
{
    const char *id = shelf->saves.items[shelf->list.chosen].id;
    if (shelf->list.chosen < shelf->runs)
        return run_resume(id, backup, game, why);
    Path path = practice_path(id);
    return practice_open(backup ? backup_of(path.text).text : path.text, game, why);
}

/* False if it was not played. */
static bool resume(const Shelf *shelf)
{
    Resumed game = {0};
    Line why = {""};
    Resumption result = open_saved(shelf, false, &game, &why);
    if (result == RESUME_TRY_BACKUP) {
        if (!ask_confirm(shelf->ui, "This save is damaged", why.text, "go on from its backup"))
            return false;
        result = open_saved(shelf, true, &game, &why);
    }
    if (result == RESUME_DONE)
        play_run(shelf->ui, &game, NONE);
    else
        show_message(shelf->ui, "It cannot be continued", why.text);
    return result == RESUME_DONE;
}

static void discard(Shelf *shelf)
{
    const Saved *saved = &shelf->saves.items[shelf->list.chosen];
    bool named = shelf->list.chosen >= shelf->runs;
    Line why, question =
                  line_of("%s%s will be deleted for good.%s", saved_name(shelf, shelf->list.chosen),
                          saved->damaged ? "" : line_of(", at turn %d,", saved->label.turn).text,
                          named ? "" : " It leaves no score.");
    if (ask_confirm(shelf->ui, named ? "Delete this save?" : "Abandon this run?", question.text,
                    "delete it") &&
        !(named ? practice_discard : run_discard)(saved->id, &why))
        show_message(shelf->ui, "It cannot be deleted", why.text);
    restock(shelf);
}

void show_saves(const Lobby *lobby)
{
    Shelf shelf = {.ui = lobby->ui};
    restock(&shelf);
    for (bool done = false; !done && shelf.saves.count > 0 && !shelf.ui->quitting;) {
        draw(&shelf);
        Action action = list_handle(&shelf.list, screen_wait(shelf.ui, &MANUAL));
        if (action == ACTION_REMOVE)
            discard(&shelf);
        done = action == ACTION_BACK || (action == ACTION_ACCEPT && resume(&shelf));
    }
    ARRAY_FREE(shelf.saves);
}
