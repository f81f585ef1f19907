/* Integer arithmetic for rules and AI. Scaling saturates, so no data value can overflow it. */
#ifndef HEXREACH_BASE_INTEGER_MATH_H
#define HEXREACH_BASE_INTEGER_MATH_H

#include <stdint.h>

enum {
    NONE = -1,               /* the absent value of every id, index and hex */
    NUMBER_LIMIT = 500000000 /* four saturated numbers still add up within an int32_t */
};

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Both ends are included. */
typedef struct {
    int32_t low, high;
} Range;

static inline int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return most(low, least(value, high));
}

static inline int32_t saturate(int64_t value)
{
    if (value > NUMBER_LIMIT)
        return NUMBER_LIMIT;
    return value < -NUMBER_LIMIT ? -NUMBER_LIMIT : (int32_t)value;
}

/* Adds to a running total, such as a treasury, that must never overflow. */
static inline void add_saturating(int32_t *total, int32_t amount)
{
    *total = saturate((int64_t)*total + amount);
}

static inline int32_t percent_of(int32_t value, int32_t percent)
{
    return saturate((int64_t)value * percent / 100);
}

/* `value` changed by a bonus in percent. A bonus below -100 gives 0, never a change of sign. */
static inline int32_t with_bonus(int32_t value, int32_t bonus)
{
    return percent_of(value, most(0, 100 + bonus));
}

/* For a positive divisor. */
static inline int32_t divide_up(int32_t value, int32_t divisor)
{
    return (int32_t)(((int64_t)value + divisor - 1) / divisor);
}

/* -1, 0 or 1, for qsort. */
static inline int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

#endif
