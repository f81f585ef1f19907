#include "ui/repaint.h"

#include <string.h>

/* Up to so many cells are quicker written again than jumped over. */
enum { SHORT_GAP = 3 };
enum { SHOWS_ON_BLANK = TRAIT_UNDERLINE | TRAIT_REVERSE };

void picture_blank(Picture *picture, Point size)
{
    picture->nib.size = size;
    picture->theme = NULL;
    ARRAY_RESIZE(picture->dabs, size.x * size.y);
    EACH (Dab, dab, picture->dabs)
        *dab = (Dab){.glyph = ' ', .style = NO_STYLE};
}

void picture_free(Picture *picture)
{
    EACH (Coat, coat, picture->coats)
        ARRAY_FREE(coat->cells);
    ARRAY_FREE(picture->coats);
    ARRAY_FREE(picture->dabs);
    canvas_free(&picture->shown);
}

static bool is_blank(const Dab *dab)
{
    return dab->glyph == ' ' && !dab->accent && !(dab->style.traits & SHOWS_ON_BLANK);
}

/* Whether it would look right in that style. */
static bool takes(const Dab *dab, Style style)
{
    return is_blank(dab) ? style.paper == dab->style.paper && !(style.traits & SHOWS_ON_BLANK)
                         : same_style(dab->style, style);
}

static Dab dab_of(const Picture *picture, const Cell *cell)
{
    Dab dab = {cell->glyph, cell->accent,
               theme_style(picture->theme, picture->depth, cell->look, cell->wash), true};
    if (dab.style.traits & TRAIT_HIDDEN)
        dab = (Dab){' ', 0, dab.style, true};
    dab.style.traits &= (uint8_t)~TRAIT_HIDDEN;
    if (is_blank(&dab))
        dab.style = (Style){NONE, dab.style.paper, 0};
    return dab;
}

static Coat *coat_of(Picture *picture, Style style)
{
    EACH (Coat, coat, picture->coats)
        if (same_style(coat->style, style))
            return coat;
    ARRAY_PUSH(picture->coats, (Coat){.style = style});
    return &picture->coats.items[picture->coats.count - 1];
}

/* Notes the cells of a row that will look different. True if there are any. */
static bool compare_row(Picture *picture, const Canvas *canvas, int32_t first, bool afresh)
{
    const Cell *cells = canvas->cells.items, *shown = picture->shown.cells.items;
    if (!afresh && memcmp(cells + first, shown + first, canvas->width * sizeof(Cell)) == 0)
        return false;
    for (int32_t i = first; i < first + canvas->width; i++) {
        if (!afresh && memcmp(&cells[i], &shown[i], sizeof(Cell)) == 0)
            continue;
        Dab dab = dab_of(picture, &cells[i]), *was = &picture->dabs.items[i];
        if (dab.glyph != was->glyph || dab.accent != was->accent ||
            !same_style(dab.style, was->style))
            *was = dab;
    }
    return true;
}

/* A blank goes with the character before it if it can, or else with the next. */
static Style style_for(const Dab *dab, const Dab *end, const Coat *last)
{
    if (!is_blank(dab))
        return dab->style;
    if (last && takes(dab, last->style))
        return last->style;
    for (const Dab *next = dab; next < end; next++)
        if (next->due && !is_blank(next))
            return takes(dab, next->style) ? next->style : dab->style;
    return dab->style;
}

static void sort_row(Picture *picture, int32_t first)
{
    Dab *dabs = picture->dabs.items;
    int32_t end = first + picture->nib.size.x;
    Coat *coat = NULL;
    for (int32_t i = first; i < end; i++) {
        dabs[i].due &= dabs[i].glyph != 0;
        if (!dabs[i].due)
            continue;
        Style style = style_for(&dabs[i], &dabs[end], coat);
        if (!coat || !same_style(coat->style, style))
            coat = coat_of(picture, style);
        ARRAY_PUSH(coat->cells, i);
    }
}

/* Crosses a short gap by writing over it: what is right already, or blanks on what a later coat
 * will cover. False if it cannot. */
static bool bridge(Picture *picture, Point to)
{
    Nib *nib = &picture->nib;
    int32_t gap = to.x - nib->at.x;
    if (to.y != nib->at.y || gap < 0 || gap > SHORT_GAP)
        return false;
    const Dab *dabs = &picture->dabs.items[to.y * nib->size.x + nib->at.x];
    for (int32_t i = 0; i < gap; i++)
        if (dabs[i].glyph < ' ' || dabs[i].glyph > '~' || dabs[i].accent ||
            !(takes(&dabs[i], nib->style) ||
              (dabs[i].due && !(nib->style.traits & SHOWS_ON_BLANK))))
            return false;
    for (int32_t i = 0; i < gap; i++)
        nib_write(nib, takes(&dabs[i], nib->style) ? dabs[i].glyph : ' ', 0);
    return true;
}

/* From `dab` to the last blank that is due, or to the end of the row if all of that is blank. */
static int32_t blank_run(const Dab *dab, int32_t room, Style style)
{
    int32_t run = 0, due = 0;
    for (; run < room && is_blank(&dab[run]) && takes(&dab[run], style); run++)
        due = dab[run].due ? run + 1 : due;
    return run == room && room - due < due ? room : due;
}

static void lay(Picture *picture, const Coat *coat)
{
    Nib *nib = &picture->nib;
    EACH_ID (cell, coat->cells) {
        Dab *dab = &picture->dabs.items[cell];
        if (!dab->due)
            continue;
        Point at = {cell % nib->size.x, cell / nib->size.x};
        if (!takes(dab, nib->style))
            nib_dress(nib, coat->style);
        if (!bridge(picture, at))
            nib_go(nib, at);
        int32_t blanks = blank_run(dab, nib->size.x - at.x, nib->style);
        if (blanks > 0)
            nib_erase(nib, blanks);
        else
            nib_write(nib, dab->glyph, dab->accent);
        for (int32_t i = 0; i < most(1, blanks); i++)
            dab[i].due = false;
    }
}

/* In rough proportion to the bytes. Traits are put on last, since it is dear to take them off. */
static int32_t cost_of_change(Style from, Style to)
{
    if (from.traits & ~to.traits)
        return 8 + (to.traits != 0);
    return (from.ink != to.ink) + (from.paper != to.paper) + 3 * (from.traits != to.traits);
}

/* NULL once all are laid. */
static Coat *next_coat(const Picture *picture)
{
    Style on = picture->nib.style;
    Coat *best = NULL;
    EACH (Coat, coat, picture->coats)
        if (coat->cells.count > 0 &&
            (!best || cost_of_change(on, coat->style) < cost_of_change(on, best->style)))
            best = coat;
    return best;
}

void picture_repaint(Picture *picture, const Canvas *canvas, const Theme *theme)
{
    bool afresh = theme != picture->theme;
    picture->theme = theme;
    for (int32_t first = 0; first < canvas->cells.count; first += canvas->width)
        if (compare_row(picture, canvas, first, afresh))
            sort_row(picture, first);
    flockfile(stdout); /* once, and not for each byte */
    for (Coat *coat; (coat = next_coat(picture)); coat->cells.count = 0)
        lay(picture, coat);
    if (canvas != &picture->shown)
        canvas_copy(&picture->shown, canvas);
    fflush(stdout);
    funlockfile(stdout);
}
