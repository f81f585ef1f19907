/* What keys and the mouse do on the editor's map. */
#include "ui/editor/editor_state.h"
#include "ui/widgets/help.h"

enum { MAX_BRUSH_RADIUS = 6 };
/* A drag moves the place on a line, or with NONE it paints. One that began off the map is this. */
enum { NOT_DRAGGING = -2 };

static const char EDITOR_HELP[] =
    "{brush} chooses a brush, and {paint}, a click or a drag paints with it. {back} puts it down, "
    "and then a drag moves things. {accept} or a right click opens the form of what is on a hex, "
    "and "
    "{next} goes to the next thing. In a game that is being tried, {quit} comes back here.\n\n"
    "Outlines mark the target of an attack, a hex that the story names, a group that waits for a "
    "trigger, and whatever has an error or a warning. The panel says which.";

void go_to_hex(Editor *editor, Hex hex)
{
    if (hex == NONE)
        return;
    editor->cursor = hex;
    camera_reveal(&editor->camera, &editor->grid, hex);
}

/* To the nearest hex after (1) or before (-1) the cursor that has more on it than a [hex]. */
static void go_to_next_thing(Editor *editor, int32_t step)
{
    int32_t count = editor->grid.count, nearest = count;
    EACH (const NamedHex, place, editor->places) {
        Hex hex = hex_of_place(editor, place);
        if (hex != NONE && hex != editor->cursor && place->line != place->section)
            nearest = least(nearest, ((hex - editor->cursor) * step + count) % count);
    }
    go_to_hex(editor, (editor->cursor + nearest * step + count) % count);
}

/* The hex under the mouse, or NONE. */
static Hex hex_pointed_at(const Editor *editor, Input input)
{
    bool points =
        input.kind == INPUT_CLICK || input.kind == INPUT_RIGHT_CLICK || input.kind == INPUT_DRAG;
    return points && editor->cursor != NONE ? camera_hex(&editor->camera, &editor->grid, input.at)
                                            : NONE;
}

/* True if the input was one that moves the cursor or the view. */
static bool move_cursor(Editor *editor, Input input)
{
    if (editor->cursor == NONE)
        return false;
    if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS)
        go_to_next_thing(editor, step_of(input.action));
    else if (input.action == ACTION_ITEM)
        camera_centre(&editor->camera, &editor->grid, editor->cursor = input.item);
    else if (input.action == ACTION_WORLD_MAP)
        camera_zoom(&editor->camera, &editor->grid,
                    editor->camera.zoom == ZOOM_OVERVIEW ? ZOOM_NORMAL : ZOOM_OVERVIEW,
                    editor->cursor);
    else
        return camera_handle(&editor->camera, &editor->grid, &editor->cursor, input);
    return true;
}

bool choose_hex(Editor *editor, const char *question)
{
    Backdrop behind = editor->ui->backdrop;
    editor->question = question;
    bool chosen = false;
    for (bool refused = false; !chosen && !refused;) {
        editor_draw(editor);
        Input input = editor_wait(editor, EDITOR_SCOPE);
        Hex clicked = input.kind == INPUT_CLICK ? hex_pointed_at(editor, input) : NONE;
        editor->cursor = clicked == NONE ? editor->cursor : clicked;
        move_cursor(editor, input);
        chosen = clicked != NONE || input.action == ACTION_ACCEPT || input.action == ACTION_PAINT;
        refused = input.action == ACTION_BACK || input.kind == INPUT_RIGHT_CLICK;
    }
    editor->question = NULL;
    editor->ui->backdrop = behind;
    return chosen;
}

/* Something on the cursor's hex; asks which if there are several. Its `line` is NONE if there is
 * nothing, or the user backs out. */
static NamedHex ask_place(Editor *editor, const char *title)
{
    Picker picker = {.title = title, .mode = PICK_LISTED};
    IdList here = {0};
    for (int32_t i = 0; i < editor->places.count; i++)
        if (hex_of_place(editor, &editor->places.items[i]) == editor->cursor)
            ARRAY_PUSH(here, i);
    EACH_ID (i, here)
        if (here.count > 1)
            picker_add(&picker, i, title_at(editor, editor->places.items[i].section).text,
                       section_summary(&editor->draft, editor->places.items[i].section).text);
    NamedHex place = {NONE, NONE};
    if (here.count == 1 || (here.count > 1 && picker_run(editor->ui, &picker)))
        place = editor->places.items[here.count == 1 ? here.items[0] : picker.item];
    else if (here.count == 0)
        editor_say(
            editor, LOOK_FAINT,
            "Nothing is on this hex. {place_group}, {place_city} and {brush} put things there.");
    ARRAY_FREE(here);
    return place;
}

static void edit_here(Editor *editor)
{
    NamedHex place = ask_place(editor, "Edit");
    if (place.line != NONE)
        edit_section(editor, place.section);
}

static void remove_here(Editor *editor)
{
    NamedHex place = ask_place(editor, "Delete");
    if (place.line != NONE)
        delete_section(editor, place.section);
}

static void move_from_here(Editor *editor)
{
    NamedHex place = ask_place(editor, "Move");
    if (place.line != NONE && choose_hex(editor, title_at(editor, place.section).text))
        draft_set_hex(&editor->draft, place.line, hex_point(&editor->grid, editor->cursor));
}

/* The line of what a drag from the cursor would move, or NONE: a group before all else. */
static int32_t line_to_drag(const Editor *editor)
{
    int32_t line = NONE;
    EACH (const NamedHex, place, editor->places)
        if (hex_of_place(editor, place) == editor->cursor &&
            (line == NONE || draft_line(&editor->draft, place->section)->kind == KIND_GROUP))
            line = place->line;
    return line;
}

static void use_mouse(Editor *editor, Input input, Hex hex, int32_t *dragged)
{
    Hex from = editor->cursor;
    if (input.kind == INPUT_DRAG && (hex == from || *dragged == NOT_DRAGGING))
        return;
    editor->cursor = hex;
    if (input.kind == INPUT_RIGHT_CLICK) {
        edit_here(editor);
    } else if (input.kind == INPUT_DRAG && *dragged != NONE) {
        draft_set_hex(&editor->draft, *dragged, hex_point(&editor->grid, editor->cursor));
    } else if (input.kind == INPUT_DRAG) {
        paint_from(editor, from);
    } else if (editor->brush.kind == KIND_COUNT) {
        *dragged = line_to_drag(editor);
    } else {
        paint_here(editor);
        *dragged = NONE;
    }
}

static void lower_pen(Editor *editor)
{
    if (editor->brush.kind == KIND_COUNT || brush_places(&editor->brush))
        ask_brush(editor);
    editor->pen_down = editor->brush.kind == KIND_TERRAIN || editor->brush.kind == KIND_HEX;
    paint_from(editor, editor->cursor);
}

static void try_out(Editor *editor, bool watching)
{
    if (editor_has_campaign(editor)) {
        editor_say(editor, LOOK_PLAIN,
                   "To try a campaign, save it and run: hexreach play --campaign FILE");
        return;
    }
    editor_await_review(editor);
    if (!editor->review->rules) {
        editor_say(editor, LOOK_BAD, "It cannot be played until its errors are mended.");
        list_findings(editor);
        return;
    }
    file_keep_up(editor, true);
    RuleSources sources = editor->sources;
    sources.scenario = editor->file.path.text;
    sources.unsaved = &editor->text;
    editor->request->try_out(editor->ui, &sources, editor->review->rules, watching);
}

static void ask_to_leave(Editor *editor)
{
    enum { SAVE, DISCARD };
    editor->leaving = !editor_has_unsaved(editor);
    if (editor->leaving)
        return;
    Picker picker = {.title = "There is unsaved work", .mode = PICK_LISTED};
    picker_add(&picker, SAVE, "Save and leave", "");
    picker_add(&picker, DISCARD, "Discard it and leave", "");
    editor->leaving =
        picker_run(editor->ui, &picker) && (picker.item == DISCARD || file_save(editor));
}

static void back_out(Editor *editor)
{
    if (editor->brush.kind == KIND_COUNT)
        editor_say(editor, LOOK_PLAIN, "{leave} leaves the editor.");
    editor->brush = (Brush){KIND_COUNT};
}

static void start_over(Editor *editor)
{
    if (ask_start(editor))
        editor_say(editor, LOOK_PLAIN, "Started over. {undo_edit} brings back what there was.");
}

static void show_editor_help(Editor *editor)
{
    show_help(editor->ui, "The editor", EDITOR_HELP, EDITOR_SCOPE);
}

static const struct {
    void (*run)(Editor *editor);
    KindId places; /* if `run` is NULL */
    bool needs_map;
} COMMANDS[ACTION_COUNT] = {
    [ACTION_ACCEPT] = {edit_here, .needs_map = true},
    [ACTION_DELETE] = {remove_here, .needs_map = true},
    [ACTION_MOVE] = {move_from_here, .needs_map = true},
    [ACTION_PAINT] = {paint_here, .needs_map = true},
    [ACTION_BRUSH] = {ask_brush, .needs_map = true},
    [ACTION_SAMPLE] = {sample_brush, .needs_map = true},
    [ACTION_PEN] = {lower_pen, .needs_map = true},
    [ACTION_FILL] = {fill_region, .needs_map = true},
    [ACTION_BOX] = {fill_box, .needs_map = true},
    [ACTION_PLACE_CITY] = {NULL, KIND_CITY, true},
    [ACTION_PLACE_GROUP] = {NULL, KIND_GROUP, true},
    [ACTION_PLACE_POST] = {NULL, KIND_POST, true},
    [ACTION_PLACE_CAMP] = {NULL, KIND_CAMP, true},
    [ACTION_PLACE_ATTACK] = {NULL, KIND_ATTACK, true},
    [ACTION_OWNER] = {ask_owner},
    [ACTION_RESIZE] = {ask_resize},
    [ACTION_ADD] = {ask_new_section},
    [ACTION_SECTIONS] = {list_sections},
    [ACTION_TEXT] = {list_lines},
    [ACTION_FINDINGS] = {list_findings},
    [ACTION_START_OVER] = {start_over},
    [ACTION_BACK] = {back_out},
    [ACTION_LEAVE] = {ask_to_leave},
    [ACTION_HELP] = {show_editor_help},
};

static void obey(Editor *editor, Input input)
{
    Action action = input.action;
    if (COMMANDS[action].needs_map && editor->cursor == NONE)
        editor_say(editor, LOOK_FAINT, "There is no map. {resize} makes one.");
    else if (action == ACTION_BRUSH && input.item != NONE)
        editor->brush = terrain_brush(&editor_rules(editor)->terrains.items[input.item]);
    else if (action == ACTION_ACCEPT && input.item != NONE)
        edit_section(editor, input.item);
    else if (COMMANDS[action].run)
        COMMANDS[action].run(editor);
    else if (COMMANDS[action].places)
        place_section(editor, COMMANDS[action].places, input.kind == INPUT_KEY);
    else if (action == ACTION_TRY_PLAY || action == ACTION_TRY_WATCH)
        try_out(editor, action == ACTION_TRY_WATCH);
    else if (action == ACTION_WIDER || action == ACTION_NARROWER)
        editor->radius =
            clamp(editor->radius + (action == ACTION_WIDER ? 1 : -1), 0, MAX_BRUSH_RADIUS);
    else if (input.kind == INPUT_KEY && input.key)
        editor_say(editor, LOOK_FAINT, "%s does nothing here. {help} lists the keys.",
                   key_line(input.key).text);
}

void run_map_screen(Editor *editor)
{
    int32_t dragged = NOT_DRAGGING;
    for (int32_t version = editor->draft.version; !editor->leaving && !editor->ui->quitting;
         version = editor->draft.version) {
        editor_draw(editor);
        Input input = editor_wait(editor, EDITOR_SCOPE);
        if (version != editor->draft.version ||
            (input.kind != INPUT_DRAG && input.kind != INPUT_REDRAW))
            dragged = NOT_DRAGGING;
        if (input.kind == INPUT_REDRAW)
            continue;
        Hex from = editor->cursor, pointed = hex_pointed_at(editor, input);
        bool drawing = editor->pen_down;
        if (move_cursor(editor, input)) {
            if (drawing && input.action != ACTION_ITEM && input.action != ACTION_NEXT &&
                input.action != ACTION_PREVIOUS)
                paint_from(editor, from);
            continue;
        }
        editor->pen_down = false;
        if (drawing)
            draft_end_step(&editor->draft);
        if (pointed != NONE)
            use_mouse(editor, input, pointed, &dragged);
        else if (!drawing || (input.action != ACTION_PEN && input.action != ACTION_BACK))
            obey(editor, input);
    }
}
