/* The director's cut as an asciicast (version 2): the spectator's screen at the highlights pace, on
 * a clock that is then squeezed or stretched to the length asked for. */
#include "base/utf8.h"
#include "spectator/turning_points.h"
#include "store/json/struct_codec.h"
#include "ui/export/formats.h"
#include "ui/export/picture.h"
#include "ui/screens/history_chart.h"
#include "ui/widgets/widgets.h"

enum {
    CAST_ROWS = EXPORT_ROWS - 1, /* no one can press the keys of the last */
    SHORTEST_FRAME_MS = 100,
    /* The most for each of these, and for each kind together a share of the whole. */
    CLOSING_MS = 6000,
    TURNING_POINT_MS = 3500,
    KEPT_PERCENT = 24
};

/* What the viewer shows between two ticks. */
typedef struct {
    int32_t milliseconds;
    const Remark *turning_point; /* or NULL */
} Shot;

typedef ARRAY(Shot) ShotList;

typedef struct {
    Text *out;
    Picture screen;
    SeenCell pen; /* the colours that the player's terminal is set to */
} Cast;

static void add_event(Text *out, int64_t milliseconds, const char *kind, const char *text)
{
    json_t *string = json_string(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    text_add(out, "[%d.%03d, \"%s\", %s]\n", (int)(milliseconds / 1000), (int)(milliseconds % 1000),
             kind, quoted);
    free(quoted);
    json_decref(string);
}

static void add_header(Text *out, const World *world)
{
    json_t *header =
        json_pack("{si si si ss s{ss}}", "version", 2, "width", EXPORT_COLUMNS, "height", CAST_ROWS,
                  "title", game_title(world).text, "env", "TERM", "xterm-256color");
    codec_print(header, out);
}

/* `layer` is 38 for the ink and 48 for the paper. */
static Line colour_code(int layer, Colour colour)
{
    int32_t rgb = colour_hex(colour);
    return line_of(";%d;2;%d;%d;%d", layer, rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
}

/* A blank keeps whatever ink is set. */
static void add_colours(Text *bytes, SeenCell *pen, const SeenCell *cell)
{
    bool inked = cell->glyph != ' ' || cell->accent || cell->attributes;
    Line codes = {""};
    if (cell->attributes != pen->attributes && (inked || pen->attributes & ATTRIBUTE_UNDERLINE)) {
        codes = line_of(";0%s%s%s", cell->attributes & ATTRIBUTE_BOLD ? ";1" : "",
                        cell->attributes & ATTRIBUTE_DIM ? ";2" : "",
                        cell->attributes & ATTRIBUTE_UNDERLINE ? ";4" : "");
        *pen = (SeenCell){.ink = NONE, .paper = NONE, .attributes = cell->attributes};
    }
    if (inked && cell->ink != pen->ink) {
        codes = line_of("%s%s", codes.text, colour_code(38, cell->ink).text);
        pen->ink = cell->ink;
    }
    if (cell->paper != pen->paper)
        codes = line_of("%s%s", codes.text, colour_code(48, cell->paper).text);
    pen->paper = cell->paper;
    if (*codes.text)
        text_add(bytes, "\033[%sm", codes.text + 1);
}

static void add_frame(Cast *cast, const Canvas *canvas, int64_t milliseconds)
{
    IdList changed = {0};
    Text bytes = {0};
    if (cast->screen.count == 0)
        text_add(&bytes, "\033[0m\033[2J\033[?25l");
    picture_update(&cast->screen, canvas, CAST_ROWS, &changed);
    int32_t cursor = NONE;
    EACH_ID (place, changed) {
        const SeenCell *cell = &cast->screen.items[place];
        if (!cell->glyph)
            continue;
        if (place != cursor || place % EXPORT_COLUMNS == 0)
            text_add(&bytes, "\033[%d;%dH", place / EXPORT_COLUMNS + 1, place % EXPORT_COLUMNS + 1);
        add_colours(&bytes, &cast->pen, cell);
        text_add(&bytes, "%s%s", utf8_of(cell->glyph).text, utf8_of(cell->accent).text);
        /* Terminals disagree on the widths of other characters. */
        cursor = cell->glyph <= '~' || cell->glyph == LINE_ACROSS ? place + 1 : NONE;
    }
    if (bytes.length > 0)
        add_event(cast->out, milliseconds, "o", bytes.bytes);
    text_free(&bytes);
    ARRAY_FREE(changed);
}

static void rewind_viewer(WatchScreen *viewer, int32_t milliseconds)
{
    Range turns = timeline_known_turns(viewer->timeline);
    Timeline *timeline = viewer->timeline;
    timeline_load(timeline, turns.low);
    viewer->now = 0;
    playback_start(viewer, timeline);
    highlights_start(viewer, milliseconds, turns.high - turns.low + 1);
}

/* The camera cuts, since a glide would paint the whole screen many times. */
static void next_shot(WatchScreen *viewer)
{
    viewer->now = viewer->due;
    playback_tick(viewer);
    viewer->camera.middle = viewer->goal;
}

static ShotList rehearse(WatchScreen *viewer, int32_t milliseconds)
{
    TurningPoint points[TURNING_POINTS];
    show_last_moment(viewer);
    int32_t count =
                find_turning_points(timeline_commentary(viewer->timeline), viewer->world, points),
            next = 0;
    ShotList shots = {0};
    for (rewind_viewer(viewer, milliseconds); !playback_is_at_end(viewer); next_shot(viewer)) {
        bool turns = next < count &&
                     compare_moments(viewer_moment(viewer), points[next].remark->moment) >= 0;
        ARRAY_PUSH(shots, (Shot){most(1, saturate(viewer->due - viewer->now)),
                                 turns ? points[next++].remark : NULL});
    }
    return shots;
}

/* The turning points keep time enough to be read, however short the rest become. */
static void fit_shots(ShotList *shots, int32_t milliseconds)
{
    int32_t kept = least(TURNING_POINT_MS, percent_of(milliseconds, KEPT_PERCENT) / TURNING_POINTS);
    int64_t whole = 0, passed = 0, given = 0;
    EACH (const Shot, shot, *shots) {
        whole += shot->milliseconds;
        milliseconds -= shot->turning_point ? kept : 0;
    }
    EACH (Shot, shot, *shots) {
        passed += shot->milliseconds;
        int32_t share = saturate(passed * milliseconds / whole - given);
        given += share;
        shot->milliseconds = share + (shot->turning_point ? kept : 0);
    }
}

static void draw_closing_chart(WatchScreen *viewer)
{
    Viewpoint viewpoint = viewer_viewpoint(viewer);
    Rect body = ui_page(viewer->ui, "%s, turn by turn",
                        viewpoint.chances ? "The chance of winning" : "The score");
    draw_chart(&viewer->ui->canvas, body, &viewpoint,
               viewpoint.chances ? MEASURE_CHANCE : MEASURE_SCORE, NONE);
}

void export_cast(WatchScreen *viewer, int32_t seconds, Text *out)
{
    Cast cast = {out, .pen = {.ink = NONE, .paper = NONE}};
    const Canvas *canvas = &viewer->ui->canvas;
    int32_t length = seconds * 1000,
            closing = least(CLOSING_MS, percent_of(length, KEPT_PERCENT) / 2);
    ShotList shots = rehearse(viewer, length);
    fit_shots(&shots, length - 2 * closing);
    add_header(out, viewer->world);
    rewind_viewer(viewer, length);
    int64_t now = 0, next_frame = 0;
    EACH (const Shot, shot, shots) {
        if (shot->turning_point)
            add_event(out, now, "m", shot->turning_point->line.text);
        if (now >= next_frame || shot->milliseconds >= SHORTEST_FRAME_MS) {
            viewer_draw(viewer);
            add_frame(&cast, canvas, now);
            next_frame = now + SHORTEST_FRAME_MS;
        }
        now += shot->milliseconds;
        next_shot(viewer);
    }
    draw_closing_chart(viewer);
    add_frame(&cast, canvas, now);
    viewer_draw(viewer);
    add_frame(&cast, canvas, now + closing);
    add_event(out, length, "o", line_of("\033[0m\033[%d;1H\033[?25h", CAST_ROWS).text);
    ARRAY_FREE(shots);
    ARRAY_FREE(cast.screen);
}
