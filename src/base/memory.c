#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 64 << 10 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity; /* in bytes */
    alignas(max_align_t) char bytes[];
} ArenaBlock;

static void *exit_if_null(void *block)
{
    if (!block) {
        fputs("hexreach: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return exit_if_null(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    count = count ? count : 1;
    return exit_if_null(size <= SIZE_MAX / count ? realloc(block, count * size) : NULL);
}

/* `alignment` is a power of two. */
static void *take_bytes(Arena *arena, size_t size, size_t alignment)
{
    ArenaBlock *block = arena->newest;
    size_t start = block ? (block->used + alignment - 1) & ~(alignment - 1) : 0;
    if (!block || start + size > block->capacity) {
        size_t capacity = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        block = memory_new(1, sizeof *block + capacity);
        start = 0;
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *arena_new(Arena *arena, size_t count, size_t size)
{
    return take_bytes(arena, (count ? count : 1) * size, alignof(max_align_t));
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(take_bytes(arena, length + 1, 1), text, length);
}

char *arena_string(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
