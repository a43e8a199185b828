#include "http/work/pool.h"

#include "http/clock.h"
#include "http/work/mailbox.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MAX_QUEUED_TASKS = 1024,
    /* Much more than this would only expire in the queue. */
    MAX_QUEUED_SECONDS_PER_THREAD = 2 * MAX_QUEUE_SECONDS,
    /* Lets the network threads go first when both want a core. */
    WORKER_NICENESS = 5,
    RETRY_NANOS = 50 * MILLISECOND,
    /* Some clients close their half of the socket and still read; quick answers reach them. */
    FIRST_HANGUP_CHECK_NANOS = 500 * MILLISECOND,
    HANGUP_CHECK_NANOS = 50 * MILLISECOND
};

struct Pool {
    Budget *budget;
    unsigned size;
    _Atomic uint64_t closing_time;

    pthread_mutex_t lock; /* guards from here to `is_stopping` */
    pthread_cond_t changed;
    TaskList queue; /* cheapest first */
    uint64_t queued_nanos;
    PoolLoad load;
    bool is_stopping;

    unsigned started;
    pthread_t threads[];
};

typedef struct {
    Pool *pool;
    Workspace workspace;
    uint64_t kept_bytes; /* what the budget holds for the workspace between tasks */
    Task *task;
    uint64_t deadline, next_hangup_check;
} Worker;

/* ---- The queue, under the lock ---- */

static uint64_t expected_nanos(const Task *task) {
    return MIN_OF(task->request->estimate.nanos, MAX_COMPUTE_SECONDS * SECOND);
}

static void enqueue(Pool *pool, Task *task) {
    Task *before = TAILQ_LAST(&pool->queue, TaskList);
    while (before && before->request->estimate.nanos > task->request->estimate.nanos) {
        before = TAILQ_PREV(before, TaskList, link);
    }
    if (before) {
        TAILQ_INSERT_AFTER(&pool->queue, before, task, link);
    } else {
        TAILQ_INSERT_HEAD(&pool->queue, task, link);
    }
    task->is_queued = true;
    pool->queued_nanos += expected_nanos(task);
    pool->load.queued++;
}

static void dequeue(Pool *pool, Task *task) {
    TAILQ_REMOVE(&pool->queue, task, link);
    task->is_queued = false;
    pool->queued_nanos -= expected_nanos(task);
    pool->load.queued--;
}

static void turn_away(Pool *pool, Task *task) {
    dequeue(pool, task);
    task->outcome = TASK_OVERLOADED;
    mailbox_post_task(task->home, task);
}

static bool is_overfull(const Pool *pool) {
    return pool->load.queued > MAX_QUEUED_TASKS ||
           pool->queued_nanos > MAX_QUEUED_SECONDS_PER_THREAD * SECOND * pool->size;
}

/* One that has waited too long is left for its network thread to withdraw. */
static Task *claim_cheapest(Pool *pool, uint64_t now) {
    for (Task *task = TAILQ_FIRST(&pool->queue); task; task = TAILQ_NEXT(task, link)) {
        bool has_expired = now >= task->submitted_at + MAX_QUEUE_SECONDS * SECOND;
        if (!has_expired && budget_claim(pool->budget, task_bytes(task))) {
            dequeue(pool, task);
            pool->load.running++;
            return task;
        }
    }
    return NULL;
}

/* ---- A worker ---- */

static bool client_hung_up(Worker *worker, uint64_t now) {
    if (now < worker->next_hangup_check) {
        return false;
    }
    worker->next_hangup_check = now + HANGUP_CHECK_NANOS;
    /* libmicrohttpd does not watch a suspended connection. */
    struct pollfd socket = {.fd = worker->task->socket, .events = POLLRDHUP};
    return poll(&socket, 1, 0) > 0;
}

static bool should_stop(void *context) {
    Worker *worker = context;
    Task *task = worker->task;
    uint64_t now = clock_now();
    if (now >= atomic_load(&worker->pool->closing_time)) {
        task->outcome = TASK_SHUTDOWN;
    } else if (now >= worker->deadline) {
        task->outcome = TASK_TOO_SLOW;
    } else if (client_hung_up(worker, now)) {
        task->outcome = TASK_ABANDONED;
    }
    return task->outcome != TASK_PENDING;
}

static void run(Worker *worker, Task *task, uint64_t claimed_at) {
    Pool *pool = worker->pool;
    worker->task = task;
    worker->deadline = claimed_at + MAX_COMPUTE_SECONDS * SECOND;
    worker->next_hangup_check = task->submitted_at + FIRST_HANGUP_CHECK_NANOS;
    if (!should_stop(worker)) {
        task_run(task, &worker->workspace, (Cancel){should_stop, worker});
    }

    /* Reuse saves page faults, but all workers together keep only a little of the budget. */
    if (workspace_bytes(&worker->workspace) > pool->budget->total / 8 / pool->size) {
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
    if (worker->kept_bytes == 0 && TAILQ_EMPTY(&pool->queue)) {
        pthread_cond_wait(&pool->changed, &pool->lock);
        return;
    }
    uint64_t time = clock_now() + RETRY_NANOS;
    struct timespec until = {.tv_sec = (time_t)(time / SECOND), .tv_nsec = (long)(time % SECOND)};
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
    id_t self = (id_t)gettid();
    (void)setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + WORKER_NICENESS);

    pthread_mutex_lock(&pool->lock);
    while (!pool->is_stopping) {
        uint64_t now = clock_now();
        Task *task = claim_cheapest(pool, now);
        if (!task) {
            wait_for_work(&worker);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        run(&worker, task, now);
        pthread_mutex_lock(&pool->lock);
        pool->load.running--;
        mailbox_post_task(task->home, task);
    }
    pthread_mutex_unlock(&pool->lock);
    release_workspace(&worker);
    return NULL;
}

/* ---- The pool ---- */

Pool *pool_start(unsigned threads, Budget *budget) {
    Pool *pool = calloc(1, sizeof *pool + threads * sizeof(pthread_t));
    if (!pool) {
        return NULL;
    }
    pool->budget = budget;
    pool->size = threads;
    pool->closing_time = UINT64_MAX;
    TAILQ_INIT(&pool->queue);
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
    pthread_mutex_lock(&pool->lock);
    enqueue(pool, task);
    while (is_overfull(pool)) {
        turn_away(pool, TAILQ_LAST(&pool->queue, TaskList));
    }
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->changed);
}

void pool_withdraw(Pool *pool, Task *task) {
    pthread_mutex_lock(&pool->lock);
    if (task->is_queued) {
        turn_away(pool, task);
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_set_closing_time(Pool *pool, uint64_t time) {
    atomic_store(&pool->closing_time, time);
}

PoolLoad pool_load(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = pool->load;
    pthread_mutex_unlock(&pool->lock);
    return load;
}
