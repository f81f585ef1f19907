/* What the page shows in each turn. data/ui/page/page.js reads it. */
#include "ui/export/page_parts.h"
#include "ui/export/picture.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/standings_screen.h"

/* A map of more hexes would be a larger picture than a phone's browser can hold. */
enum { MOST_HEXES_IN_FULL = 8000, GLYPH_BITS = 21, COLOUR_BITS = 24, TURN_MS = 700 };

/* Each frame is the cells that differ from the frame before. Like is listed with like, since that
 * packs best. */
typedef enum { LIST_COUNTS, LIST_GAPS, LIST_GLYPHS, LIST_INKS, LIST_PAPERS, LIST_COUNT } FilmList;

typedef struct {
    Picture last;
    Point size; /* of the largest frame */
    Text lists[LIST_COUNT];
} Film;

static void add_number(Text *list, int64_t number)
{
    text_add(list, "%s%lld", list->length ? "," : "", (long long)number);
}

static void film_add_frame(Film *film, const Canvas *canvas)
{
    IdList changed = {0};
    film->size = (Point){canvas->width, most(film->size.y, canvas->height)};
    picture_update(&film->last, canvas, film->size.y, &changed);
    add_number(&film->lists[LIST_COUNTS], changed.count);
    int32_t before = 0;
    EACH_ID (place, changed) {
        const SeenCell *cell = &film->last.items[place];
        add_number(&film->lists[LIST_GAPS], place - before);
        add_number(&film->lists[LIST_GLYPHS], (int64_t)cell->accent << GLYPH_BITS | cell->glyph);
        add_number(&film->lists[LIST_INKS],
                   (int64_t)cell->attributes << COLOUR_BITS | colour_hex(cell->ink));
        add_number(&film->lists[LIST_PAPERS], colour_hex(cell->paper));
        before = place;
    }
    ARRAY_FREE(changed);
}

static void add_film_and_free(Text *out, const char *name, Film *film)
{
    static const char *const KEYS[LIST_COUNT] = {"counts", "gaps", "glyphs", "inks", "papers"};
    text_add(out, ",\"%s\":{\"columns\":%d,\"rows\":%d", name, film->size.x, film->size.y);
    for (FilmList list = 0; list < LIST_COUNT; list++) {
        text_add(out, ",\"%s\":[%s]", KEYS[list], text_string(&film->lists[list]));
        text_free(&film->lists[list]);
    }
    text_add(out, "}");
    ARRAY_FREE(film->last);
}

static Camera whole_map_camera(const Grid *grid)
{
    Camera camera = {grid->width * grid->height > MOST_HEXES_IN_FULL ? ZOOM_OVERVIEW : ZOOM_NORMAL};
    Point size = drawn_map_size(camera.zoom, grid);
    camera_place(&camera, grid, (Rect){0, 0, size.x, size.y});
    return camera;
}

Point page_cell(const World *world, Hex hex)
{
    Camera camera = whole_map_camera(world->grid);
    return camera_cell(&camera, world->grid, hex);
}

/* The viewer's own camera goes on following the director, for the page to scroll by. */
static const Canvas *draw_whole_map(WatchScreen *viewer)
{
    Camera own = viewer->camera;
    viewer->camera = whole_map_camera(viewer->world->grid);
    const Canvas *canvas =
        blank_canvas(viewer, viewer->camera.area.width, viewer->camera.area.height);
    draw_watch_map(viewer);
    viewer->camera = own;
    return canvas;
}

static void add_turn(Text *out, const WatchScreen *viewer)
{
    Viewpoint viewpoint = viewer_viewpoint(viewer);
    Point focus = page_cell(viewer->world, most(0, viewer->director.focus));
    text_add(out, "{\"focus\":[%d,%d],\"ranks\":[", focus.x, focus.y);
    Ranking ranking = rank_realms(&viewpoint);
    EACH (const Ranked, realm, ranking) {
        text_add(out, "%s{\"realm\":%d,\"alive\":%d,\"figures\":[",
                 realm == ranking.items ? "" : ",", realm->id,
                 civ_of(viewer->world, realm->id)->alive);
        if (viewpoint.chances)
            text_add(out, "\"%d%%\",", figure_of(&viewpoint, realm->id, MEASURE_CHANCE));
        for (int32_t i = 0; i < COUNT_OF(BRIEF_MEASURES); i++)
            text_add(out, "%s%d", i ? "," : "",
                     figure_of(&viewpoint, realm->id, BRIEF_MEASURES[i]));
        text_add(out, "]}");
    }
    text_add(out, "]}");
    ARRAY_FREE(ranking);
}

void add_turns_json(Text *out, WatchScreen *viewer)
{
    Film map = {0}, standings = {0};
    Range turns = timeline_known_turns(viewer->timeline);
    viewer->panel = PANEL_HIDDEN;
    text_add(out, "{\"first\":%d,\"turns\":[", turns.low);
    for (int32_t turn = turns.low; turn <= turns.high; turn++) {
        viewer->now += TURN_MS;
        playback_load(viewer, turn, false);
        playback_show(viewer, NUMBER_LIMIT);
        text_add(out, "%s", turn > turns.low ? "," : "");
        add_turn(out, viewer);
        film_add_frame(&map, draw_whole_map(viewer));
        film_add_frame(&standings, draw_full_standings(viewer));
    }
    text_add(out, "]");
    add_film_and_free(out, "map", &map);
    add_film_and_free(out, "standings", &standings);
    text_add(out, "}");
}
