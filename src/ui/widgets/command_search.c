/* The searchable list of commands. */
#include "ui/widgets/help.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { LABEL_COLUMNS = 15, KEY_COLUMNS = 12, MAX_SEARCH_BYTES = 40 };

typedef struct {
    const Ui *ui;
    KeyScope scope;
    IdList found;
} CommandSearch;

/* From 0, the best; NONE if the action does not match at all. */
static int32_t match_rank(const ActionInfo *info, const char *typed)
{
    size_t length = strlen(typed);
    if (strcasecmp(info->id, typed) == 0 || strcasecmp(info->label, typed) == 0)
        return 0;
    if (strncasecmp(info->id, typed, length) == 0 || strncasecmp(info->label, typed, length) == 0)
        return 1;
    return strcasestr(info->label, typed) || strcasestr(info->help, typed) ? 2 : NONE;
}

static void search_for(CommandSearch *search, const char *typed)
{
    search->found.count = 0;
    for (int32_t rank = 0; rank <= 2; rank++)
        for (KeyScope level = LAST_SCOPE; level != IN_TEXT; level >>= 1)
            for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++)
                if (action_level(action, search->scope) == level && action != ACTION_COMMANDS &&
                    match_rank(&ACTIONS[action], typed) == rank)
                    ARRAY_PUSH(search->found, action);
}

static void draw_command(const void *context, Pen *pen, int32_t item)
{
    const CommandSearch *search = context;
    Action action = (Action)search->found.items[item];
    pen_column(pen, LABEL_COLUMNS, LOOK_STRONG, " %s", ACTIONS[action].label);
    pen_column(pen, KEY_COLUMNS, LOOK_KEY, " %s", action_key(ui_keys(search->ui), action).text);
    pen_print(pen, LOOK_PLAIN, "%s", ACTIONS[action].help);
}

Action ask_command(Ui *ui, KeyScope scope)
{
    CommandSearch search = {ui, scope, {0}};
    Line typed = {""};
    ListCursor list = {0};
    Action action = ACTION_NONE;
    while (action != ACTION_BACK && (action != ACTION_ACCEPT || list.count == 0)) {
        search_for(&search, typed.text);
        list.count = search.found.count;
        Rect body = ui_page(ui, "Commands: type to search");
        draw_field(&ui->canvas, rect_inset(cut_top(&body, 3), 1, 1), typed.text);
        list_draw(&list, &ui->canvas, body, true, draw_command, &search);
        Pen pen = pen_in(&ui->canvas, body);
        if (list.count == 0)
            pen_line(&pen, LOOK_FAINT, " No command matches that.");
        DRAW_HINTS(ui, {ACTION_ACCEPT, "do it"}, {ACTION_DOWN, "next"}, {ACTION_BACK, NULL});
        Input input = ui_wait(ui, IN_TEXT, FOREVER);
        if (edit_line(&typed, MAX_SEARCH_BYTES, input))
            list.chosen = 0;
        action = list_handle(&list, input);
    }
    action = action == ACTION_ACCEPT ? (Action)search.found.items[list.chosen] : ACTION_NONE;
    ARRAY_FREE(search.found);
    return action;
}
