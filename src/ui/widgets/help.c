#include "ui/widgets/help.h"

#include "ui/map/symbols.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { KEY_COLUMNS = 16, HELP_COLUMNS = 58, LEGEND_COLUMNS = 25 };

typedef struct {
    const Ui *ui;
    const World *world; /* NULL for no legend */
    const char *about;
    KeyScope scope;
} HelpPage;

static bool applies(Action action, KeyScope scope)
{
    return action_level(action, scope) != IN_TEXT;
}

/* Moves to the next of the columns that are so wide, or to a new line. */
static void next_column(Pen *pen, int32_t columns)
{
    pen->x = divide_up(pen->x, columns) * columns;
    if (pen->x > 0 && pen->x + columns > pen->area.width + 1)
        pen_newline(pen);
}

static void start_section(Pen *pen, const char *title)
{
    if (pen->x > 0)
        pen_newline(pen);
    pen_newline(pen);
    pen_heading(pen, "%s", title);
}

/* Without those that mean something else in this scope. */
static Line keys_in_scope(const Keymap *keymap, Action action, KeyScope scope)
{
    Line keys = {""};
    for (int32_t i = 0; i < MAX_BINDINGS && keymap->keys[action][i]; i++)
        if (keymap_action(keymap, scope | IN_ANY, keymap->keys[action][i]) == action)
            keys = line_of("%s%s ", keys.text, key_line(keymap->keys[action][i]).text);
    return *keys.text ? keys : action_by_name(keymap, action);
}

static bool opens_group(Action action, KeyScope scope)
{
    for (Action earlier = (Action)FIRST_ACTION; earlier < action; earlier++)
        if (applies(earlier, scope) && strcmp(ACTIONS[earlier].group, ACTIONS[action].group) == 0)
            return false;
    return applies(action, scope);
}

static void write_group(Pen *pen, const HelpPage *help, const char *group)
{
    int32_t columns = pen->area.width >= 2 * HELP_COLUMNS ? HELP_COLUMNS : pen->area.width;
    start_section(pen, group);
    for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++) {
        if (!applies(action, help->scope) || strcmp(ACTIONS[action].group, group) != 0)
            continue;
        next_column(pen, columns);
        int32_t keys = columns == HELP_COLUMNS ? KEY_COLUMNS - 2 : KEY_COLUMNS;
        pen_column(pen, keys, LOOK_KEY, "%s",
                   keys_in_scope(ui_keys(help->ui), action, help->scope).text);
        pen_column(pen, columns - keys - 1, LOOK_PLAIN, "%s", ACTIONS[action].help);
    }
}

static void write_entry(Pen *pen, MapSymbol stamp, const char *meaning)
{
    next_column(pen, LEGEND_COLUMNS);
    int32_t start = pen->x;
    pen_symbol(pen, stamp);
    pen->x = start + 4;
    pen_column(pen, LEGEND_COLUMNS - 5, LOOK_PLAIN, "%s", meaning);
}

static void write_painted_signs(Pen *pen, const Rules *rules)
{
    EACH (const TypeRule, type, rules->types)
        if (*type->symbol)
            write_entry(pen, map_symbol_of(LOOK_BADGE, "%s", type->symbol), type->about.name);
    write_entry(pen, map_symbol_of(LOOK_IRON_PLATE, " 9 "), "9 soldiers in iron");
    write_entry(pen, map_symbol_of(LOOK_LEATHER_PLATE, " 9 "), "9 in leather");
    write_entry(pen, (MapSymbol){"Bow", LOOK_BADGE + 1, LOOK_RIVAL}, "A rival's group");
    write_entry(pen, map_symbol_of(LOOK_BARBARIAN, "bow"), "Barbarians");
    write_entry(pen, map_symbol_of(LOOK_BARBARIAN, "@bo"), "A chieftain");
    write_entry(pen, map_symbol_of(LOOK_PLAIN, "nn"), "Below: what it is on");
    for (MapSign sign = 0; sign < MAP_SIGN_COUNT; sign++)
        write_entry(pen, MAP_SIGNS[sign].symbol, MAP_SIGNS[sign].meaning);
    write_entry(pen, map_symbol_of(LOOK_TOWN, "[4]"), "A city of size 4");
}

static void write_character_signs(Pen *pen)
{
    write_entry(pen, (MapSymbol){"Sp9", LOOK_BADGE, LOOK_FRIEND}, "Yours: 9 soldiers");
    write_entry(pen, (MapSymbol){"Sp9", LOOK_BADGE + 1, LOOK_RIVAL}, "A rival's group");
    write_entry(pen, map_symbol_of(LOOK_BARBARIAN, "sp9"), "Barbarians");
    write_entry(pen, map_symbol_of(LOOK_WOUNDED, "  9"), "Badly wounded");
    write_entry(pen, (MapSymbol){"[4]", LOOK_CITY, LOOK_FRIEND}, "A city of size 4");
    write_entry(pen, map_symbol_of(LOOK_CIV, "Sp9"), "Over a city: in it");
}

static void write_sides(Pen *pen)
{
    write_entry(pen, (MapSymbol){" w ", LOOK_CIV, LOOK_FRIEND}, "A civilian");
    write_entry(pen, map_symbol_of(LOOK_STRONG, " * "), "A capital");
    write_entry(pen, map_symbol_of(LOOK_CIV, "/ \\"), "A border");
    write_entry(pen, map_symbol_of(LOOK_TARGET, "/ \\"), "A wave's target");
    write_entry(pen, map_symbol_of(LOOK_CURSOR, "> <"), "The cursor");
    write_entry(pen, map_symbol_of(LOOK_SELECTED, "( )"), "The selected piece");
    write_entry(pen, map_symbol_of(LOOK_PATH, "* 2"), "A path, by turns");
    write_entry(pen, map_symbol_of(LOOK_GOOD, "[ ]"), "A good city site");
    write_entry(pen, map_symbol_of(LOOK_CIV, "{F}"), "A post; {B} is back");
    write_entry(pen, map_symbol_of(LOOK_CIV, "{R}"), "The rally point");
    write_entry(pen, map_symbol_of(LOOK_ROAD, " - "), "A road, on an edge");
    write_entry(pen, map_symbol_of(LOOK_REMEMBERED, "&&&"), "Dim: as last seen");
}

static void write_legend(Pen *pen, const Rules *rules, bool painted)
{
    start_section(pen, "The map");
    if (painted)
        write_painted_signs(pen, rules);
    else
        write_character_signs(pen);
    write_sides(pen);
    const Tile bare = {.resource = NONE, .improvement = NONE, .owner = NONE};
    Tile tile = bare;
    tile.site = SITE_CAMP;
    write_entry(pen, feature_symbol(rules, &tile), "A barbarian camp");
    tile.site = SITE_RUIN;
    write_entry(pen, feature_symbol(rules, &tile), "A ruin: a relic");
    tile.site = SITE_TOWER;
    write_entry(pen, feature_symbol(rules, &tile), "A watchtower");
    write_entry(pen, map_symbol_of(LOOK_STRONG, "+Fe"), "A resource, improved");
    write_entry(pen, map_symbol_of(LOOK_BURNT, "xFe"), "Pillaged");
    for (TerrainId terrain = 0; terrain < rules->terrains.count; terrain++)
        write_entry(pen, terrain_symbol(rules, terrain), rules->terrains.items[terrain].about.name);
    EACH (const ResourceRule, resource, rules->resources)
        write_entry(pen, map_symbol_of(tint_look(resource->colour), " %s", resource->symbol),
                    resource->about.name);
    for (tile = bare, tile.improvement = 0; tile.improvement < rules->improvements.count;
         tile.improvement++)
        write_entry(pen, feature_symbol(rules, &tile),
                    rules->improvements.items[tile.improvement].about.name);
}

static void write_help(const void *context, Pen *pen)
{
    const HelpPage *help = context;
    pen_flow_keys(pen, help->ui, LOOK_PLAIN, help->about);
    if (help->world)
        write_legend(pen, help->world->rules, canvas_is_painted(&help->ui->canvas));
    /* What is particular to the screen is at the end of the table, and matters most. */
    for (KeyScope level = LAST_SCOPE; level != IN_TEXT; level >>= 1)
        for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++)
            if (action_level(action, help->scope) == level && opens_group(action, help->scope))
                write_group(pen, help, ACTIONS[action].group);
}

void show_help(Ui *ui, const char *title, const char *about, KeyScope scope)
{
    show_page(ui, title, write_help, &(HelpPage){ui, NULL, about, scope});
}

void show_map_help(Ui *ui, const World *world, const char *about, KeyScope scope)
{
    show_page(ui, "Help", write_help, &(HelpPage){ui, world, about, scope});
}
