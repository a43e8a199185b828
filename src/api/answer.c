#include "api/answer.h"

#include "api/cost.h"
#include "base/error.h"
#include "encode/json_document.h"

#include <stdio.h>

size_t workspace_bytes(const Workspace *workspace) {
    return workspace->maze.arena.capacity + workspace->scratch.capacity;
}

void workspace_release(Workspace *workspace) {
    arena_release(&workspace->maze.arena);
    arena_release(&workspace->scratch);
    *workspace = (Workspace){0};
}

bool answer_write(const Request *request, Workspace *workspace, Cancel cancel,
                  const Progress *progress, Buffer *out, maze_error *error) {
    /* A small body gets its room at once. A large one may be streamed, or far below its bound. */
    const uint64_t small_body = 65536;
    RenderJob job = job_for(request);
    job.maze = &workspace->maze;
    job.maze->cancel = cancel;
    job.scratch = &workspace->scratch;
    job.out = out;
    job.progress = progress;
    if (!arena_reserve(job.scratch, request->render_scratch_bytes) ||
        !buffer_reserve(out, MIN_OF(request->body_bytes, small_body))) {
        return fail_no_memory(error);
    }
    bool builds_its_own = request->format->max_count > 0;
    return (builds_its_own || job_build(&job, 0, error)) && request->format->write(&job, error) &&
           (!out->failed || fail_no_memory(error));
}

const char *problem_write(const Problem *problem, const Format *format, Buffer *out) {
    if (format && format->write_message) {
        char heading[64];
        (void)snprintf(heading, sizeof heading, "No maze: %u %s", problem->status, problem->title);
        format->write_message(out, heading, problem->detail);
        return format->content_type;
    }
    JsonDocument json = json_new();
    json_add_integer(&json, json.root, "status", problem->status);
    json_add_string(&json, json.root, "title", problem->title);
    json_add_string(&json, json.root, "detail", problem->detail);
    if (problem->parameter) {
        json_add_string(&json, json.root, "parameter", problem->parameter);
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
