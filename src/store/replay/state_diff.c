#include "store/replay/state_diff.h"

#include "store/json/column_packing.h"

#include <string.h>

/* Takes over `value`, and makes the object only when there is something to put in it. */
static void add_to_patch(json_t **object, const char *key, json_t *value)
{
    if (!value)
        return;
    if (!*object)
        *object = json_object();
    json_object_set_new_nocheck(*object, key, value);
}

static void add_row_to_patch(json_t **object, int32_t row, json_t *value)
{
    if (value)
        add_to_patch(object, line_of("%d", row).text, value);
}

static json_t *diff_item(const Member *member, void *known, const void *now)
{
    if (member->schema)
        return patch_make(member->schema, known, now, NULL, 0);
    if (member->type == MEMBER_TEXT ? strcmp(known, now) == 0
                                    : member_read(member, known) == member_read(member, now))
        return NULL;
    memcpy(known, now, member->item_size);
    return item_encode(member, now);
}

/* A patch leaves out what a new row has already. An enum starts as "none", whatever number that is,
 * or else as NONE; an file_version that numbered it started with its first name. */
static void start_row(const Schema *schema, FormatVersion file_version, char *row)
{
    EACH_MEMBER (member, schema)
        if (member->since > file_version.version) {
            member_set_default(member, row);
        } else if (member->shape == SHAPE_SINGLE && member->schema) {
            start_row(member->schema, file_version, row + member->offset);
        } else if (member->shape == SHAPE_SINGLE && member->names) {
            const char *const *numbering = old_enum_numbering(file_version, member->names);
            member_write(member, row + member->offset,
                         names_find(member->names, numbering ? *numbering : "none"));
        }
}

/* One entry of a splice. */
static bool splice_row(const Member *member, FormatVersion file_version, void *owner,
                       json_int_t entry)
{
    int32_t count;
    member_items(member, owner, &count);
    if (!member->sorted || entry == 0 || entry < -count || entry > count + 1)
        return false;
    int32_t row = abs((int32_t)entry) - 1;
    size_t size = member->item_size;
    char *rows = member_make_items(member, owner, count + (entry > 0 ? 1 : -1));
    if (entry < 0) {
        array_remove(rows, &count, row, size);
        return true;
    }
    array_open_gap(rows, &count, row, size);
    start_row(member->schema, file_version, memset(rows + (size_t)row * size, 0, size));
    return true;
}

/* Without this, a new row of a sorted array would change all those after it. */
static json_t *align_rows(const Member *member, void *known, const char *now, int32_t count)
{
    json_t *splice = NULL;
    int32_t had;
    const char *old = member_items(member, known, &had);
    for (int32_t row = 0; row < count && row < had;) {
        size_t key = (size_t)row * member->item_size + member->sort_key;
        int order = compare_numbers(*(const int32_t *)(const void *)(old + key),
                                    *(const int32_t *)(const void *)(now + key));
        if (order != 0) {
            splice = splice ? splice : json_array();
            json_array_append_new(splice, json_integer(order * (row + 1)));
            splice_row(member, LATEST_VERSION, known, order * (row + 1));
            old = member_items(member, known, &had);
        }
        row += order >= 0;
    }
    return splice;
}

enum { MAX_LISTS = 8, MAX_COMPARED_WORDS = 64 };

/* Eight bytes of a row, and which of them belong to members of its schema. */
typedef struct {
    size_t offset;
    uint64_t mask;
} MaskedWord;

/* A quick test for rows that hold lists, and so are never the same byte for byte. */
typedef struct {
    MaskedWord words[MAX_COMPARED_WORDS]; /* of the other members */
    const Member *lists[MAX_LISTS];
    int32_t word_count, list_count; /* either may pass its limit, and then no rows are equal */
} RowComparer;

/* A row that holds a pointer is a whole number of words, unless pointers are short. */
static void compare_member_too(RowComparer *comparer, const Member *member, size_t row_size)
{
    const size_t word_size = sizeof(uint64_t), end = member->offset + member->size;
    for (size_t at = member->offset, past; at < end && comparer->word_count <= MAX_COMPARED_WORDS;
         at = past) {
        size_t offset = at - at % word_size;
        offset = offset + word_size > row_size ? row_size - word_size : offset;
        past = offset + word_size < end ? offset + word_size : end;
        if (comparer->word_count == 0 ||
            comparer->words[comparer->word_count - 1].offset != offset) {
            if (comparer->word_count++ == MAX_COMPARED_WORDS)
                return;
            comparer->words[comparer->word_count - 1] = (MaskedWord){offset, 0};
        }
        memset((char *)&comparer->words[comparer->word_count - 1].mask + (at - offset), UINT8_MAX,
               past - at);
    }
}

/* `schema` may be NULL. */
static void row_comparer_init(RowComparer *comparer, const Schema *schema)
{
    comparer->word_count = comparer->list_count = 0;
    if (!schema)
        return;
    EACH_MEMBER (member, schema)
        if (member->shape == SHAPE_GROWABLE && comparer->list_count++ < MAX_LISTS)
            comparer->lists[comparer->list_count - 1] = member;
    EACH_MEMBER (member, schema)
        if (member->shape != SHAPE_GROWABLE && comparer->list_count > 0)
            compare_member_too(comparer, member, schema->size);
}

static bool lists_are_equal(const Member *list, const char *old, const char *now)
{
    AnyArray a, b;
    memcpy(&a, old + list->offset, sizeof a);
    memcpy(&b, now + list->offset, sizeof b);
    if (a.count != b.count)
        return false;
    if (list->item_size != sizeof(int32_t))
        return b.count == 0 || memcmp(a.items, b.items, (size_t)b.count * list->item_size) == 0;
    /* Most lists are a few ids, for which a call would be most of the cost. */
    const int32_t *had = a.items, *has = b.items;
    int32_t same = 0;
    while (same < b.count && had[same] == has[same])
        same++;
    return same == b.count;
}

static bool rows_are_equal(const RowComparer *comparer, const char *old, const char *now)
{
    if (comparer->word_count > MAX_COMPARED_WORDS || comparer->list_count > MAX_LISTS)
        return false;
    uint64_t differences = 0;
    for (const MaskedWord *word = comparer->words; word < comparer->words + comparer->word_count;
         word++) {
        uint64_t a, b;
        memcpy(&a, old + word->offset, sizeof a);
        memcpy(&b, now + word->offset, sizeof b);
        differences |= (a ^ b) & word->mask;
    }
    for (int32_t i = 0; !differences && i < comparer->list_count; i++)
        differences = !lists_are_equal(comparer->lists[i], old, now);
    return !differences;
}

static char *resize_rows(const Member *member, FormatVersion file_version, void *owner, int32_t had,
                         int32_t count)
{
    char *old = member_make_items(member, owner, had);
    for (int32_t i = count; member->schema && i < had; i++)
        schema_free(member->schema, old + (size_t)i * member->item_size);
    char *rows = member_make_items(member, owner, count);
    for (int32_t i = had; member->schema && i < count; i++)
        start_row(member->schema, file_version, rows + (size_t)i * member->item_size);
    return rows;
}

static json_t *diff_array(const Member *member, void *known, const void *now)
{
    enum { STRETCH = 64 };
    json_t *patch = NULL;
    int32_t count, had;
    const char *items = member_items(member, now, &count);
    const char *before = member_items(member, known, &had);
    if (count == had &&
        (count == 0 || memcmp(before, items, (size_t)count * member->item_size) == 0))
        return NULL;
    if (member->sorted)
        add_to_patch(&patch, "splice", align_rows(member, known, items, count));
    member_items(member, known, &had);
    if (count != had)
        add_to_patch(&patch, "count", json_integer(count));
    char *old = resize_rows(member, LATEST_VERSION, known, had, count);
    size_t size = member->item_size;
    RowComparer comparer;
    row_comparer_init(&comparer, member->schema);
    for (int32_t first = 0; first < count; first += STRETCH) {
        int32_t end = least(count, first + STRETCH);
        size_t start = (size_t)first * size, bytes = (size_t)(end - first) * size;
        if (end <= had && memcmp(old + start, items + start, bytes) == 0)
            continue;
        for (int32_t i = first; i < end; i++) {
            size_t at = (size_t)i * size;
            if (i < had && (comparer.list_count ? rows_are_equal(&comparer, old + at, items + at)
                                                : memcmp(old + at, items + at, size) == 0))
                continue;
            json_t *item = diff_item(member, old + at, items + at);
            if (!item && i >= had)
                item = member->schema ? json_object() : item_encode(member, items + at);
            add_row_to_patch(&patch, i, item);
        }
        /* With what the schema leaves out, so that the stretch is the same next time. */
        if (comparer.list_count == 0)
            memcpy(old + start, items + start, bytes);
    }
    return patch;
}

/* `hint` may be NULL. */
static json_t *diff_hinted_array(const Member *member, void *known, const void *now,
                                 const PatchHint *hint)
{
    int32_t count, had;
    const char *items = member_items(member, now, &count);
    member_items(member, known, &had);
    if (!hint || count != had)
        return diff_array(member, known, now);
    json_t *patch = NULL;
    char *old = member_make_items(member, known, count);
    EACH_ID (row, *hint->rows) {
        size_t at = (size_t)row * member->item_size;
        add_row_to_patch(&patch, row, diff_item(member, old + at, items + at));
    }
    return patch;
}

json_t *patch_make(const Schema *schema, void *known, const void *now, const PatchHint *hints,
                   int32_t count)
{
    json_t *patch = NULL;
    EACH_MEMBER (member, schema) {
        char *old = (char *)known + member->offset;
        const char *fresh = (const char *)now + member->offset;
        if (memcmp(old, fresh, member->size) == 0)
            continue;
        const PatchHint *hint = NULL;
        for (int32_t i = 0; i < count; i++)
            hint = hints[i].offset == member->offset ? &hints[i] : hint;
        add_to_patch(&patch, member->name,
                     member->shape == SHAPE_SINGLE ? diff_item(member, old, fresh)
                                                   : diff_hinted_array(member, known, now, hint));
    }
    return patch;
}

static bool apply_item(const Member *member, FormatVersion file_version, void *item, json_t *patch)
{
    Line why;
    return member->schema ? patch_apply(member->schema, file_version, item, patch)
                          : item_decode(member, file_version, patch, item, &why);
}

/* Every new row is named in the patch, so a short file cannot ask for much memory. */
static bool apply_count(const Member *member, FormatVersion file_version, void *owner,
                        json_t *patch)
{
    size_t i;
    json_t *entry, *count = json_object_get(patch, "count");
    json_array_foreach(json_object_get(patch, "splice"), i, entry)
    {
        if (!splice_row(member, file_version, owner, json_integer_value(entry)))
            return false;
    }
    if (!count)
        return true;
    int32_t had;
    member_items(member, owner, &had);
    json_int_t wanted = json_integer_value(count);
    if (member->shape != SHAPE_GROWABLE || wanted < 0 ||
        wanted > had + (json_int_t)json_object_size(patch))
        return false;
    resize_rows(member, file_version, owner, had, (int32_t)wanted);
    return true;
}

static bool apply_array(const Member *member, FormatVersion file_version, void *owner,
                        json_t *patch)
{
    if (!json_is_object(patch) || !apply_count(member, file_version, owner, patch))
        return false;
    int32_t count;
    member_items(member, owner, &count);
    char *items = member_make_items(member, owner, count);
    const char *key;
    json_t *item;
    json_object_foreach(patch, key, item)
    {
        if (strcmp(key, "count") == 0 || strcmp(key, "splice") == 0)
            continue;
        char *end;
        long row = strtol(key, &end, 10);
        if (end == key || *end || row < 0 || row >= count ||
            !apply_item(member, file_version, items + (size_t)row * member->item_size, item))
            return false;
    }
    return true;
}

bool patch_apply(const Schema *schema, FormatVersion file_version, void *value, json_t *written)
{
    json_t *patch = migrate_struct(file_version, schema->name, written);
    size_t applied = 0;
    for (int32_t i = 0; i < schema->count && applied < json_object_size(patch); i++) {
        const Member *member = &schema->members[i];
        json_t *part = json_object_get(patch, member->name);
        if (!part)
            continue;
        if (member->shape == SHAPE_SINGLE
                ? !apply_item(member, file_version, (char *)value + member->offset, part)
                : !apply_array(member, file_version, value, part))
            break;
        applied++;
    }
    bool fits = json_is_object(patch) && applied == json_object_size(patch);
    json_decref(patch);
    return fits;
}
