/* Scratch memory that is reserved once, before work starts, so that the work cannot fail. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *memory;
    size_t capacity;
    size_t used;
    size_t peak; /* the most that was in use since arena_reserve() */
} Arena;

/* Empties the arena and makes room for `bytes`, in up to 32 pieces at a time. */
bool arena_reserve(Arena *arena, size_t bytes);

/* The memory that arena_reserve() takes for that. */
size_t arena_capacity_for(size_t bytes);
void arena_release(Arena *arena);

/* Taking more than was reserved is a bug in the caller's estimate, and aborts. */
void *arena_take(Arena *arena, size_t bytes) __attribute__((malloc, returns_nonnull));
void *arena_take_filled(Arena *arena, size_t bytes, uint8_t value)
    __attribute__((malloc, returns_nonnull));

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_take(arena, sizeof(Type) * (size_t)(count)))

/* Gives back everything taken since `arena->used` was `mark`. */
void arena_rewind(Arena *arena, size_t mark);

/* The same, except for one piece, which moves down to the mark. Returns its new place. */
void *arena_rewind_keeping(Arena *arena, size_t mark, const void *piece, size_t bytes);
