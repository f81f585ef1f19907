/* The commentary is told once, for one who sees everything. This fits it to a side's fog. */
#ifndef HEXREACH_UI_WATCH_VEIL_H
#define HEXREACH_UI_WATCH_VEIL_H

#include "ui/watch/commentary.h"

/* The length of `name` if `text` starts with it as a whole word, or 0. */
size_t name_at(const char *text, const char *name);

/* The text without the name of any city that the viewer has not seen. */
Line veiled_line(const World *world, CivId viewer, const char *text);
Line remark_line(const World *world, CivId viewer, const Remark *remark);
/* Where it happened; NONE if nowhere, or if the viewer has not explored the place. */
Hex remark_scene(const World *world, CivId viewer, const Remark *remark);

#endif
