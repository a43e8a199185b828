#include "http/work/lane.h"

#include "http/system/clock.h"

enum {
    MAX_QUEUED_TASKS = 1024,
    /* Room for three of the costliest requests behind each that runs. */
    MAX_QUEUED_SECONDS_PER_WORKER = 20
};

void lane_init(Lane *lane, unsigned width) {
    *lane = (Lane){.width = width};
    TAILQ_INIT(&lane->queue);
}

/* Cheaper tasks go first, but can overtake one only for as long as it would itself take. */
static uint64_t earliest_finish(const Task *task) {
    return task->submitted_at + task->request->estimate.nanos;
}

void lane_add(Lane *lane, Task *task) {
    Task *before = TAILQ_LAST(&lane->queue, TaskList);
    while (before && earliest_finish(before) > earliest_finish(task)) {
        before = TAILQ_PREV(before, TaskList, link);
    }
    if (before) {
        TAILQ_INSERT_AFTER(&lane->queue, before, task, link);
    } else {
        TAILQ_INSERT_HEAD(&lane->queue, task, link);
    }
    task->is_queued = true;
    lane->queued_nanos += task->request->estimate.nanos;
    lane->queued++;
}

void lane_remove(Lane *lane, Task *task) {
    TAILQ_REMOVE(&lane->queue, task, link);
    task->is_queued = false;
    lane->queued_nanos -= task->request->estimate.nanos;
    lane->queued--;
}

Task *lane_excess(Lane *lane) {
    bool is_overfull = lane->queued > MAX_QUEUED_TASKS ||
                       lane->queued_nanos > MAX_QUEUED_SECONDS_PER_WORKER * SECOND * lane->width;
    return is_overfull ? TAILQ_LAST(&lane->queue, TaskList) : NULL;
}
