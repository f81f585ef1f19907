/* The editor's one dialog: a line to type in, over a list that the typing narrows. */
#ifndef HEXREACH_UI_EDITOR_PICKER_H
#define HEXREACH_UI_EDITOR_PICKER_H

#include "ui/widgets/widgets.h"

typedef struct {
    const char *value, *note;
    const char *detail; /* shown below while it is under the cursor; NULL for the picker's help */
    Look look;          /* of the value */
    int32_t item;       /* the caller's own */
} PickOption;

typedef enum {
    PICK_OR_TYPE, /* any text is an answer */
    PICK_LISTED,
    PICK_SEVERAL /* a list with commas, which each option picked joins or leaves */
} PickMode;

/* Start it zeroed, with the members above `options`. */
typedef struct {
    const char *title, *help;
    PickMode mode;
    const char *current; /* the answer so far, or NULL */
    ARRAY(PickOption) options;
    int32_t first; /* the option that the cursor starts on, if none is `current` */
    Arena arena;

    int32_t item; /* of the option picked; NONE if the answer was typed */
    char answer[MAX_LINE_BYTES + 1];
} Picker;

/* Copies the texts. The option is good until the next is added. */
PickOption *picker_add(Picker *picker, int32_t item, const char *value, const char *note);
const char *picker_keep(Picker *picker, const char *text);
/* Runs over the screen's backdrop, and frees all but the answer. False if the user backs out. */
bool picker_run(Ui *ui, Picker *picker);

#endif
