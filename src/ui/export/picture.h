/* A canvas as the eye sees it, with the theme applied, so that two can be compared cell by cell. */
#ifndef HEXREACH_UI_EXPORT_PICTURE_H
#define HEXREACH_UI_EXPORT_PICTURE_H

#include "ui/terminal/canvas.h"

typedef struct {
    uint32_t glyph, accent; /* as in a Cell */
    Colour ink, paper;      /* never NONE */
    uint32_t attributes;    /* only bold, dim and underline */
} SeenCell;

typedef ARRAY(SeenCell) Picture;

/* How plain text, or text in any other look, is seen on this canvas. */
SeenCell seen_look(const Canvas *canvas, Look look);
/* Makes the picture that of the canvas's first so many rows, blank where it has fewer, and sets
 * `changed` to the places of the cells that now differ. A zeroed picture differs everywhere. */
void picture_update(Picture *picture, const Canvas *canvas, int32_t rows, IdList *changed);

#endif
