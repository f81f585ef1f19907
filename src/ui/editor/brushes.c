/* Choosing a brush, and what each does to the draft. */
#include "ui/editor/editor_state.h"

#include <string.h>

static const char BARBARIANS[] = "barbarians";

Brush terrain_brush(const TerrainRule *terrain)
{
    return (Brush){KIND_TERRAIN, NULL, line_of("%s", terrain->letter),
                   line_of("%s", terrain->about.id)};
}

static Brush key_brush(KindId kind, const char *key, const char *value)
{
    Line name = kind == KIND_POST ? line_of("%s post", value)
                                  : line_of("%s", !key                   ? KINDS[kind]->name
                                                  : strcmp(value, "yes") ? value
                                                                         : key);
    return (Brush){kind, key, line_of("%s", value), name};
}

/* The key that tells one section of a kind from another, or NULL. */
static const Field *telling_field(KindId kind)
{
    return kind == KIND_GROUP  ? field_named(kind, "unit")
           : kind == KIND_POST ? field_named(kind, "type")
                               : NULL;
}

typedef ARRAY(Brush) BrushList;

static void offer_brush(Picker *picker, BrushList *brushes, Brush brush, const char *note)
{
    picker_add(picker, brushes->count, brush.name.text, note);
    ARRAY_PUSH(*brushes, brush);
}

/* One brush for each value of a key that is a flag or an id. */
static void offer_key(Picker *picker, BrushList *brushes, const Rules *rules, KindId kind,
                      const Field *field)
{
    if (field->type == &FLAG_VALUE)
        offer_brush(picker, brushes, key_brush(kind, field->key, "yes"), field->help);
    for (int32_t id = 0; field->type == &ID_VALUE && id < rules_count(rules, field->refers_to);
         id++)
        offer_brush(picker, brushes,
                    key_brush(kind, field->key, rules_id(rules, field->refers_to, id)),
                    kind == KIND_HEX ? field->key : KINDS[kind]->name);
}

void ask_brush(Editor *editor)
{
    const Rules *rules = editor_rules(editor);
    Picker picker = {.title = "Brush", .mode = PICK_LISTED, .current = editor->brush.name.text};
    BrushList brushes = {0};
    EACH (const TerrainRule, terrain, rules->terrains)
        offer_brush(&picker, &brushes, terrain_brush(terrain), "terrain");
    for (int32_t i = 0; i < HEX_KIND.field_count; i++)
        offer_key(&picker, &brushes, rules, KIND_HEX, &HEX_KIND.fields[i]);
    offer_key(&picker, &brushes, rules, KIND_GROUP, telling_field(KIND_GROUP));
    if (picker_run(editor->ui, &picker) && brushes.items)
        editor->brush = brushes.items[picker.item];
    ARRAY_FREE(brushes);
}

void sample_brush(Editor *editor)
{
    const Draft *draft = &editor->draft;
    const Rules *rules = editor_rules(editor);
    Point at = hex_point(&editor->grid, editor->cursor);
    TerrainId terrain = terrain_of_letter(rules, editor->sheet.letters[at.y][at.x]);
    if (terrain != NONE)
        editor->brush = terrain_brush(&rules->terrains.items[terrain]);
    EACH (const NamedHex, place, editor->places) {
        KindId kind = draft_line(draft, place->section)->kind;
        const Field *field = telling_field(kind);
        if (!field || hex_of_place(editor, place) != editor->cursor)
            continue;
        editor->brush =
            key_brush(kind, field->key, section_value(draft, place->section, field->key));
        editor->owner = line_of("%s", section_value(draft, place->section, "civ"));
    }
}

void ask_owner(Editor *editor)
{
    enum { NEW_CIV = -2 };
    Picker picker = {
        .title = "Whose things are placed", .mode = PICK_LISTED, .current = editor->owner.text};
    offer_ids(editor, &picker, KIND_CIV);
    picker_add(&picker, 0, BARBARIANS, "");
    picker_add(&picker, NEW_CIV, "(a new civilization)", "")->look = LOOK_KEY;
    if (!picker_run(editor->ui, &picker))
        return;
    Line id = line_of("%s", picker.answer);
    if (picker.item == NEW_CIV && !ask_id(editor, KIND_CIV, &id))
        return;
    editor->owner = id;
    if (picker.item == NEW_CIV)
        edit_section(editor, find_or_add_section(editor, KIND_CIV, id.text));
}

/* False, once the user has been told why, if the owner cannot have such a section. */
static bool has_owner_for(Editor *editor, KindId kind)
{
    const Field *field = field_named(kind, "civ");
    if (field && !*editor->owner.text)
        editor_say(editor, LOOK_WARNING, "There is no civilization to own it. {owner} adds one.");
    else if (field && field->type == &ID_VALUE && strcmp(editor->owner.text, BARBARIANS) == 0)
        editor_say(editor, LOOK_WARNING,
                   "The barbarians have no %s. {owner} chooses another owner.", KINDS[kind]->name);
    else
        return true;
    return false;
}

static void place_with_brush(Editor *editor)
{
    Draft *draft = &editor->draft;
    const Brush *brush = &editor->brush;
    const char *owner = field_named(brush->kind, "civ") ? editor->owner.text : "";
    Line stem = line_of("%s%s%s", owner, *owner ? "_" : "",
                        brush->kind == KIND_GROUP ? brush->value.text : KINDS[brush->kind]->name);
    Line id = section_free_id(draft, stem.text), name = name_like(id.text);
    Picker picker = {.title = "The name of the city", .current = name.text};
    if (!has_owner_for(editor, brush->kind) ||
        (brush->kind == KIND_CITY && !picker_run(editor->ui, &picker)))
        return;
    if (*id_like(picker.answer).text)
        id = section_free_id(draft, id_like(picker.answer).text);
    int32_t section = section_add(draft, brush->kind, id.text, owner);
    section_set(draft, section, "name", trim(picker.answer));
    section_set(draft, section, "civ", owner);
    section_set(draft, section, brush->kind == KIND_ATTACK ? "target" : "at",
                point_line(hex_point(&editor->grid, editor->cursor)).text);
    if (brush->key)
        section_set(draft, section, brush->key, brush->value.text);
    editor_say(editor, LOOK_PLAIN, "Placed %s. {accept} edits it, and {paint} places another.",
               title_at(editor, section).text);
    if (brush->kind == KIND_ATTACK)
        edit_section(editor, section);
}

void place_section(Editor *editor, KindId kind, bool at_once)
{
    const Field *field = telling_field(kind);
    Line title = line_of("A %s for %s", KINDS[kind]->name, editor->owner.text);
    Picker picker = {.title = title.text, .mode = PICK_LISTED, .current = editor->brush.value.text};
    if (!has_owner_for(editor, kind))
        return;
    if (field)
        offer_ids(editor, &picker, field->refers_to);
    if (field && !picker_run(editor->ui, &picker))
        return;
    editor->brush = key_brush(kind, field ? field->key : NULL, picker.answer);
    if (at_once)
        place_with_brush(editor);
    else
        editor_say(editor, LOOK_PLAIN, "Click on the map to place it.");
}

static void paint_terrain(Editor *editor, IdList *hexes)
{
    MapSheet *sheet = NEW(MapSheet, 1);
    *sheet = editor->sheet;
    EACH_ID (hex, *hexes)
        sheet->letters[hex / sheet->width][hex % sheet->width] = *editor->brush.value.text;
    sheet_write(&editor->draft, &editor->sheet, sheet);
    free(sheet);
    ARRAY_FREE(*hexes);
}

static void paint_key(Editor *editor, Hex hex)
{
    Line id = point_line(hex_point(&editor->grid, hex));
    int32_t section = section_find(&editor->draft, KIND_HEX, id.text);
    if (section == NONE)
        section = section_add(&editor->draft, KIND_HEX, id.text, "");
    section_set(&editor->draft, section, editor->brush.key, editor->brush.value.text);
}

/* The neighbour that lies straightest toward another hex, as the map is drawn. */
static Hex step_toward(const Grid *grid, Hex from, Hex to)
{
    Hex best = to;
    int32_t shortest = INT32_MAX;
    EACH_NEIGHBOUR (next, grid, from) {
        int32_t q = grid->axial[next].q - grid->axial[to].q,
                r = grid->axial[next].r - grid->axial[to].r;
        if (q * q + q * r + r * r < shortest) {
            shortest = q * q + q * r + r * r;
            best = next;
        }
    }
    return best;
}

void paint_from(Editor *editor, Hex from)
{
    IdList hexes = {0};
    for (bool arrived = false; !arrived; from = step_toward(&editor->grid, from, editor->cursor)) {
        arrived = from == editor->cursor;
        if (editor->brush.kind == KIND_HEX)
            paint_key(editor, from);
        else if (editor->brush.kind == KIND_TERRAIN)
            EACH_WITHIN (hex, &editor->grid, from, editor->radius)
                ARRAY_PUSH(hexes, hex);
    }
    if (hexes.count > 0)
        paint_terrain(editor, &hexes);
}

void paint_here(Editor *editor)
{
    if (editor->brush.kind == KIND_COUNT)
        ask_brush(editor);
    if (brush_places(&editor->brush))
        place_with_brush(editor);
    else
        paint_from(editor, editor->cursor);
}

/* Asks for one if need be. */
static bool has_terrain_brush(Editor *editor)
{
    if (editor->brush.kind != KIND_TERRAIN)
        ask_brush(editor);
    if (editor->brush.kind != KIND_TERRAIN)
        editor_say(editor, LOOK_WARNING, "Only terrain can fill an area.");
    return editor->brush.kind == KIND_TERRAIN;
}

static char letter_at(const Editor *editor, Hex hex)
{
    Point at = hex_point(&editor->grid, hex);
    return editor->sheet.letters[at.y][at.x];
}

void fill_region(Editor *editor)
{
    if (!has_terrain_brush(editor))
        return;
    IdList hexes = {0};
    bool *found = NEW(bool, editor->grid.count);
    char letter = letter_at(editor, editor->cursor);
    found[editor->cursor] = true;
    ARRAY_PUSH(hexes, editor->cursor);
    EACH_ID (hex, hexes)
        EACH_NEIGHBOUR (next, &editor->grid, hex)
            if (!found[next] && letter_at(editor, next) == letter) {
                found[next] = true;
                ARRAY_PUSH(hexes, next);
            }
    free(found);
    editor_say(editor, LOOK_PLAIN, "Filled %d hex%s.", hexes.count, hexes.count == 1 ? "" : "es");
    paint_terrain(editor, &hexes);
}

bool box_holds(const Editor *editor, Hex hex)
{
    const Grid *grid = &editor->grid;
    Point at = hex_point(grid, hex), a = hex_point(grid, editor->corner),
          b = hex_point(grid, editor->cursor);
    return (at.x - a.x) * (at.x - b.x) <= 0 && (at.y - a.y) * (at.y - b.y) <= 0;
}

void fill_box(Editor *editor)
{
    if (!has_terrain_brush(editor))
        return;
    editor->corner = editor->cursor;
    if (choose_hex(editor, "the far corner of the box")) {
        IdList hexes = {0};
        for (Hex hex = 0; hex < editor->grid.count; hex++)
            if (box_holds(editor, hex))
                ARRAY_PUSH(hexes, hex);
        paint_terrain(editor, &hexes);
    }
    editor->corner = NONE;
}
