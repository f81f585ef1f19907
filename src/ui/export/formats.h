/* What the formats of an export share. Each is given a viewer at the first moment of a replay that
 * has been read to its end. */
#ifndef HEXREACH_UI_EXPORT_FORMATS_H
#define HEXREACH_UI_EXPORT_FORMATS_H

#include "ui/watch/viewer.h"

/* The viewer's screen. */
enum { EXPORT_COLUMNS = 120, EXPORT_ROWS = 34 };

/* export.c */

/* The scenario's name, or "Karth against Alder and Ulm". */
Line game_title(const World *world);
/* "Seed 7, a continent of 48x32, 120 turns" */
Line game_facts(const WatchScreen *viewer);
void show_last_moment(WatchScreen *viewer);
/* Blanks the viewer's canvas, at any size. */
Canvas *blank_canvas(const WatchScreen *viewer, int32_t columns, int32_t rows);
/* The first page of the standings, on a canvas of just its height. */
Canvas *draw_full_standings(const WatchScreen *viewer);

void export_story(WatchScreen *viewer, Text *out);
void export_cast(WatchScreen *viewer, int32_t seconds, Text *out);
bool export_page(WatchScreen *viewer, const char *data, Text *out, Line *why);

#endif
