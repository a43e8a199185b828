/* What this process may use, by its CPU affinity and its control group (version 1 or 2). */
#pragma once

#include <stdint.h>

typedef struct {
    unsigned cpus;
    uint64_t memory_bytes; /* UINT64_MAX, or near it, if there is no limit */
} Resources;

/* `root` goes before /proc and /sys: "" for the real ones. */
Resources resources_available(const char *root);
