#include "ui/terminal/key_bindings.h"

#include "base/utf8.h"
#include "rules/ini/cut_values.h"
#include "rules/ini/plain_spelling.h"
#include "ui/terminal/ini_presets.h"

#include <string.h>
#include <strings.h>

static const struct {
    Key key;
    const char *name;
} KEY_NAMES[] = {
    {' ', "Space"},
    {PRESS_TAB, "Tab"},
    {PRESS_ENTER, "Enter"},
    {PRESS_ESCAPE, "Esc"},
    {PRESS_BACKSPACE, "Backspace"},
    {PRESS_UP, "Up"},
    {PRESS_DOWN, "Down"},
    {PRESS_LEFT, "Left"},
    {PRESS_RIGHT, "Right"},
    {PRESS_SHIFT_UP, "Shift-Up"},
    {PRESS_SHIFT_DOWN, "Shift-Down"},
    {PRESS_SHIFT_LEFT, "Shift-Left"},
    {PRESS_SHIFT_RIGHT, "Shift-Right"},
    {PRESS_HOME, "Home"},
    {PRESS_END, "End"},
    {PRESS_PAGE_UP, "PageUp"},
    {PRESS_PAGE_DOWN, "PageDown"},
    {PRESS_INSERT, "Insert"},
    {PRESS_DELETE, "Delete"},
    {PRESS_BACK_TAB, "Shift-Tab"},
};

/* With Ctrl, these are the terminal's own or arrive as other keys. */
static const char RESERVED_CONTROLS[] = "CHIJLMQSZ";

Line key_line(Key key)
{
    for (int32_t i = 0; i < COUNT_OF(KEY_NAMES); i++)
        if (KEY_NAMES[i].key == key)
            return line_of("%s", KEY_NAMES[i].name);
    if (key >= PRESS_F1)
        return line_of("F%d", key - PRESS_F1 + 1);
    if (key > 0 && key < ' ')
        return line_of("Ctrl-%c", key + '@');
    return line_of("%s", utf8_of((uint32_t)key).text);
}

Key key_named(const char *name)
{
    const char *rest = name;
    Key character = (Key)utf8_next(&rest);
    if (!*rest)
        return character;
    for (Key key = 1; key <= PRESS_F12; key = key == PRESS_BACKSPACE ? PRESS_UP : key + 1) {
        bool reserved = key < ' ' && strchr(RESERVED_CONTROLS, key + '@');
        Line spelling = key_line(key);
        if (strcasecmp(spelling.text, name) == 0)
            return reserved && strchr(spelling.text, '-') ? 0 : key;
    }
    return 0;
}

Action action_named(const char *id, Suggestion *suggestion)
{
    for (int32_t action = FIRST_ACTION; action < ACTION_COUNT; action++) {
        if (strcmp(ACTIONS[action].id, id) == 0)
            return (Action)action;
        if (suggestion)
            suggestion_consider(suggestion, ACTIONS[action].id);
    }
    return ACTION_NONE;
}

static bool scopes_overlap(Action a, Action b)
{
    for (const KeyScope *set = SCOPE_SETS; *set != IN_TEXT; set++)
        if ((ACTIONS[a].scope & *set) && (ACTIONS[b].scope & *set))
            return true;
    return false;
}

static int32_t binding_of(const Keymap *keymap, Action action, Key key)
{
    for (int32_t i = 0; i < MAX_BINDINGS && keymap->keys[action][i]; i++)
        if (keymap->keys[action][i] == key)
            return i;
    return NONE;
}

static bool is_set_earlier(const IniSection *section, const IniEntry *entry, Action action)
{
    for (const IniEntry *earlier = section->entries.items; earlier < entry; earlier++)
        if (strcmp(earlier->key, ACTIONS[action].id) == 0)
            return true;
    return false;
}

/* A key is taken from what it did before, unless the same section has just given it. */
static void unbind_key(Keymap *keymap, Action action, Key key, const IniSection *section,
                       const IniEntry *entry, ErrorReport *report)
{
    for (Action other = (Action)FIRST_ACTION; other < ACTION_COUNT; other++) {
        int32_t at = other == action ? NONE : binding_of(keymap, other, key);
        if (at == NONE || !scopes_overlap(action, other))
            continue;
        if (is_set_earlier(section, entry, other))
            report_error(report, entry->origin, "%s is already the key for '%s'",
                         key_line(key).text, ACTIONS[other].id);
        Key *keys = keymap->keys[other];
        memmove(keys + at, keys + at + 1, (MAX_BINDINGS - 1 - at) * sizeof *keys);
        keys[MAX_BINDINGS - 1] = 0;
    }
}

/* "a, b" reads like "a b"; a comma alone is the key. */
static const char *without_comma(char *word)
{
    size_t length = strlen(word);
    if (length > 1 && word[length - 1] == ',')
        word[length - 1] = '\0';
    return word;
}

/* Any one character is a key, so only a name is tried in its plain spelling. */
static Key key_as_meant(char *word)
{
    Key key = key_named(without_comma(word));
    Line plain = line_of("%s", word);
    const char *name = spell_plainly(plain.text);
    return key || !*name ? key : key_named(name);
}

/* Whether the comment holds nothing but keys, so that its ';' or '#' may be one too. */
static bool comment_lists_keys(const IniEntry *entry)
{
    if (!entry->comment || entry->quoted || strspn(entry->comment, ";#") > 1)
        return false;
    Line words = comment_words(entry);
    if (!*words.text)
        return !entry->abuts_comment || *entry->comment == '#';
    for (char *rest = words.text, *word; *(word = next_word(&rest));)
        if (!key_as_meant(word))
            return false;
    return true;
}

static void read_binding(void *preset, const IniSection *section, const IniEntry *entry,
                         ErrorReport *report)
{
    Keymap *keymap = preset;
    Action action = action_named(entry->key, NULL);
    if (action == ACTION_NONE) {
        Suggestion suggestion = {.word = entry->key};
        action_named(entry->key, &suggestion);
        report_unknown_key(section, entry, &suggestion, report);
        return;
    }
    if (comment_lists_keys(entry)) {
        report_error(report, entry->origin, "%s: %s", entry->key,
                     cut_value_line(entry, "separate keys with spaces, and to bind ';' or '#' put "
                                           "them all in quotes")
                         .text);
        return;
    }
    memset(keymap->keys[action], 0, sizeof keymap->keys[action]);
    char value[MAX_LINE_BYTES + 1];
    text_copy(value, sizeof value, is_none(entry->value) ? "" : entry->value);
    int32_t count = 0;
    for (char *rest = without_curly_quotes(value), *word; *(word = next_word(&rest));) {
        Key key = key_as_meant(word);
        if (!key) {
            report_error(report, entry->origin,
                         "'%s' is not a key that can be bound; write one character, or a name "
                         "such as Space, Enter, PageUp, F5 or Ctrl-T",
                         word);
        } else if (count == MAX_BINDINGS) {
            report_error(report, entry->origin, "an action has at most %d keys", MAX_BINDINGS);
            return;
        } else if (binding_of(keymap, action, key) == NONE) {
            unbind_key(keymap, action, key, section, entry, report);
            keymap->keys[action][count++] = key;
        }
    }
}

int32_t keymaps_read(KeymapList *keymaps, const IniDocument *document, ErrorReport *report)
{
    static const Keymap BLANK;
    static const PresetKind KEYS = {"keys", sizeof(Keymap), &BLANK, read_binding};
    static const Action VITAL[] = {ACTION_ACCEPT, ACTION_BACK, ACTION_COMMANDS};
    int32_t chosen = presets_read(&KEYS, keymaps, document, report);
    EACH (const Keymap, keymap, *keymaps)
        for (int32_t i = 0; i < COUNT_OF(VITAL) && report->errors == 0; i++)
            if (!keymap->keys[VITAL[i]][0])
                report_error(report, (FileLocation){.file = "keys.ini"},
                             "[keys %s] leaves '%s' with no key; start it with 'like = %s'",
                             keymap->id, ACTIONS[VITAL[i]].id, keymaps->items[0].id);
    return chosen;
}

static Action action_in(const Keymap *keymap, KeyScope scope, Key key)
{
    for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++)
        if ((ACTIONS[action].scope & scope) && binding_of(keymap, action, key) != NONE)
            return action;
    return ACTION_NONE;
}

Action keymap_action(const Keymap *keymap, KeyScope scope, Key key)
{
    if (scope == IN_TEXT && key >= ' ' && key < PRESS_UP)
        return ACTION_NONE;
    Action action = action_in(keymap, (scope == IN_TEXT ? IN_MENU : scope) & ~IN_ANY, key);
    return action != ACTION_NONE ? action : action_in(keymap, IN_ANY, key);
}

Line action_key(const Keymap *keymap, Action action)
{
    return key_line(keymap->keys[action][0]);
}

Line action_keys(const Keymap *keymap, Action action)
{
    Line line = action_key(keymap, action);
    for (int32_t i = 1; i < MAX_BINDINGS && keymap->keys[action][i]; i++)
        line = line_of("%s %s", line.text, key_line(keymap->keys[action][i]).text);
    return line;
}

Line action_by_name(const Keymap *keymap, Action action)
{
    return line_of("%s%s", action_key(keymap, ACTION_COMMANDS).text, ACTIONS[action].id);
}
