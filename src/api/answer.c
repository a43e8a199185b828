#include "api/answer.h"

#include "api/advice/advice.h"
#include "base/error.h"
#include "encode/json_document.h"
#include "formats/writer.h"
#include "maze/build.h"
#include "query/canonical.h"
#include "query/series.h"

#include <stdio.h>

size_t workspace_bytes(const Workspace *workspace) {
    return workspace->maze.arena.capacity + workspace->scratch.capacity;
}

void workspace_release(Workspace *workspace) {
    arena_release(&workspace->maze.arena);
    arena_release(&workspace->scratch);
    *workspace = (Workspace){0};
}

typedef struct {
    const Request *request;
    const Writer *writer;
    const Progress *progress;
    RenderJob job;
    SeriesCursor *cursor;
    Buffer url;
} Answer;

static bool survey_mazes(Answer *answer, maze_error *error) {
    RenderJob job = answer->job;
    Order order;
    for (job.index = 0; job.index < series_length(job.series); job.index++) {
        if (!order_draft(&order, &answer->request->query, job.index, error)) {
            return false;
        }
        job_take_order(&job, &order);
        answer->writer->survey(&job);
    }
    return true;
}

static bool make_maze(Answer *answer, maze_error *error) {
    const Request *request = answer->request;
    RenderJob *job = &answer->job;
    if (!cursor_make_next(answer->cursor, job->maze, error)) {
        return false;
    }
    const Order *order = answer->cursor->order;
    job_take_order(job, order);
    const Format *url_format = request->query.format->url_format;
    if (url_format) {
        answer->url.length = 0;
        query_write_url(&order->query, url_format, &answer->url);
        job->url = buffer_string(&answer->url);
    }
    return !answer->url.failed || fail_no_memory(error);
}

/* A later pass makes each maze again, which is quick, rather than keep them all in memory. */
static bool write_mazes(Answer *answer, maze_error *error) {
    RenderJob *job = &answer->job;
    const Request *request = answer->request;
    const Progress *progress = answer->progress;
    int32_t count = series_length(job->series);
    int32_t total = count * (int32_t)writer_passes(answer->writer, job->style);
    void *cursor_memory = arena_take(job->scratch, cursor_bytes(job->series));
    size_t mark = job->scratch->used;
    for (int32_t done = 0; done < total; done++) {
        job->pass = (unsigned)(done / count);
        job->index = done % count;
        if (job->index == 0) {
            cursor_begin(answer->cursor, &request->query, &request->first, cursor_memory);
        }
        arena_rewind(job->scratch, mark);
        if (!make_maze(answer, error) || !answer->writer->item(job, error)) {
            return false;
        }
        if (job->out->failed) {
            return fail_no_memory(error);
        }
        size_t unsent = job->out->length;
        if (progress && !progress->report(progress->context, job->out, done + 1, total)) {
            return fail_cancelled(error);
        }
        job->out_offset += (int64_t)(unsent - job->out->length);
    }
    return true;
}

bool answer_write(const Request *request, Workspace *workspace, Cancel cancel,
                  const Progress *progress, Buffer *out, maze_error *error) {
    /* A small body gets its room at once. A large one may be streamed, or far below its bound. */
    const uint64_t small_body = 65536;
    if (!arena_reserve(&workspace->scratch, request->estimate.writer_bytes) ||
        !buffer_reserve(out, MIN_OF(request->estimate.body_bytes, small_body))) {
        return fail_no_memory(error);
    }
    workspace->maze.cancel = cancel;
    const Writer *writer = writer_of(request->query.format);
    SeriesCursor cursor;
    Answer answer = {request, writer, progress, .cursor = &cursor};
    answer.job = (RenderJob){.series = request->query.series,
                             .first = &request->first.blueprint,
                             .maze = &workspace->maze,
                             .scratch = &workspace->scratch,
                             .out = out,
                             .out_offset = -(int64_t)out->length};
    job_take_order(&answer.job, &request->first);
    if (writer->begin) {
        writer->begin(&answer.job);
    }
    bool written = (!writer->survey || survey_mazes(&answer, error)) && write_mazes(&answer, error);
    if (writer->end) {
        writer->end(&answer.job);
    }
    buffer_release(&answer.url);
    return written && (!out->failed || fail_no_memory(error));
}

const char *problem_write(const Problem *problem, const Format *format, Buffer *out) {
    if (format && writer_of(format)->write_message) {
        char heading[64];
        (void)snprintf(heading, sizeof heading, "No maze: %u %s", problem->status, problem->title);
        writer_of(format)->write_message(out, heading, problem->detail);
        return format->content_type;
    }
    JsonDocument json = json_new();
    json_add_integer(&json, json.root, "status", problem->status);
    json_add_string(&json, json.root, "title", problem->title);
    json_add_string(&json, json.root, "detail", problem->detail);
    if (problem->parameter) {
        json_add_string(&json, json.root, "parameter", problem->parameter);
    }
    size_t length = 0;
    const char *advice = advice_in(problem->detail, &length);
    if (advice) {
        Buffer values = {0};
        buffer_append(&values, advice, length);
        json_add_copy(&json, json.root, "advice", buffer_string(&values));
        buffer_release(&values);
    }
    json_finish(&json, NULL, out);
    return "application/problem+json";
}

static bool takes_shape(const Generator *generator, const Shape *shape) {
    Spec spec = spec_default();
    spec.algorithm = generator->name;
    spec.shape = shape->name;
    maze_error reason;
    return spec_goes_together(&spec, &reason);
}

void algorithms_write(Buffer *out) {
    JsonDocument json = json_new();
    cJSON *list = json_add_array(&json, json.root, "algorithms");
    for (unsigned i = 0; generator_at(i); i++) {
        const Generator *generator = generator_at(i);
        cJSON *entry = json_add_object(&json, list, NULL);
        json_add_string(&json, entry, "name", generator->name);
        json_add_string(&json, entry, "description", generator->description);
        cJSON *shapes = json_add_array(&json, entry, "shapes");
        for (unsigned j = 0; shape_at(j); j++) {
            if (takes_shape(generator, shape_at(j))) {
                json_add_string(&json, shapes, NULL, shape_at(j)->name);
            }
        }
        json_add_bool(&json, entry, "masks", generator->traits & TRAIT_ANY_GRID);
        json_add_bool(&json, entry, "endless", generator->traits & TRAIT_ENDLESS);
    }
    json_finish(&json, NULL, out);
}
