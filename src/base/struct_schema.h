/* Descriptions of structs. One description drives copying, freeing, hashing, range checks and
 * saving, and a test fails if a member of a described struct is missing from its schema. */
#ifndef HEXREACH_BASE_STRUCT_SCHEMA_H
#define HEXREACH_BASE_STRUCT_SCHEMA_H

#include "base/array.h"
#include "base/integer_math.h"
#include "base/text.h"

#include <stddef.h>

typedef enum {
    MEMBER_SIGNED,
    MEMBER_UNSIGNED,
    MEMBER_BOOL,
    MEMBER_TEXT,   /* a terminated string in a char array */
    MEMBER_STRUCT, /* described by another schema */
    MEMBER_CACHE   /* derived from the rest: zero in a copy, and neither saved nor hashed */
} MemberType;

typedef enum { SHAPE_SINGLE, SHAPE_FIXED, SHAPE_GROWABLE } MemberShape;

typedef struct Schema Schema;

typedef struct {
    const char *name;
    size_t offset, size; /* of the whole member */
    size_t item_size;
    MemberType type;
    MemberShape shape;
    /* What an item may hold; each macro below sets one of these. */
    const Schema *schema;
    const char *const *names; /* an enum, NULL-terminated; saved by name */
    int32_t domain;           /* if not 0, an index below the caller's count for that domain */
    int64_t low, high;        /* for an index only `low` counts: NONE if it may be absent */
    bool raw_bits;            /* any value at all */
    /* For a number that is an enum in some structs: given the struct, its names or NULL. It may
     * look only at the members of earlier rows. */
    const char *const *(*names_in)(const void *owner);
    const char *const *keys; /* of the enum that indexes a fixed array, which is saved by name */
    int32_t key_domain;      /* or else of the things that index one, which bots are told by id */
    bool serial;             /* of a piece or a wave, which bots are told in their own numbering */
    bool sorted; /* a growable array of structs, in order of the int32_t at `sort_key` */
    size_t sort_key;
    int32_t drawn;     /* the first format whose replays hold the member; 0 if none do */
    int32_t since;     /* the first file format that holds the member; 0 if every one does */
    int64_t otherwise; /* what each item is in a file without it */
} Member;

struct Schema {
    const char *name;
    size_t size;
    const Member *members;
    int32_t count;
};

#define EACH_MEMBER(member, schema)                                                                \
    for (const Member *member = (schema)->members; member < (schema)->members + (schema)->count;   \
         member++)

#define SCHEMA(Struct, list)                                                                       \
    {                                                                                              \
#Struct, sizeof(Struct), list, COUNT_OF(list)                                              \
    }

// clang-format off
#define MEMBER_OF(Struct, member) (((Struct *)0)->member)
#define MEMBER_TYPE_OF(item) _Generic((item),                                                      \
    bool: MEMBER_BOOL,                                                                             \
    int8_t: MEMBER_SIGNED, int16_t: MEMBER_SIGNED, int32_t: MEMBER_SIGNED, int64_t: MEMBER_SIGNED, \
    uint8_t: MEMBER_UNSIGNED, uint16_t: MEMBER_UNSIGNED, uint32_t: MEMBER_UNSIGNED,                \
    uint64_t: MEMBER_UNSIGNED,                                                                     \
    char *: MEMBER_TEXT,                                                                           \
    default: MEMBER_STRUCT)
#define MEMBER_PLACE(Struct, member)                                                               \
    .name = #member, .offset = offsetof(Struct, member), .size = sizeof MEMBER_OF(Struct, member)
#define MEMBER_ITEM(item) .item_size = sizeof(item), .type = MEMBER_TYPE_OF(item)

/* A row of a schema is {SHAPE(Struct, member), CONTENT}; bools and texts need no content. */
#define ONE(Struct, member) MEMBER_PLACE(Struct, member), MEMBER_ITEM(MEMBER_OF(Struct, member))
#define FIXED(Struct, member)                                                                      \
    MEMBER_PLACE(Struct, member), MEMBER_ITEM(MEMBER_OF(Struct, member)[0]), .shape = SHAPE_FIXED
#define GROWABLE(Struct, member)                                                                   \
    MEMBER_PLACE(Struct, member), MEMBER_ITEM(MEMBER_OF(Struct, member).items[0]),                 \
    .shape = SHAPE_GROWABLE
#define CACHE(Struct, member) MEMBER_PLACE(Struct, member), .type = MEMBER_CACHE

#define BETWEEN(from, to) .low = (from), .high = (to)
#define NOT_NEGATIVE BETWEEN(0, NUMBER_LIMIT)
#define ANY_NUMBER BETWEEN(-NUMBER_LIMIT, NUMBER_LIMIT)
#define ANY_BITS .raw_bits = true
#define NAMED(list) .names = (list)
#define NAMED_BY(function) .names_in = (function)
#define ONE_FOR_EACH(list) .keys = (list)
#define KEYED_BY(which) .key_domain = (which)
#define A_SERIAL NOT_NEGATIVE, .serial = true
#define INDEX_OF(which) .domain = (which)
#define INDEX_OR_NONE(which) .domain = (which), .low = NONE
#define MADE_OF(inner) .schema = &(inner)

/* A row may end with these: {ONE(Piece, morale), NOT_NEGATIVE, SINCE(2), OTHERWISE(100)}. */
#define SINCE(format) .since = (format)
#define OTHERWISE(value) .otherwise = (value)
/* Lets a replay insert and remove rows, which must hold no lists, in the middle of an array. */
#define SORTED_BY(Struct, member) .sorted = true, .sort_key = offsetof(Struct, member)
/* Replays hold only the members with one of these. */
#define IN_REPLAYS .drawn = 1
#define IN_REPLAYS_SINCE(format) .drawn = (format)
// clang-format on

/* The items of a member of the struct at `owner`, whatever its shape. */
const void *member_items(const Member *member, const void *owner, int32_t *count);
/* The same, to write to. A growable member is first resized to `count`; others ignore it. */
void *member_make_items(const Member *member, void *owner, int32_t count);
/* A number or bool. A uint64_t keeps its bits. */
int64_t member_read(const Member *member, const void *item);
void member_write(const Member *member, void *item, int64_t value);
/* The most that schema_check() allows of the member. */
int64_t member_highest(const Member *member, const int32_t *domain_counts);
/* What a number is in a file without it: its OTHERWISE, or else NONE for a INDEX_OR_NONE, or else
 * the lowest of a range that starts above 0, or else 0. */
int64_t member_default(const Member *member);
/* Gives a member that is still zero its default, and likewise each member within it. */
void member_set_default(const Member *member, void *owner);

/* A deep copy into `copy`, which holds nothing yet. */
void schema_copy(const Schema *schema, void *copy, const void *value);
/* Frees the growable members, and leaves caches to their owner. */
void schema_free(const Schema *schema, void *value);
/* The same on every machine and compiler. */
uint64_t schema_hash(const Schema *schema, const void *value);
/* Whether every member is in range; if not, `fault` names the first that is not.
 * `domain_counts` gives the number of things in each domain. */
bool schema_check(const Schema *schema, const void *value, const int32_t *domain_counts,
                  Line *fault);
/* Whether that holds of every struct of an array. Far quicker than checking each. */
bool schema_all_in_range(const Schema *schema, const void *values, int32_t count,
                         const int32_t *domain_counts);

#endif
