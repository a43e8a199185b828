#include "http/work/task.h"

#include "encode/gzip.h"
#include "http/system/clock.h"

#include <stdlib.h>

enum {
    CHEAP_NANOS = 400 * MICROSECOND,
    CHEAP_BYTES = 2 << 20,
    TOLERATED_SLACK = 16 << 10
};

uint64_t task_bytes(const Task *task) {
    return estimate_memory_bytes(&task->request->estimate, task->gzip);
}

bool task_is_cheap(const Task *task) {
    return task->request->estimate.nanos <= CHEAP_NANOS && task_bytes(task) <= CHEAP_BYTES;
}

void compress_body(Buffer *body, Codebook *codebook, Workspace *workspace) {
    Buffer plain = *body;
    *body = (Buffer){.failed = plain.failed};
    if (!plain.failed) {
        gzip_write(plain.data, plain.length, codebook, &workspace->scratch, body);
    }
    buffer_release(&plain);
}

/* Writers reserve for the worst case, and a body may wait long for its client. */
static void trim(Buffer *body) {
    if (body->capacity - body->length <= TOLERATED_SLACK) {
        return;
    }
    char *data = realloc(body->data, body->length + 1);
    if (data) {
        body->data = data;
        body->capacity = body->length + 1;
    }
}

void task_run(Task *task, Workspace *workspace, Cancel cancel) {
    if (answer_write(task->request, workspace, cancel, NULL, task->body, &task->error)) {
        if (task->gzip) {
            compress_body(task->body, task->codebook, workspace);
        }
        task->outcome = task->body->failed ? TASK_NO_MEMORY : TASK_DONE;
    } else if (task->error.status != MAZE_CANCELLED) {
        task->outcome = task->error.status == MAZE_INVALID ? TASK_INVALID : TASK_NO_MEMORY;
    }
    if (task->outcome == TASK_DONE) {
        trim(task->body);
    } else {
        buffer_release(task->body);
    }
}
