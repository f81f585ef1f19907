/* Pieces on a painted map. A group is a counter: a word for its type in its realm's colour, which
 * drains as it is wounded, and its soldiers on a plate of its gear. On the row below is its foot:
 * what it stands on, and whether it is dug in. */
#include "game/combat/fight.h"
#include "ui/map/map_layers.h"

#include <string.h>

enum { CLOSE_COLUMNS = 7, WORD_COLUMNS = 3 };

static Look plate_of(const MapPainter *painter, const EventActor *actor)
{
    Gear gear = painter->world->rules->units.items[actor->unit].gear;
    if (gear == GEAR_IRON)
        note_sign(painter, MAP_SIGN_IRON);
    return gear == GEAR_NONE ? LOOK_PLATE : (Look)(LOOK_IRON_PLATE + gear);
}

/* The first cell always keeps its colour. */
static void put_draining(const MapPainter *painter, Point at, MapSymbol word,
                         const EventActor *actor)
{
    int32_t length = (int32_t)strlen(word.text);
    int32_t whole = most(1, (length * actor->health + FULL_HEALTH / 2 - 1) / FULL_HEALTH);
    put_text(painter, at, word);
    if (whole < length)
        put_text(
            painter, offset(at, whole, 0),
            on_plate(map_symbol_of(civ_look(painter->world, actor->civ), "%s", word.text + whole)));
}

static void put_group(const MapPainter *painter, Point at, const EventActor *actor, bool spent)
{
    const World *world = painter->world;
    Zoom zoom = painter->camera->zoom;
    MapSymbol word = group_word(world, painter->scene->viewer, actor);
    MapSymbol count = map_symbol_of(plate_of(painter, actor), "%d", actor->soldiers);
    int32_t digits = (int32_t)strlen(count.text);
    if (spent)
        word.look = LOOK_SPENT;
    if (zoom == ZOOM_OVERVIEW) {
        word.text[2] = '\0';
        put_text(painter, at, word);
        return;
    }
    if (zoom == ZOOM_CLOSE) {
        size_t length = strlen(word.text);
        memset(word.text + length, ' ', CLOSE_COLUMNS - length);
        memmove(word.text + 1, word.text, WORD_COLUMNS);
        word.text[0] = ' ';
        count = map_symbol_of(count.look, "%2d", actor->soldiers);
        digits = (int32_t)strlen(count.text);
    }
    int32_t columns = zoom == ZOOM_CLOSE ? CLOSE_COLUMNS : WORD_COLUMNS + 1;
    word.text[columns - digits] = '\0';
    put_draining(painter, offset(at, -columns / 2, 0), word, actor);
    put_text(painter, offset(at, columns - columns / 2 - digits, 0), count);
}

/* A corner of its escort's hex, clear of any name. */
static Point beside_escort(const MapPainter *painter, Point at)
{
    static const Point CORNERS[] = {{-2, 1}, {-2, -1}, {1, -1}, {1, 1}};
    for (int32_t i = 0; i < COUNT_OF(CORNERS); i++)
        if (!is_solid(painter, offset(at, CORNERS[i].x, CORNERS[i].y)))
            return offset(at, CORNERS[i].x, CORNERS[i].y);
    return offset(at, CORNERS[0].x, CORNERS[0].y);
}

void put_counter(const MapPainter *painter, const ScreenHex *place, const EventActor *actor,
                 bool spent, bool escorted)
{
    bool in_city = place->tile && place->tile->site == SITE_CITY;
    Zoom zoom = painter->camera->zoom;
    if (zoom == ZOOM_OVERVIEW && (in_city || escorted))
        return;
    Point at = offset(place->at, 0, zoom == ZOOM_NORMAL && in_city ? -1 : 0);
    if (actor->soldiers > 0) {
        put_group(painter, at, actor, spent);
        return;
    }
    MapSymbol stamp = piece_symbol(painter->world, painter->scene->viewer, actor, escorted ? 2 : 3);
    if (escorted || zoom == ZOOM_OVERVIEW)
        stamp =
            map_symbol_of(stamp.look, escorted ? "%c" : "%c ", stamp.text[stamp.text[0] == ' ']);
    if (escorted)
        at = zoom == ZOOM_CLOSE ? offset(at, 3, -1)
             : in_city          ? offset(at, 2, 0)
                                : beside_escort(painter, at);
    put_symbol(painter, at, on_plate(stamp));
}

/* Two characters for what matters under a piece; "" if nothing does. */
static MapSymbol ground_under(const MapPainter *painter, const ScreenHex *place)
{
    const Rules *rules = painter->world->rules;
    const Tile *tile = place->tile;
    MapSymbol feature = feature_symbol(rules, tile), terrain = terrain_symbol(rules, tile->terrain);
    bool fort = tile->improvement != NONE &&
                hex_defence(painter->world, place->hex) != terrain_of(painter, place)->defence;
    if (tile->site != SITE_NONE || fort)
        return map_symbol_of(feature.look, "%c%c", feature.text[1], feature.text[1]);
    if (tile_supply(rules, *tile) != SUPPLY_NONE && *feature.text)
        return map_symbol_of(feature.look, "%.2s", feature.text + 1);
    if (terrain_of(painter, place)->defence == 0)
        return (MapSymbol){0};
    char mark = terrain.text[terrain.text[1] != ' '];
    return map_symbol_of(terrain.look, "%c%c", mark, mark);
}

/* Each part gives way to a name or another piece. */
void paint_foot(const MapPainter *painter, const ScreenHex *place)
{
    const Piece *group = group_at(painter->world, place->hex);
    Zoom zoom = painter->camera->zoom;
    if (!group || place->tile->site == SITE_CITY || zoom == ZOOM_OVERVIEW ||
        has_ghost(painter->scene, group))
        return;
    Point at = offset(place->at, -1, 1);
    MapSymbol ground = ground_under(painter, place), wound = MAP_SIGNS[MAP_SIGN_WOUND].symbol;
    int32_t inside = 2;
    if (zoom == ZOOM_CLOSE) {
        const char *name = unit_ascii_name(unit_of(painter->world, group));
        put_if_free(painter, offset(at, -2, 0),
                    on_plate(map_symbol_of(LOOK_PLAIN,
                                           strlen(name) > CLOSE_COLUMNS ? "%.6s." : "%-7s", name)));
        at.y++;
        inside++;
        ground = map_symbol_of(ground.look, "%s%.1s", ground.text,
                               ground.text[0] == ground.text[1] ? ground.text : "");
    }
    bool wounded = group->health <= FULL_HEALTH / 2;
    MapSymbol trench = map_symbol_of(LOOK_PLAIN, "\\%.*s/", inside, "___");
    if (group->dug_in > 0 && put_if_free(painter, offset(at, -1, 0), trench)) {
        note_sign(painter, MAP_SIGN_TRENCH);
        put_text(painter, at, ground);
    } else {
        put_if_free(painter, at, ground);
    }
    if (wounded && !is_solid(painter, offset(at, inside, 0))) {
        put_text(painter, offset(at, inside, 0), wound);
        note_sign(painter, MAP_SIGN_WOUND);
    }
}
