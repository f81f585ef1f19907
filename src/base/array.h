/* Growable arrays. A zeroed array is empty; growing one may move its items. */
#ifndef HEXREACH_BASE_ARRAY_H
#define HEXREACH_BASE_ARRAY_H

#include "base/integer_math.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

typedef ARRAY(int32_t) IdList;
/* The layout of every ARRAY, for table-driven code that copies one in or out with memcpy. */
typedef ARRAY(void) AnyArray;

__attribute__((returns_nonnull)) void *array_grow(void *items, int32_t *capacity, int32_t needed,
                                                  size_t size);

/* The items, with room for `needed` of them. Never NULL. */
static inline void *array_reserve(void *items, int32_t *capacity, int32_t needed, size_t size)
{
    return items && needed <= *capacity ? items : array_grow(items, capacity, needed, size);
}

/* Like array_reserve, and zeroes the items from `count` up to `needed`. */
__attribute__((returns_nonnull)) void *array_extend(void *items, int32_t *capacity, int32_t count,
                                                    int32_t needed, size_t size);
void array_open_gap(void *items, int32_t *count, int32_t index, size_t size);
void array_remove(void *items, int32_t *count, int32_t index, size_t size);

#define ARRAY_PUSH(array, ...)                                                                     \
    ((array).items = array_reserve((array).items, &(array).capacity, (array).count + 1,            \
                                   sizeof *(array).items),                                         \
     (array).items[(array).count] = (__VA_ARGS__), (void)(array).count++)

/* Keeps the order of the rest. `index` is evaluated twice. */
#define ARRAY_INSERT(array, index, ...)                                                            \
    ((array).items = array_reserve((array).items, &(array).capacity, (array).count + 1,            \
                                   sizeof *(array).items),                                         \
     array_open_gap((array).items, &(array).count, (index), sizeof *(array).items),                \
     (void)((array).items[index] = (__VA_ARGS__)))

/* New items are zeroed. */
#define ARRAY_RESIZE(array, length)                                                                \
    ((array).items = array_extend((array).items, &(array).capacity, (array).count, (length),       \
                                  sizeof *(array).items),                                          \
     (void)((array).count = (length)))

/* Keeps the order of the rest. */
#define ARRAY_REMOVE(array, index)                                                                 \
    array_remove((array).items, &(array).count, (index), sizeof *(array).items)

#define ARRAY_SORT(array, compare)                                                                 \
    ((array).count > 1                                                                             \
         ? qsort((array).items, (size_t)(array).count, sizeof *(array).items, (compare))           \
         : (void)0)

#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (void)((array).count = (array).capacity = 0))

/* Points `item` at each item in turn. The array must not grow meanwhile. */
#define EACH(Type, item, array)                                                                    \
    for (Type *item = (array).items; item && item < (array).items + (array).count; item++)

/* Sets `id` to each id of an IdList in turn. `list` is evaluated once, and may grow meanwhile. */
#define EACH_ID(id, list)                                                                          \
    for (const IdList *id##_list = &(list); id##_list; id##_list = NULL)                           \
        for (int32_t id##_index = 0, id;                                                           \
             id##_index < id##_list->count && (id = id##_list->items[id##_index], true);           \
             id##_index++)

/* A place in a list, for the macros that walk one. */
typedef struct {
    const IdList *list;
    int32_t at;
} IdWalk;

/* The position of `id`, or NONE. */
static inline int32_t id_list_find(const IdList *list, int32_t id)
{
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i] == id)
            return i;
    return NONE;
}

static inline bool id_list_has(const IdList *list, int32_t id)
{
    return id_list_find(list, id) != NONE;
}

bool id_list_equals(const IdList *a, const IdList *b);
/* The caller frees the list. */
IdList id_list_copy(const IdList *list);
/* Does nothing if `id` is not in the list. */
void id_list_remove(IdList *list, int32_t id);
/* Sets `marks[id]` for each id of the list. */
void id_list_mark(const IdList *list, bool *marks);
/* Lowest first. */
void id_list_sort(IdList *list);

typedef struct {
    int32_t id, rank;
} Ranked;

typedef ARRAY(Ranked) Ranking;

/* Lowest rank first, and among equals the lowest id. */
void ranking_sort(Ranking *ranking);
/* For a ranking of positions in a list: sorts it, and leaves the list's ids in it. Ties then keep
 * the list's order, whatever the ids are. */
void ranking_sort_in(Ranking *ranking, const IdList *list);

#endif
