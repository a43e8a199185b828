#include "api/limits.h"

#include "base/error.h"
#include "encode/gzip.h"
#include "formats/writer.h"
#include "query/canonical.h"
#include "query/series.h"
#include "query/variation.h"

#include <malloc.h>

enum {
    OWN_MAPPING_BYTES = 256 << 10,
    KEPT_HEAP_BYTES = 2 << 20,
    MEGABYTE = 1000000,
    GZIP_NANOS_PER_BYTE = 2
};

Limits server_limits(void) {
    return (Limits){.max_cells = UINT64_C(2048) * 2048,
                    .max_kinds = 1000,
                    .max_body_bytes = UINT64_C(128) * MEGABYTE,
                    .max_nanos = UINT64_C(6000000000)};
}

Limits command_limits(void) {
    return (Limits){.max_cells = (uint64_t)MAZE_MAX_SIDE * MAZE_MAX_SIDE};
}

uint64_t estimate_memory_bytes(const Estimate *estimate, bool is_gzipped) {
    uint64_t bytes = arena_capacity_for(estimate->maze_bytes) +
                     arena_capacity_for(estimate->writer_bytes) + estimate->library_bytes +
                     estimate->body_bytes;
    return is_gzipped ? bytes + gzip_scratch_bytes() + gzip_bound(estimate->body_bytes) : bytes;
}

void tune_allocator(void) {
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_BYTES);
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_BYTES);
}

/* Stops far beyond any limit, but before anything could overflow. */
static void add(uint64_t *sum, uint64_t count, uint64_t amount) {
    const uint64_t ceiling = UINT64_C(1) << 56;
    *sum = amount > ceiling / count ? ceiling : MIN_OF(*sum + count * amount, ceiling);
}

/* A long series multiplies any slack, so there it pays to write a URL and measure it. */
static uint64_t url_bytes(const Order *order, Series series) {
    const Query *query = &order->query;
    const Spec *spec = &query->spec;
    uint64_t at_most = 1000 + 3 * strlen(spec->seed) + (spec->mask ? strlen(spec->mask) : 0) +
                       (spec->text ? 3 * strlen(spec->text) : 0);
    if (series.count > 1 && query->format->url_format) {
        Buffer url = {0};
        query_write_url(query, query->format->url_format, &url);
        buffer_number(&url, series_last_number(series)); /* a later seed's number is longer */
        at_most = url.failed ? at_most : url.length;
        buffer_release(&url);
    }
    return at_most;
}

/* Adds the mazes of one kind. */
static Verdict add_up(const Order *order, const Order *first, Series series, Kind kind,
                      Estimate *estimate, maze_error *error) {
    const Format *format = order->query.format;
    const Writer *writer = writer_of(format);
    RenderJob job = {
        .series = series, .first = &first->blueprint, .url_bytes = url_bytes(order, series)};
    job_take_order(&job, order);
    RenderCost cost = {0};
    if (!writer->estimate(&job, &cost, error)) {
        return cost.is_too_large ? VERDICT_TOO_LARGE : VERDICT_INVALID;
    }
    const Blueprint *blueprint = &order->blueprint;
    uint64_t count = (uint64_t)kind.count;
    if (kind.index == 0) {
        estimate->nanos = cost.opening_nanos;
        estimate->body_bytes = cost.opening_bytes;
    }
    add(&estimate->cells, count, blueprint->plan.cell_count);
    add(&estimate->body_bytes, count, cost.body_bytes);
    add(&estimate->nanos, count * writer_passes(writer, job.style), blueprint->nanos);
    add(&estimate->nanos, count, cost.nanos);
    if (format_is_compressible(format)) {
        /* Whether or not it will be compressed, so that every client gets the same verdict. */
        add(&estimate->nanos, count * GZIP_NANOS_PER_BYTE, cost.body_bytes);
    }
    estimate->most_cells = MAX_OF(estimate->most_cells, blueprint->plan.cell_count);
    estimate->maze_bytes = MAX_OF(estimate->maze_bytes, blueprint->bytes);
    estimate->writer_bytes =
        MAX_OF(estimate->writer_bytes, cost.scratch_bytes + cursor_bytes(series));
    estimate->library_bytes = MAX_OF(estimate->library_bytes, cost.library_bytes);
    estimate->may_lack_room |= blueprint->may_lack_room;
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

/*
 * In plain mazes. Judging one reads its mask's spelling and the rows under a hub or a position, and
 * for a random walk searches all its pixels. The blueprint may have been refused part-way.
 */
static uint64_t mask_effort(const Blueprint *blueprint) {
    const uint64_t units_per_maze = 256;
    const int32_t rows_read_per_row_searched = 16;
    const Bitmap *bitmap = &blueprint->mask.bitmap;
    if (!blueprint->generator || !bitmap->source) {
        return 0;
    }
    bool is_walk = blueprint->generator->traits & TRAIT_RANDOM_WALK;
    int32_t rows =
        1 + blueprint->spec.hub / rows_read_per_row_searched + (is_walk ? bitmap->rows : 0);
    return (2 * strlen(bitmap->source) + (uint64_t)bitmap->columns * (uint64_t)rows) /
           units_per_maze;
}

Verdict weigh(const Query *query, const Limits *limits, Order *first, Estimate *estimate,
              maze_error *error) {
    Order later;
    uint64_t kinds = 0;
    *estimate = (Estimate){0};
    uint64_t unlucky_nanos = 0;
    for (Kind kind = {0}; series_next_kind(query, &kind);) {
        Order *order = kind.index == 0 ? first : &later;
        if (exceeds(++kinds + estimate->mask_effort, limits->max_kinds)) {
            refuse(error, NULL,
                   "That series has too many kinds of maze; the limit is %llu, or fewer under a "
                   "large mask.",
                   (unsigned long long)limits->max_kinds);
            return VERDICT_TOO_LARGE;
        }
        order->blueprint.generator = NULL;
        bool is_valid = order_draft(order, query, kind.index, error);
        estimate->mask_effort += mask_effort(&order->blueprint);
        if (!is_valid) {
            return VERDICT_INVALID;
        }
        Verdict verdict = add_up(order, first, query->series, kind, estimate, error);
        if (verdict != VERDICT_FITS) {
            return verdict;
        }
        unlucky_nanos = MAX_OF(unlucky_nanos, order->blueprint.unlucky_nanos);
    }
    /* Over a series luck evens out, so it is allowed for once. */
    add(&estimate->nanos, 1, unlucky_nanos);
    bool fits = check_cells(estimate->most_cells, limits->max_cells, error) &&
                check_cells(estimate->cells, limits->max_series_cells, error) &&
                check_estimate(estimate, format_is_compressible(query->format), limits, error);
    return fits ? VERDICT_FITS : VERDICT_TOO_LARGE;
}
