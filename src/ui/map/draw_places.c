/* The places that have names on a painted map: cities, watchtowers, strongholds and realms. */
#include "ui/map/map_layers.h"
#include "view/incoming_attacks.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME_COLUMNS = 11 };

int32_t besiegers_shown(const MapPainter *painter, const City *city)
{
    return viewer_knows_secrets_of(painter->world, painter->scene->viewer, city->civ)
               ? siege_soldiers(painter->world, city)
               : 0;
}

/* The banner drains as the walls fall, and ends with what threatens the city. */
static void put_banner(const MapPainter *painter, const ScreenHex *place, const City *city)
{
    const World *world = painter->world;
    Line name = line_of("%s%s", city_began_as_capital(world, city) ? "*" : "", city->name);
    int32_t columns = least(text_columns(name.text), MAX_NAME_COLUMNS);
    int32_t besiegers = besiegers_shown(painter, city);
    Line alarm = besiegers > 0          ? line_of("!%d", besiegers)
                 : city->resistance > 0 ? line_of(" resists")
                                        : (Line){""};
    Pen pen = pen_for_name(painter, place, columns + text_columns(alarm.text));
    Point start = {pen.area.x + pen.x, pen.area.y + pen.y};
    int32_t whole =
        place->seen ? divide_up(columns * city->health, city_full_health(world, city)) : columns;
    set_cells_background(painter, (Rect){start.x, start.y, columns, 1}, LOOK_PLATE);
    pen_column(&pen, columns, LOOK_STRONG, "%s", name.text);
    for (int32_t i = 0; i < least(whole, columns); i++)
        set_cells_background(painter, (Rect){start.x + i, start.y, 1, 1},
                             city_look(world, city->civ));
    pen_print(&pen, besiegers > 0 ? LOOK_ALARM : LOOK_LEATHER_PLATE, "%s", alarm.text);
    if (besiegers > 0)
        note_sign(painter, MAP_SIGN_SIEGE);
}

/* With the letter of its holder, who may be NONE, on its left. */
static void put_held(const MapPainter *painter, Point at, MapSymbol stamp, CivId holder)
{
    put_symbol(painter, at, stamp);
    if (holder != NONE)
        put_glyph(painter, offset(at, -2, 0), realm_letter(painter->world, holder),
                  badge_look(painter->world, holder));
}

void paint_town(const MapPainter *painter, const ScreenHex *place)
{
    const World *world = painter->world;
    const Tile *tile = place->tile;
    Zoom zoom = painter->camera->zoom;
    if (tile->site == SITE_CAMP && tile->stronghold && tile->tribe && zoom != ZOOM_OVERVIEW &&
        map_cell(painter, place->at)) {
        const char *name = world->rules->tribes.items[tile->tribe - 1].about.name;
        Pen pen = pen_for_name(painter, place, text_columns(name));
        pen_print(&pen, LOOK_BARBARIAN, "%s", name);
    }
    if (tile->site != SITE_CITY)
        return;
    if (zoom == ZOOM_OVERVIEW) {
        put_text(painter, place->at,
                 map_symbol_of(LOOK_TOWN, tile->city_size > 9 ? "%d" : "[%d", tile->city_size));
        return;
    }
    Point at = offset(place->at, 0, zoom == ZOOM_CLOSE ? -1 : 0);
    put_held(painter, at,
             map_symbol_of(LOOK_TOWN, tile->city_size > 9 ? " %d" : "[%d]", tile->city_size),
             tile->owner);
    if (map_cell(painter, place->at))
        put_banner(painter, place, city_at(world, place->hex));
}

void paint_towers(const MapPainter *painter)
{
    const World *world = painter->world;
    Zoom zoom = painter->camera->zoom;
    EACH (const Tower, tower, world->towers) {
        Point at = offset(screen_hex_of(painter, tower->hex).at, 0, zoom == ZOOM_CLOSE ? -1 : 0);
        MapSymbol stamp = on_plate(feature_symbol(world->rules, &(Tile){.site = SITE_TOWER}));
        if (tower->holder != NONE)
            stamp.look = civ_look(world, tower->holder);
        if (zoom == ZOOM_OVERVIEW) {
            stamp.text[2] = '\0';
            put_text(painter, at, stamp);
        } else {
            put_held(painter, at, stamp, tower->holder);
        }
    }
}

/* How much of a run of cells lies on the border, or NONE if something else is in the way. */
static int32_t border_under(const MapPainter *painter, Point at, int32_t columns, Look look)
{
    int32_t count = 0;
    for (int32_t i = 0; i < columns; i++) {
        if (!is_free(painter, offset(at, i, 0)))
            return NONE;
        count += map_cell(painter, offset(at, i, 0))->look == look;
    }
    return count;
}

static int32_t name_spot_worth(int32_t on_border, int32_t from_middle)
{
    return 1000 + 30 * on_border - from_middle;
}

/* On the straightest stretch of its border, toward the middle of the view. */
void paint_realm_names(const MapPainter *painter)
{
    const World *world = painter->world;
    Rect area = painter->camera->area;
    Point spots[MAX_CIVS];
    int32_t best[MAX_CIVS] = {0}, columns[MAX_CIVS] = {0};
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        columns[civ] = least(text_columns(civ_of(world, civ)->name), MAX_NAME_COLUMNS) + 2;
    for (Point at = {area.x, area.y}; at.y < area.y + area.height;
         at = at.x + 1 < area.x + area.width ? offset(at, 1, 0) : (Point){area.x, at.y + 1}) {
        const Cell *cell = canvas_cell(painter->canvas, at.x, at.y);
        CivId civ = cell && cell->ink ? cell->look - LOOK_CIV : NONE;
        if (civ < 0 || civ >= barbarians_of(world))
            continue;
        int32_t away =
            abs(at.x - area.x - area.width / 2) / 2 + abs(at.y - area.y - area.height / 2);
        if (name_spot_worth(columns[civ], away) <= best[civ])
            continue;
        int32_t under = border_under(painter, at, columns[civ], (Look)cell->look);
        if (under > 0 && name_spot_worth(under, away) > best[civ]) {
            best[civ] = name_spot_worth(under, away);
            spots[civ] = at;
        }
    }
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        if (best[civ] == 0 || border_under(painter, spots[civ], columns[civ], LOOK_PLAIN) == NONE)
            continue;
        Line name = line_of(" %s", civ_of(world, civ)->name);
        for (char *letter = name.text; *letter; letter++)
            *letter = *letter >= 'a' && *letter <= 'z' ? (char)toupper(*letter) : *letter;
        Rect run = {spots[civ].x, spots[civ].y, columns[civ], 1};
        Pen pen = pen_in(painter->canvas, run);
        canvas_put(painter->canvas, run.x + run.width - 1, run.y, ' ', LOOK_PLAIN);
        set_cells_background(painter, run, LOOK_PLATE);
        pen_column(&pen, columns[civ], civ_look(world, civ), "%s", name.text);
    }
}
