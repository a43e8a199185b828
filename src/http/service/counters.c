#include "http/service/counters.h"

#include "http/system/clock.h"

const uint64_t latency_micros[LATENCY_SLOTS - 1] = {
    25,    100,    250,    500,    1000,    2500,    5000,     10000,
    25000, 100000, 250000, 500000, 1000000, 5000000, 10000000,
};

void counters_add_exchange(Counters *counters, const Exchange *exchange, uint64_t nanos) {
    unsigned status = status_index(exchange->reply.status);
    unsigned latency = 0;
    while (latency < LATENCY_SLOTS - 1 && nanos > latency_micros[latency] * MICROSECOND) {
        latency++;
    }
    counter_add(&counters->requests[exchange->route][format_slot(exchange->format)][status], 1);
    counter_add(&counters->latencies[latency], 1);
    counter_add(&counters->latency_nanos, (int64_t)nanos);
    counter_add(&counters->body_bytes, (int64_t)reply_length(&exchange->reply));
    if (exchange->task.outcome == TASK_DONE) {
        counter_add(&counters->cells, (int64_t)exchange->request.estimate.cells);
    }
}
