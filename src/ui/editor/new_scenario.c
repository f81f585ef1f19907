/* The text that a new scenario starts as, and the questions about a map's size. */
#include "match/world_setup.h"
#include "store/scores/setup_by_name.h"
#include "ui/editor/editor_state.h"

#include <inttypes.h>
#include <string.h>

enum { NEW_TURNS = 40, NEW_GOLD = 100 };

/* "Salt road", from salt_road.ini. */
static Line name_of_file(const char *path)
{
    return name_like(without_ini_suffix(path_name(path)).text);
}

static void add_entry(Text *out, const char *key, const char *value)
{
    if (!value)
        return;
    text_add(out, "%s = ", key);
    text_add_value(out, value);
    text_add(out, "\n");
}

static void add_ids(Text *out, const char *key, const Rules *rules, KindId kind, const IdList *ids)
{
    Text list = {0};
    IDS_VALUE.write(rules, &(Field){.refers_to = kind}, ids, &list);
    add_entry(out, key, list.bytes);
    text_free(&list);
}

/* `world` is NULL for a blank map. */
static void add_map(Text *out, const Rules *rules, const GameSetup *setup, const World *world)
{
    MapSheet *sheet = NEW(MapSheet, 1);
    sheet->width = setup->width;
    sheet->height = setup->height;
    for (Hex hex = 0; hex < sheet->width * sheet->height; hex++)
        sheet->letters[hex / sheet->width][hex % sheet->width] =
            world ? *terrain_at(world, hex)->letter : blank_letter(rules);
    text_add(out, "\n[map]\n;    ");
    for (int32_t x = 0; x < sheet->width; x++)
        text_add(out, " %d", x % 10);
    text_add(out, "\n");
    sheet_add_rows(sheet, out);
    free(sheet);
}

static void add_realm(Text *out, const World *world, const Civ *civ)
{
    const Rules *rules = world->rules;
    const City *city = city_of(world, civ->capital);
    Line id = id_like(civ->id);
    text_add(out, "\n[civ %s]\n", id.text);
    add_entry(out, "name", civ->name);
    add_entry(out, "control", CONTROL_NAMES[civ->control]);
    add_entry(out, "people", rules_id(rules, KIND_PEOPLE, civ->people));
    add_entry(out, "warlord", rules_id(rules, KIND_WARLORD, civ->warlord));
    add_ids(out, "techs", rules, KIND_TECH, &rules->start.techs);
    text_add(out, "gold = %d\niron_gear = %d\nleather_gear = %d\n\n[city %s_capital]\n", civ->gold,
             rules->start.iron_gear, rules->start.leather_gear, id.text);
    add_entry(out, "name", city->name);
    text_add(out, "civ = %s\nat = %s\nsize = %d\n", id.text,
             point_line(hex_point(world->grid, city->hex)).text, city->size);
    add_ids(out, "buildings", rules, KIND_BUILDING, &city->buildings);
    for (int32_t i = 0; i < civ->facts.pieces.count; i++) {
        const Piece *piece = piece_of(world, civ->facts.pieces.items[i]);
        const char *unit = unit_of(world, piece)->about.id;
        text_add(out, "\n[group %s_%s_%d]\nciv = %s\nunit = %s\nat = %s\n", id.text, unit, i + 1,
                 id.text, unit, point_line(hex_point(world->grid, piece->hex)).text);
    }
}

static void add_hexes(Text *out, const World *world)
{
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        const Tile *tile = tile_at(world, hex);
        int32_t deposit = world->plots.items[hex].deposit / 100;
        if (tile->resource == NONE && tile->site != SITE_RUIN && tile->site != SITE_TOWER)
            continue;
        text_add(out, "\n[hex %s]\n", point_line(hex_point(world->grid, hex)).text);
        add_entry(out, "resource", rules_id(world->rules, KIND_RESOURCE, tile->resource));
        add_entry(out, "deposit", deposit > 0 ? line_of("%d", deposit).text : NULL);
        add_entry(out, "ruin", tile->site == SITE_RUIN ? "yes" : NULL);
        add_entry(out, "tower", tile->site == SITE_TOWER ? "yes" : NULL);
    }
}

bool start_scenario(Editor *editor, const NewScenario *start, Line *why)
{
    const Rules *rules = editor->base;
    World world = {0};
    if (start->generated && !world_create(&world, rules, &start->setup, why))
        return false;
    Text text = {0};
    if (start->generated)
        text_add(&text, "; Begun from the %s of seed %" PRIu64 ".\n\n",
                 rules_id(rules, KIND_MAP_TYPE, start->setup.map), start->setup.seed);
    text_add(&text, "[scenario]\n");
    add_entry(&text, "name", name_of_file(editor->file.path.text).text);
    if (start->generated) {
        add_map(&text, rules, &world.setup, &world);
        for (CivId civ = 0; civ < barbarians_of(&world); civ++)
            add_realm(&text, &world, civ_of(&world, civ));
        add_hexes(&text, &world);
    } else {
        text_add(&text, "turns = %d\n\n[barbarians]\nmin_camps = 0\nmax_camps = 0\n", NEW_TURNS);
        add_map(&text, rules, &start->setup, NULL);
        text_add(&text,
                 "\n[civ blue]\nname = Blue\ncontrol = human\nteam = 1\ngold = %d\n"
                 "\n[civ red]\nname = Red\ncontrol = script\nteam = 2\ngold = %d\n",
                 NEW_GOLD, NEW_GOLD);
    }
    draft_set_text(&editor->draft, &text);
    text_free(&text);
    world_free(&world);
    return true;
}

static bool read_size(const Rules *rules, const char *text, Point least_size, Point *size)
{
    SizeId named = rules_find(rules, KIND_SIZE, text);
    char *rest;
    size->x = named != NONE ? rules->sizes.items[named].width : saturate(strtol(text, &rest, 10));
    size->y = named != NONE ? rules->sizes.items[named].height
                            : saturate(strtol(rest + strspn(rest, " xX,*"), &rest, 10));
    return (named != NONE || !*rest) && size->x >= least_size.x && size->x <= MAX_MAP_WIDTH &&
           size->y >= least_size.y && size->y <= MAX_MAP_HEIGHT;
}

static bool ask_size(Editor *editor, Point least_size, Point *size)
{
    const Rules *rules = editor->base;
    Line current = line_of("%dx%d", size->x, size->y), help = {"Hexes across and down"};
    for (;;) {
        help = line_of("%s, from %dx%d to %dx%d.", help.text, least_size.x, least_size.y,
                       MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
        Picker picker = {
            .title = "The size of the map", .help = help.text, .current = current.text};
        if (!picker_run(editor->ui, &picker))
            return false;
        current = line_of("%s", trim(picker.answer));
        if (read_size(rules, current.text, least_size, size))
            return true;
        help = line_of("'%s' is not a size. Write one like 30x20", excerpt(current.text).text);
    }
}

bool ask_start(Editor *editor)
{
    const Rules *rules = editor->base;
    Line help = {"What a new scenario starts from."};
    for (Point size = {30, 20};;) {
        Picker picker = {.title = "Start from", .help = help.text, .mode = PICK_LISTED};
        picker_add(&picker, NONE, "blank", "Open land, and two sides with nothing on it");
        for (MapTypeId map = 0; map < rules->map_types.count; map++)
            picker_add(&picker, map, rules_id(rules, KIND_MAP_TYPE, map),
                       "A generated world, with resources and capitals");
        if (!picker_run(editor->ui, &picker))
            return false;
        NewScenario start = {setup_default(rules, fresh_seed()), picker.item != NONE};
        if (!ask_size(editor,
                      start.generated ? (Point){MIN_MAP_WIDTH, MIN_MAP_HEIGHT} : (Point){1, 1},
                      &size))
            continue;
        setup_choose_extent(&start.setup, rules, size.x, size.y);
        start.setup.map = start.generated ? picker.item : start.setup.map;
        if (start_scenario(editor, &start, &help))
            return true;
    }
}

/* Where the old map's corner comes to lie. False if the user backs out. */
static bool ask_shift(Editor *editor, Point growth, Point *shift)
{
    static const struct {
        const char *name;
        Point halves; /* of the growth, which go before the old map */
    } SIDES[] = {{"right and bottom", {0, 0}},
                 {"left and bottom", {2, 0}},
                 {"right and top", {0, 2}},
                 {"left and top", {2, 2}},
                 {"all sides", {1, 1}}};
    Picker picker = {.title = "Add or cut at",
                     .help = "All that is placed moves with the land. At the top, rows come and go "
                             "in pairs, since every other row is offset.",
                     .mode = PICK_LISTED};
    for (int32_t i = 0; i < COUNT_OF(SIDES); i++)
        picker_add(&picker, i, SIDES[i].name, "");
    if (!picker_run(editor->ui, &picker))
        return false;
    Point halves = SIDES[picker.item].halves;
    *shift = (Point){growth.x * halves.x / 2, growth.y * halves.y / 4 * 2};
    return true;
}

void ask_resize(Editor *editor)
{
    const MapSheet *sheet = &editor->sheet;
    bool drawn = sheet->height > 0;
    Point size = drawn ? (Point){sheet->width, sheet->height} : (Point){30, 20}, shift = {0};
    if (!ask_size(editor, (Point){1, 1}, &size) ||
        (drawn &&
         !ask_shift(editor, (Point){size.x - sheet->width, size.y - sheet->height}, &shift)))
        return;
    int32_t deleted =
        draft_resize_map(&editor->draft, sheet, size, shift, blank_letter(editor_rules(editor)));
    if (deleted > 0)
        editor_say(editor, LOOK_WARNING, "%s fell off the map. {undo_edit} undoes that.",
                   count_line(deleted, "section").text);
}
