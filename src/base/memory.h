/* Allocation that never returns NULL: out of memory, the program says so and exits with 1. */
#ifndef HEXREACH_BASE_MEMORY_H
#define HEXREACH_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed room for `count` items, to be released with free(). */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);

#define NEW(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))

/* Many small allocations that are released together. A zeroed Arena is empty. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

__attribute__((returns_nonnull)) void *arena_new(Arena *arena, size_t count, size_t size);
/* A terminated copy of the first `length` bytes of `text`. */
char *arena_text(Arena *arena, const char *text, size_t length);
/* The same for all of it. */
char *arena_string(Arena *arena, const char *text);
void arena_free(Arena *arena);

#endif
