#include "ui/terminal/ui_context.h"

#include "base/timing.h"
#include "store/files/folders.h"

#include <string.h>

/* The shipped file, then the user's. Data that is only rules, such as a dump, has none to ship. */
static IniDocument read_settings(const char *data, const char *name, ErrorReport *report)
{
    IniDocument document = {0};
    Path shipped = path_of("%s/ui/%s", data, name);
    if (!path_exists(shipped.text))
        shipped = path_of("%s/ui/%s", data_folder().text, name);
    document_read_file(&document, shipped.text, report);
    Path own = path_of("%s/%s", config_folder().text, name);
    if (path_exists(own.text))
        document_read_file(&document, own.text, report);
    return document;
}

/* A choice made by key is kept beside what the files asked for at the time, so that it lapses when
 * they are edited to ask for another. */
static Path choice_path(const char *kind)
{
    return path_of("%s/chosen-%s", state_folder().text, kind);
}

static bool was_chosen(const char *kind, const char *written, const char *id)
{
    Text kept = {0};
    Line why;
    bool chosen = file_read(choice_path(kind).text, sizeof(Line), &kept, &why) &&
                  strcmp(text_string(&kept), line_of("%s\n%s\n", written, id).text) == 0;
    text_free(&kept);
    return chosen;
}

/* If this fails, the choice only lasts until the program ends. */
static const char *keep_choice(const char *kind, const char *written, const char *id)
{
    Text kept = {0};
    Line why;
    text_add(&kept, "%s\n%s\n", written, id);
    if (folder_make(state_folder().text, &why))
        file_write(choice_path(kind).text, &kept, DROP_OLD, &why);
    text_free(&kept);
    return id;
}

bool ui_open(Ui *ui, const char *data, ErrorReport *report)
{
    *ui = (Ui){0};
    IniDocument themes = read_settings(data, "theme.ini", report);
    ui->theme = ui->written_theme = themes_read(&ui->themes, &themes, report);
    document_free(&themes);
    IniDocument keys = read_settings(data, "keys.ini", report);
    ui->keymap = ui->written_keymap = keymaps_read(&ui->keymaps, &keys, report);
    document_free(&keys);
    if (report->errors > 0)
        return false;
    for (int32_t i = 0; i < ui->themes.count; i++)
        if (was_chosen("theme", ui->themes.items[ui->written_theme].id, ui->themes.items[i].id))
            ui->theme = i;
    for (int32_t i = 0; i < ui->keymaps.count; i++)
        if (was_chosen("keys", ui->keymaps.items[ui->written_keymap].id, ui->keymaps.items[i].id))
            ui->keymap = i;
    ui->still = was_chosen("effects", "on", "off");
    return true;
}

void ui_close(Ui *ui)
{
    canvas_free(&ui->canvas);
    text_free(&ui->exit_message);
    ARRAY_FREE(ui->themes);
    ARRAY_FREE(ui->keymaps);
}

const char *ui_step_theme(Ui *ui, int32_t step)
{
    ui->theme = (ui->theme + ui->themes.count + step) % ui->themes.count;
    const Theme *themes = ui->themes.items;
    return keep_choice("theme", themes[ui->written_theme].id, themes[ui->theme].id);
}

const char *ui_step_keymap(Ui *ui, int32_t step)
{
    ui->keymap = (ui->keymap + ui->keymaps.count + step) % ui->keymaps.count;
    return keep_choice("keys", ui->keymaps.items[ui->written_keymap].id, ui_keys(ui)->id);
}

const char *ui_toggle_effects(Ui *ui)
{
    ui->still = !ui->still;
    return keep_choice("effects", "on", ui->still ? "off" : "on");
}

static Point console_size(const Ui *ui)
{
    return ui->console.size(ui->console.context);
}

bool ui_is_colourless(const Ui *ui)
{
    Style badge =
        theme_style(&ui->themes.items[ui->theme], ui->console.depth, LOOK_BADGE, LOOK_PLAIN);
    return badge.ink == NONE && badge.paper == NONE;
}

Rect ui_clear(Ui *ui)
{
    Point size = console_size(ui);
    canvas_reset(&ui->canvas, most(size.x, MIN_COLUMNS), most(size.y, MIN_ROWS));
    ui->canvas.theme = &ui->themes.items[ui->theme];
    ui->canvas.depth = ui->console.depth;
    ui->backdrop = (Backdrop){0};
    return canvas_area(&ui->canvas);
}

Rect ui_page(Ui *ui, const char *format, ...)
{
    FORMAT_LINE(title, format);
    Rect body = ui_clear(ui), bar = cut_top(&body, 1);
    canvas_fill(&ui->canvas, bar, LOOK_BAR);
    Pen pen = pen_in(&ui->canvas, rect_inset(bar, 1, 0));
    pen_print(&pen, LOOK_STRONG, "%s", title.text);
    cut_bottom(&body, 1);
    return rect_inset(body, 1, 0);
}

static void show_canvas(const Ui *ui, const Canvas *canvas)
{
    ui->console.show(ui->console.context, canvas, &ui->themes.items[ui->theme]);
}

static Input resolve_input_action(Ui *ui, KeyScope scope, Input input)
{
    input.item = NONE;
    const Hotspot *hotspot = canvas_hotspot_at(&ui->canvas, input.at);
    if (input.kind == INPUT_KEY) {
        input.action = keymap_action(ui_keys(ui), scope, input.key);
    } else if (input.kind == INPUT_CLICK && hotspot) {
        input.action = hotspot->action;
        input.item = hotspot->item;
    } else if (input.kind == INPUT_QUIT) {
        input.action = ACTION_BACK;
        ui->quitting = true;
    }
    return input;
}

static Input read_input(Ui *ui, KeyScope scope, int32_t milliseconds)
{
    if (ui->quitting)
        return resolve_input_action(ui, scope, (Input){.kind = INPUT_QUIT});
    if (ui->console.follow_drags)
        ui->console.follow_drags(ui->console.context, scope & IN_EDITOR);
    return resolve_input_action(ui, scope, ui->console.read(ui->console.context, milliseconds));
}

static bool is_too_small(const Ui *ui)
{
    Point size = console_size(ui);
    return size.x < MIN_COLUMNS || size.y < MIN_ROWS;
}

/* Keys do nothing meanwhile, since their effect could not be seen. */
static Input wait_for_larger_terminal(Ui *ui)
{
    Canvas notice = {0};
    while (is_too_small(ui) && !ui->quitting) {
        Point size = console_size(ui);
        canvas_reset(&notice, size.x, size.y);
        Pen pen = pen_in(&notice, canvas_area(&notice));
        pen_wrap(&pen, LOOK_STRONG, "Hexreach needs %dx%d.", MIN_COLUMNS, MIN_ROWS);
        pen_wrap(&pen, LOOK_PLAIN,
                 "This window is too small at %dx%d. Enlarge it to go on, or "
                 "press Ctrl-C to quit; a run is saved first.",
                 size.x, size.y);
        show_canvas(ui, &notice);
        read_input(ui, IN_TEXT, FOREVER);
    }
    canvas_free(&notice);
    return resolve_input_action(ui, IN_TEXT,
                                (Input){.kind = ui->quitting ? INPUT_QUIT : INPUT_REDRAW});
}

Input ui_wait(Ui *ui, KeyScope scope, int32_t milliseconds)
{
    if (is_too_small(ui))
        return wait_for_larger_terminal(ui);
    if (!ui->quitting)
        show_canvas(ui, &ui->canvas);
    return read_input(ui, scope, milliseconds);
}

Input ui_poll(Ui *ui, KeyScope scope)
{
    return read_input(ui, scope, 0);
}

int64_t ui_milliseconds(void)
{
    return (int64_t)clock_ms(CLOCK_MONOTONIC);
}
