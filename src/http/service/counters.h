/* What the server counts. */
#pragma once

#include "http/exchange/exchange.h"

enum {
    ROUTE_SLOTS = 16,
    FORMAT_SLOTS = 1 + FORMATS_IN_ALL,
    LATENCY_SLOTS = 16
};

/* The upper bound of each slot but the last, which has none. */
extern const uint64_t latency_micros[LATENCY_SLOTS - 1];

/* Slot 0 is for requests that are not for a maze. */
static inline unsigned format_slot(const Format *format) {
    return format ? 1 + format->index : 0;
}

typedef _Atomic uint64_t Counter;

/* Each network thread writes its own, so counting takes no lock. Any thread may read them. */
typedef struct {
    Counter requests[ROUTE_SLOTS][FORMAT_SLOTS][STATUS_SLOTS];
    Counter latencies[LATENCY_SLOTS];
    Counter latency_nanos;
    Counter cells;
    Counter body_bytes;
    Counter connections;
    Counter dropped_connections;
} Counters;

static inline void counter_add(Counter *counter, int64_t amount) {
    uint64_t sum = atomic_load_explicit(counter, memory_order_relaxed) + (uint64_t)amount;
    atomic_store_explicit(counter, sum, memory_order_relaxed);
}

void counters_add_exchange(Counters *counters, const Exchange *exchange, uint64_t nanos);
