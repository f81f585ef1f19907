#include "ui/terminal/canvas.h"

#include "base/utf8.h"
#include "ui/terminal/connecting_lines.h"
#include "ui/terminal/text_writer.h"

#include <string.h>

void canvas_reset(Canvas *canvas, int32_t width, int32_t height)
{
    canvas->width = width;
    canvas->height = height;
    ARRAY_RESIZE(canvas->cells, width * height);
    EACH (Cell, cell, canvas->cells)
        *cell = (Cell){.glyph = ' '};
    canvas->hotspots.count = 0;
    canvas->stage = canvas_area(canvas);
}

void canvas_copy(Canvas *copy, const Canvas *canvas)
{
    copy->width = canvas->width;
    copy->height = canvas->height;
    copy->stage = canvas->stage;
    copy->theme = canvas->theme;
    copy->depth = canvas->depth;
    copy->hotspots.count = 0;
    ARRAY_RESIZE(copy->cells, canvas->cells.count);
    if (canvas->cells.count > 0)
        memcpy(copy->cells.items, canvas->cells.items, canvas->cells.count * sizeof(Cell));
    EACH (const Hotspot, hotspot, canvas->hotspots)
        ARRAY_PUSH(copy->hotspots, *hotspot);
}

void canvas_free(Canvas *canvas)
{
    ARRAY_FREE(canvas->cells);
    ARRAY_FREE(canvas->hotspots);
    for (int32_t i = 0; i < KEPT_GROUNDS; i++) {
        text_free(&canvas->grounds[i].setting);
        text_free(&canvas->grounds[i].sources);
        ARRAY_FREE(canvas->grounds[i].colours);
    }
    *canvas = (Canvas){0};
}

static Cell *cell_at(const Canvas *canvas, int32_t x, int32_t y)
{
    bool inside = rect_holds(canvas_area(canvas), (Point){x, y});
    return inside ? &canvas->cells.items[y * canvas->width + x] : NULL;
}

void canvas_text(const Canvas *canvas, Text *out)
{
    for (int32_t i = 0; i < canvas->cells.count; i++) {
        const Cell *cell = &canvas->cells.items[i];
        text_add(out, "%s%s%s", utf8_of(cell->glyph).text, utf8_of(cell->accent).text,
                 (i + 1) % canvas->width ? "" : "\n");
    }
}

Style cell_style(const Theme *theme, ColourDepth depth, const Cell *cell)
{
    if (cell->ground && cell->ink)
        return (Style){cell->ink, cell->ground,
                       theme->styles[depth][cell->look].attributes & ATTRIBUTE_BOLD};
    Style style = theme_style(theme, depth, cell->look, cell->wash);
    if (!cell->ground)
        return style;
    const Style *styles = theme->styles[depth];
    bool bare = (cell->look == LOOK_PLAIN || styles[cell->look].paper == NONE) &&
                (cell->wash == LOOK_PLAIN || styles[cell->wash].paper == NONE);
    if (cell->glyph == ' ')
        return (Style){style.ink, bare ? cell->ground : style.paper, style.attributes};
    /* All text on bare ground is of one kind, light or dark, so that no word is of both. */
    bool light_text = rgb_lightness(colour_rgb(bare ? styles[LOOK_PLAIN].ink : style.ink)) >
                      rgb_lightness(colour_rgb(bare ? styles[LOOK_PLAIN].paper : style.paper));
    if (bare)
        style.paper = cell->ground;
    colours_part(light_text ? &style.ink : &style.paper, light_text ? &style.paper : &style.ink,
                 depth != DEPTH_DIRECT);
    return style;
}

Colour canvas_colour(Canvas *canvas, Rgb rgb)
{
    Colour direct = colour_of(rgb);
    if (canvas->depth == DEPTH_DIRECT)
        return direct;
    PaletteMatch *match =
        &canvas->matches[(uint32_t)direct * 0x9E3779B1U >> (32 - PALETTE_MATCH_BITS)];
    if (match->direct != direct)
        *match = (PaletteMatch){direct, colour_in_palette(direct)};
    return match->nearest;
}

void canvas_paint(Canvas *canvas, int32_t x, int32_t y, Colour ground, Colour ink)
{
    Cell *cell = cell_at(canvas, x, y);
    if (cell) {
        cell->ground = ground;
        cell->ink = ink;
    }
}

void canvas_paint_ground(Canvas *canvas, Rect area, const Colour *colours)
{
    Rect shown = rect_overlap(area, canvas_area(canvas));
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        Cell *cells = &canvas->cells.items[y * canvas->width];
        const Colour *row = &colours[(y - area.y) * area.width];
        for (int32_t x = shown.x; x < shown.x + shown.width; x++)
            cells[x].ground = row[x - area.x];
    }
}

void canvas_put(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Look look)
{
    Cell *cell = cell_at(canvas, x, y);
    if (!cell)
        return;
    /* Half of a wide character cannot be shown. */
    if (cell->glyph == 0)
        cell[-1] = (Cell){' ', 0, cell[-1].look, cell[-1].wash, cell[-1].ground};
    else if (x + 1 < canvas->width && cell[1].glyph == 0)
        cell[1].glyph = ' ';
    *cell = (Cell){glyph, 0, (uint16_t)look, cell->wash, cell->ground};
}

void canvas_put_wide(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Look look)
{
    canvas_put(canvas, x, y, ' ', look);
    canvas_put(canvas, x + 1, y, ' ', look);
    Cell *left = cell_at(canvas, x, y), *right = cell_at(canvas, x + 1, y);
    if (left && right) {
        left->glyph = glyph;
        right->glyph = 0;
    }
}

void canvas_accent(Canvas *canvas, int32_t x, int32_t y, uint32_t accent)
{
    Cell *cell = cell_at(canvas, x, y);
    if (cell && cell->glyph == 0)
        cell--;
    if (cell && !cell->accent)
        cell->accent = accent;
}

void canvas_fill(Canvas *canvas, Rect area, Look wash)
{
    area = rect_overlap(area, canvas_area(canvas));
    for (int32_t y = area.y; y < area.y + area.height && area.width > 0; y++) {
        /* A wide character may lie across either end. */
        canvas_put(canvas, area.x, y, ' ', LOOK_PLAIN);
        canvas_put(canvas, area.x + area.width - 1, y, ' ', LOOK_PLAIN);
        Cell *row = &canvas->cells.items[y * canvas->width];
        for (int32_t x = area.x; x < area.x + area.width; x++)
            row[x] = (Cell){.glyph = ' ', .wash = (uint16_t)wash};
    }
}

void canvas_set_background(Canvas *canvas, Rect area, Look wash)
{
    for (int32_t y = most(area.y, 0); y < least(area.y + area.height, canvas->height); y++)
        for (int32_t x = most(area.x, 0); x < least(area.x + area.width, canvas->width); x++)
            canvas->cells.items[y * canvas->width + x].wash = (uint16_t)wash;
}

void canvas_divider(Canvas *canvas, Rect line)
{
    const Point ends[] = {{line.x, line.y}, {line.x + line.width - 1, line.y + line.height - 1}};
    polyline_draw(&(Polyline){canvas, line, LOOK_RULE, true}, ends, COUNT_OF(ends));
}

Rect canvas_box(Canvas *canvas, Rect area, const char *title)
{
    int32_t right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, LOOK_POPUP);
    const Point frame[] = {{area.x + 1, area.y}, {right, area.y},  {right, bottom},
                           {area.x, bottom},     {area.x, area.y}, {area.x + 1, area.y}};
    polyline_draw(&(Polyline){canvas, area, LOOK_RULE, false}, frame, COUNT_OF(frame));
    Pen pen = pen_in(canvas, rect_inset(area, 2, 0));
    if (*title)
        pen_print(&pen, LOOK_TITLE, " %s ", title);
    return rect_inset(area, 2, 1);
}

void canvas_hotspot(Canvas *canvas, Rect area, Action action, int32_t item)
{
    ARRAY_PUSH(canvas->hotspots, (Hotspot){area, action, item});
}

const Hotspot *canvas_hotspot_at(const Canvas *canvas, Point at)
{
    for (int32_t i = canvas->hotspots.count - 1; i >= 0; i--)
        if (rect_holds(canvas->hotspots.items[i].area, at))
            return &canvas->hotspots.items[i];
    return NULL;
}
