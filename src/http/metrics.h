/* What the server counts, and its text for Prometheus. Every label comes from a fixed list. */
#pragma once

#include "http/exchange.h"
#include "http/work/pool.h"

#define METRICS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

enum {
    FORMAT_SLOTS = 1 + FORMATS_IN_ALL,
    STATUS_SLOTS = 11,
    LATENCY_SLOTS = 16
};

typedef _Atomic uint64_t Counter;

/* Each network thread writes its own, so counting takes no lock. Any thread may read them. */
typedef struct {
    Counter requests[ROUTE_COUNT][FORMAT_SLOTS][STATUS_SLOTS];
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

void metrics_count(Counters *counters, const Exchange *exchange, uint64_t nanos);

void metrics_write(const Counters *counters, unsigned threads, PoolLoad load, const Budget *budget,
                   uint64_t dropped_lines, Buffer *out);
