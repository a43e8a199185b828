/* What a format is given to write. */
#pragma once

#include "maze/finished.h"
#include "query/order.h"

typedef struct {
    /* The maze in hand, or at first the first. This is all that an estimate may read. */
    const Blueprint *blueprint;
    const Style *style;
    const char *seed;
    Series series;
    const Blueprint *first; /* of the series */
    uint64_t url_bytes;     /* at most */

    Maze *maze;
    const char *url; /* of this maze alone, if the format has a url_format */
    int32_t index;   /* in the series, from 0 */
    unsigned pass;

    void *state;        /* the writer's own */
    Arena *scratch;     /* reserved as the estimate said */
    Buffer *out;        /* a writer marks any lack of memory as its failure */
    int64_t out_offset; /* where in the answer `out` begins, since it may be sent between mazes */
} RenderJob;

static inline void job_take_order(RenderJob *job, const Order *order) {
    job->blueprint = &order->blueprint;
    job->style = &order->query.style;
    job->seed = order->query.spec.seed;
}

/* The title, or else the maze's own text or a description of it, written into `room`. */
enum {
    DESCRIPTION_ROOM = 6 * MAX_TEXT_CHARACTERS + 1 /* a letter and its mark have three bytes each */
};
const char *job_title(const RenderJob *job, char room[DESCRIPTION_ROOM]);

static inline uint64_t job_most_passages(const RenderJob *job) {
    const Spec *spec = &job->blueprint->spec;
    const Grid *plan = &job->blueprint->plan;
    uint64_t cells = plan->cell_count;
    return (spec->braid > 0 ? 2 * cells : cells) + 2 * (uint64_t)most_room_cells(spec, plan);
}

/* An upper bound on the bytes of the URL, the seed and the mask or text, escaped for JSON. */
uint64_t job_text_bytes(const RenderJob *job);
