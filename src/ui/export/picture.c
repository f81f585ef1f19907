#include "ui/export/picture.h"

#include <string.h>

/* For a theme that leaves them to the terminal. */
enum { USUAL_INK = 251, USUAL_PAPER = 16 };

static SeenCell seen_cell(const Canvas *canvas, const Cell *cell)
{
    Style style = cell_style(canvas->theme, canvas->depth, cell);
    Colour ink = style.ink == NONE ? USUAL_INK : style.ink;
    Colour paper = style.paper == NONE ? USUAL_PAPER : style.paper;
    bool reverse = style.attributes & ATTRIBUTE_REVERSE;
    bool blank = style.attributes & ATTRIBUTE_HIDDEN ||
                 (cell->glyph == ' ' && !cell->accent && !(style.attributes & ATTRIBUTE_UNDERLINE));
    if (blank)
        return (SeenCell){' ', 0, 0, reverse ? ink : paper, 0};
    return (SeenCell){cell->glyph, cell->accent, reverse ? paper : ink, reverse ? ink : paper,
                      style.attributes & (ATTRIBUTE_BOLD | ATTRIBUTE_DIM | ATTRIBUTE_UNDERLINE)};
}

SeenCell seen_look(const Canvas *canvas, Look look)
{
    return seen_cell(canvas, &(Cell){.glyph = 'x', .look = (uint16_t)look});
}

void picture_update(Picture *picture, const Canvas *canvas, int32_t rows, IdList *changed)
{
    int32_t known = picture->count;
    ARRAY_RESIZE(*picture, canvas->width * rows);
    changed->count = 0;
    for (int32_t i = 0; i < picture->count; i++) {
        SeenCell seen = seen_cell(canvas, i < canvas->cells.count ? &canvas->cells.items[i]
                                                                  : &(Cell){.glyph = ' '});
        if (i >= known || memcmp(&seen, &picture->items[i], sizeof seen) != 0)
            ARRAY_PUSH(*changed, i);
        picture->items[i] = seen;
    }
}
