#include "store/json/column_packing.h"

#include "base/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* Shorter columns stay arrays, for people and their tools. */
enum { SHORTEST_PACKED = 24, MAX_DIGITS = 20 };

/* A word from further back is listed again, so that a column of different texts is still quick. */
enum { WORDS_RECALLED = 64 };

void rows_add(ColumnItems *rows, const void *first, size_t step, int32_t count)
{
    /* The encoder, which alone passes what is const, never writes through a row. */
    StridedItems stretch = {NULL, step, count};
    memcpy(&stretch.first, &first, sizeof first);
    if (count > 0)
        ARRAY_PUSH(*rows, stretch);
}

int32_t rows_count(const ColumnItems *rows)
{
    int32_t count = 0;
    EACH (const StridedItems, stretch, *rows)
        count += stretch->count;
    return count;
}

/* Many readers of JSON would round these, so they are always packed. */
static bool is_64_bit(const Member *member)
{
    return member->type == MEMBER_UNSIGNED && member->item_size == sizeof(uint64_t);
}

/* NULL unless the item is an enum. */
static const char *const *names_of(const Member *member, const char *item)
{
    return member->names_in ? member->names_in(item - member->offset) : member->names;
}

static bool holds_words(const Member *member, const ColumnItems *rows)
{
    if (member->names_in)
        EACH_ROW (item, *rows)
            if (names_of(member, item))
                return true;
    return member->type == MEMBER_TEXT || member->names;
}

/* Writes backward from `end`, and returns the start. printf would take most of a save's time. */
static char *digits_before(char *end, uint64_t number)
{
    do
        *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static json_t *pack_numbers(const int64_t *values, int32_t count, bool wide)
{
    Text text = {0};
    for (int32_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && values[last + 1] == values[first])
            last++;
        char token[2 * MAX_DIGITS + 3], *end = token + sizeof token, *at = end;
        if (last > first) {
            at = digits_before(at, (uint64_t)last - (uint64_t)first + 1);
            *--at = '*';
        }
        bool negative = !wide && values[first] < 0;
        at = digits_before(at, negative ? -(uint64_t)values[first] : (uint64_t)values[first]);
        if (negative)
            *--at = '-';
        if (first > 0)
            *--at = ' ';
        text_add_bytes(&text, at, (size_t)(end - at));
    }
    json_t *packed = json_stringn_nocheck(text_string(&text), (size_t)text.length);
    text_free(&text);
    return packed;
}

json_t *item_encode(const Member *member, const char *item)
{
    if (member->type == MEMBER_TEXT)
        return json_string_nocheck(item);
    int64_t value = member_read(member, item);
    const char *const *names = names_of(member, item);
    if (!names)
        return json_integer(value);
    return value >= 0 && value < names_count(names) ? json_string_nocheck(names[value])
                                                    : json_null();
}

static bool is_same_word(const Member *member, const char *a, const char *b)
{
    return member->type == MEMBER_TEXT ? strcmp(a, b) == 0
                                       : member_read(member, a) == member_read(member, b) &&
                                             names_of(member, a) == names_of(member, b);
}

/* Returns the words, and sets each of `values` to a position among them. */
static json_t *build_word_table(const Member *member, const ColumnItems *rows, int64_t *values)
{
    json_t *words = json_array();
    ARRAY(const char *) models = {0};
    EACH_ROW (item, *rows) {
        int32_t position = most(0, models.count - WORDS_RECALLED);
        while (position < models.count && !is_same_word(member, models.items[position], item))
            position++;
        if (position == models.count) {
            ARRAY_PUSH(models, item);
            json_array_append_new(words, item_encode(member, item));
        }
        *values++ = position;
    }
    ARRAY_FREE(models);
    return words;
}

static json_t *cell_of(const Member *member, const json_t *words, int64_t value)
{
    if (words)
        return json_incref(json_array_get(words, (size_t)value));
    return member->type == MEMBER_BOOL ? json_boolean(value) : json_integer(value);
}

static json_t *shortest_form(const Member *member, json_t *words, const int64_t *values,
                             int32_t count)
{
    if (is_64_bit(member))
        return pack_numbers(values, count, true);
    if (memcmp(values, values + 1, (size_t)(count - 1) * sizeof *values) == 0)
        return cell_of(member, words, values[0]);
    if (count >= SHORTEST_PACKED) {
        json_t *packed = pack_numbers(values, count, false);
        return words ? json_pack("{sOso}", "words", words, "rows", packed) : packed;
    }
    json_t *cells = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(cells, cell_of(member, words, values[i]));
    return cells;
}

json_t *column_encode(const Member *member, const ColumnItems *rows)
{
    int32_t count = rows_count(rows);
    int64_t *values = NEW(int64_t, count), *next = values;
    json_t *words = holds_words(member, rows) ? build_word_table(member, rows, values) : NULL;
    if (!words)
        EACH_ROW (item, *rows)
            *next++ = member_read(member, item);
    json_t *column = shortest_form(member, words, values, count);
    json_decref(words);
    free(values);
    return column;
}

static bool put_value(const Member *member, char *item, int64_t value, Line *why)
{
    bool fits = member->type != MEMBER_BOOL || value == 0 || value == 1;
    if (fits)
        member_write(member, item, value);
    return (fits && member_read(member, item) == value) ||
           fail_because(why, "cannot be %" PRId64, value);
}

static bool put_word(const Member *member, char *item, const char *word, Line *why)
{
    if (!word)
        return fail_because(why, "should be a text");
    if (text_has_control(word))
        return fail_because(why, "holds a control character");
    if (member->type == MEMBER_TEXT) {
        if (strlen(word) >= member->item_size)
            return fail_because(why, "is too long");
        text_copy(item, member->item_size, word);
        return true;
    }
    int32_t value = names_find(names_of(member, item), word);
    if (value == NONE)
        return fail_because(why, "cannot be '%s'", word);
    return put_value(member, item, value, why);
}

/* For an enum, only an older file_version has numbers. */
static bool put_number(const Member *member, FormatVersion file_version, char *item, int64_t value,
                       Line *why)
{
    const char *const *names = names_of(member, item);
    if (!names && member->type != MEMBER_TEXT)
        return put_value(member, item, value, why);
    const char *const *numbering = old_enum_numbering(file_version, names);
    if (!numbering)
        return fail_because(why, "should be a text");
    if (value >= 0 && value < names_count(numbering))
        return put_word(member, item, numbering[value], why);
    *why = line_of("cannot be %" PRId64, value);
    return value == NONE && put_value(member, item, NONE, why);
}

bool item_decode(const Member *member, FormatVersion file_version, const json_t *cell, char *item,
                 Line *why)
{
    if (json_is_integer(cell))
        return put_number(member, file_version, item, json_integer_value(cell), why);
    if (member->type != MEMBER_TEXT && !names_of(member, item))
        return fail_because(why, "should be a whole number");
    if (member->type != MEMBER_TEXT && json_is_null(cell))
        return put_value(member, item, NONE, why);
    return put_word(member, item, json_string_value(cell), why);
}

static bool put_cell(const Member *member, FormatVersion file_version, const json_t *cell,
                     char *item, Line *why)
{
    if (member->type != MEMBER_BOOL)
        return item_decode(member, file_version, cell, item, why);
    return json_is_boolean(cell) ? put_value(member, item, json_is_true(cell), why)
                                 : fail_because(why, "should be true or false");
}

/* Most of a map is runs of small members, for which a call to memcpy would be most of the time. */
static inline void repeat_item(size_t size, const char *model, StridedItems run)
{
    if (size == 1)
        for (size_t i = 0; i < (size_t)run.count; i++)
            run.first[i * run.step] = *model;
    else if (size == sizeof(int32_t))
        for (size_t i = 0; i < (size_t)run.count; i++)
            memcpy(run.first + i * run.step, model, sizeof(int32_t));
    else
        for (size_t i = 0; i < (size_t)run.count; i++)
            memcpy(run.first + i * run.step, model, size);
}

static inline bool parse_digits(const char **at, uint64_t limit, uint64_t *number)
{
    const char *start = *at, *digit = start;
    uint64_t sum = 0;
    for (; *digit >= '0' && *digit <= '9'; digit++)
        if (__builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, (uint64_t)(*digit - '0'), &sum))
            return false;
    *at = digit;
    *number = sum;
    return digit > start && sum <= limit;
}

/* One token of a packed column. */
static bool parse_run(const char **at, bool wide, int64_t *value, uint64_t *repeats)
{
    bool negative = !wide && **at == '-';
    *at += negative;
    uint64_t size;
    if (!parse_digits(at, wide ? UINT64_MAX : (uint64_t)INT64_MAX + negative, &size))
        return false;
    *value = (int64_t)(negative ? -size : size);
    *repeats = 1;
    if (**at == '*' && (++*at, !parse_digits(at, INT32_MAX, repeats) || *repeats == 0))
        return false;
    return **at == '\0' || *(*at)++ == ' ';
}

/* How many rows from the start of the run, which is not empty, make the same of any cell. */
static int32_t rows_alike(const Member *member, StridedItems run)
{
    if (!member->names_in)
        return run.count;
    const char *const *names = names_of(member, run.first);
    int32_t alike = 1;
    while (alike < run.count && names_of(member, run.first + (size_t)alike * run.step) == names)
        alike++;
    return alike;
}

/* Gives the value of the first of `rows` to those that follow it and are alike, up to `limit` rows
 * in all. Takes those rows off, and returns how many they are. */
static inline int32_t spread_first(const Member *member, StridedItems *rows, int32_t limit)
{
    int32_t count = least(limit, rows->count);
    if (count > 1) {
        count = rows_alike(member, (StridedItems){rows->first, rows->step, count});
        repeat_item(member->item_size, rows->first,
                    (StridedItems){rows->first + rows->step, rows->step, count - 1});
    }
    rows->count -= count;
    if (rows->count > 0)
        rows->first += (size_t)count * rows->step;
    return count;
}

static bool is_plain_int32(const Member *member)
{
    return member->type == MEMBER_SIGNED && member->item_size == sizeof(int32_t) &&
           !member->names && !member->names_in;
}

/* With `words`, each number is a position among them. */
static bool unpack_numbers(const Member *member, FormatVersion file_version, const char *at,
                           const json_t *words, const ColumnItems *rows, Line *why)
{
    bool wide = is_64_bit(member), plain = !words && is_plain_int32(member);
    uint64_t repeats = 0;
    int64_t value = 0;
    EACH (const StridedItems, stretch, *rows)
        for (StridedItems left = *stretch; left.count > 0;) {
            if (repeats == 0 && !*at)
                return fail_because(why, "has too few values");
            if (repeats == 0 && !parse_run(&at, wide, &value, &repeats))
                return fail_because(why, "is not a list of whole numbers");
            if (plain && value == (int32_t)value)
                *(int32_t *)(void *)left.first = (int32_t)value;
            else if (!(words ? put_cell(member, file_version, json_array_get(words, (size_t)value),
                                        left.first, why)
                             : put_number(member, file_version, left.first, value, why)))
                return false;
            repeats -= (uint64_t)spread_first(member, &left, (int32_t)repeats);
        }
    return (!*at && repeats == 0) || fail_because(why, "has too many values");
}

/* The names of an enum start with a letter. */
static bool is_packed(const Member *member, const char *text)
{
    return text && member->type != MEMBER_TEXT &&
           !((member->names || member->names_in) && isalpha((unsigned char)*text));
}

bool column_decode(const Member *member, FormatVersion file_version, const json_t *json,
                   const ColumnItems *rows, Line *why)
{
    const json_t *words = json_object_get(json, "words"), *packed = json_object_get(json, "rows");
    if (words && json_is_string(packed))
        return unpack_numbers(member, file_version, json_string_value(packed), words, rows, why);
    if (is_packed(member, json_string_value(json)))
        return unpack_numbers(member, file_version, json_string_value(json), NULL, rows, why);
    bool listed = json_is_array(json);
    if (listed && json_array_size(json) != (size_t)rows_count(rows))
        return fail_because(why, "has %zu values, not %d", json_array_size(json), rows_count(rows));
    size_t index = 0;
    EACH (const StridedItems, stretch, *rows)
        for (StridedItems left = *stretch; left.count > 0;) {
            if (!put_cell(member, file_version, listed ? json_array_get(json, index++) : json,
                          left.first, why))
                return false;
            spread_first(member, &left, listed ? 1 : left.count);
        }
    return true;
}
