/* The threads that run costly tasks, cheapest first, as the memory budget allows. */
#pragma once

#include "http/work/budget.h"
#include "http/work/task.h"

typedef struct Pool Pool;

/* NULL on failure, with errno set. */
Pool *pool_start(unsigned threads, Budget *budget);

/* Every task must have come home by now. Accepts NULL. */
void pool_stop(Pool *pool);

/*
 * The task comes back through its `home` mailbox, whether it ran or not: a full queue turns away
 * its costliest task.
 */
void pool_submit(Pool *pool, Task *task);

/* Sends the task home if it is still waiting for a thread. */
void pool_withdraw(Pool *pool, Task *task);

/* Stops whatever is still running at this time. */
void pool_set_closing_time(Pool *pool, uint64_t time);

typedef struct {
    unsigned queued, running;
} PoolLoad;

PoolLoad pool_load(Pool *pool);
