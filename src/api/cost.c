#include "api/cost.h"

#include "api/canonical.h"
#include "base/error.h"
#include "encode/gzip.h"

enum {
    MEGABYTE = 1000000,
    GZIP_NANOS_PER_BYTE = 2
};

Limits server_limits(void) {
    /* The work limit leaves room below a server's five seconds for a slower or busier machine. */
    return (Limits){.max_cells = UINT64_C(2048) * 2048,
                    .max_body_bytes = UINT64_C(128) * MEGABYTE,
                    .max_nanos = UINT64_C(3000000000)};
}

Limits command_limits(void) {
    return (Limits){.max_cells = 100000000};
}

RenderJob job_for(const Request *request) {
    return (RenderJob){
        .blueprint = &request->blueprint,
        .style = &request->style,
        .seed = request->seed,
        .series = request->series,
        .write_url = write_job_url,
        .request = request,
    };
}

uint64_t request_memory_bytes(const Request *request, bool is_gzipped) {
    uint64_t bytes = request->scratch_bytes + request->body_bytes;
    return is_gzipped ? bytes + gzip_scratch_bytes() + gzip_bound(request->body_bytes) : bytes;
}

static void add_up(Request *request, const RenderCost *cost) {
    uint64_t mazes = (uint64_t)MAX_OF(request->series.count, 1);
    request->nanos = mazes * request->blueprint.nanos + cost->nanos;
    /* Whether or not it will be compressed, so that every client gets the same verdict. */
    request->nanos += request->format->compressible ? cost->body_bytes * GZIP_NANOS_PER_BYTE : 0;
    request->render_scratch_bytes = cost->scratch_bytes;
    request->scratch_bytes = request->blueprint.bytes + cost->scratch_bytes + cost->library_bytes;
    request->body_bytes = cost->body_bytes;
}

static bool exceeds(uint64_t amount, uint64_t limit) {
    return limit > 0 && amount > limit;
}

static unsigned long long megabytes(uint64_t bytes) {
    return (bytes + MEGABYTE - 1) / MEGABYTE;
}

typedef enum {
    COST_FITS,
    COST_TOO_HIGH,
    COST_UNKNOWN /* the format refuses at any size */
} Verdict;

static Verdict weigh(Request *request, const Limits *limits, maze_error *error) {
    request->cells =
        request->blueprint.plan.cell_count * (uint64_t)MAX_OF(request->series.count, 1);
    if (request->cells > limits->max_cells) {
        refuse(error, NULL, "That is %llu cells; the limit is %llu.",
               (unsigned long long)request->cells, (unsigned long long)limits->max_cells);
        return COST_TOO_HIGH;
    }
    RenderJob job = job_for(request);
    RenderCost cost = {0};
    if (!request->format->estimate(&job, &cost, error)) {
        return cost.is_too_large ? COST_TOO_HIGH : COST_UNKNOWN;
    }
    add_up(request, &cost);
    uint64_t memory = request_memory_bytes(request, request->format->compressible);
    if (exceeds(request->body_bytes, limits->max_body_bytes)) {
        refuse(error, NULL, "That answer could take %llu MB; the limit is %llu MB.",
               megabytes(request->body_bytes), megabytes(limits->max_body_bytes));
    } else if (exceeds(request->nanos, limits->max_nanos)) {
        refuse(error, NULL, "That is %.1f times the work that one request may take.",
               (double)request->nanos / (double)limits->max_nanos + 0.05);
    } else if (exceeds(memory, limits->max_memory_bytes)) {
        refuse(error, NULL,
               "That could take %llu MB of memory; this server allows a request %llu MB.",
               megabytes(memory), (unsigned long long)limits->max_memory_bytes / MEGABYTE);
    } else {
        return COST_FITS;
    }
    return COST_TOO_HIGH;
}

static void set_count(Request *trial, const Request *request, int32_t count) {
    (void)request;
    trial->series.count = count;
}

/* From 2, the smallest. A wall that would no longer fit goes back to its default. */
static void set_cell(Request *trial, const Request *request, int32_t pixels_over_one) {
    Style *style = &trial->style;
    style->cell = pixels_over_one + 1;
    bool keeps_wall = request_has(request, PARAMETER_WALL) && request->style.wall < style->cell;
    style->wall = keeps_wall ? request->style.wall : default_wall(style->cell);
}

/* Keeps the proportions. */
static void set_longer_side(Request *trial, const Request *request, int32_t side) {
    const Spec *asked = &request->spec;
    int32_t longer = MAX_OF(asked->width, asked->height);
    Spec spec = request->blueprint.spec;
    spec.width = MAX_OF(asked->width * side / longer, 1);
    spec.height = MAX_OF(asked->height * side / longer, 1);
    maze_error ignored;
    (void)blueprint_draft(&trial->blueprint, &spec, &ignored);
}

/* Leaves in `trial` the request with the largest value below `too_large` that fits, if one does. */
static bool shrink(Request *trial, const Request *request, const Limits *limits, int32_t too_large,
                   void (*set)(Request *trial, const Request *request, int32_t value)) {
    *trial = *request;
    maze_error ignored;
    int32_t fitting = 0;
    while (fitting + 1 < too_large) {
        int32_t value = (fitting + too_large) / 2;
        set(trial, request, value);
        if (weigh(trial, limits, &ignored) == COST_FITS) {
            fitting = value;
        } else {
            too_large = value;
        }
    }
    set(trial, request, MAX_OF(fitting, 1));
    return fitting > 0;
}

static bool advise_size(const Request *request, const Limits *limits, maze_error *error) {
    const Spec *asked = &request->spec;
    bool by_size = request_has(request, PARAMETER_SIZE);
    error->parameter = by_size ? "size" : asked->height > asked->width ? "h" : "w";
    Request trial;
    if (!shrink(&trial, request, limits, MAX_OF(asked->width, asked->height), set_longer_side)) {
        return false;
    }
    const Spec *fitting = &trial.blueprint.spec;
    return by_size ? error_append(error, " size=%d fits.", fitting->width)
                   : error_append(error, " w=%d&h=%d fits.", fitting->width, fitting->height);
}

bool judge_cost(Request *request, const Limits *limits, maze_error *error) {
    Verdict verdict = weigh(request, limits, error);
    if (verdict != COST_TOO_HIGH) {
        return verdict == COST_FITS;
    }
    Request trial;
    if (shrink(&trial, request, limits, request->series.count, set_count)) {
        error->parameter = "count";
        return error_append(error, " count=%d fits; use first to ask for the rest.",
                            trial.series.count);
    }
    if (request->format == &png_format &&
        shrink(&trial, request, limits, request->style.cell - 1, set_cell)) {
        error->parameter = "cell";
        error_append(error, " cell=%d", trial.style.cell);
        if (request_has(request, PARAMETER_WALL) && trial.style.wall != request->style.wall) {
            error_append(error, "&wall=%d", trial.style.wall);
        }
        return error_append(error, " fits.");
    }
    return advise_size(request, limits, error);
}
