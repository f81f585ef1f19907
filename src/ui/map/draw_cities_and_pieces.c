/* What stands on the map: cities and pieces. */
#include "ui/map/hex_description.h"
#include "ui/map/map_layers.h"

#include <ctype.h>

enum { MAX_NAME_COLUMNS = 11 };

/* Only the symbol's first letter, where there is no more room. */
static MapSymbol initial_of(MapSymbol stamp)
{
    stamp.text[0] = stamp.text[stamp.text[0] == ' '];
    stamp.text[1] = '\0';
    return stamp;
}

static void put_actor_close(const MapPainter *painter, const ScreenHex *place,
                            const EventActor *actor, MapSymbol stamp, bool escorted)
{
    if (actor->soldiers == 0) {
        bool in_city = place->tile && place->tile->site == SITE_CITY;
        put_symbol(painter, escorted ? offset(place->at, 3, in_city ? -1 : 1) : place->at,
                   escorted ? initial_of(stamp) : stamp);
        return;
    }
    /* A count of two digits leaves no room for "100" or "%". */
    bool wide = actor->soldiers > 9, whole = actor->health >= FULL_HEALTH;
    Look look = health_look(actor->health, FULL_HEALTH);
    put_text(painter, place->at,
             wide && whole ? map_symbol_of(look, "    ")
                           : map_symbol_of(look, wide || whole ? "%4d" : "%3d%%", actor->health));
    put_text(painter, offset(place->at, -3, 0), stamp);
}

static bool is_under_a_name(const MapPainter *painter, Hex hex)
{
    const Hex *around = painter->world->grid->neighbours[hex];
    for (Direction side = NORTH_WEST; side <= NORTH_EAST; side++)
        if (around[side] != NONE && city_at(painter->world, around[side]))
            return true;
    return false;
}

/* A piece that shares its hex with a city or a group stands on the outline above, or below if a
 * city's name is there. */
static void put_actor_normal(const MapPainter *painter, const ScreenHex *place,
                             const EventActor *actor, MapSymbol stamp, bool escorted)
{
    Site site = place->tile ? place->tile->site : SITE_NONE;
    Point at = offset(place->at, escorted && site != SITE_NONE ? 3 : 0,
                      escorted || site == SITE_CITY ? -1 : 0);
    if (escorted && site == SITE_NONE && is_under_a_name(painter, place->hex))
        at.y += 2;
    if (site == SITE_CITY)
        stamp.look = civ_look(painter->world, actor->civ);
    if (escorted && site != SITE_NONE)
        put_glyph(painter, offset(at, -1, 0), '+', LOOK_PLAIN);
    put_symbol(painter, at, escorted ? initial_of(stamp) : stamp);
    if (actor->soldiers > 0 && actor->health <= FULL_HEALTH / 2)
        put_glyph(painter, offset(at, 1, 0), stamp.text[2], LOOK_WOUNDED);
    if (!escorted &&
        (site == SITE_CAMP || (site == SITE_TOWER && !is_under_a_name(painter, place->hex))))
        put_symbol(painter, offset(at, 0, -1), feature_symbol(painter->world->rules, place->tile));
}

static bool is_lettered(const MapPainter *painter, CivId civ)
{
    return painter->scene->lettered && civ != NONE && civ != painter->scene->viewer &&
           civ != barbarians_of(painter->world);
}

static bool is_framed(const MapScene *scene, Hex hex)
{
    return hex != NONE &&
           (hex == scene->cursor || (piece_exists(scene->world, scene->selected) &&
                                     piece_of(scene->world, scene->selected)->hex == hex));
}

/* On the left wall of the hex; in the overview, which has no walls, on its first cell. It steps
 * aside for the bracket of a frame. */
static void put_letter(const MapPainter *painter, const ScreenHex *place, CivId civ)
{
    static const Point SPOTS[ZOOM_COUNT][2] = {[ZOOM_NORMAL] = {{-2, 0}, {-2, -1}},
                                               [ZOOM_CLOSE] = {{-4, 0}, {-4, -1}},
                                               [ZOOM_OVERVIEW] = {{0, 0}, {1, 0}}};
    const MapScene *scene = painter->scene;
    Zoom zoom = painter->camera->zoom;
    if (!is_lettered(painter, civ))
        return;
    bool bracketed = is_framed(scene, painter->world->grid->neighbours[place->hex][WEST]) ||
                     (zoom != ZOOM_OVERVIEW && is_framed(scene, place->hex));
    Point spot = SPOTS[zoom][bracketed];
    put_glyph(painter, offset(place->at, spot.x, spot.y), realm_letter(painter->world, civ),
              LOOK_STRONG);
}

/* A count of two digits leaves room for one letter of the unit's symbol. The other goes below. */
static void put_second_letter(const MapPainter *painter, const ScreenHex *place,
                              const EventActor *actor, Look look)
{
    Point below = offset(place->at, 0, 1);
    const Cell *cell = map_cell(painter, below);
    MapSymbol whole = piece_symbol(painter->world, painter->scene->viewer, actor, 2);
    if (actor->soldiers > 9 && cell && cell->glyph == ' ')
        put_glyph(painter, below, whole.text[1], look);
}

static void paint_actor(const MapPainter *painter, const ScreenHex *place, const EventActor *actor,
                        bool spent, bool escorted)
{
    if (painter->painted) {
        put_counter(painter, place, actor, spent, escorted);
        return;
    }
    Zoom zoom = painter->camera->zoom;
    MapSymbol stamp = piece_symbol(painter->world, painter->scene->viewer, actor,
                                   zoom == ZOOM_OVERVIEW                       ? 2
                                   : zoom == ZOOM_CLOSE && actor->soldiers > 9 ? 4
                                                                               : 3);
    bool in_city = place->tile && place->tile->site == SITE_CITY;
    if (spent && actor->soldiers > 0)
        stamp.look = LOOK_SPENT;
    if (zoom == ZOOM_OVERVIEW && is_lettered(painter, actor->civ))
        stamp.text[1] = (char)tolower((uint8_t)stamp.text[0]);
    if (zoom == ZOOM_NORMAL)
        put_actor_normal(painter, place, actor, stamp, escorted);
    else if (zoom == ZOOM_CLOSE)
        put_actor_close(painter, place, actor, stamp, escorted);
    else if (!escorted && !in_city)
        put_symbol(painter, place->at, stamp);
    if (!escorted && !in_city)
        put_letter(painter, place, actor->civ);
    if (zoom == ZOOM_NORMAL && !in_city)
        put_second_letter(painter, place, actor, civ_look(painter->world, actor->civ));
}

bool has_ghost(const MapScene *scene, const Piece *piece)
{
    if (scene->ghosts)
        EACH (const PlaybackPiece, ghost, *scene->ghosts)
            if (ghost->actor.tag.serial == piece->tag.serial)
                return true;
    return false;
}

void paint_pieces(const MapPainter *painter, const ScreenHex *place)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    const Piece *pieces[] = {group_at(world, place->hex), civilian_at(world, place->hex)};
    bool escorted = false;
    for (int32_t i = 0; i < COUNT_OF(pieces); i++) {
        const Piece *piece = pieces[i];
        if (!piece || has_ghost(painter->scene, piece))
            continue;
        EventActor actor = actor_of_piece(piece);
        bool spent = !painter->scene->spectating && piece->civ == viewer &&
                     world->active == viewer && piece->moves == 0;
        paint_actor(painter, place, &actor, spent, escorted);
        escorted = true;
    }
}

void paint_playback_piece(const MapPainter *painter, const PlaybackPiece *ghost)
{
    if (ghost->hex == NONE)
        return;
    ScreenHex place = screen_hex_of(painter, ghost->hex);
    paint_actor(painter, &place, &ghost->actor, false, false);
}

static void put_name(const MapPainter *painter, const ScreenHex *place, const City *city)
{
    Line name = line_of("%s%s", city_began_as_capital(painter->world, city) ? "*" : "", city->name);
    int32_t columns = least(text_columns(name.text), MAX_NAME_COLUMNS);
    if (!map_cell(painter, place->at))
        return;
    Pen pen = pen_for_name(painter, place, columns);
    pen_column(&pen, columns, place->seen ? LOOK_STRONG : LOOK_FAINT, "%s", name.text);
}

void paint_city(const MapPainter *painter, const ScreenHex *place)
{
    const Tower *tower =
        place->tile->site == SITE_TOWER ? tower_at(painter->world, place->hex) : NULL;
    if (tower && tower->holder != NONE && painter->camera->zoom != ZOOM_OVERVIEW)
        put_glyph(painter, offset(place->at, 0, is_under_a_name(painter, place->hex) ? 1 : -1),
                  realm_letter(painter->world, tower->holder),
                  badge_look(painter->world, tower->holder));
    if (place->tile->site != SITE_CITY)
        return;
    Zoom zoom = painter->camera->zoom;
    MapSymbol stamp = as_remembered(
        painter, place, city_symbol(painter->world, painter->scene->viewer, place->tile));
    if (zoom == ZOOM_OVERVIEW)
        snprintf(stamp.text, sizeof stamp.text, place->tile->city_size > 9 ? "%d" : "[%d",
                 place->tile->city_size);
    put_symbol(painter, zoom == ZOOM_CLOSE ? offset(place->at, 0, -1) : place->at, stamp);
    if (zoom != ZOOM_OVERVIEW || place->tile->city_size <= 9)
        put_letter(painter, place, place->tile->owner);
    if (zoom != ZOOM_OVERVIEW)
        put_name(painter, place, city_at(painter->world, place->hex));
}
