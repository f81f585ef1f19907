/* The editor's map screen, and the frame that its forms share. */
#include "ui/editor/editor_state.h"
#include "ui/map/ground_colours.h"
#include "ui/map/hex_description.h"
#include "ui/map/minimap.h"
#include "ui/map/symbols.h"

#include <string.h>

static void draw_button(Pen *pen, Look look, const char *text, Action action, int32_t item)
{
    int32_t start = pen->x;
    pen_print(pen, look, "%s", text);
    canvas_hotspot(pen->canvas,
                   (Rect){pen->area.x + start, pen->area.y + pen->y, pen->x - start, 1}, action,
                   item);
}

static void draw_top_bar(const Editor *editor, Rect bar)
{
    const Review *review = editor->review;
    int32_t warnings = review->findings.count - least(review->errors, review->findings.count);
    Line verdict = review->errors ? count_line(review->errors, "error")
                   : warnings     ? count_line(warnings, "warning")
                                  : line_of("No errors");
    canvas_fill(&editor->ui->canvas, bar, LOOK_BAR);
    bar = rect_inset(bar, 1, 0);
    Pen pen = pen_in(&editor->ui->canvas, cut_right(&bar, text_columns(verdict.text)));
    draw_button(&pen,
                review->errors ? LOOK_BAD
                : warnings     ? LOOK_WARNING
                               : LOOK_GOOD,
                verdict.text, ACTION_FINDINGS, NONE);
    pen = pen_in(&editor->ui->canvas, bar);
    pen_print(&pen, LOOK_STRONG, "%s  ", excerpt(path_name(editor->file.path.text)).text);
    if (editor->cursor != NONE)
        draw_button(&pen, LOOK_PLAIN,
                    line_of("%dx%d  ", editor->grid.width, editor->grid.height).text, ACTION_RESIZE,
                    NONE);
    if (editor_has_unsaved(editor))
        draw_button(&pen, LOOK_WARNING, "Unsaved  ", ACTION_WRITE, NONE);
    if (editor->file.changed)
        pen_print(&pen, LOOK_BAD, "Changed on disk");
}

Rect draw_editor_frame(Editor *editor)
{
    editor_refresh(editor);
    Rect rest = ui_clear(editor->ui);
    draw_top_bar(editor, cut_top(&rest, 1));
    cut_bottom(&rest, 1);
    Pen pen = pen_in(&editor->ui->canvas, rect_inset(cut_bottom(&rest, 1), 1, 0));
    if (editor->question)
        pen_print(&pen, LOOK_TITLE, "Choose the hex for %s.", editor->question);
    else
        pen_flow_keys(&pen, editor->ui, editor->notice_look, editor->notice.text);
    return rest;
}

/* Where the notice would be: the first error, or else the first warning. */
static void draw_first_finding(const Editor *editor, Rect row)
{
    Pen pen = pen_in(&editor->ui->canvas, row);
    EACH (const Finding, finding, editor->review->findings)
        if (pen.x == 0 && finding->is_error == (editor->review->errors > 0)) {
            pen_link(&pen, ACTION_FINDINGS, NONE);
            pen_print(&pen, finding_look(finding), "%s", finding->text.text);
        }
}

static void draw_palette(const Editor *editor, Rect row)
{
    static const Action TOOLS[] = {ACTION_PLACE_CITY, ACTION_PLACE_GROUP,  ACTION_PLACE_POST,
                                   ACTION_PLACE_CAMP, ACTION_PLACE_ATTACK, ACTION_FILL,
                                   ACTION_BOX,        ACTION_PEN,          ACTION_MOVE,
                                   ACTION_SAMPLE,     ACTION_RESIZE,       ACTION_TEXT};
    enum { SWATCH_COLUMNS = 3 };
    const Rules *rules = editor_rules(editor);
    Pen pen = pen_in(&editor->ui->canvas, row);
    for (TerrainId id = 0; id < rules->terrains.count && pen.x < row.width / 2; id++) {
        const TerrainRule *terrain = &rules->terrains.items[id];
        bool held =
            editor->brush.kind == KIND_TERRAIN && *editor->brush.value.text == *terrain->letter;
        MapSymbol symbol = terrain_symbol(rules, id);
        Rect swatch = {row.x + pen.x, row.y, SWATCH_COLUMNS, 1};
        if (held || !canvas_is_painted(pen.canvas))
            canvas_set_background(pen.canvas, swatch,
                                  held ? LOOK_INVERSE
                                       : (Look)(LOOK_GROUND + named_tint(terrain->colour)));
        for (int32_t x = 0; x < swatch.width && canvas_is_painted(pen.canvas); x++)
            canvas_paint(pen.canvas, swatch.x + x, swatch.y, terrain_ground(pen.canvas, terrain),
                         0);
        draw_button(&pen, symbol.look, line_of("%-3s", symbol.text).text, ACTION_BRUSH, id);
    }
    for (int32_t i = 0; i < COUNT_OF(TOOLS); i++) {
        Line key = line_of("  %s ", ui_key(editor->ui, TOOLS[i]).text);
        if (pen.x + text_columns(key.text) + text_columns(ACTIONS[TOOLS[i]].label) > row.width)
            break;
        draw_button(&pen, LOOK_KEY, key.text, TOOLS[i], NONE);
        draw_button(&pen, LOOK_PLAIN, ACTIONS[TOOLS[i]].label, TOOLS[i], NONE);
    }
}

/* The review's world with the draft's own terrain, so that paint shows before the next review is
 * done. NULL if there is none of the right size yet. */
static const World *world_to_show(Editor *editor)
{
    World *world = &editor->review->world;
    if (!world->rules || world->grid->width != editor->grid.width ||
        world->grid->height != editor->grid.height)
        return NULL;
    TerrainId terrains[UINT8_MAX + 1];
    for (int32_t letter = 0; letter < COUNT_OF(terrains); letter++)
        terrains[letter] = terrain_of_letter(world->rules, (char)letter);
    Tile *tile = world->tiles.items;
    for (int32_t y = 0; y < editor->sheet.height; y++)
        for (int32_t x = 0; x < editor->sheet.width; x++, tile++)
            if (terrains[(uint8_t)editor->sheet.letters[y][x]] != NONE)
                tile->terrain = (uint8_t)terrains[(uint8_t)editor->sheet.letters[y][x]];
    return world;
}

static bool waits_for_trigger(const Editor *editor, int32_t section)
{
    const DraftLine *header = draft_line(&editor->draft, section);
    const Rules *rules = editor->review->rules;
    int32_t id =
        rules && header->kind < KIND_COUNT ? rules_find(rules, header->kind, header->value) : NONE;
    return id != NONE && rules_header(rules, header->kind, id)->on_cue;
}

/* What the map itself does not show: posts, targets, faults, and what is not yet in its world. */
static HexHighlight mark_of_place(const Editor *editor, const World *world, const NamedHex *place,
                                  Hex hex)
{
    const Draft *draft = &editor->draft;
    KindId kind = draft_line(draft, place->section)->kind;
    const Finding *finding =
        finding_within(editor, place->section, section_end(draft, place->section));
    HexHighlight mark = {hex, .ink = LOOK_STRONG};
    bool shown = kind == KIND_HEX || kind > KIND_CAMP ||
                 rules_find(world->rules, kind, draft_line(draft, place->section)->value) != NONE;
    if (kind == KIND_POST) {
        int32_t civ =
            rules_find(world->rules, KIND_CIV, section_value(draft, place->section, "civ"));
        text_copy(mark.label, sizeof mark.label,
                  strcasecmp(section_value(draft, place->section, "line"), "back") ? "{F}" : "{B}");
        mark.ink = civ_look(world, civ);
    } else if (!shown) {
        text_copy(mark.label, sizeof mark.label, finding ? " ! " : " * ");
    }
    mark.outline = finding               ? finding_look(finding)
                   : kind == KIND_ATTACK ? LOOK_TARGET
                   : kind > KIND_CAMP    ? LOOK_GOOD
                   : kind == KIND_GROUP && waits_for_trigger(editor, place->section) ? LOOK_SELECTED
                                                                                     : LOOK_PLAIN;
    return mark;
}

static void mark_hexes(const Editor *editor, const World *world, const Camera *camera,
                       HighlightList *marks)
{
    const Grid *grid = &editor->grid;
    Rect view = camera_hexes(camera, grid);
    int32_t radius = editor->brush.kind == KIND_TERRAIN && !editor->question ? editor->radius : 0;
    for (int32_t i = 0; i < view.width * view.height; i++) {
        Point at = {view.x + i % view.width, view.y + i / view.width};
        Hex hex = hex_at(grid, at);
        if (terrain_of_letter(world->rules, editor->sheet.letters[at.y][at.x]) == NONE)
            ARRAY_PUSH(*marks, (HexHighlight){hex, .label = " ? ", .ink = LOOK_BAD});
        if (editor->corner != NONE
                ? box_holds(editor, hex)
                : radius > 0 && hex_distance(grid, hex, editor->cursor) <= radius)
            ARRAY_PUSH(*marks, (HexHighlight){hex, .outline = LOOK_PATH});
    }
    EACH (const NamedHex, place, editor->places) {
        Hex hex = hex_of_place(editor, place);
        if (hex != NONE && rect_holds(view, hex_point(grid, hex)))
            ARRAY_PUSH(*marks, mark_of_place(editor, world, place, hex));
    }
}

/* How far each section on the hex reaches. */
static void mark_radii(const Editor *editor, Hex centre, HighlightList *marks)
{
    EACH (const NamedHex, place, editor->places) {
        if (hex_of_place(editor, place) != centre)
            continue;
        int32_t radius = clamp(
            saturate(strtol(section_value(&editor->draft, place->section, "radius"), NULL, 10)), 0,
            MAX_MAP_WIDTH);
        EACH_WITHIN (hex, &editor->grid, centre, radius)
            if (radius > 0 && hex_distance(&editor->grid, hex, centre) == radius)
                ARRAY_PUSH(*marks, (HexHighlight){hex, .outline = LOOK_PATH});
    }
}

static void draw_map(const Editor *editor, const World *world, const Camera *camera, Hex cursor)
{
    HighlightList marks = {0};
    mark_radii(editor, cursor, &marks);
    mark_hexes(editor, world, camera, &marks);
    MapScene scene = map_scene(world, NONE);
    scene.cursor = cursor;
    scene.spectating = true;
    scene.lettered = ui_is_colourless(editor->ui);
    scene.marks = &marks;
    map_draw(&editor->ui->canvas, camera, &scene);
    ARRAY_FREE(marks);
}

void draw_map_at(Editor *editor, Rect area, Hex hex)
{
    const World *world = world_to_show(editor);
    Camera camera = {.area = area};
    camera_centre(&camera, &editor->grid, hex);
    if (world)
        draw_map(editor, world, &camera, hex);
}

static void draw_setting(const Editor *editor, Pen *pen, Action action, Look look,
                         const char *value)
{
    pen_link(pen, action, NONE);
    pen_print(pen, LOOK_KEY, "%s ", ui_key(editor->ui, action).text);
    pen_print(pen, LOOK_PLAIN, "%s: ", capitalized(ACTIONS[action].label).text);
    pen_line(pen, look, "%s", *value ? value : "none");
}

static void describe_section(const Editor *editor, Pen *pen, int32_t section)
{
    const Draft *draft = &editor->draft;
    int32_t end = section_end(draft, section);
    const Finding *finding = finding_within(editor, section, end);
    pen_link(pen, ACTION_ACCEPT, section);
    pen_line(pen, LOOK_TITLE, "%s", title_at(editor, section).text);
    if (waits_for_trigger(editor, section))
        pen_line(pen, LOOK_KEY, " waits for a trigger");
    for (int32_t i = section + 1; i < end; i++) {
        const DraftLine *line = draft_line(draft, i);
        if (line->role != ROLE_ENTRY || strcmp(line->name, "at") == 0)
            continue;
        pen_link(pen, ACTION_ACCEPT, i);
        pen_print(pen, LOOK_FAINT, " %s ", line->name);
        pen_line(pen, LOOK_PLAIN, "%s", line->value);
    }
    if (finding)
        pen_wrap(pen, finding_look(finding), "%s", finding->text.text);
}

static void draw_panel(const Editor *editor, const World *world, Rect panel)
{
    Canvas *canvas = &editor->ui->canvas;
    Pen pen = pen_in(canvas, panel);
    Line brush = editor->brush.name;
    if (editor->brush.kind == KIND_TERRAIN && editor->radius > 0)
        brush = line_of("%s +%d", brush.text, editor->radius);
    draw_setting(editor, &pen, ACTION_BRUSH, LOOK_STRONG, brush.text);
    draw_setting(editor, &pen, ACTION_OWNER,
                 world ? civ_look(world, rules_find(world->rules, KIND_CIV, editor->owner.text))
                       : LOOK_PLAIN,
                 editor->owner.text);
    pen_heading(&pen, "%s", point_line(hex_point(&editor->grid, editor->cursor)).text);
    if (world)
        describe_cover(&pen, world, NONE, editor->cursor);
    EACH (const NamedHex, place, editor->places)
        if (hex_of_place(editor, place) == editor->cursor)
            describe_section(editor, &pen, place->section);
    int32_t rows = minimap_rows(&editor->grid, panel.width);
    if (world && pen_rows_left(&pen) > rows)
        minimap_draw(canvas, cut_bottom(&panel, rows), world, NONE, &editor->camera);
}

static void draw_keys(const Editor *editor)
{
    Ui *ui = editor->ui;
    bool drawn = editor->cursor != NONE, armed = drawn && editor->brush.kind != KIND_COUNT;
    if (editor->question)
        DRAW_HINTS(ui, {ACTION_ACCEPT, "this hex"}, {ACTION_NEXT, "next thing"},
                   {ACTION_ZOOM, NULL}, {ACTION_BACK, NULL});
    else if (editor->pen_down)
        DRAW_HINTS(ui, {ACTION_RIGHT, "move, and paint"}, {ACTION_PEN, "lift the pen"},
                   {ACTION_HELP, NULL});
    else
        DRAW_HINTS(ui,
                   {only_if(armed, ACTION_PAINT), brush_places(&editor->brush) ? "place" : NULL},
                   {only_if(drawn, ACTION_ACCEPT), "edit"}, {ACTION_ADD, NULL},
                   {ACTION_SECTIONS, NULL}, {ACTION_TRY_PLAY, NULL}, {ACTION_WRITE, NULL},
                   {ACTION_UNDO_EDIT, NULL}, {ACTION_TRY_WATCH, NULL}, {ACTION_FINDINGS, NULL},
                   {only_if(drawn, ACTION_DELETE), NULL}, {only_if(drawn, ACTION_ZOOM), NULL},
                   {ACTION_LEAVE, NULL}, {ACTION_HELP, NULL});
}

static void draw_behind(void *editor)
{
    editor_draw(editor);
}

void editor_draw(Editor *editor)
{
    Ui *ui = editor->ui;
    Rect body = draw_editor_frame(editor);
    ui->backdrop = (Backdrop){draw_behind, editor};
    draw_keys(editor);
    if (!editor->question && !*editor->notice.text)
        draw_first_finding(editor, (Rect){1, body.y + body.height, body.width - 2, 1});
    if (editor->cursor == NONE) {
        Pen pen = pen_in(&ui->canvas, rect_centred(body, 60, 4));
        pen_flow_keys(
            &pen, ui, LOOK_PLAIN,
            editor_has_campaign(editor)
                ? "This is a campaign. {sections} lists its sections, and {add_section} adds one. "
                  "Each mission is a scenario beside it, which is edited on its own."
                : "This file draws no map, so it is played on a generated one. {sections} lists "
                  "its sections, {add_section} adds one, and {resize} gives it a map.");
        return;
    }
    draw_palette(editor, rect_inset(cut_top(&body, 1), 1, 0));
    Rect panel = cut_right(&body, clamp(body.width / 4 + 4, 26, 40));
    canvas_divider(&ui->canvas, cut_left(&panel, 1));
    camera_place(&editor->camera, &editor->grid, body);
    const World *world = world_to_show(editor);
    if (world)
        draw_map(editor, world, &editor->camera, editor->cursor);
    draw_panel(editor, world, rect_inset(panel, 1, 0));
}
