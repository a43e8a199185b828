#include "http/work/pool.h"

#include "http/system/clock.h"
#include "http/work/lane.h"
#include "http/work/mailbox.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>

enum {
    SHORT_TASK_NANOS = 50 * MILLISECOND,
    /* A backstop: a lane takes in only what should start well before this. */
    MAX_WAIT_SECONDS = 2 * MAX_COMPUTE_SECONDS,
    RETRY_NANOS = 50 * MILLISECOND,
    /* Some clients close their half of the socket and still read; quick answers reach them. */
    HALF_CLOSE_NANOS = 500 * MILLISECOND,
    CHECK_NANOS = 50 * MILLISECOND
};

enum {
    LONG_LANE,
    SHORT_LANE,
    LANE_COUNT
};

struct Pool {
    Budget *budget;
    unsigned size;
    _Atomic uint64_t closing_time;

    pthread_mutex_t lock; /* guards from here to `is_stopping` */
    pthread_cond_t changed;
    Lane lanes[LANE_COUNT];
    uint64_t running_bytes; /* that the running tasks have claimed */
    bool is_stopping;

    unsigned started;
    pthread_t threads[];
};

typedef struct {
    Pool *pool;
    Workspace workspace;
    uint64_t kept_bytes; /* what the budget holds for the workspace between tasks */
    Task *task;
    uint64_t cpu_deadline, next_check;
} Worker;

/* TASK_PENDING, or the reason why nobody can use the task's answer any more. */
static TaskOutcome reason_to_drop(Pool *pool, const Task *task, uint64_t now) {
    if (now >= atomic_load(&pool->closing_time)) {
        return TASK_SHUTDOWN;
    }
    /* libmicrohttpd does not watch a suspended connection. */
    struct pollfd socket = {.fd = task->socket, .events = POLLRDHUP};
    bool has_hung_up = now >= task->submitted_at + HALF_CLOSE_NANOS && poll(&socket, 1, 0) > 0;
    return has_hung_up ? TASK_ABANDONED : TASK_PENDING;
}

/* ---- The lanes, under the lock ---- */

static Lane *lane_of(Pool *pool, const Task *task) {
    return &pool->lanes[task->request->estimate.nanos <= SHORT_TASK_NANOS ? SHORT_LANE : LONG_LANE];
}

static void turn_away(Pool *pool, Task *task, TaskOutcome outcome) {
    lane_remove(lane_of(pool, task), task);
    task->outcome = outcome;
    mailbox_post_task(task->home, task);
}

static unsigned queued_tasks(const Pool *pool) {
    return pool->lanes[LONG_LANE].queued + pool->lanes[SHORT_LANE].queued;
}

/* Lowers `wanted` to the smallest claim that only unsent bodies stand in the way of. */
static Task *claim_from(Pool *pool, Lane *lane, uint64_t *wanted) {
    if (lane->running == lane->width) {
        return NULL;
    }
    for (Task *task = TAILQ_FIRST(&lane->queue); task; task = TAILQ_NEXT(task, link)) {
        uint64_t bytes = task_bytes(task);
        if (budget_claim(pool->budget, bytes)) {
            lane_remove(lane, task);
            lane->running++;
            pool->running_bytes += bytes;
            return task;
        }
        if (pool->running_bytes <= budget_tolerance(pool->budget, bytes)) {
            *wanted = *wanted ? MIN_OF(*wanted, bytes) : bytes;
        }
    }
    return NULL;
}

/*
 * Long tasks get the first try at the memory, which a flow of short ones would never leave free,
 * unless a short one is being kept waiting.
 */
static Task *claim_next(Pool *pool) {
    const Task *waiting = TAILQ_FIRST(&pool->lanes[SHORT_LANE].queue);
    bool is_late = waiting && clock_now() >= waiting->submitted_at + RETRY_NANOS;
    uint64_t wanted = 0;
    Task *task = claim_from(pool, &pool->lanes[is_late ? SHORT_LANE : LONG_LANE], &wanted);
    if (!task) {
        task = claim_from(pool, &pool->lanes[is_late ? LONG_LANE : SHORT_LANE], &wanted);
    }
    atomic_store(&pool->budget->wanted, wanted);
    return task;
}

static void send_home(Pool *pool, Task *task) {
    lane_of(pool, task)->running--;
    pool->running_bytes -= task_bytes(task);
    mailbox_post_task(task->home, task);
}

/* ---- A worker ---- */

static bool should_stop(void *context) {
    Worker *worker = context;
    Task *task = worker->task;
    uint64_t now = clock_now();
    if (task->outcome == TASK_PENDING && now >= worker->next_check) {
        worker->next_check = now + CHECK_NANOS;
        bool is_too_slow = clock_read(CLOCK_THREAD_CPUTIME_ID) >= worker->cpu_deadline;
        task->outcome = is_too_slow ? TASK_TOO_SLOW : reason_to_drop(worker->pool, task, now);
    }
    return task->outcome != TASK_PENDING;
}

static void run(Worker *worker, Task *task) {
    Pool *pool = worker->pool;
    uint64_t now = clock_now();
    worker->task = task;
    worker->cpu_deadline = clock_read(CLOCK_THREAD_CPUTIME_ID) + MAX_COMPUTE_SECONDS * SECOND;
    worker->next_check = now + CHECK_NANOS;
    task->outcome = reason_to_drop(pool, task, now);
    if (task->outcome == TASK_PENDING) {
        task_run(task, &worker->workspace, (Cancel){should_stop, worker});
    }

    /* Reuse saves page faults, but all workers together keep less than the budget's reserve. */
    if (workspace_bytes(&worker->workspace) > pool->budget->total / 12 / pool->size) {
        workspace_release(&worker->workspace);
    }
    uint64_t claimed = worker->kept_bytes + task_bytes(task);
    worker->kept_bytes = workspace_bytes(&worker->workspace);
    task->claimed = task->body->capacity;
    budget_settle(pool->budget, claimed, worker->kept_bytes + task->claimed);
}

static void release_workspace(Worker *worker) {
    workspace_release(&worker->workspace);
    budget_settle(worker->pool->budget, worker->kept_bytes, 0);
    worker->kept_bytes = 0;
}

/* Nothing signals that memory was freed, so a worker with a task that does not fit looks again. */
static void wait_for_work(Worker *worker) {
    Pool *pool = worker->pool;
    if (worker->kept_bytes == 0 && queued_tasks(pool) == 0) {
        pthread_cond_wait(&pool->changed, &pool->lock);
        return;
    }
    struct timespec until = clock_timespec(clock_now() + RETRY_NANOS);
    bool timed_out = pthread_cond_timedwait(&pool->changed, &pool->lock, &until) == ETIMEDOUT;
    if (timed_out) {
        pthread_mutex_unlock(&pool->lock);
        release_workspace(worker);
        pthread_mutex_lock(&pool->lock);
    }
}

static void *work(void *argument) {
    Pool *pool = argument;
    Worker worker = {.pool = pool};
    pthread_setname_np(pthread_self(), "mazed-worker");

    pthread_mutex_lock(&pool->lock);
    while (!pool->is_stopping) {
        Task *task = claim_next(pool);
        if (!task) {
            wait_for_work(&worker);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        run(&worker, task);
        pthread_mutex_lock(&pool->lock);
        send_home(pool, task);
    }
    pthread_mutex_unlock(&pool->lock);
    release_workspace(&worker);
    return NULL;
}

/* ---- The pool ---- */

Pool *pool_start(unsigned width, Budget *budget) {
    unsigned threads = LANE_COUNT * width;
    Pool *pool = calloc(1, sizeof *pool + threads * sizeof(pthread_t));
    if (!pool) {
        return NULL;
    }
    pool->budget = budget;
    pool->size = threads;
    pool->closing_time = UINT64_MAX;
    lane_init(&pool->lanes[LONG_LANE], width);
    lane_init(&pool->lanes[SHORT_LANE], width);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&pool->changed, &monotonic);

    for (; pool->started < threads; pool->started++) {
        int failure = pthread_create(&pool->threads[pool->started], NULL, work, pool);
        if (failure) {
            pool_stop(pool);
            errno = failure;
            return NULL;
        }
    }
    return pool;
}

void pool_stop(Pool *pool) {
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (unsigned index = 0; index < pool->started; index++) {
        pthread_join(pool->threads[index], NULL);
    }
    free(pool);
}

void pool_submit(Pool *pool, Task *task) {
    task->submitted_at = clock_now();
    Lane *lane = lane_of(pool, task);
    pthread_mutex_lock(&pool->lock);
    lane_add(lane, task);
    for (Task *excess; (excess = lane_excess(lane));) {
        turn_away(pool, excess, TASK_OVERLOADED);
    }
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->changed);
}

void pool_review(Pool *pool, Task *task, uint64_t now) {
    bool has_expired = now >= task->submitted_at + MAX_WAIT_SECONDS * SECOND;
    TaskOutcome outcome = has_expired ? TASK_OVERLOADED : reason_to_drop(pool, task, now);
    pthread_mutex_lock(&pool->lock);
    if (task->is_queued && outcome != TASK_PENDING) {
        turn_away(pool, task, outcome);
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_set_closing_time(Pool *pool, uint64_t time) {
    atomic_store(&pool->closing_time, time);
}

PoolLoad pool_load(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = {
        .queued = queued_tasks(pool),
        .running = pool->lanes[LONG_LANE].running + pool->lanes[SHORT_LANE].running,
        .workers = pool->size,
    };
    pthread_mutex_unlock(&pool->lock);
    return load;
}
