/* What an operator chooses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *host;
    unsigned port;      /* 0 picks a free one */
    unsigned threads;   /* this many network threads, and twice as many workers */
    uint64_t max_cells; /* in a whole request; 0 leaves the default limit on each maze */
    uint64_t max_memory_bytes;
    unsigned max_connections;
    unsigned timeout_seconds;
    bool access_log;
} ServerSettings;
