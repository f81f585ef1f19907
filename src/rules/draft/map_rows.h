/* The [map] of a draft as a sheet of letters, which is written back letter by letter. */
#ifndef HEXREACH_RULES_DRAFT_MAP_ROWS_H
#define HEXREACH_RULES_DRAFT_MAP_ROWS_H

#include "rules/draft/sections.h"

typedef struct {
    int32_t width, height; /* 0 if nothing is drawn */
    /* '\0' past the end of a short row, and '?' for what is no ASCII letter. */
    char letters[MAX_MAP_HEIGHT][MAX_MAP_WIDTH];
} MapSheet;

void sheet_read(const Draft *draft, MapSheet *sheet);
/* Makes the draft's [map], which reads as `old`, read as `sheet`. */
void sheet_write(Draft *draft, const MapSheet *old, const MapSheet *sheet);
/* The lines of a sheet that lacks no letter, as a person would type them. */
void sheet_add_rows(const MapSheet *sheet, Text *out);

/* Gives the map a new size, with the old one's corner at `shift`, and its edges drawn outward. All
 * that names a hex moves along. Returns how many sections were deleted for falling off. */
int32_t draft_resize_map(Draft *draft, const MapSheet *old, Point size, Point shift, char blank);

#endif
