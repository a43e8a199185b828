/*
 * mazed_faulty is mazed with allocations that can be made to fail, and clocks that can be put
 * forward. It shares the controls with the test through an inherited file.
 */
#pragma once

#include <stddef.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    FAULTS_FILE = 99
};

typedef struct {
    _Atomic long countdown;                 /* the allocation that takes it from 1 to 0 fails */
    _Atomic long wall_seconds, cpu_seconds; /* added to those clocks */
    _Atomic long cpu_readings;
    _Atomic long date; /* unless it is 0, the real-time clock stands at this */
} Faults;

static inline Faults *map_faults(void) {
    return mmap(NULL, sizeof(Faults), PROT_READ | PROT_WRITE, MAP_SHARED, FAULTS_FILE, 0);
}

/* For the test, before it starts the program. NULL on failure. */
static inline Faults *share_faults(void) {
    int file = memfd_create("faults", MFD_CLOEXEC);
    if (ftruncate(file, sizeof(Faults)) != 0 || dup2(file, FAULTS_FILE) < 0) {
        return NULL;
    }
    close(file);
    return map_faults();
}
