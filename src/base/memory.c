#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_CELLS = 2048 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity; /* in cells */
    max_align_t cells[];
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

void *arena_new(Arena *arena, size_t count, size_t size)
{
    size_t cells = count * size / sizeof(max_align_t) + 1;
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < cells) {
        size_t capacity = cells > BLOCK_CELLS ? cells : BLOCK_CELLS;
        block = memory_new(1, sizeof *block + capacity * sizeof(max_align_t));
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    block->used += cells;
    return &block->cells[block->used - cells];
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_new(arena, length + 1, 1), text, length);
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
