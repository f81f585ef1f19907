/* The values of one member of many structs, as JSON. A column takes the shortest of these forms:
 *
 *     7                                 the same in every row
 *     [7, 7, 9]                         one for each row
 *     "7*2 9"                           numbers, packed: 7 twice, then 9
 *     {"words":["a","b"],"rows":"0*2 1"}  texts or an enum's names, packed
 */
#ifndef HEXREACH_STORE_JSON_COLUMN_PACKING_H
#define HEXREACH_STORE_JSON_COLUMN_PACKING_H

#include "base/struct_schema.h"
#include "store/json/format_migrations.h"

/* Items at even steps in memory. */
typedef struct {
    char *first;
    size_t step;
    int32_t count;
} StridedItems;

/* Every item of a column, in order. */
typedef ARRAY(StridedItems) ColumnItems;

#define EACH_ROW(item, rows)                                                                       \
    EACH (const StridedItems, item##_stretch, rows)                                                \
        for (char *                                                                                \
                 item = item##_stretch->first,                                                     \
                *item##_left = item + item##_stretch->step * (size_t)(item##_stretch->count - 1);  \
             item; item = item == item##_left ? NULL : item + item##_stretch->step)

/* Leaves out an empty stretch. */
void rows_add(ColumnItems *rows, const void *first, size_t step, int32_t count);
int32_t rows_count(const ColumnItems *rows);

/* For at least one row, of any member but a struct or a cache. */
json_t *column_encode(const Member *member, const ColumnItems *rows);
bool column_decode(const Member *member, FormatVersion file_version, const json_t *json,
                   const ColumnItems *rows, Line *why);

/* The same for one item, in which a bool is 0 or 1. */
json_t *item_encode(const Member *member, const char *item);
bool item_decode(const Member *member, FormatVersion file_version, const json_t *cell, char *item,
                 Line *why);

#endif
