#include "base/array.h"

#include "base/memory.h"

#include <string.h>

void *array_grow(void *items, int32_t *capacity, int32_t needed, size_t size)
{
    /* Short lists of small things abound, and most of them then never grow again. */
    int32_t step = size <= 8 ? 32 : 8;
    *capacity = most(needed, *capacity + most(step, *capacity / 2));
    return memory_resize(items, (size_t)*capacity, size);
}

void *array_extend(void *items, int32_t *capacity, int32_t count, int32_t needed, size_t size)
{
    char *bytes = array_reserve(items, capacity, needed, size);
    if (needed > count)
        memset(bytes + (size_t)count * size, 0, (size_t)(needed - count) * size);
    return bytes;
}

void array_open_gap(void *items, int32_t *count, int32_t index, size_t size)
{
    char *gap = (char *)items + (size_t)index * size;
    memmove(gap + size, gap, (size_t)(*count - index) * size);
    ++*count;
}

void array_remove(void *items, int32_t *count, int32_t index, size_t size)
{
    char *gap = (char *)items + (size_t)index * size;
    --*count;
    memmove(gap, gap + size, (size_t)(*count - index) * size);
}

IdList id_list_copy(const IdList *list)
{
    IdList copy = {0};
    EACH_ID (id, *list)
        ARRAY_PUSH(copy, id);
    return copy;
}

void id_list_remove(IdList *list, int32_t id)
{
    int32_t index = id_list_find(list, id);
    if (index != NONE)
        ARRAY_REMOVE(*list, index);
}

void id_list_mark(const IdList *list, bool *marks)
{
    EACH_ID (id, *list)
        marks[id] = true;
}

static int compare_ids(const void *a, const void *b)
{
    return compare_numbers(*(const int32_t *)a, *(const int32_t *)b);
}

void id_list_sort(IdList *list)
{
    ARRAY_SORT(*list, compare_ids);
}

static inline int compare_ranks(const void *left, const void *right)
{
    const Ranked *a = left, *b = right;
    return a->rank != b->rank ? compare_numbers(a->rank, b->rank) : compare_numbers(a->id, b->id);
}

/* Most rankings are short, and for those insertion takes a fraction of qsort's time. */
void ranking_sort(Ranking *ranking)
{
    enum { SHORT = 32 };
    if (ranking->count > SHORT) {
        ARRAY_SORT(*ranking, compare_ranks);
        return;
    }
    Ranked *items = ranking->items;
    for (int32_t i = 1; i < ranking->count; i++) {
        Ranked item = items[i];
        int32_t at = i;
        for (; at > 0 && compare_ranks(&item, &items[at - 1]) < 0; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

bool id_list_equals(const IdList *a, const IdList *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, (size_t)a->count * sizeof *a->items) == 0);
}

void ranking_sort_in(Ranking *ranking, const IdList *list)
{
    ranking_sort(ranking);
    EACH (Ranked, item, *ranking)
        item->id = list->items[item->id];
}
