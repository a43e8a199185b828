/* What this process may use, by the machine, its CPU affinity and its control group (v1 or v2). */
#pragma once

#include <stdint.h>

typedef struct {
    unsigned cpus;
    uint64_t memory_bytes; /* UINT64_MAX if nothing tells */
} Resources;

/* `root` goes before /proc and /sys: "" for the real ones. */
Resources resources_available(const char *root);
