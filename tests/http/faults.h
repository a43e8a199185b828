/*
 * mazed_faulty is mazed with allocations that can be made to fail. It shares a countdown with the
 * test through an inherited file, and the allocation that takes it from 1 to 0 fails.
 */
#pragma once

#include <stddef.h>
#include <sys/mman.h>

enum {
    COUNTDOWN_FILE = 99
};

static inline _Atomic long *map_countdown(void) {
    return mmap(NULL, sizeof(long), PROT_READ | PROT_WRITE, MAP_SHARED, COUNTDOWN_FILE, 0);
}
