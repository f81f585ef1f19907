/* The readable story of a run, with its final map: the morgue file. */
#ifndef HEXREACH_STORE_SCORES_CHRONICLE_H
#define HEXREACH_STORE_SCORES_CHRONICLE_H

#include "store/save/save_file.h"
#include "store/scores/run_story.h"

/* Lines fit this many columns, but for the rows of a wide map, and very long names and paths. */
enum { CHRONICLE_COLUMNS = 76 };

/* How the game went for a civilization: "Won by conquest", "Conquered by Karth". */
Line fate_line(const Match *match, CivId civ);
/* Adds the whole chronicle, as told to `reader`, who is not the barbarians. Its map and standings
 * hide nothing. `turnings` may be NULL. */
void chronicle_write(const Match *match, CivId reader, const RunInfo *info,
                     const Turnings *turnings, Text *out);

#endif
