/* What keys.ini and theme.ini share: named presets, each of which may start `like` another, and a
 * [use] section that picks one. A later section of the same name changes the earlier. */
#ifndef HEXREACH_UI_TERMINAL_INI_PRESETS_H
#define HEXREACH_UI_TERMINAL_INI_PRESETS_H

#include "rules/value_types.h"

typedef struct {
    const char *name; /* of its sections, and of its key in [use] */
    size_t size;      /* of one preset, which starts with its id: char[MAX_ID_BYTES + 1] */
    const void *blank;
    void (*read)(void *preset, const IniSection *section, const IniEntry *entry,
                 ErrorReport *report);
} PresetKind;

/* Adds to an ARRAY of presets, and returns the position of the one to use. */
int32_t presets_read(const PresetKind *kind, void *array, const IniDocument *document,
                     ErrorReport *report);
/* Reports a key that the section cannot have. */
void report_unknown_key(const IniSection *section, const IniEntry *entry,
                        const Suggestion *suggestion, ErrorReport *report);

#endif
