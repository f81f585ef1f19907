/* The parts of the web page. Only add_html() puts a game's own words in it. */
#ifndef HEXREACH_UI_EXPORT_PAGE_PARTS_H
#define HEXREACH_UI_EXPORT_PAGE_PARTS_H

#include "ui/export/formats.h"

/* page.c */

/* As text, whatever markup it holds. */
void add_html(Text *out, const char *text);
/* "#rrggbb" */
Line ink_of(const WatchScreen *viewer, Look look);

/* page_turns.c */

/* Steps the viewer to its end, and adds every turn's pictures and figures as JSON. */
void add_turns_json(Text *out, WatchScreen *viewer);
/* Where a hex is in the pictures of the map, in cells. */
Point page_cell(const World *world, Hex hex);

/* page_charts.c: for a viewer at the end. */
void add_charts_html(Text *out, const WatchScreen *viewer);

#endif
