/* The types of value that a key can hold: how each is read, written back and described. */
#ifndef HEXREACH_RULES_VALUE_TYPES_H
#define HEXREACH_RULES_VALUE_TYPES_H

#include "rules/section_kinds.h"

typedef struct {
    Rules *rules; /* every id is known; values only of earlier kinds */
    const Field *field;
    Line complaint;            /* why a value was refused */
    const IniSection *removal; /* that of a rule for whose id the value was refused, or NULL */
    bool near_miss; /* the value was refused for a word that is nearly that of an effect */
} ValueParser;

struct ValueType {
    const char *name; /* for the data reference */
    /* May write to `text`. On failure says why, with refuse(). */
    bool (*read)(ValueParser *parser, char *text, void *value);
    /* Adds nothing for an unset value. */
    void (*write)(const Rules *rules, const Field *field, const void *value, Text *out);
    const void *unset; /* what the value is when its key is left out; may be NULL */
    size_t size;       /* of that */
    bool repeats;      /* the key may be given many times, and each adds to the value */
};

#define UNSET_IS(Type, ...) .unset = &(Type){__VA_ARGS__}, .size = sizeof(Type)

extern const ValueType NUMBER_VALUE, PERCENT_VALUE, CENTI_VALUE, RANGE_VALUE, DURATION_VALUE,
    RATE_VALUE, TURNS_VALUE, POINT_VALUE, NUMBERS_VALUE, FLAG_VALUE, TEXT_VALUE, TEXTS_VALUE,
    CHOICE_VALUE, ID_VALUE, IDS_VALUE, ID_SERIES_VALUE, OWNER_ID_VALUE;

/* Each is followed by the type of the member that it fills. */
// clang-format off
#define NUMBER(from, to)   .type = &NUMBER_VALUE, .low = (from), .high = (to)   /* int32_t */
#define PERCENT(from, to)  .type = &PERCENT_VALUE, .low = (from), .high = (to)  /* int32_t */
#define CENTI(from, to)    .type = &CENTI_VALUE, .low = (from), .high = (to)    /* Centi */
#define RANGE(from, to)    .type = &RANGE_VALUE, .low = (from), .high = (to)    /* Range */
#define NUMBERS(from, to)  .type = &NUMBERS_VALUE, .low = (from), .high = (to)  /* IdList */
#define TURNS(from, to)    .type = &TURNS_VALUE, .low = (from), .high = (to)    /* int32_t */
#define DURATION(from, to) .type = &DURATION_VALUE, .low = (from), .high = (to) /* Duration */
#define RATE               .type = &RATE_VALUE, .low = MIN_RATE, .high = MAX_DURATION
#define POINT              .type = &POINT_VALUE                                 /* Point */
#define FLAG               .type = &FLAG_VALUE                                  /* bool */
#define TEXT(bytes)        .type = &TEXT_VALUE, .high = (bytes)                 /* const char * */
#define TEXTS(bytes)       .type = &TEXTS_VALUE, .high = (bytes)                /* TextList */
#define CHOICE(names)      .type = &CHOICE_VALUE, .choices = (names)            /* an enum */
#define ID(kind)           .type = &ID_VALUE, .refers_to = (kind)               /* int32_t */
#define IDS(kind)          .type = &IDS_VALUE, .refers_to = (kind)              /* IdList */
#define ID_SERIES(kind)    .type = &ID_SERIES_VALUE, .refers_to = (kind)        /* with repeats */
#define OWNER              .type = &OWNER_ID_VALUE, .refers_to = KIND_CIV       /* or barbarians */
// clang-format on

enum { MIN_RATE = 100, MAX_DURATION = NUMBER_LIMIT };

/* Reads a value of the reading's field. One that makes no sense as typed is tried in its plain
 * spelling, unless it is a name or sentence. An optional field may be cleared. */
bool read_as_meant(ValueParser *parser, const char *text, void *value);

/* A text of the few ASCII characters that mark something on the map. */
static inline bool is_glyph(const Field *field)
{
    return field->type == &TEXT_VALUE && field->high <= 3;
}

/* Pieces for the types that a single kind defines for itself. */

/* Sets the complaint and returns false. */
PRINTF_LIKE(2) bool refuse(ValueParser *parser, const char *format, ...);
/* A number with up to `decimals` places, as a multiple of its last place; moves `*text` past it. */
bool read_decimal(ValueParser *parser, char **text, int32_t decimals, int64_t *number);
/* Whether the comma at `at`, which follows a digit, stands for a point: "1,5", but not "1,500". */
bool is_decimal_comma(const char *at);
bool read_number(ValueParser *parser, char *text, Range allowed, int32_t *number);
bool read_point(ValueParser *parser, char *text, Point *point);
bool read_choice(ValueParser *parser, const char *text, const char *const *choices,
                 int32_t *choice);
bool read_id(ValueParser *parser, const char *text, KindId kind, int32_t *id);
/* Cuts the next item from a comma-separated list; NULL after the last. */
char *next_item(char **list);
/* Room in the rules' arena for every item of a list. */
void *allocate_list_items(ValueParser *parser, const char *list, size_t item_size);
/* An empty value, or the word "none". */
bool is_none(const char *text);
void unset_value(const ValueType *type, void *value);

/* "1.5" for 150 with 2 decimals. */
Line decimal_line(int64_t number, int32_t decimals);
/* "90s", or "10 turns" if `turn_length` is not 0 and divides it. */
Line duration_line(Duration duration, Duration turn_length);

#endif
