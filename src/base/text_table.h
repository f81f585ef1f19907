/* Plain-text tables whose columns line up, whatever the script of their cells. */
#ifndef HEXREACH_BASE_TEXT_TABLE_H
#define HEXREACH_BASE_TEXT_TABLE_H

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct {
    const char *text;
    int32_t column, width;
} TableCell;

/* Start from {.alignment = "lrr"}: left or right for each column, the last letter for the rest. */
typedef struct {
    const char *alignment;
    ARRAY(TableCell) cells;
    IdList widths;
    Arena texts;
} TextTable;

/* Each begins a row, or adds to the last. A tab parts one cell from the next. */
PRINTF_LIKE(2) void table_row(TextTable *table, const char *format, ...);
PRINTF_LIKE(2) void table_add_cells(TextTable *table, const char *format, ...);
/* Adds the table to `out`, indented by so many spaces, and frees it. */
void table_write(TextTable *table, int32_t indent, Text *out);
/* The same to standard output. */
void table_print(TextTable *table, int32_t indent);

#endif
