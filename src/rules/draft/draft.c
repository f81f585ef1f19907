#include "rules/draft/draft.h"

#include "rules/ini/plain_spelling.h"
#include "rules/value_types.h"

#include <ctype.h>
#include <string.h>

Point point_in(const char *value)
{
    char copy[32];
    Point at;
    if (strlen(value) >= sizeof copy || isalpha((unsigned char)*value))
        return (Point){NONE, NONE};
    text_copy(copy, sizeof copy, value);
    return read_point(&(ValueParser){0}, spell_plainly(copy), &at) ? at : (Point){NONE, NONE};
}

static void find_value(DraftLine *line, const char *start, const char *end)
{
    start += strspn(start, " \t");
    while (end > start && strchr(" \t", end[-1]))
        end--;
    line->value_start = (int32_t)(start - line->text);
    line->value_end = most(line->value_start, (int32_t)(end - line->text));
}

static void take_header(DraftLine *line, const IniSection *section)
{
    line->name = section->kind;
    line->value = section->id;
    for (line->kind = 0; line->kind < KIND_COUNT; line->kind++)
        if (*KINDS[line->kind]->name == *line->name && !strcmp(KINDS[line->kind]->name, line->name))
            break;
    const char *close = strchr(line->text, ']'), *kind = strcasestr(line->text, line->name);
    const char *id = kind ? kind + strlen(line->name) : NULL;
    find_value(line, id && id <= close ? id : close, close);
}

static void take_entry(DraftLine *line, const IniEntry *entry)
{
    static const char *const SEPARATORS[] = {"=", ":", "\uFF1D", "\uFF1A"};
    const char *end = line->text + strlen(line->text), *start = end;
    for (int32_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        const char *found = strstr(line->text, SEPARATORS[i]);
        if (found && found < start && !strstr(entry->key, SEPARATORS[i]))
            start = found + strlen(SEPARATORS[i]);
    }
    line->role = ROLE_ENTRY;
    line->name = entry->key;
    line->value = entry->value;
    find_value(line, start, end - (entry->comment ? strlen(entry->comment) : 0));
}

/* The first character that counts, as the reader spells it. */
static char opening_of(const char *text)
{
    text += strspn(text, " \t");
    return isascii((unsigned char)*text) ? *text : *spell_key_plainly(line_of("%s", text).text);
}

/* No line of an INI file depends on another, so the reader can be asked about each alone. */
static const DraftLine *line_new(Draft *draft, const char *text, size_t length, const char *ending)
{
    DraftLine *line = arena_new(&draft->arena, 1, sizeof *line);
    *line = (DraftLine){arena_text(&draft->arena, text, length),
                        ending,
                        ROLE_BLANK,
                        "",
                        "",
                        .kind = KIND_COUNT,
                        .at = {NONE, NONE}};
    char opening = opening_of(line->text);
    if (strchr(";#", opening)) {
        line->role = opening ? ROLE_COMMENT : ROLE_BLANK;
        return line;
    }
    line->role = opening == '[' ? ROLE_HEADER : ROLE_UNREADABLE;
    Text alone = {0};
    text_add_bytes(&alone, "[s]\n", opening == '[' ? 0 : strlen("[s]\n"));
    text_add_bytes(&alone, text, length);
    IniDocument read = {.arena = draft->arena}; /* lent, so that the line can keep its strings */
    ErrorReport report = {0};
    document_read_text(&read, "", alone.bytes, (size_t)alone.length, &report);
    if (read.sections.count > 0 && opening == '[')
        take_header(line, read.sections.items);
    else if (read.sections.count > 0 && read.sections.items->entries.count > 0)
        take_entry(line, read.sections.items->entries.items);
    line->at = point_in(line->value);
    report_free(&report);
    draft->arena = read.arena;
    read.arena = (Arena){0};
    document_free(&read);
    text_free(&alone);
    return line;
}

static void swap_change(Draft *draft, DraftChange *change)
{
    const DraftLine *old = change->removes ? draft_line(draft, change->index) : NULL;
    if (old && change->line)
        draft->lines.items[change->index] = change->line;
    else if (old)
        ARRAY_REMOVE(draft->lines, change->index);
    else if (change->line)
        ARRAY_INSERT(draft->lines, change->index, change->line);
    DraftFormat format = draft->format;
    draft->format = change->format;
    *change = (DraftChange){change->index, old, change->line != NULL, format, change->ends_step};
    draft->version++;
}

static void make_change(Draft *draft, DraftChange change)
{
    swap_change(draft, &change);
    draft->changes.count = draft->made++;
    ARRAY_PUSH(draft->changes, change);
}

static void change_line(Draft *draft, int32_t index, const DraftLine *line, bool removes)
{
    make_change(draft, (DraftChange){index, line, removes, draft->format});
}

/* "" at the end of the text. */
static const char *ending_at(const char *at)
{
    return !*at ? "" : *at == '\n' ? "\n" : at[1] == '\n' ? "\r\n" : "\r";
}

void draft_set_text(Draft *draft, const Text *text)
{
    const char *at = text_string(text), *first_ending = ending_at(at + strcspn(at, "\r\n"));
    DraftFormat format = {.ending = *first_ending ? first_ending : "\n"};
    format.marked = strncmp(at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    while (draft->lines.count > 0)
        draft_delete(draft, draft->lines.count - 1);
    for (at += format.marked ? strlen(BYTE_ORDER_MARK) : 0; *at;) {
        size_t length = strcspn(at, "\r\n");
        const char *ending = ending_at(at + length);
        format.unended = !*ending;
        change_line(draft, draft->lines.count,
                    line_new(draft, at, length, *ending ? ending : format.ending), false);
        at += length + strlen(ending);
    }
    make_change(draft, (DraftChange){.format = format});
}

void draft_write(const Draft *draft, Text *out)
{
    text_add(out, "%s", draft->format.marked ? BYTE_ORDER_MARK : "");
    for (int32_t i = 0; i < draft->lines.count; i++) {
        const DraftLine *line = draft_line(draft, i);
        text_add_bytes(out, line->text, strlen(line->text));
        if (i < draft->lines.count - 1 || !draft->format.unended)
            text_add_bytes(out, line->ending, strlen(line->ending));
    }
}

void draft_free(Draft *draft)
{
    ARRAY_FREE(draft->lines);
    ARRAY_FREE(draft->changes);
    arena_free(&draft->arena);
}

int32_t draft_index_of(const Draft *draft, const DraftLine *line)
{
    for (int32_t i = 0; i < draft->lines.count; i++)
        if (draft_line(draft, i) == line)
            return i;
    return NONE;
}

void draft_insert(Draft *draft, int32_t index, const char *text)
{
    change_line(draft, index, line_new(draft, text, strlen(text), draft->format.ending), false);
}

void draft_replace(Draft *draft, int32_t index, const char *text)
{
    const DraftLine *old = draft_line(draft, index);
    if (strcmp(old->text, text) != 0)
        change_line(draft, index, line_new(draft, text, strlen(text), old->ending), true);
}

void draft_delete(Draft *draft, int32_t index)
{
    change_line(draft, index, NULL, true);
}

void draft_set_value(Draft *draft, int32_t index, const char *value)
{
    const DraftLine *line = draft_line(draft, index);
    if (strcmp(line->value, value) == 0)
        return;
    const char *rest = line->text + line->value_end;
    bool was_empty = line->value_start == line->value_end;
    Text text = {0};
    text_add(&text, "%.*s", line->value_start, line->text);
    if (was_empty && text.length > 0 && text.bytes[text.length - 1] != ' ')
        text_add(&text, " ");
    text_add_value(&text, value);
    text_add(&text, "%s%s", *rest == ';' || *rest == '#' ? " " : "", rest);
    draft_replace(draft, index, text.bytes);
    text_free(&text);
}

void draft_set_hex(Draft *draft, int32_t index, Point at)
{
    const DraftLine *old = draft_line(draft, index);
    if (old->at.x == at.x && old->at.y == at.y)
        return;
    Line value = point_line(at);
    size_t length = strlen(value.text);
    DraftLine *line = arena_new(&draft->arena, 1, sizeof *line);
    char *text = arena_new(&draft->arena, strlen(old->text) + length + 1, 1);
    memcpy(text, old->text, (size_t)old->value_start);
    memcpy(stpcpy(text + old->value_start, value.text), old->text + old->value_end,
           strlen(old->text + old->value_end));
    *line = *old;
    line->text = text;
    line->value = arena_text(&draft->arena, value.text, length);
    line->value_end = old->value_start + (int32_t)length;
    line->at = at;
    change_line(draft, index, line, true);
}

Line point_line(Point at)
{
    return line_of("%d,%d", at.x, at.y);
}

/* NULL if there is none. Those above come first, and rows of a map have a spacing of their own. */
static const DraftLine *entry_near(const Draft *draft, int32_t index)
{
    for (int32_t i = 0; i < draft->lines.count; i++) {
        const DraftLine *line = draft_line(draft, i < index ? index - 1 - i : i);
        if (line->role == ROLE_ENTRY && strcmp(line->name, "row") != 0)
            return line;
    }
    return NULL;
}

void draft_insert_entry(Draft *draft, int32_t index, const char *key, const char *value)
{
    const DraftLine *model = entry_near(draft, index);
    const char *like = model ? model->text : "", *equals = strchr(like, '=');
    bool tight = equals && equals > like && !strchr(" \t", equals[-1]) && !strchr(" \t", equals[1]);
    Text text = {0};
    text_add(&text, "%.*s%s%s", (int)strspn(like, " \t"), like, key, tight ? "=" : " = ");
    text_add_value(&text, value);
    draft_insert(draft, index, text.bytes);
    text_free(&text);
}

void draft_end_step(Draft *draft)
{
    if (draft->made > 0)
        draft->changes.items[draft->made - 1].ends_step = true;
}

int32_t draft_undo(Draft *draft)
{
    if (draft->made == 0)
        return NONE;
    draft_end_step(draft);
    DraftChange *changes = draft->changes.items;
    do
        swap_change(draft, &changes[--draft->made]);
    while (draft->made > 0 && !changes[draft->made - 1].ends_step);
    return changes[draft->made].index;
}

int32_t draft_redo(Draft *draft)
{
    if (draft->made == draft->changes.count)
        return NONE;
    DraftChange *changes = draft->changes.items;
    int32_t first = changes[draft->made].index;
    do
        swap_change(draft, &changes[draft->made]);
    while (!changes[draft->made++].ends_step);
    return first;
}

void draft_forget_changes(Draft *draft)
{
    draft->made = draft->changes.count = 0;
}
