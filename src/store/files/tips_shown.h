/* Which first-run tips the player has been shown. */
#ifndef HEXREACH_STORE_FILES_TIPS_SHOWN_H
#define HEXREACH_STORE_FILES_TIPS_SHOWN_H

#include "base/text.h"

/* Release it with tips_free(). */
typedef struct {
    Text shown; /* an id on each line */
} ShownTips;

ShownTips tips_read(void);
bool tip_was_shown(const ShownTips *tips, const char *id);
/* Also adds the tip to the file. If that fails, the tip is only shown again in a later game. */
void tip_mark_shown(ShownTips *tips, const char *id);
/* So that all are shown again. */
void tips_forget(ShownTips *tips);
void tips_free(ShownTips *tips);

#endif
