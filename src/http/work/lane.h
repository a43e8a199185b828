/* Tasks of a like cost that wait for their own share of the workers. The pool's lock guards it. */
#pragma once

#include "http/work/task.h"

typedef struct {
    TaskList queue; /* in the order in which they should start */
    uint64_t queued_nanos;
    unsigned queued, running;
    unsigned width; /* how many may run at once */
} Lane;

void lane_init(Lane *lane, unsigned width);
void lane_add(Lane *lane, Task *task);
void lane_remove(Lane *lane, Task *task);

/* The task to turn away if the queue holds too much; otherwise NULL. */
Task *lane_excess(Lane *lane);
