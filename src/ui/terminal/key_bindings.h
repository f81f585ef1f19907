/* Keys, their names, and which action each stands for, as keys.ini says. */
#ifndef HEXREACH_UI_TERMINAL_KEY_BINDINGS_H
#define HEXREACH_UI_TERMINAL_KEY_BINDINGS_H

#include "rules/section_kinds.h"
#include "ui/terminal/action_table.h"

/* A character, a control character or one of these. */
typedef int32_t Key;

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_DOWN,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_INSERT,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_F1, /* and the next eleven */
    PRESS_F12 = PRESS_F1 + 11
};

enum { MAX_BINDINGS = 6 };

typedef struct {
    char id[MAX_ID_BYTES + 1];
    Key keys[ACTION_COUNT][MAX_BINDINGS]; /* 0 after the last */
} Keymap;

typedef ARRAY(Keymap) KeymapList;

/* Adds every [keys ID] of the document, and returns the one that [use] names. */
int32_t keymaps_read(KeymapList *keymaps, const IniDocument *document, ErrorReport *report);

/* ACTION_NONE if there is none. `suggestion` may be NULL. */
Action action_named(const char *id, Suggestion *suggestion);
/* ACTION_NONE if the key means nothing there. */
Action keymap_action(const Keymap *keymap, KeyScope scope, Key key);
/* "Enter", "Ctrl-R", "g" */
Line key_line(Key key);
/* The reverse; 0 if there is no such key, or it cannot be bound. */
Key key_named(const char *name);
/* The name of the action's first key; "" if it has none. */
Line action_key(const Keymap *keymap, Action action);
/* All of them: "l 6". */
Line action_keys(const Keymap *keymap, Action action);
/* What to type for the action in the command list: ":resign". */
Line action_by_name(const Keymap *keymap, Action action);

#endif
