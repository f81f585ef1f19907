#include "store/json/plain_json.h"

#include "base/text.h"

#include <string.h>

enum { MAX_DEPTH = 32, MAX_DIGITS = 18 /* so that none can overflow */, MAX_KEY_BYTES = 63 };

typedef struct {
    const char *at, *end;
    Text unescaped; /* scratch */
} PlainParser;

static bool take_byte(PlainParser *parser, char byte)
{
    bool found = parser->at < parser->end && *parser->at == byte;
    parser->at += found;
    return found;
}

static bool take_word(PlainParser *parser, const char *word)
{
    size_t length = strlen(word);
    bool found =
        (size_t)(parser->end - parser->at) >= length && memcmp(parser->at, word, length) == 0;
    parser->at += found ? length : 0;
    return found;
}

/* Passes the bytes of a string that stand for themselves, and returns how many. */
static size_t take_literal_bytes(PlainParser *parser, bool *is_ascii)
{
    const char *start = parser->at, *at = start;
    uint8_t bits = 0;
    for (; at < parser->end && (uint8_t)*at >= ' ' && *at != '"' && *at != '\\'; at++)
        bits |= (uint8_t)*at;
    *is_ascii &= bits < 0x80;
    parser->at = at;
    return (size_t)(at - start);
}

/* Each of these starts after its opening mark. */

static json_t *parse_string(PlainParser *parser)
{
    Text *text = &parser->unescaped;
    bool is_ascii = true;
    for (text_clear(text);;) {
        const char *start = parser->at;
        text_add_bytes(text, start, take_literal_bytes(parser, &is_ascii));
        if (take_byte(parser, '"'))
            return (is_ascii ? json_stringn_nocheck : json_stringn)(text_string(text),
                                                                    (size_t)text->length);
        const char *meant = take_word(parser, "\\n")    ? "\n"
                            : take_word(parser, "\\\"") ? "\""
                            : take_word(parser, "\\\\") ? "\\"
                                                        : NULL;
        if (!meant)
            return NULL;
        text_add_bytes(text, meant, 1);
    }
}

static json_t *parse_value(PlainParser *parser, int32_t depth);

static bool parse_member(PlainParser *parser, int32_t depth, json_t *object)
{
    if (!take_byte(parser, '"'))
        return false;
    const char *start = parser->at;
    bool is_ascii = true;
    size_t length = take_literal_bytes(parser, &is_ascii), size = json_object_size(object);
    if (!is_ascii || length > MAX_KEY_BYTES || !take_word(parser, "\":"))
        return false;
    char key[MAX_KEY_BYTES + 1];
    memcpy(key, start, length);
    key[length] = '\0';
    return json_object_set_new_nocheck(object, key, parse_value(parser, depth)) == 0 &&
           json_object_size(object) > size;
}

static bool parse_item(PlainParser *parser, int32_t depth, json_t *array)
{
    return json_array_append_new(array, parse_value(parser, depth)) == 0;
}

/* Fills an empty object or array, which it takes over. */
static json_t *parse_contents(PlainParser *parser, int32_t depth, json_t *container)
{
    bool is_object = json_is_object(container), fine = depth < MAX_DEPTH;
    char close = is_object ? '}' : ']';
    if (take_byte(parser, close))
        return container;
    do
        fine = fine && (is_object ? parse_member : parse_item)(parser, depth + 1, container);
    while (fine && take_byte(parser, ','));
    if (fine && take_byte(parser, close))
        return container;
    json_decref(container);
    return NULL;
}

static json_t *parse_integer(PlainParser *parser)
{
    bool negative = take_byte(parser, '-');
    const char *start = parser->at;
    json_int_t size = 0;
    while (parser->at < parser->end && parser->at - start < MAX_DIGITS && *parser->at >= '0' &&
           *parser->at <= '9')
        size = size * 10 + (*parser->at++ - '0');
    if (parser->at == start || (*start == '0' && parser->at > start + 1))
        return NULL;
    return json_integer(negative ? -size : size);
}

/* Whatever follows a value is checked by its container, which so refuses "1.5" and "nullx". */
static json_t *parse_value(PlainParser *parser, int32_t depth)
{
    if (take_byte(parser, '{'))
        return parse_contents(parser, depth, json_object());
    if (take_byte(parser, '['))
        return parse_contents(parser, depth, json_array());
    if (take_byte(parser, '"'))
        return parse_string(parser);
    if (take_word(parser, "true"))
        return json_true();
    if (take_word(parser, "false"))
        return json_false();
    return take_word(parser, "null") ? json_null() : parse_integer(parser);
}

json_t *plain_json_parse(const char *bytes, size_t length)
{
    if (length == 0 || *bytes != '{')
        return NULL;
    PlainParser parser = {bytes, bytes + length, {0}};
    json_t *object = parse_value(&parser, 0);
    text_free(&parser.unescaped);
    take_byte(&parser, '\n');
    if (parser.at == parser.end)
        return object;
    json_decref(object);
    return NULL;
}
