/* The hexes that a search for paths has yet to look at, cheapest first. For pathfinding.c. */
#ifndef HEXREACH_WORLD_HEX_QUEUE_H
#define HEXREACH_WORLD_HEX_QUEUE_H

#include "base/memory.h"
#include "world/tile.h"

enum { WORD_BITS = 64 };

typedef struct {
    ARRAY(uint64_t) heap;
    /* A bit for each hex that takes all the effort allowed. In a short search most do. They come
     * last, in the order of their indices, and lead nowhere, so they need no place in the heap. */
    uint64_t *rim;
    Range rim_words; /* outside which it is empty */
} HexQueue;

static inline HexQueue hex_queue_new(int32_t hexes)
{
    return (HexQueue){.rim = NEW(uint64_t, hexes / WORD_BITS + 1)};
}

static inline void hex_queue_free(HexQueue *queue)
{
    ARRAY_FREE(queue->heap);
    free(queue->rim);
}

static inline void hex_queue_clear(HexQueue *queue)
{
    for (int32_t word = queue->rim_words.low; word <= queue->rim_words.high; word++)
        queue->rim[word] = 0;
    queue->rim_words = (Range){INT32_MAX, NONE};
    queue->heap.count = 0;
}

/* A key orders by priority, then by what is left to go, then by hex. */
enum { HEX_BITS = 16, REST_BITS = 10 };
_Static_assert(MAX_MAP_WIDTH *MAX_MAP_HEIGHT <= 1 << HEX_BITS, "a hex fits its part of a key");

static inline uint64_t lower_key(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t higher_key(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* Both of these order every pair between the top of the heap and its bottom. That is quicker than
 * stopping early, at a place that the processor cannot foresee. */
static inline void heap_push(HexQueue *queue, int32_t priority, int32_t rest, Hex hex)
{
    uint64_t key = ((uint64_t)priority << REST_BITS | (uint64_t)rest) << HEX_BITS | (uint64_t)hex;
    ARRAY_PUSH(queue->heap, key);
    uint64_t *keys = queue->heap.items;
    for (uint32_t at = (uint32_t)queue->heap.count - 1; at > 0; at = (at - 1) / 2) {
        uint64_t above = keys[(at - 1) / 2];
        keys[at] = higher_key(above, key);
        key = lower_key(above, key);
    }
    keys[0] = key;
}

static inline Hex heap_pop(HexQueue *queue)
{
    uint64_t *keys = queue->heap.items;
    uint32_t count = (uint32_t)--queue->heap.count, at = 0;
    uint64_t top = keys[0], key = keys[count];
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        uint64_t below = lower_key(keys[child], keys[child + 1]);
        child += keys[child + 1] < keys[child];
        keys[at] = lower_key(below, key);
        key = higher_key(below, key);
    }
    keys[at] = key;
    return (Hex)(top & ((1U << HEX_BITS) - 1));
}

static inline void rim_push(HexQueue *queue, Hex hex)
{
    uint32_t word = (uint32_t)hex / WORD_BITS;
    queue->rim[word] |= UINT64_C(1) << (uint32_t)hex % WORD_BITS;
    queue->rim_words.low = least(queue->rim_words.low, (int32_t)word);
    queue->rim_words.high = most(queue->rim_words.high, (int32_t)word);
}

/* NONE if it is empty. */
static inline Hex rim_pop(HexQueue *queue)
{
    for (Range *words = &queue->rim_words; words->low <= words->high; words->low++) {
        uint64_t bits = queue->rim[words->low];
        if (bits) {
            queue->rim[words->low] = bits & (bits - 1);
            return words->low * WORD_BITS + __builtin_ctzll(bits);
        }
    }
    return NONE;
}

/* NONE if it is empty. */
static inline Hex hex_queue_pop(HexQueue *queue)
{
    return queue->heap.count > 0 ? heap_pop(queue) : rim_pop(queue);
}

#endif
