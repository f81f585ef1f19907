#include "base/struct_schema.h"

#include <inttypes.h>
#include <string.h>

static AnyArray array_in(const Member *member, const void *owner)
{
    AnyArray array;
    memcpy(&array, (const char *)owner + member->offset, sizeof array);
    return array;
}

const void *member_items(const Member *member, const void *owner, int32_t *count)
{
    if (member->shape == SHAPE_GROWABLE) {
        AnyArray array = array_in(member, owner);
        *count = array.count;
        return array.items;
    }
    *count = member->type == MEMBER_CACHE ? 0 : (int32_t)(member->size / member->item_size);
    return (const char *)owner + member->offset;
}

void *member_make_items(const Member *member, void *owner, int32_t count)
{
    char *place = (char *)owner + member->offset;
    if (member->shape != SHAPE_GROWABLE)
        return place;
    AnyArray array = array_in(member, owner);
    if (count > array.count)
        array.items =
            array_extend(array.items, &array.capacity, array.count, count, member->item_size);
    array.count = count;
    memcpy(place, &array, sizeof array);
    return array.items;
}

int64_t member_read(const Member *member, const void *item)
{
    bool is_signed = member->type == MEMBER_SIGNED;
    switch (member->item_size) {
    case 1:
        return is_signed ? (int64_t)(*(const int8_t *)item) : *(const uint8_t *)item;
    case 2:
        return is_signed ? (int64_t)(*(const int16_t *)item) : *(const uint16_t *)item;
    case 4:
        return is_signed ? (int64_t)(*(const int32_t *)item) : *(const uint32_t *)item;
    default:
        return *(const int64_t *)item;
    }
}

void member_write(const Member *member, void *item, int64_t value)
{
    switch (member->item_size) {
    case 1:
        *(uint8_t *)item = (uint8_t)value;
        break;
    case 2:
        *(uint16_t *)item = (uint16_t)value;
        break;
    case 4:
        *(uint32_t *)item = (uint32_t)value;
        break;
    default:
        *(int64_t *)item = value;
    }
}

int64_t member_default(const Member *member)
{
    if (member->otherwise)
        return member->otherwise;
    return member->low > 0 || (member->domain && member->low == NONE) ? member->low : 0;
}

void member_set_default(const Member *member, void *owner)
{
    int32_t count;
    member_items(member, owner, &count);
    for (char *item = member_make_items(member, owner, count); count > 0;
         count--, item += member->item_size)
        if (member->schema)
            EACH_MEMBER (inner, member->schema)
                member_set_default(inner, item);
        else if (member->type != MEMBER_TEXT)
            member_write(member, item, member_default(member));
}

/* Whether a byte-for-byte copy of such a struct is already a deep one. */
static bool is_shallow_copyable(const Schema *schema)
{
    EACH_MEMBER (member, schema)
        if (member->shape == SHAPE_GROWABLE || member->type == MEMBER_CACHE ||
            (member->type == MEMBER_STRUCT && !is_shallow_copyable(member->schema)))
            return false;
    return true;
}

static bool member_owns_memory(const Member *member)
{
    return member->type == MEMBER_STRUCT && !is_shallow_copyable(member->schema);
}

/* Structs at even steps in memory. Going through them a member at a time settles only once what
 * each member needs. */
typedef struct {
    size_t step;
    int32_t count;
} Stride;

static void copy_structs(const Schema *schema, char *to, const char *from, Stride stride);

static void copy_list(const Member *member, bool is_deep, char *to, const char *from)
{
    AnyArray list = array_in(member, from);
    if (list.count == 0)
        return;
    char *items = member_make_items(member, to, list.count);
    if (is_deep)
        copy_structs(member->schema, items, list.items, (Stride){member->item_size, list.count});
    else
        memcpy(items, list.items, (size_t)list.count * member->item_size);
}

/* Into zeroed structs. */
static void copy_structs(const Schema *schema, char *to, const char *from, Stride stride)
{
    size_t end = stride.step * (size_t)stride.count;
    EACH_MEMBER (member, schema) {
        bool is_deep = member_owns_memory(member);
        size_t start = member->offset;
        if (member->shape == SHAPE_GROWABLE)
            for (size_t at = 0; at < end; at += stride.step)
                copy_list(member, is_deep, to + at, from + at);
        else if (is_deep)
            for (size_t at = start; at < start + member->size; at += member->item_size)
                copy_structs(member->schema, to + at, from + at, stride);
        else if (member->type != MEMBER_CACHE)
            for (size_t at = start; at < end; at += stride.step)
                memcpy(to + at, from + at, member->size);
    }
}

void schema_copy(const Schema *schema, void *copy, const void *value)
{
    copy_structs(schema, memset(copy, 0, schema->size), value, (Stride){schema->size, 1});
}

static void free_structs(const Schema *schema, char *first, Stride stride);

static void free_list(const Member *member, bool is_deep, char *owner)
{
    AnyArray list = array_in(member, owner);
    if (is_deep && list.count > 0)
        free_structs(member->schema, list.items, (Stride){member->item_size, list.count});
    free(list.items);
    memset(owner + member->offset, 0, sizeof list);
}

static void free_structs(const Schema *schema, char *first, Stride stride)
{
    EACH_MEMBER (member, schema) {
        bool is_deep = member_owns_memory(member);
        if (member->shape == SHAPE_GROWABLE)
            for (int32_t i = 0; i < stride.count; i++)
                free_list(member, is_deep, first + (size_t)i * stride.step);
        else if (is_deep)
            for (size_t at = 0; at < member->size; at += member->item_size)
                free_structs(member->schema, first + member->offset + at, stride);
    }
}

void schema_free(const Schema *schema, void *value)
{
    free_structs(schema, value, (Stride){schema->size, 1});
}

/* Whether such a struct lies in memory just as it would be laid out, as a map's hexes do. */
static bool has_hash_layout(const Schema *schema)
{
    size_t offset = 0;
    EACH_MEMBER (member, schema) {
        if (member->type > MEMBER_BOOL || member->shape == SHAPE_GROWABLE ||
            member->offset != offset)
            return false;
        offset += member->size;
    }
    return offset == schema->size && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
}

static void lay_out_number(Text *out, int64_t number, size_t size)
{
    uint8_t bytes[sizeof number];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)((uint64_t)number >> (8 * i));
    text_add_bytes(out, bytes, size);
}

/* Low byte first, with no padding. */
static void lay_out_struct(Text *out, const Schema *schema, const void *value)
{
    EACH_MEMBER (member, schema) {
        int32_t count;
        const char *item = member_items(member, value, &count);
        if (member->shape == SHAPE_GROWABLE)
            lay_out_number(out, count, sizeof count);
        if (count > 1 && member->type == MEMBER_STRUCT && has_hash_layout(member->schema)) {
            text_add_bytes(out, item, (size_t)count * member->item_size);
            continue;
        }
        for (; count > 0; count--, item += member->item_size)
            if (member->type == MEMBER_STRUCT)
                lay_out_struct(out, member->schema, item);
            else if (member->type == MEMBER_TEXT)
                text_add_bytes(out, item, strlen(item) + 1);
            else
                lay_out_number(out, member_read(member, item), member->item_size);
    }
}

uint64_t schema_hash(const Schema *schema, const void *value)
{
    Text bytes = {0};
    lay_out_struct(&bytes, schema, value);
    return text_hash_and_free(&bytes);
}

int64_t member_highest(const Member *member, const int32_t *domain_counts)
{
    if (member->type == MEMBER_BOOL)
        return 1;
    if (member->names)
        return names_count(member->names) - 1;
    return member->domain ? domain_counts[member->domain] - 1 : member->high;
}

enum { BATCH_ROWS = 64 };

/* Structs that are checked together, a member at a time, so that each range is found only once. */
typedef struct {
    const char *rows[BATCH_ROWS];
    int32_t count;
    const int32_t *domain_counts;
} CheckBatch;

static bool has_range(const Member *member)
{
    return member->type <= MEMBER_BOOL && !member->raw_bits;
}

static bool is_within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static bool list_in_range(const Member *member, const void *owner, const int32_t *domain_counts)
{
    AnyArray list = array_in(member, owner);
    if (list.count > 0 && member->type == MEMBER_STRUCT)
        return schema_all_in_range(member->schema, list.items, list.count, domain_counts);
    for (int32_t i = 0; i < list.count && has_range(member); i++) {
        int64_t value = member_read(member, (char *)list.items + (size_t)i * member->item_size);
        if (!is_within(value, member->low, member_highest(member, domain_counts)))
            return false;
    }
    return true;
}

/* The commonest types have loops of their own, which need not ask each item its type. */
static bool column_in_range(const Member *member, const CheckBatch *batch, size_t offset)
{
    int64_t low = member->low, high = member_highest(member, batch->domain_counts);
    const char *const *row = batch->rows, *const *end = row + batch->count;
    bool is_signed = member->type == MEMBER_SIGNED;
    if (is_signed && member->item_size == sizeof(int32_t))
        while (row < end && is_within(*(const int32_t *)(const void *)(*row + offset), low, high))
            row++;
    else if (is_signed && member->item_size == sizeof(int16_t))
        while (row < end && is_within(*(const int16_t *)(const void *)(*row + offset), low, high))
            row++;
    else if (is_signed && member->item_size == 1)
        while (row < end && is_within(*(const int8_t *)(*row + offset), low, high))
            row++;
    else if (member->item_size == 1)
        while (row < end && is_within(*(const uint8_t *)(*row + offset), low, high))
            row++;
    else
        while (row < end && is_within(member_read(member, *row + offset), low, high))
            row++;
    return row == end;
}

/* Of the struct that lies at that offset in each row. */
static bool batch_in_range(const Schema *schema, const CheckBatch *batch, size_t offset)
{
    bool fine = true;
    EACH_MEMBER (member, schema) {
        size_t start = offset + member->offset, end = start + member->size;
        if (member->shape == SHAPE_GROWABLE)
            for (int32_t i = 0; fine && i < batch->count; i++)
                fine = list_in_range(member, batch->rows[i] + offset, batch->domain_counts);
        else if (member->type == MEMBER_STRUCT)
            for (size_t at = start; fine && at < end; at += member->item_size)
                fine = batch_in_range(member->schema, batch, at);
        else if (has_range(member))
            for (size_t at = start; fine && at < end; at += member->item_size)
                fine = column_in_range(member, batch, at);
    }
    return fine;
}

bool schema_all_in_range(const Schema *schema, const void *values, int32_t count,
                         const int32_t *domain_counts)
{
    CheckBatch batch;
    batch.count = 0;
    batch.domain_counts = domain_counts;
    const char *row = values;
    for (int32_t i = 0; i < count; i++, row += schema->size) {
        /* Most hexes of a map are the same as the one before. */
        if (i > 0 && memcmp(row, row - schema->size, schema->size) == 0)
            continue;
        batch.rows[batch.count++] = row;
        if (batch.count < BATCH_ROWS)
            continue;
        if (!batch_in_range(schema, &batch, 0))
            return false;
        batch.count = 0;
    }
    return batch_in_range(schema, &batch, 0);
}

/* On a fault, writes what follows the item's own name. */
static bool item_check(const Member *member, const char *item, const int32_t *domain_counts,
                       Line *fault)
{
    if (member->type == MEMBER_STRUCT) {
        if (schema_check(member->schema, item, domain_counts, fault))
            return true;
        return fail_because(fault, ".%s", fault->text);
    }
    if (!has_range(member))
        return true;
    int64_t value = member_read(member, item);
    int64_t high = member_highest(member, domain_counts);
    if (is_within(value, member->low, high))
        return true;
    return fail_because(fault, " is %" PRId64 ", not from %" PRId64 " to %" PRId64, value,
                        member->low, high);
}

bool schema_check(const Schema *schema, const void *value, const int32_t *domain_counts,
                  Line *fault)
{
    if (schema_all_in_range(schema, value, 1, domain_counts))
        return true;
    EACH_MEMBER (member, schema) {
        int32_t count;
        const char *item = member_items(member, value, &count);
        for (int32_t i = 0; i < count; i++, item += member->item_size) {
            if (item_check(member, item, domain_counts, fault))
                continue;
            *fault = member->shape == SHAPE_SINGLE
                         ? line_of("%s%s", member->name, fault->text)
                         : line_of("%s[%d]%s", member->name, i, fault->text);
            return false;
        }
    }
    return true;
}
