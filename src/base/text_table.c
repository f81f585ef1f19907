#include "base/text_table.h"

#include "base/integer_math.h"
#include "base/text_width.h"

#include <stdio.h>
#include <string.h>

enum { GUTTER = 2 };

VPRINTF_LIKE(3)
static void add_cells(TextTable *table, int32_t column, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)most(0, vsnprintf(NULL, 0, format, again)) + 1;
    va_end(again);
    char *cells = NEW(char, size);
    vsnprintf(cells, size, format, arguments);
    for (char *rest = cells; rest; column++) {
        const char *text = strsep(&rest, "\t");
        TableCell cell = {arena_string(&table->texts, text), column, text_columns(text)};
        ARRAY_PUSH(table->cells, cell);
        if (column == table->widths.count)
            ARRAY_PUSH(table->widths, 0);
        table->widths.items[column] = most(table->widths.items[column], cell.width);
    }
    free(cells);
}

void table_row(TextTable *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_cells(table, 0, format, arguments);
    va_end(arguments);
}

void table_add_cells(TextTable *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int32_t column = table->cells.items[table->cells.count - 1].column + 1;
    add_cells(table, column, format, arguments);
    va_end(arguments);
}

void table_write(TextTable *table, int32_t indent, Text *out)
{
    int32_t last_letter = (int32_t)strlen(table->alignment) - 1;
    int32_t owed = 0; /* spaces, held back so that no line ends in any */
    for (int32_t i = 0; i < table->cells.count; i++) {
        const TableCell *cell = &table->cells.items[i];
        int32_t slack = table->widths.items[cell->column] - cell->width;
        int32_t before = table->alignment[least(cell->column, last_letter)] == 'r' ? slack : 0;
        owed = (cell->column == 0 ? indent : owed + GUTTER) + before;
        if (*cell->text) {
            text_add(out, "%*s%s", owed, "", cell->text);
            owed = 0;
        }
        owed += slack - before;
        if (i + 1 == table->cells.count || cell[1].column == 0)
            text_add(out, "\n");
    }
    ARRAY_FREE(table->cells);
    ARRAY_FREE(table->widths);
    arena_free(&table->texts);
}

void table_print(TextTable *table, int32_t indent)
{
    Text text = {0};
    table_write(table, indent, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
}
