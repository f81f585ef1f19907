/* The grid of cells that every screen draws into, whole, before each wait for input. It knows no
 * terminal. All drawing is clipped, so any place and size is safe. Text is UTF-8: a wide character
 * takes two cells, and a control character, or one that the locale lacks, is drawn as '?'. */
#ifndef HEXREACH_UI_TERMINAL_CANVAS_H
#define HEXREACH_UI_TERMINAL_CANVAS_H

#include "ui/terminal/action_table.h"
#include "ui/terminal/colour_theme.h"
#include "ui/terminal/rect.h"

/* These reach any terminal, as its own line-drawing characters or as ASCII. */
enum {
    LINE_ACROSS = 0x2500,
    LINE_DOWN = 0x2502,
    CORNER_TOP_LEFT = 0x250C,
    CORNER_TOP_RIGHT = 0x2510,
    CORNER_BOTTOM_LEFT = 0x2514,
    CORNER_BOTTOM_RIGHT = 0x2518,
    TEE_RIGHT = 0x251C, /* named for where the stem points */
    TEE_LEFT = 0x2524,
    TEE_DOWN = 0x252C,
    TEE_UP = 0x2534,
    LINE_CROSS = 0x253C
};

typedef struct {
    uint32_t glyph;  /* 0 in the right half of a wide character */
    uint32_t accent; /* a combining character, or 0 */
    uint16_t look;
    uint16_t wash; /* a Look that adds its attributes, and its background if `look` has none */
    /* Paint, where it is not 0. */
    Colour ground; /* the background if neither Look has one; text is kept legible on it */
    Colour ink;    /* of scenery, in place of the look's; it may be faint */
} Cell;

/* What a click there means. */
typedef struct {
    Rect area;
    Action action;
    int32_t item;
} Hotspot;

/* Ground that was painted, kept so that it need not be worked out again. */
typedef struct {
    Text setting, sources; /* the bytes of all that it was worked out from */
    ARRAY(Colour) colours;
} PaintedGround;

enum { KEPT_GROUNDS = 2 /* of a map, and of a screen that opens from it */ };

typedef struct {
    Colour direct, nearest;
} PaletteMatch;

enum { PALETTE_MATCH_BITS = 9 };

/* A zeroed Canvas is empty. */
typedef struct {
    int32_t width, height;
    ARRAY(Cell) cells; /* row by row */
    ARRAY(Hotspot) hotspots;
    Rect stage; /* what a dialog may cover: all, unless the screen keeps a panel clear */
    /* What a map is painted for. With no theme it is only characters. */
    const Theme *theme;
    ColourDepth depth;
    /* Caches, which are neither reset nor copied. */
    PaintedGround grounds[KEPT_GROUNDS];           /* the latest first */
    PaletteMatch matches[1 << PALETTE_MATCH_BITS]; /* by hash */
} Canvas;

/* Makes the canvas blank, at this size. */
void canvas_reset(Canvas *canvas, int32_t width, int32_t height);
void canvas_copy(Canvas *copy, const Canvas *canvas);
void canvas_free(Canvas *canvas);

static inline Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* NULL off the canvas. */
static inline const Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y)
{
    bool inside = rect_holds(canvas_area(canvas), (Point){x, y});
    return inside ? &canvas->cells.items[y * canvas->width + x] : NULL;
}

/* Adds the canvas's text, with a newline after each row. */
void canvas_text(const Canvas *canvas, Text *out);

/* How a cell is shown. colour_hex() gives the red, green and blue of each colour that is not NONE.
 */
Style cell_style(const Theme *theme, ColourDepth depth, const Cell *cell);

static inline bool canvas_is_painted(const Canvas *canvas)
{
    return canvas && theme_paints(canvas->theme, canvas->depth);
}

/* The nearest that a painted canvas can show. */
Colour canvas_colour(Canvas *canvas, Rgb rgb);
/* Sets a cell's `ground` and `ink`. */
void canvas_paint(Canvas *canvas, int32_t x, int32_t y, Colour ground, Colour ink);
/* Sets the `ground` of an area's cells, from colours that are given row by row. */
void canvas_paint_ground(Canvas *canvas, Rect area, const Colour *colours);
/* One character, over the cell's wash and ground. */
void canvas_put(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Look look);
/* The same for one that is two cells wide. */
void canvas_put_wide(Canvas *canvas, int32_t x, int32_t y, uint32_t glyph, Look look);
/* Combines a mark with the character that covers the cell. */
void canvas_accent(Canvas *canvas, int32_t x, int32_t y, uint32_t accent);
/* Blanks an area, and gives it a wash. */
void canvas_fill(Canvas *canvas, Rect area, Look wash);
/* Changes only the wash. */
void canvas_set_background(Canvas *canvas, Rect area, Look wash);
/* A line along an area one cell high or wide. Where it ends on another line, they join. */
void canvas_divider(Canvas *canvas, Rect line);
/* A blank, framed box with a title, which may be "". Returns the room inside, less a margin. */
Rect canvas_box(Canvas *canvas, Rect area, const char *title);

/* A click in the area becomes this action and item. The last one made wins. */
void canvas_hotspot(Canvas *canvas, Rect area, Action action, int32_t item);
/* NULL if there is none. */
const Hotspot *canvas_hotspot_at(const Canvas *canvas, Point at);

#endif
