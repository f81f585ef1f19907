#include "cli/table.h"

#include "base/columns.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>

enum { GUTTER = 2 };

static void add_cells(Table *table, int32_t column, Line cells)
{
    for (char *rest = cells.text; rest; column++) {
        const char *text = strsep(&rest, "\t");
        TableCell cell = {arena_text(&table->texts, text, strlen(text)), column,
                          text_columns(text)};
        ARRAY_PUSH(table->cells, cell);
        if (column == table->widths.count)
            ARRAY_PUSH(table->widths, 0);
        table->widths.items[column] = most(table->widths.items[column], cell.width);
    }
}

void table_row(Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_cells(table, 0, line_of_list(format, arguments));
    va_end(arguments);
}

void table_more(Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int32_t column = table->cells.items[table->cells.count - 1].column + 1;
    add_cells(table, column, line_of_list(format, arguments));
    va_end(arguments);
}

void table_finish(Table *table, int32_t indent)
{
    int32_t last_letter = (int32_t)strlen(table->alignment) - 1;
    int32_t owed = 0; /* spaces, held back so that no line ends in any */
    for (int32_t i = 0; i < table->cells.count; i++) {
        const TableCell *cell = &table->cells.items[i];
        int32_t slack = table->widths.items[cell->column] - cell->width;
        int32_t before = table->alignment[least(cell->column, last_letter)] == 'r' ? slack : 0;
        owed = (cell->column == 0 ? indent : owed + GUTTER) + before;
        if (*cell->text) {
            printf("%*s%s", owed, "", cell->text);
            owed = 0;
        }
        owed += slack - before;
        if (i + 1 == table->cells.count || cell[1].column == 0)
            putchar('\n');
    }
    ARRAY_FREE(table->cells);
    ARRAY_FREE(table->widths);
    arena_free(&table->texts);
}
