#include "base/arena.h"

#include "base/compiler.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifdef MAZE_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

enum {
    CACHE_LINE = 64,
    MAX_PIECES = 32,
    HUGE_PAGE = 2 << 20
};

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

/* The spare byte leaves a gap in which AddressSanitizer sees an overrun. */
static size_t footprint(size_t bytes) {
    return round_up(bytes + 1, CACHE_LINE);
}

static size_t alignment_for(size_t capacity) {
    return capacity >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
}

size_t arena_capacity_for(size_t bytes) {
    size_t needed = bytes + (size_t)MAX_PIECES * 2 * CACHE_LINE;
    return round_up(needed, alignment_for(needed));
}

bool arena_reserve(Arena *arena, size_t bytes) {
    size_t capacity = arena_capacity_for(bytes);
    if (capacity > arena->capacity) {
        arena_release(arena);
        size_t alignment = alignment_for(capacity);
        arena->memory = aligned_alloc(alignment, capacity);
        if (!arena->memory) {
            return false;
        }
        arena->capacity = capacity;
        if (alignment == HUGE_PAGE) {
            /* Faulting in small pages would take longer than making the maze. Only a hint. */
            (void)madvise(arena->memory, capacity, MADV_HUGEPAGE);
        }
    }
    arena->used = 0;
    arena->peak = 0;
    ASAN_POISON_MEMORY_REGION(arena->memory, arena->capacity);
    return true;
}

void arena_release(Arena *arena) {
    free(arena->memory);
    *arena = (Arena){0};
}

void *arena_take(Arena *arena, size_t bytes) {
    uint8_t *piece = arena->memory + arena->used;
    arena->used += footprint(bytes);
    assert(arena->used <= arena->capacity);
    arena->peak = MAX_OF(arena->peak, arena->used);
    ASAN_UNPOISON_MEMORY_REGION(piece, bytes);
    return piece;
}

void *arena_take_filled(Arena *arena, size_t bytes, uint8_t value) {
    return memset(arena_take(arena, bytes), value, bytes);
}

void arena_rewind(Arena *arena, size_t mark) {
    ASAN_POISON_MEMORY_REGION(arena->memory + mark, arena->used - mark);
    arena->used = mark;
}

void *arena_rewind_keeping(Arena *arena, size_t mark, const void *piece, size_t bytes) {
    uint8_t *place = arena->memory + mark;
    ASAN_UNPOISON_MEMORY_REGION(place, bytes);
    memmove(place, piece, bytes);
    arena_rewind(arena, mark + footprint(bytes));
    return place;
}
