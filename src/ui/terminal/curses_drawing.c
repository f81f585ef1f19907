#include "ui/terminal/curses_drawing.h"

#include "ui/terminal/direct_terminfo.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

static int32_t last_pair(void)
{
#ifdef NCURSES_EXT_COLORS
    int32_t limit = INT16_MAX;
#else
    int32_t limit = PAIR_NUMBER(A_COLOR); /* all that a cell of the old curses can hold */
#endif
    return least(COLOR_PAIRS - 1, limit);
}

static bool has_spare_pair(const TtyDrawing *drawing)
{
    return drawing->pair_count < last_pair();
}

/* Curses doubles its table of pairs as they are used, and each time sorts them all afresh, which
 * can take longer than the picture. Asking about the last has it make the whole table at once. */
static void reserve_pairs(void)
{
    short ink, paper;
    pair_content((short)last_pair(), &ink, &paper);
}

/* A direct-colour terminal has no palette beyond the first eight, which hide the darkest blues. */
static int curses_colour(const TtyDrawing *drawing, Colour colour)
{
    if (drawing->depth != DEPTH_DIRECT || colour < BASIC_COLOURS)
        return colour;
    return colour_hex(colour) < BASIC_COLOURS ? 0x000100 : colour_hex(colour);
}

/* Pair 0, the terminal's own colours, if there are no more. alloc_pair() would reuse pairs that are
 * still on the screen. */
static int16_t colour_pair(TtyDrawing *drawing, Style style)
{
    uint32_t slot = ((uint32_t)style.ink * 40503U + (uint32_t)style.paper) * 2654435761U >> 16;
    for (int16_t number; (number = drawing->slots[slot]) != 0; slot = (slot + 1) % PAIR_SLOTS)
        if (drawing->pairs[number].ink == style.ink && drawing->pairs[number].paper == style.paper)
            return number;
    if (!has_spare_pair(drawing))
        return 0;
    if (drawing->pair_count == 0)
        reserve_pairs();
    int16_t number = drawing->slots[slot] = (int16_t)++drawing->pair_count;
    drawing->pairs[number] = (ColourPair){style.ink, style.paper};
    int ink = curses_colour(drawing, style.ink), paper = curses_colour(drawing, style.paper);
#if CURSES_HAS_DIRECT_COLOUR
    init_extended_pair(number, ink, paper);
#else
    init_pair(number, (short)ink, (short)paper);
#endif
    return number;
}

static void forget_pairs(TtyDrawing *drawing)
{
    memset(drawing->slots, 0, sizeof drawing->slots);
    drawing->pair_count = 0;
#if CURSES_HAS_DIRECT_COLOUR
    /* Curses would search the whole screen for each pair that is given new colours. */
    reset_color_pairs();
    clearok(curscr, true);
#endif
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

static cchar_t curses_cell(TtyDrawing *drawing, const Cell *cell, Style style)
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
    return character;
}

static bool shows_ink_when_blank(Style style)
{
    return style.attributes & (ATTRIBUTE_UNDERLINE | ATTRIBUTE_REVERSE);
}

static bool is_blank(const Cell *cell, Style style)
{
    return cell->glyph == ' ' && !cell->accent && !shows_ink_when_blank(style);
}

static bool can_lend_ink(Style style, Colour paper)
{
    return style.paper == paper && !shows_ink_when_blank(style);
}

/* A change of colour costs curses far more than a character does, and it sends both colours when
 * either changes. So a blank takes the ink of what is before it on the same paper, or else of what
 * is after it, or else has none. */
static void style_row(const TtyDrawing *drawing, const Cell *cells, int32_t width, Style *styles)
{
    int32_t inkless = 0; /* the blanks just before this cell that have yet to find an ink */
    for (int32_t x = 0; x < width; x++) {
        const Cell *cell = &cells[x];
        if (x > 0 && memcmp(cell, cell - 1, sizeof *cell) == 0) {
            styles[x] = styles[x - 1];
            inkless += inkless > 0;
            continue;
        }
        Style style = cell_style(drawing->theme, drawing->depth, cell);
        if (!is_blank(cell, style)) {
            for (; inkless > 0 && can_lend_ink(style, styles[x - inkless].paper); inkless--)
                styles[x - inkless] = style;
            inkless = 0;
        } else if (x > 0 && can_lend_ink(styles[x - 1], style.paper)) {
            style = styles[x - 1];
            inkless += inkless > 0;
        } else {
            style = (Style){NONE, style.paper, 0};
            inkless = 1;
        }
        styles[x] = style;
    }
}

static bool look_the_same(const Cell *cells, const Style *styles, int32_t a, int32_t b)
{
    return cells[a].glyph == cells[b].glyph && cells[a].accent == cells[b].accent &&
           styles[a].ink == styles[b].ink && styles[a].paper == styles[b].paper &&
           styles[a].attributes == styles[b].attributes;
}

/* `styles` is scratch for the row. */
static void put_row(TtyDrawing *drawing, const Canvas *canvas, int32_t y, bool whole, Style *styles)
{
    enum { RUN_CELLS = 64 };
    const Cell *cells = canvas_cell(canvas, 0, y), *shown = canvas_cell(&drawing->shown, 0, y);
    if (!whole && memcmp(cells, shown, canvas->width * sizeof(Cell)) == 0)
        return;
    style_row(drawing, cells, canvas->width, styles);
    cchar_t run[RUN_CELLS]; /* of ASCII, which curses takes far faster together */
    int32_t length = 0;
    for (int32_t x = 0; x < canvas->width; x++) {
        const Cell *cell = &cells[x];
        if (!cell->glyph)
            continue;
        run[length] = length > 0 && look_the_same(cells, styles, x, x - 1)
                          ? run[length - 1]
                          : curses_cell(drawing, cell, styles[x]);
        if (++length == RUN_CELLS || cell->glyph > '~' || x + 1 == canvas->width) {
            mvadd_wchnstr(y, x + 1 - length, run, length);
            length = 0;
        }
    }
}

static void put_canvas(TtyDrawing *drawing, const Canvas *canvas, bool whole)
{
    Style *styles = NEW(Style, canvas->width);
    for (int32_t y = 0; y < canvas->height; y++)
        put_row(drawing, canvas, y, whole, styles);
    free(styles);
}

void tty_draw(TtyDrawing *drawing, const Canvas *canvas, const Theme *theme)
{
    bool whole = theme != drawing->theme || canvas->width != drawing->shown.width ||
                 canvas->height != drawing->shown.height;
    drawing->theme = theme;
    put_canvas(drawing, canvas, whole);
    if (drawing->pair_count > 0 && !has_spare_pair(drawing)) {
        /* Earlier pictures have used up the pairs, so this one numbers them afresh. */
        forget_pairs(drawing);
        put_canvas(drawing, canvas, true);
    }
    canvas_copy(&drawing->shown, canvas);
    refresh();
}
