/*
 * The threads that run tasks, as the memory budget allows. Short and long tasks have a lane each,
 * so that neither kind waits for the other.
 */
#pragma once

#include "http/work/budget.h"
#include "http/work/task.h"

typedef struct Pool Pool;

/* `width` tasks of each kind can run at once. NULL on failure, with errno set. */
Pool *pool_start(unsigned width, Budget *budget);

/* Every task must have come home by now. Accepts NULL. */
void pool_stop(Pool *pool);

/*
 * The task comes back through its `home` mailbox, whether it ran or not: a full queue turns away
 * the task that would start last.
 */
void pool_submit(Pool *pool, Task *task);

/* Sends the task home if it is still waiting, and there is no more point in that. */
void pool_review(Pool *pool, Task *task, uint64_t now);

/* Stops whatever is still waiting or running at this time. */
void pool_set_closing_time(Pool *pool, uint64_t time);

typedef struct {
    unsigned queued, running, workers;
} PoolLoad;

PoolLoad pool_load(Pool *pool);
