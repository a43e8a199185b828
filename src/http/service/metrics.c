#include "http/service/metrics.h"

#include <inttypes.h>

typedef struct {
    const Counters *first;
    unsigned threads;
    const char *const *route_labels;
    Buffer *out;
} Report;

/* Sums one of the first thread's counters with its twins in the other threads. */
static uint64_t total(const Report *report, const Counter *counter) {
    uint64_t sum = 0;
    for (size_t thread = 0; thread < report->threads; thread++) {
        const Counter *twin = counter + thread * (sizeof(Counters) / sizeof(Counter));
        sum += atomic_load_explicit(twin, memory_order_relaxed);
    }
    return sum;
}

static void write_heading(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP mazed_%s %s\n# TYPE mazed_%s %s\n", name, help, name, type);
}

static void write_value(Buffer *out, const char *name, const char *type, const char *help,
                        uint64_t value) {
    write_heading(out, name, type, help);
    buffer_printf(out, "mazed_%s %" PRIu64 "\n", name, value);
}

static void write_statuses(const Report *report, unsigned route, const Format *format) {
    for (unsigned status = 0; status < STATUS_SLOTS; status++) {
        uint64_t count =
            total(report, &report->first->requests[route][format_slot(format)][status]);
        if (count > 0) {
            buffer_printf(report->out,
                          "mazed_requests_total{route=\"%s\",format=\"%s\",status=\"%s\"} %" PRIu64
                          "\n",
                          report->route_labels[route], format ? format->extension : "none",
                          status_label(status), count);
        }
    }
}

static void write_requests(const Report *report) {
    write_heading(report->out, "requests_total", "counter", "Requests answered.");
    for (unsigned route = 0; route < ROUTE_SLOTS && report->route_labels[route]; route++) {
        write_statuses(report, route, NULL);
        for (unsigned index = 0; format_at(index); index++) {
            write_statuses(report, route, format_at(index));
        }
    }
}

#define DURATION "request_duration_seconds"

static void write_latencies(const Report *report) {
    Buffer *out = report->out;
    write_heading(out, DURATION, "histogram",
                  "Time from a request's first line until its answer is ready to send.");
    uint64_t count = 0;
    for (unsigned slot = 0; slot < LATENCY_SLOTS - 1; slot++) {
        count += total(report, &report->first->latencies[slot]);
        buffer_printf(out, "mazed_" DURATION "_bucket{le=\"%g\"} %" PRIu64 "\n",
                      (double)latency_micros[slot] / 1e6, count);
    }
    count += total(report, &report->first->latencies[LATENCY_SLOTS - 1]);
    buffer_printf(out, "mazed_" DURATION "_bucket{le=\"+Inf\"} %" PRIu64 "\n", count);
    buffer_printf(out, "mazed_" DURATION "_sum %.6f\n",
                  (double)total(report, &report->first->latency_nanos) / 1e9);
    buffer_printf(out, "mazed_" DURATION "_count %" PRIu64 "\n", count);
}

void metrics_write(const Service *service, const char *const route_labels[ROUTE_SLOTS],
                   Buffer *out) {
    const Counters *counters = service->counters;
    Report report = {counters, service->settings.threads, route_labels, out};
    PoolLoad load = pool_load(service->pool);
    write_heading(out, "build_info", "gauge", "The program's version.");
    buffer_text(out, "mazed_build_info{version=\"" MAZED_VERSION "\"} 1\n");
    write_requests(&report);
    write_latencies(&report);
    write_value(out, "cells_total", "counter", "Cells in the mazes made, before any mask.",
                total(&report, &counters->cells));
    write_value(out, "body_bytes_total", "counter", "Bytes in the bodies made, after compression.",
                total(&report, &counters->body_bytes));
    write_value(out, "connections", "gauge", "Open connections.",
                total(&report, &counters->connections));
    write_value(out, "dropped_connections_total", "counter",
                "Connections closed for being idle or slow, or to make room.",
                total(&report, &counters->dropped_connections));
    write_value(out, "dropped_log_lines_total", "counter",
                "Lines of the access log that could not be written.",
                log_writer_dropped(service->log));
    write_value(out, "queued_requests", "gauge", "Costly requests that wait for a worker.",
                load.queued);
    write_value(out, "busy_workers", "gauge", "Workers that are making a maze.", load.running);
    write_value(out, "workers", "gauge", "Worker threads.", load.workers);
    write_value(out, "memory_used_bytes", "gauge",
                "Memory set aside for scratch space and unsent bodies.",
                atomic_load(&service->budget.used));
    write_value(out, "memory_limit_bytes", "gauge", "The most that may be set aside.",
                service->budget.total);
}
