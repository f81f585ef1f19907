#include "ui/terminal/curses_drawing.h"

#include <curses.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

static bool has_spare_pair(const TtyDrawing *drawing)
{
#ifdef NCURSES_EXT_COLORS
    int32_t limit = INT16_MAX;
#else
    int32_t limit = PAIR_NUMBER(A_COLOR); /* all that a cell of the old curses can hold */
#endif
    return drawing->pair_count < least(COLOR_PAIRS - 1, limit);
}

/* Pair 0, the terminal's own colours, if there are no more. macOS's curses has no alloc_pair. */
static int16_t colour_pair(TtyDrawing *drawing, Style style)
{
    int16_t *pair = &drawing->pairs[style.ink + 1][style.paper + 1];
    if (*pair == 0 && has_spare_pair(drawing)) {
        *pair = (int16_t)++drawing->pair_count;
        init_pair(*pair, style.ink, style.paper);
    }
    return *pair;
}

static attr_t attributes_of(Style style)
{
    return (style.attributes & ATTRIBUTE_BOLD ? A_BOLD : 0) |
           (style.attributes & ATTRIBUTE_DIM ? A_DIM : 0) |
           (style.attributes & ATTRIBUTE_UNDERLINE ? A_UNDERLINE : 0) |
           (style.attributes & ATTRIBUTE_REVERSE ? A_REVERSE : 0);
}

/* Of the terminal's own set, or ASCII; '?' for any other character. */
static chtype line_character(uint32_t glyph)
{
    const struct {
        uint32_t glyph;
        chtype character;
    } pieces[] = {{LINE_ACROSS, ACS_HLINE},
                  {LINE_DOWN, ACS_VLINE},
                  {CORNER_TOP_LEFT, ACS_ULCORNER},
                  {CORNER_TOP_RIGHT, ACS_URCORNER},
                  {CORNER_BOTTOM_LEFT, ACS_LLCORNER},
                  {CORNER_BOTTOM_RIGHT, ACS_LRCORNER},
                  {TEE_RIGHT, ACS_LTEE},
                  {TEE_LEFT, ACS_RTEE},
                  {TEE_DOWN, ACS_TTEE},
                  {TEE_UP, ACS_BTEE},
                  {LINE_CROSS, ACS_PLUS}};
    for (int32_t i = 0; i < COUNT_OF(pieces); i++)
        if (pieces[i].glyph == glyph)
            return pieces[i].character;
    return '?';
}

static bool is_in_locale(uint32_t glyph)
{
    char bytes[MB_LEN_MAX];
    return glyph <= '~' || wcrtomb(bytes, (wchar_t)glyph, &(mbstate_t){0}) != (size_t)-1;
}

static void put_cell(TtyDrawing *drawing, Point at, const Cell *cell, Style style)
{
    attr_t attributes = attributes_of(style);
    wchar_t text[] = {(wchar_t)cell->glyph, (wchar_t)cell->accent, 0};
    if (style.attributes & ATTRIBUTE_HIDDEN) {
        text[0] = ' ';
        text[1] = 0;
    } else if (!is_in_locale(cell->glyph)) {
        chtype line = line_character(cell->glyph);
        text[0] = (wchar_t)(line & A_CHARTEXT);
        attributes |= line & A_ALTCHARSET;
    }
    cchar_t character;
    setcchar(&character, text, attributes, colour_pair(drawing, style), NULL);
    mvadd_wchnstr(at.y, at.x, &character, 1);
}

static bool shows_ink_when_blank(Style style)
{
    return style.attributes & (ATTRIBUTE_UNDERLINE | ATTRIBUTE_REVERSE);
}

/* A change of colour costs curses far more than a character does, so the first few blanks of a gap
 * keep the ink of what is before them. */
static void put_row(TtyDrawing *drawing, const Canvas *canvas, int32_t y, bool whole)
{
    enum { SHORT_GAP = 3 };
    const Cell *cells = canvas_cell(canvas, 0, y), *shown = canvas_cell(&drawing->shown, 0, y);
    if (!whole && memcmp(cells, shown, canvas->width * sizeof(Cell)) == 0)
        return;
    Style before = {0};
    for (int32_t x = 0, gap = SHORT_GAP, changed = -SHORT_GAP - 1; x < canvas->width; x++) {
        const Cell *cell = &cells[x];
        Style style = drawing->styles[cell->wash][cell->look];
        gap = cell->glyph == ' ' && !cell->accent ? gap + 1 : 0;
        if (gap > 0 && gap <= SHORT_GAP && !shows_ink_when_blank(style) &&
            !shows_ink_when_blank(before))
            style = (Style){before.ink, style.paper, before.attributes};
        if (whole || memcmp(cell, &shown[x], sizeof *cell) != 0)
            changed = x;
        if (cell->glyph && x - changed <= least(gap, SHORT_GAP))
            put_cell(drawing, (Point){x, y}, cell, style);
        before = style;
    }
}

static void put_canvas(TtyDrawing *drawing, const Canvas *canvas, bool whole)
{
    for (int32_t y = 0; y < canvas->height; y++)
        put_row(drawing, canvas, y, whole);
}

void tty_draw(TtyDrawing *drawing, const Canvas *canvas, const Theme *theme)
{
    bool whole = theme != drawing->theme || canvas->width != drawing->shown.width ||
                 canvas->height != drawing->shown.height;
    for (Look wash = 0; wash < LOOK_COUNT && theme != drawing->theme; wash++)
        for (Look look = 0; look < LOOK_COUNT; look++)
            drawing->styles[wash][look] = theme_style(theme, drawing->depth, look, wash);
    drawing->theme = theme;
    put_canvas(drawing, canvas, whole);
    if (drawing->pair_count > 0 && !has_spare_pair(drawing)) {
        /* Earlier pictures have used up the pairs, so this one numbers them afresh. */
        memset(drawing->pairs, 0, sizeof drawing->pairs);
        drawing->pair_count = 0;
        put_canvas(drawing, canvas, true);
    }
    canvas_copy(&drawing->shown, canvas);
    refresh();
}
