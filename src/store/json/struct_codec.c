/* Structs are an object with a column for each member. A growable member is {"count","items"}: a
 * column of lengths, and all the items of every row, joined; with none it has no "items". */
#include "store/json/struct_codec.h"

#include "base/memory.h"
#include "store/json/column_packing.h"

#include <string.h>

/* A few bytes of JSON can ask for any amount of memory; these bound it. */
enum { MAX_DECODED_BYTES = 64 << 20, MAX_JSON_VALUES = 250000, LEAST_ALLOCATED_ITEMS = 8 };

static const Member LENGTH = {"count", .item_size = sizeof(int32_t), .type = MEMBER_SIGNED};

/* Where the member's items are, in every one of `owners`. */
static ColumnItems rows_of(const Member *member, const ColumnItems *owners)
{
    ColumnItems rows = {0};
    if (member->shape == SHAPE_SINGLE) {
        EACH (const StridedItems, stretch, *owners)
            rows_add(&rows, stretch->first + member->offset, stretch->step, stretch->count);
        return rows;
    }
    EACH_ROW (owner, *owners) {
        int32_t count;
        const void *items = member_items(member, owner, &count);
        rows_add(&rows, items, member->item_size, count);
    }
    return rows;
}

static json_t *encode_member(const Member *member, const ColumnItems *owners);

static json_t *encode_structs(const Schema *schema, const ColumnItems *rows)
{
    json_t *object = json_object();
    EACH_MEMBER (member, schema)
        if (member->type != MEMBER_CACHE)
            json_object_set_new_nocheck(object, member->name, encode_member(member, rows));
    return object;
}

static json_t *encode_lengths(const Member *member, const ColumnItems *owners)
{
    ColumnItems lengths = {0};
    EACH (const StridedItems, stretch, *owners)
        rows_add(&lengths, stretch->first + member->offset + offsetof(AnyArray, count),
                 stretch->step, stretch->count);
    json_t *column = column_encode(&LENGTH, &lengths);
    ARRAY_FREE(lengths);
    return column;
}

/* One item of an array that has one for each name of an enum, as if it were a member. */
static Member keyed_item(const Member *member, int32_t key)
{
    Member item = *member;
    item.name = member->keys[key];
    item.offset += (size_t)key * member->item_size;
    item.size = member->item_size;
    item.shape = SHAPE_SINGLE;
    item.keys = NULL;
    return item;
}

static json_t *encode_keyed(const Member *member, const ColumnItems *owners)
{
    json_t *object = json_object();
    for (int32_t key = 0; key < (int32_t)(member->size / member->item_size); key++) {
        Member item = keyed_item(member, key);
        json_object_set_new_nocheck(object, item.name, encode_member(&item, owners));
    }
    return object;
}

static json_t *encode_member(const Member *member, const ColumnItems *owners)
{
    if (member->keys)
        return encode_keyed(member, owners);
    ColumnItems rows = rows_of(member, owners);
    json_t *items = NULL;
    if (rows.count > 0)
        items = member->type == MEMBER_STRUCT ? encode_structs(member->schema, &rows)
                                              : column_encode(member, &rows);
    ARRAY_FREE(rows);
    if (member->shape != SHAPE_GROWABLE)
        return items;
    return json_pack("{soso*}", "count", encode_lengths(member, owners), "items", items);
}

typedef struct {
    FormatVersion file_version;
    size_t room; /* bytes that may still be allocated */
    Line where;  /* "world.pieces.hex", built as a fault is passed up */
    Line why;
} Decoder;

static bool decode_member(Decoder *decoder, const Member *member, json_t *json,
                          const ColumnItems *owners);

static bool prefix_error_path(Decoder *decoder, const char *name)
{
    decoder->where = line_of("%s%s%s", name, *decoder->where.text ? "." : "", decoder->where.text);
    return false;
}

static bool is_saved_member(const Schema *schema, const char *name)
{
    EACH_MEMBER (member, schema)
        if (member->type != MEMBER_CACHE && strcmp(member->name, name) == 0)
            return true;
    return false;
}

static bool decode_columns(Decoder *decoder, const Schema *schema, json_t *json,
                           const ColumnItems *rows)
{
    if (!json_is_object(json))
        return fail_because(&decoder->why, json ? "should be an object" : "is missing");
    size_t found = 0;
    EACH_MEMBER (member, schema) {
        if (member->type == MEMBER_CACHE)
            continue;
        json_t *column = json_object_get(json, member->name);
        if (!column && member->since > decoder->file_version.version)
            EACH_ROW (owner, *rows)
                member_set_default(member, owner);
        else if (!decode_member(decoder, member, column, rows))
            return prefix_error_path(decoder, member->name);
        found += column != NULL;
    }
    if (found == json_object_size(json))
        return true;
    void *extra = json_object_iter(json);
    while (is_saved_member(schema, json_object_iter_key(extra)))
        extra = json_object_iter_next(json, extra);
    fail_because(&decoder->why, "is unknown to this version");
    const char *name = json_object_iter_key(extra);
    return prefix_error_path(decoder, text_has_control(name) ? "?" : name);
}

static bool decode_structs(Decoder *decoder, const Schema *schema, json_t *json,
                           const ColumnItems *rows)
{
    json_t *columns = migrate_struct(decoder->file_version, schema->name, json);
    bool fine = decode_columns(decoder, schema, columns, rows);
    json_decref(columns);
    return fine;
}

static bool allocate(Decoder *decoder, const Member *member, char *owner, int32_t count)
{
    if (count < 0)
        return fail_because(&decoder->why, "has a length below 0");
    size_t bytes = count ? (size_t)most(count, LEAST_ALLOCATED_ITEMS) * member->item_size : 0;
    if (bytes > decoder->room)
        return fail_because(&decoder->why, "would pass the limit of %d MiB in memory",
                            MAX_DECODED_BYTES >> 20);
    decoder->room -= bytes;
    member_make_items(member, owner, count);
    return true;
}

static bool decode_lengths(Decoder *decoder, const Member *member, const json_t *json,
                           const ColumnItems *owners)
{
    int32_t count = rows_count(owners);
    int32_t *lengths = NEW(int32_t, count), *next = lengths;
    ColumnItems rows = {0};
    rows_add(&rows, lengths, sizeof *lengths, count);
    bool fine = column_decode(&LENGTH, decoder->file_version, json, &rows, &decoder->why) ||
                prefix_error_path(decoder, "count");
    EACH_ROW (owner, *owners)
        fine = fine && allocate(decoder, member, owner, *next++);
    ARRAY_FREE(rows);
    free(lengths);
    return fine;
}

/* An file_version that numbered the enum has one column, of each owner's items in turn. This gives
 * a column for each name, or NULL. */
static json_t *split_by_key(Decoder *decoder, const Member *member, const char *const *numbering,
                            const json_t *json, int32_t owners)
{
    int32_t keys = names_count(numbering);
    char *items = NEW(char, (size_t)owners *(size_t)keys * member->item_size);
    ColumnItems rows = {0};
    rows_add(&rows, items, member->item_size, owners * keys);
    bool fine = column_decode(member, decoder->file_version, json, &rows, &decoder->why);
    json_t *columns = fine ? json_object() : NULL;
    for (int32_t key = 0; fine && key < keys; key++) {
        rows.count = 0;
        rows_add(&rows, items + (size_t)key * member->item_size, (size_t)keys * member->item_size,
                 owners);
        json_object_set_new(columns, numbering[key], column_encode(member, &rows));
    }
    ARRAY_FREE(rows);
    free(items);
    return columns;
}

/* A name that an older numbering lacks gets the default. */
static bool decode_keyed(Decoder *decoder, const Member *member, json_t *json,
                         const ColumnItems *owners)
{
    const char *const *numbering = old_enum_numbering(decoder->file_version, member->keys);
    json_t *columns = numbering ? split_by_key(decoder, member, numbering, json, rows_count(owners))
                                : json_incref(json);
    if (!columns)
        return false;
    int32_t count = (int32_t)(member->size / member->item_size);
    Member *items = NEW(Member, count);
    for (int32_t key = 0; key < count; key++) {
        items[key] = keyed_item(member, key);
        items[key].since = decoder->file_version.version + (numbering != NULL);
    }
    bool fine = decode_structs(decoder, &(Schema){member->name, 0, items, count}, columns, owners);
    free(items);
    json_decref(columns);
    return fine;
}

static bool decode_member(Decoder *decoder, const Member *member, json_t *json,
                          const ColumnItems *owners)
{
    if (json && member->keys)
        return decode_keyed(decoder, member, json, owners);
    if (json && member->shape == SHAPE_GROWABLE) {
        if (!decode_lengths(decoder, member, json_object_get(json, "count"), owners))
            return false;
        json = json_object_get(json, "items");
    } else if (!json)
        return fail_because(&decoder->why, "is missing");
    ColumnItems rows = rows_of(member, owners);
    bool fine;
    if (rows.count == 0)
        fine = !json || fail_because(&decoder->why, "has items, but a count of 0");
    else if (member->type == MEMBER_STRUCT)
        fine = decode_structs(decoder, member->schema, json, &rows);
    else
        fine = column_decode(member, decoder->file_version, json, &rows, &decoder->why);
    ARRAY_FREE(rows);
    return fine;
}

/* A whole value is treated as the only member of a struct that starts where it does. */
static Member member_for_whole_value(const Schema *schema, MemberShape shape)
{
    return (Member){schema->name, .item_size = schema->size, .type = MEMBER_STRUCT, .shape = shape,
                    .schema = schema};
}

static json_t *encode_whole(Member member, const void *value)
{
    ColumnItems rows = {0};
    rows_add(&rows, value, 0, 1);
    json_t *json = encode_member(&member, &rows);
    ARRAY_FREE(rows);
    return json;
}

static bool decode_whole(Member member, FormatVersion file_version, json_t *json, void *value,
                         Line *why)
{
    Decoder decoder = {.file_version = file_version, .room = MAX_DECODED_BYTES};
    ColumnItems rows = {0};
    rows_add(&rows, value, 0, 1);
    bool fine = decode_member(&decoder, &member, json, &rows);
    ARRAY_FREE(rows);
    if (!fine)
        *why = line_of("%s %s", *decoder.where.text ? decoder.where.text : member.name,
                       decoder.why.text);
    return fine;
}

json_t *codec_encode(const Schema *schema, const void *value)
{
    return encode_whole(member_for_whole_value(schema, SHAPE_SINGLE), value);
}

bool codec_decode(const Schema *schema, FormatVersion file_version, json_t *json, void *value,
                  Line *why)
{
    return decode_whole(member_for_whole_value(schema, SHAPE_SINGLE), file_version, json, value,
                        why);
}

json_t *codec_encode_array(const Schema *schema, const void *items, int32_t count)
{
    AnyArray array = {NULL, count, count};
    memcpy(&array.items, &items, sizeof items);
    return encode_whole(member_for_whole_value(schema, SHAPE_GROWABLE), &array);
}

bool codec_decode_array(const Schema *schema, FormatVersion file_version, json_t *json, void *array,
                        Line *why)
{
    return decode_whole(member_for_whole_value(schema, SHAPE_GROWABLE), file_version, json, array,
                        why);
}

static int add_printed(const char *bytes, size_t length, void *out)
{
    text_add_bytes(out, bytes, length);
    return 0;
}

void codec_print(json_t *json, Text *out)
{
    json_dump_callback(json, add_printed, out, JSON_COMPACT);
    text_add_bytes(out, "\n", 1);
    json_decref(json);
}

/* At least as many as jansson would allocate. */
static int32_t count_values(const char *bytes, size_t length)
{
    int32_t count = 0;
    bool quoted = false;
    for (size_t i = 0; i < length; i++)
        if (bytes[i] == '\\')
            i++;
        else if (bytes[i] == '"')
            quoted = !quoted;
        else if (!quoted)
            count += bytes[i] == ',' || bytes[i] == '[' || bytes[i] == '{';
    return count;
}

json_t *codec_parse(const char *bytes, size_t length, Line *why)
{
    if (length > MAX_JSON_VALUES && count_values(bytes, length) > MAX_JSON_VALUES) {
        *why = line_of("it holds more than the limit of %d JSON values", MAX_JSON_VALUES);
        return NULL;
    }
    json_error_t error;
    json_t *json = json_loadb(length ? bytes : "", length, JSON_REJECT_DUPLICATES, &error);
    if (json)
        return json;
    /* What follows quotes the file, which may hold anything. */
    char *quotation = strstr(error.text, " near '");
    if (quotation)
        *quotation = '\0';
    *why = line_of("it is damaged (bad JSON at byte %d: %s)", error.position, error.text);
    return NULL;
}
