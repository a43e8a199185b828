/* From a request to its bytes, or to a problem's. Safe on any thread. */
#pragma once

#include "api/request.h"
#include "maze/finished.h"

/* Memory that one thread reuses from answer to answer. Zero it to begin. */
typedef struct {
    Maze maze;
    Arena scratch;
} Workspace;

size_t workspace_bytes(const Workspace *workspace);
void workspace_release(Workspace *workspace);

/* Hears of each finished maze. It may write `out` away and set its length to 0. */
typedef struct {
    bool (*report)(void *context, Buffer *out, int32_t done, int32_t total); /* false stops */
    void *context;
} Progress;

/*
 * Appends the answer to `out`. It can still fail with MAZE_INVALID, for faults that only a built
 * grid shows, such as a start outside the mask. `progress` may be NULL.
 */
bool answer_write(const Request *request, Workspace *workspace, Cancel cancel,
                  const Progress *progress, Buffer *out, maze_error *error);

typedef struct {
    unsigned status;
    const char *title;     /* the status's reason phrase */
    const char *detail;    /* valid UTF-8 */
    const char *parameter; /* or NULL */
} Problem;

/* An image if `format` (which may be NULL) is one, else RFC 9457 JSON. Returns the content type. */
const char *problem_write(const Problem *problem, const Format *format, Buffer *out);

/* The body of /algorithms. */
void algorithms_write(Buffer *out);
