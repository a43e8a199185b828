#include "api/limits.h"

#include "base/error.h"
#include "encode/gzip.h"
#include "formats/writer.h"
#include "query/canonical.h"

enum {
    MEGABYTE = 1000000,
    GZIP_NANOS_PER_BYTE = 2
};

Limits server_limits(void) {
    return (Limits){.max_cells = UINT64_C(2048) * 2048,
                    .max_body_bytes = UINT64_C(128) * MEGABYTE,
                    .max_nanos = UINT64_C(6000000000)};
}

Limits command_limits(void) {
    return (Limits){.max_series_cells = 100000000};
}

uint64_t estimate_memory_bytes(const Estimate *estimate, bool is_gzipped) {
    uint64_t bytes = estimate->scratch_bytes + estimate->body_bytes;
    return is_gzipped ? bytes + gzip_scratch_bytes() + gzip_bound(estimate->body_bytes) : bytes;
}

/* Stops far beyond any limit, but where sums cannot overflow. */
static uint64_t times(uint64_t count, uint64_t amount) {
    const uint64_t ceiling = UINT64_C(1) << 56;
    return amount > ceiling / count ? ceiling : count * amount;
}

/* A long series multiplies any slack, so there it pays to write a URL and measure it. */
static uint64_t url_bytes(const Query *query) {
    const Spec *spec = &query->spec;
    uint64_t at_most = 1000 + 3 * strlen(spec->seed) + (spec->mask ? strlen(spec->mask) : 0);
    if (query->series.count > 1 && query->format->url_format) {
        Buffer url = {0};
        query_write_url(query, query->format, &url); /* its count and first are as long as any -i */
        at_most = url.failed ? at_most : url.length;
        buffer_release(&url);
    }
    return at_most;
}

static Verdict add_up(const Query *query, const Order *order, Estimate *estimate,
                      maze_error *error) {
    const Writer *writer = writer_of(query->format);
    RenderJob job = {.series = query->series, .url_bytes = url_bytes(query)};
    job_take_order(&job, order);
    RenderCost cost = {0};
    if (!writer->estimate(&job, &cost, error)) {
        return cost.is_too_large ? VERDICT_TOO_LARGE : VERDICT_INVALID;
    }
    const Blueprint *blueprint = &order->blueprint;
    uint64_t count = (uint64_t)series_length(query->series);
    uint64_t builds = count * writer_passes(writer, job.style);
    *estimate = (Estimate){
        .cells = count * blueprint->plan.cell_count,
        .nanos = cost.opening_nanos + times(builds, blueprint->nanos) + times(count, cost.nanos),
        .body_bytes = cost.opening_bytes + times(count, cost.body_bytes),
        .scratch_bytes = blueprint->bytes + cost.scratch_bytes + cost.library_bytes,
        .writer_bytes = cost.scratch_bytes,
    };
    if (format_is_compressible(query->format)) {
        /* Whether or not it will be compressed, so that every client gets the same verdict. */
        estimate->nanos += estimate->body_bytes * GZIP_NANOS_PER_BYTE;
    }
    return VERDICT_FITS;
}

static bool exceeds(uint64_t amount, uint64_t limit) {
    return limit > 0 && amount > limit;
}

static unsigned long long megabytes(uint64_t bytes) {
    return (bytes + MEGABYTE - 1) / MEGABYTE;
}

static bool check_cells(uint64_t cells, uint64_t limit, maze_error *error) {
    return !exceeds(cells, limit) || refuse(error, NULL, "That is %llu cells; the limit is %llu.",
                                            (unsigned long long)cells, (unsigned long long)limit);
}

static bool check_estimate(const Estimate *estimate, bool is_gzipped, const Limits *limits,
                           maze_error *error) {
    if (exceeds(estimate->body_bytes, limits->max_body_bytes)) {
        return refuse(error, NULL, "That answer could take %llu MB; the limit is %llu MB.",
                      megabytes(estimate->body_bytes), megabytes(limits->max_body_bytes));
    }
    if (exceeds(estimate->nanos, limits->max_nanos)) {
        return refuse(error, NULL, "That is %.1f times the work that one request may take.",
                      (double)estimate->nanos / (double)limits->max_nanos + 0.05);
    }
    uint64_t memory = estimate_memory_bytes(estimate, is_gzipped);
    if (exceeds(memory, limits->max_memory_bytes)) {
        return refuse(error, NULL,
                      "That could take %llu MB of memory; this server allows a request %llu MB.",
                      megabytes(memory), (unsigned long long)limits->max_memory_bytes / MEGABYTE);
    }
    return true;
}

Verdict weigh(const Query *query, const Limits *limits, Order *first, Estimate *estimate,
              maze_error *error) {
    if (!order_draft(first, query, 0, error)) {
        return VERDICT_INVALID;
    }
    Verdict verdict = add_up(query, first, estimate, error);
    if (verdict != VERDICT_FITS) {
        return verdict;
    }
    bool fits = check_cells(first->blueprint.plan.cell_count, limits->max_cells, error) &&
                check_cells(estimate->cells, limits->max_series_cells, error) &&
                check_estimate(estimate, format_is_compressible(query->format), limits, error);
    return fits ? VERDICT_FITS : VERDICT_TOO_LARGE;
}
