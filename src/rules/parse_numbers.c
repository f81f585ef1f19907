/* Values made of numbers: counts, percentages, ranges, hexes and durations. */
#include "rules/rules.h"
#include "rules/value_types.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static int64_t ten_to_the(int32_t power)
{
    int64_t result = 1;
    while (power-- > 0)
        result *= 10;
    return result;
}

static bool is_digit(char c)
{
    return isdigit((unsigned char)c);
}

bool is_decimal_comma(const char *at)
{
    size_t places = *at == ',' ? strspn(at + 1, "0123456789") : 0;
    return places == 1 || places == 2;
}

bool read_decimal(ValueParser *parser, char **text, int32_t decimals, int64_t *number)
{
    char *at = *text + (**text == '+' || **text == '-');
    if (!is_digit(*at) && !(*at == '.' && is_digit(at[1])))
        return refuse(parser, "'%s' is not a number", excerpt(*text).text);
    int64_t value = 0;
    for (; is_digit(*at); at++) {
        value = value * 10 + (*at - '0');
        if (value > INT32_MAX)
            return refuse(parser, "'%s' is too large", excerpt(*text).text);
    }
    bool has_point = *at == '.' || (decimals > 0 && is_decimal_comma(at));
    if (!has_point && *at == ',' && is_digit(at[1]))
        return refuse(parser, "'%s' has a comma; write %s, with no separator for thousands",
                      excerpt(*text).text, decimals ? "a decimal point" : "a whole number");
    value *= ten_to_the(decimals);
    int32_t places = 0;
    for (at += has_point; is_digit(*at); at++)
        if (++places <= decimals)
            value += (*at - '0') * ten_to_the(decimals - places);
        else if (decimals == 0 && (*at != '0' || places == 3)) /* 1.000 may mean a thousand */
            return refuse(parser, "'%s' is not a whole number", excerpt(*text).text);
        else if (*at != '0')
            return refuse(parser, "'%s' has more than %d decimal places", excerpt(*text).text,
                          decimals);
    *number = **text == '-' ? -value : value;
    *text = trim(at);
    return true;
}

Line decimal_line(int64_t number, int32_t decimals)
{
    int64_t unit = ten_to_the(decimals);
    int64_t fraction = imaxabs(number) % unit;
    Line whole = line_of("%s%" PRId64, number < 0 ? "-" : "", (int64_t)imaxabs(number) / unit);
    if (fraction == 0)
        return whole;
    for (; fraction % 10 == 0; fraction /= 10)
        decimals--;
    return line_of("%s.%0*" PRId64, whole.text, decimals, fraction);
}

/* A number that is the whole of `text`, but for one of the optional `suffixes`. */
static bool read_whole(ValueParser *parser, char *text, int32_t decimals,
                       const char *const *suffixes, Range allowed, int32_t *number)
{
    char *rest = text;
    int64_t value;
    if (!read_decimal(parser, &rest, decimals, &value))
        return false;
    if (*rest && (!suffixes || names_find(suffixes, rest) == NONE))
        return refuse(parser, "'%s' is not a number", excerpt(text).text);
    if (value < allowed.low || value > allowed.high)
        return refuse(parser, "'%s' is out of range; it must be from %s to %s", excerpt(text).text,
                      decimal_line(allowed.low, decimals).text,
                      decimal_line(allowed.high, decimals).text);
    *number = (int32_t)value;
    return true;
}

bool read_number(ValueParser *parser, char *text, Range allowed, int32_t *number)
{
    return read_whole(parser, text, 0, NULL, allowed, number);
}

static Range range_of(const ValueParser *parser)
{
    return (Range){parser->field->low, parser->field->high};
}

static bool is_unset(const Field *field, const void *value)
{
    return *(const int32_t *)value < field->low;
}

static bool number_read(ValueParser *parser, char *text, void *value)
{
    return read_number(parser, text, range_of(parser), value);
}

static void number_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules;
    if (!is_unset(field, value))
        text_add(out, "%s",
                 decimal_line(*(const int32_t *)value, field->type == &CENTI_VALUE ? 2 : 0).text);
}

static bool percent_read(ValueParser *parser, char *text, void *value)
{
    return read_whole(parser, text, 0, (const char *[]){"%", NULL}, range_of(parser), value);
}

static bool centi_read(ValueParser *parser, char *text, void *value)
{
    return read_whole(parser, text, 2, NULL, range_of(parser), value);
}

static bool turns_read(ValueParser *parser, char *text, void *value)
{
    return read_whole(parser, text, 0, (const char *[]){"turn", "turns", NULL}, range_of(parser),
                      value);
}

const ValueType NUMBER_VALUE = {"number", number_read, number_write, UNSET_IS(int32_t, NONE)};
const ValueType PERCENT_VALUE = {"percent", percent_read, number_write, UNSET_IS(int32_t, NONE)};
const ValueType CENTI_VALUE = {"decimal", centi_read, number_write, UNSET_IS(int32_t, NONE)};
const ValueType TURNS_VALUE = {"turns", turns_read, number_write, UNSET_IS(int32_t, NONE)};

static bool numbers_read(ValueParser *parser, char *text, void *value)
{
    IdList *list = value;
    *list = (IdList){.items = allocate_list_items(parser, text, sizeof *list->items)};
    for (char *item; (item = next_item(&text));)
        if (!read_number(parser, item, range_of(parser), &list->items[list->count++]))
            return false;
    return list->count > 0 || refuse(parser, "it needs at least one number");
}

static void numbers_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    EACH_ID (number, *(const IdList *)value)
        text_add(out, "%s%d", out->length ? ", " : "", number);
}

const ValueType NUMBERS_VALUE = {"list of numbers", numbers_read, numbers_write,
                                 UNSET_IS(AnyArray, 0)};

static bool range_read(ValueParser *parser, char *text, void *value)
{
    Range *range = value;
    char *dash = *text ? strchr(text + 1, '-') : NULL;
    char *second = dash ? dash + 1 : text;
    if (dash)
        *dash = '\0';
    if (!read_number(parser, trim(text), range_of(parser), &range->low) ||
        !read_number(parser, trim(second), range_of(parser), &range->high))
        return false;
    return range->low <= range->high ||
           refuse(parser, "the range %d-%d runs backwards", range->low, range->high);
}

static void range_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    const Range *range = value;
    text_add(out, "%d", range->low);
    if (range->high != range->low)
        text_add(out, "-%d", range->high);
}

const ValueType RANGE_VALUE = {"range", range_read, range_write, UNSET_IS(Range, 0)};

bool read_point(ValueParser *parser, char *text, Point *point)
{
    char *comma = strchr(text, ',');
    if (!comma)
        return refuse(parser, "'%s' is not a hex; write X,Y", excerpt(text).text);
    *comma = '\0';
    return read_number(parser, trim(text), (Range){0, MAX_MAP_WIDTH - 1}, &point->x) &&
           read_number(parser, trim(comma + 1), (Range){0, MAX_MAP_HEIGHT - 1}, &point->y);
}

static bool point_read(ValueParser *parser, char *text, void *value)
{
    return read_point(parser, text, value);
}

static void point_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    const Point *point = value;
    if (point->x != NONE)
        text_add(out, "%d,%d", point->x, point->y);
}

const ValueType POINT_VALUE = {"hex", point_read, point_write, UNSET_IS(Point, NONE, NONE)};

Line duration_line(Duration duration, Duration turn_length)
{
    if (turn_length > 0 && duration > 0 && duration % turn_length == 0)
        return count_line(duration / turn_length, "turn");
    return line_of("%ss", decimal_line(duration, 3).text);
}

/* The milliseconds in a unit of time, or NONE if `word` names none. */
static int32_t time_unit(const Rules *rules, const char *word)
{
    static const char *const SECONDS[] = {"s", "sec", "secs", "second", "seconds", NULL};
    static const char *const MINUTES[] = {"m", "min", "mins", "minute", "minutes", NULL};
    if (names_find((const char *[]){"ms", NULL}, word) != NONE)
        return 1;
    if (names_find(SECONDS, word) != NONE)
        return 1000;
    if (names_find(MINUTES, word) != NONE)
        return 60000;
    if (names_find((const char *[]){"turn", "turns", NULL}, word) != NONE)
        return most(1, rules->game.turn_length);
    return NONE;
}

static bool duration_read(ValueParser *parser, char *text, void *value)
{
    const Field *field = parser->field;
    char *word = text;
    int64_t thousandths = 0;
    if (!read_decimal(parser, &word, 3, &thousandths))
        return false;
    if (!*word && thousandths != 0 && field->type != &RATE_VALUE)
        return refuse(parser, "'%s' is ambiguous; write '%ss' or '%s turns'", excerpt(text).text,
                      text, text);
    int32_t unit = *word ? time_unit(parser->rules, word) : 1000;
    if (unit == NONE)
        return refuse(parser, "unknown unit of time '%s'; use s, min or turns", word);
    int64_t duration = thousandths * unit / 1000;
    if (duration < field->low || duration > field->high)
        return refuse(parser, "'%s' is out of range; it must be from %s to %s", excerpt(text).text,
                      duration_line(field->low, 0).text, duration_line(field->high, 0).text);
    *(Duration *)value = (Duration)duration;
    return true;
}

static void duration_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    bool in_turns = field->type != &RATE_VALUE && value != &rules->game.turn_length;
    if (!is_unset(field, value))
        text_add(
            out, "%s",
            duration_line(*(const Duration *)value, in_turns ? rules->game.turn_length : 0).text);
}

const ValueType DURATION_VALUE = {"duration", duration_read, duration_write,
                                  UNSET_IS(int32_t, NONE)};
const ValueType RATE_VALUE = {"rate", duration_read, duration_write, UNSET_IS(int32_t, NONE)};
