#include "rules/draft/map_rows.h"

#include "base/utf8.h"
#include "rules/ini/plain_spelling.h"

#include <ctype.h>
#include <string.h>

/* The lines of the first [map]'s rows. The caller frees the list. */
static IdList rows_of(const Draft *draft)
{
    IdList rows = {0};
    int32_t map = section_find(draft, KIND_MAP, "");
    for (int32_t i = map + 1, end = map == NONE ? 0 : section_end(draft, map); i < end; i++)
        if (strcmp(draft_line(draft, i)->name, "row") == 0 && rows.count < MAX_MAP_HEIGHT)
            ARRAY_PUSH(rows, i);
    return rows;
}

/* Moves past a character of a row, and returns its letter; or '\0' if it stands for none. */
static char next_letter(const char **at)
{
    if (isascii((unsigned char)**at))
        return *(*at)++ > ' ' ? (*at)[-1] : '\0';
    char letter = *spell_plainly(utf8_of(utf8_next(at)).text);
    return !isascii((unsigned char)letter) ? '?' : strchr("\"'", letter) ? '\0' : letter;
}

void sheet_read(const Draft *draft, MapSheet *sheet)
{
    IdList rows = rows_of(draft);
    memset(sheet, 0, sizeof *sheet);
    for (int32_t y = 0; y < rows.count; y++) {
        int32_t width = 0;
        for (const char *at = draft_line(draft, rows.items[y])->value;
             *at && width < MAX_MAP_WIDTH;)
            width += (sheet->letters[y][width] = next_letter(&at)) != '\0';
        sheet->width = most(sheet->width, width);
    }
    sheet->height = sheet->width > 0 ? rows.count : 0;
    ARRAY_FREE(rows);
}

/* Adds a row with other letters, spaced as it is. Where they have gaps, the last fills them. */
static void add_respelled(const char *row, const char *letters, Text *out)
{
    int32_t width = MAX_MAP_WIDTH, x = 0;
    while (width > 1 && !letters[width - 1])
        width--;
    const char *at = row, *copied = row;
    for (const char *start = at; *at && x < width; start = at) {
        char old = next_letter(&at);
        if (old && old != letters[x++]) {
            text_add_bytes(out, copied, (size_t)(start - copied));
            text_add_bytes(out, &letters[x - 1], 1);
            copied = at;
        }
    }
    text_add_bytes(out, copied, (size_t)(at - copied));
    for (bool spaced = strlen(row) < 2 || strpbrk(row, " \t"); x < width; x++) {
        text_add_bytes(out, " ", spaced && x > 0);
        text_add_bytes(out, &letters[letters[x] ? x : width - 1], 1);
    }
}

/* `model` is a row to indent and space it like, or NULL. */
static void add_row(const MapSheet *sheet, int32_t y, const DraftLine *model, Text *out)
{
    Text value = {0};
    if (model)
        text_add(out, "%.*s", model->value_start, model->text);
    else
        text_add(out, y % 2 ? "row =  " : "row = ");
    add_respelled(model ? model->value : "", sheet->letters[y], &value);
    text_add_value(out, value.bytes);
    text_free(&value);
}

void sheet_add_rows(const MapSheet *sheet, Text *out)
{
    for (int32_t y = 0; y < sheet->height; y++) {
        add_row(sheet, y, NULL, out);
        text_add(out, "\n");
    }
}

static void insert_row(Draft *draft, IdList *rows, const MapSheet *sheet, Text *text)
{
    int32_t y = rows->count, above = y > 0 ? rows->items[y - 1] : section_find(draft, KIND_MAP, "");
    if (above == NONE)
        above = section_add(draft, KIND_MAP, "", "");
    add_row(sheet, y, y < 2 ? NULL : draft_line(draft, rows->items[y - 2]), text);
    draft_insert(draft, above + 1, text->bytes);
    ARRAY_PUSH(*rows, above + 1);
}

void sheet_write(Draft *draft, const MapSheet *old, const MapSheet *sheet)
{
    IdList rows = rows_of(draft);
    Text text = {0};
    while (rows.count > most(0, sheet->height))
        draft_delete(draft, rows.items[--rows.count]);
    for (int32_t y = 0; y < sheet->height; y++) {
        text_clear(&text);
        if (y == rows.count) {
            insert_row(draft, &rows, sheet, &text);
        } else if (memcmp(old->letters[y], sheet->letters[y], MAX_MAP_WIDTH) != 0) {
            add_respelled(draft_line(draft, rows.items[y])->value, sheet->letters[y], &text);
            draft_set_value(draft, rows.items[y], text.bytes);
        }
    }
    text_free(&text);
    ARRAY_FREE(rows);
}

/* What stands on a hex falls off with it. What only points at one is held at the edge. */
static int32_t shift_places(Draft *draft, Point size, Point shift)
{
    NamedHexList places = {0};
    draft_places(draft, &places);
    int32_t deleted = 0, gone = NONE;
    for (int32_t i = places.count - 1; i >= 0; i--) {
        NamedHex place = places.items[i];
        if (place.section == gone)
            continue;
        Point was = draft_line(draft, place.line)->at, to = {was.x + shift.x, was.y + shift.y};
        Point at = {clamp(to.x, 0, size.x - 1), clamp(to.y, 0, size.y - 1)};
        if ((at.x != to.x || at.y != to.y) && draft_line(draft, place.section)->kind <= KIND_CAMP) {
            section_delete(draft, gone = place.section);
            deleted++;
        } else {
            draft_set_hex(draft, place.line, at);
        }
    }
    ARRAY_FREE(places);
    return deleted;
}

int32_t draft_resize_map(Draft *draft, const MapSheet *old, Point size, Point shift, char blank)
{
    MapSheet *sheet = NEW(MapSheet, 1);
    sheet->width = size.x;
    sheet->height = size.y;
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++) {
            char letter = old->letters[clamp(y - shift.y, 0, most(0, old->height - 1))]
                                      [clamp(x - shift.x, 0, most(0, old->width - 1))];
            sheet->letters[y][x] = letter ? letter : blank;
        }
    sheet_write(draft, old, sheet);
    free(sheet);
    return shift_places(draft, size, shift);
}
