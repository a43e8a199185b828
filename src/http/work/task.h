/* The making of one answer's body, on whichever thread takes it up. */
#pragma once

#include "api/answer.h"
#include "encode/deflate.h"

#include <sys/queue.h>

/* Of its own CPU time: a backstop, several times the work that a request is allowed. */
enum {
    MAX_COMPUTE_SECONDS = 30
};

typedef enum {
    TASK_PENDING,
    TASK_DONE,
    TASK_INVALID, /* `error` says why */
    TASK_OVERLOADED,
    TASK_NO_MEMORY,
    TASK_TOO_SLOW,
    TASK_SHUTDOWN,
    TASK_ABANDONED /* the client hung up */
} TaskOutcome;

typedef struct Mailbox Mailbox;
typedef struct Connection Connection;

typedef struct Task {
    const Request *request;
    bool gzip;
    Codebook *codebook; /* for that; or NULL */

    TaskOutcome outcome;
    Buffer *body;     /* where the answer goes */
    uint64_t claimed; /* what the budget holds for it */
    maze_error error;

    /* For a task that goes to the pool. */
    Mailbox *home;
    Connection *connection;
    int socket;
    uint64_t submitted_at;
    bool is_queued;
    TAILQ_ENTRY(Task) link;
} Task;

typedef TAILQ_HEAD(TaskList, Task) TaskList;

/* The most memory that running it takes. */
uint64_t task_bytes(const Task *task);

/* Whether a network thread can run it without keeping its other clients waiting. */
bool task_is_cheap(const Task *task);

/* Sets the outcome, unless `cancel` stops the work: a callback that does so must set it. */
void task_run(Task *task, Workspace *workspace, Cancel cancel);

/* Replaces a body with its gzip coding. A failure shows in the body. */
void compress_body(Buffer *body, Codebook *codebook, Workspace *workspace);
