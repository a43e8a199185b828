#include "http/transport/deadlines.h"

#include "http/system/clock.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>

enum {
    FAIR_BYTES_PER_SECOND = 16 << 10,
    MOST_LAG_SECONDS = 32,
    LEAST_LAG_SECONDS = 2,
    EVICTION_NANOS = 90 * MILLISECOND,
    REVIEW_NANOS = 500 * MILLISECOND
};

void deadlines_init(Deadlines *deadlines, Service *service, Counters *counters) {
    deadlines->service = service;
    deadlines->counters = counters;
    deadlines->tolerated_lag = MOST_LAG_SECONDS * SECOND;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        TAILQ_INIT(&deadlines->phases[phase]);
    }
}

void deadlines_add(Deadlines *deadlines, Timer *timer, int socket) {
    *timer = (Timer){.socket = socket, .phase = PHASE_READING, .since = clock_now()};
    TAILQ_INSERT_TAIL(&deadlines->phases[PHASE_READING], timer, link);
}

void deadlines_remove(Deadlines *deadlines, Timer *timer) {
    TAILQ_REMOVE(&deadlines->phases[timer->phase], timer, link);
}

void deadlines_move(Deadlines *deadlines, Timer *timer, Phase phase, uint64_t now) {
    deadlines_remove(deadlines, timer);
    timer->phase = phase;
    timer->since = now;
    TAILQ_INSERT_TAIL(&deadlines->phases[phase], timer, link);
}

/* The socket is libmicrohttpd's to close, which it does when it sees the hang-up. */
static void drop(Deadlines *deadlines, Timer *timer) {
    if (timer->phase == PHASE_SENDING) {
        /* Otherwise the kernel would go on offering what is unsent. */
        struct linger discard = {.l_onoff = 1, .l_linger = 0};
        (void)setsockopt(timer->socket, SOL_SOCKET, SO_LINGER, &discard, sizeof discard);
    }
    (void)shutdown(timer->socket, SHUT_RDWR);
    deadlines_move(deadlines, timer, PHASE_UNTIMED, timer->since);
    counter_add(&deadlines->counters->dropped_connections, 1);
}

/* How long the client has taken nothing, or how far it is behind a fair pace if that is more. */
static uint64_t lag_of(const Timer *timer, uint64_t now) {
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    (void)getsockopt(timer->socket, IPPROTO_TCP, TCP_INFO, &info, &size);
    uint64_t elapsed = now - timer->since;
    uint64_t earned = info.tcpi_bytes_acked / FAIR_BYTES_PER_SECOND * SECOND;
    uint64_t silence = info.tcpi_last_data_sent * MILLISECOND;
    return MAX_OF(silence, elapsed - MIN_OF(earned, elapsed));
}

static bool is_older(const Timer *timer, uint64_t now, uint64_t nanos) {
    return timer && timer->since + nanos <= now;
}

/* The first of the sending connections, from `timer` on, that lags by so much. Or NULL. */
static Timer *find_laggard(Timer *timer, uint64_t now, uint64_t lag) {
    for (; is_older(timer, now, lag); timer = TAILQ_NEXT(timer, link)) {
        if (lag_of(timer, now) >= lag) {
            return timer;
        }
    }
    return NULL;
}

/* Every thread halves its tolerance at the same pace, so the worst laggards of all go first. */
static void free_memory(Deadlines *deadlines, uint64_t now) {
    uint64_t shortfall = budget_shortfall(&deadlines->service->budget);
    if (shortfall == 0) {
        deadlines->tolerated_lag = MOST_LAG_SECONDS * SECOND;
        return;
    }
    uint64_t lag = deadlines->tolerated_lag;
    deadlines->tolerated_lag = MAX_OF(lag / 2, LEAST_LAG_SECONDS * SECOND);

    Timer *next = TAILQ_FIRST(&deadlines->phases[PHASE_SENDING]);
    for (Timer *timer; shortfall > 0 && (timer = find_laggard(next, now, lag));) {
        next = TAILQ_NEXT(timer, link);
        shortfall -= MIN_OF(shortfall, timer->task->claimed);
        drop(deadlines, timer);
    }
}

static Timer *first_older(Deadlines *deadlines, Phase phase, uint64_t now, uint64_t nanos) {
    Timer *timer = TAILQ_FIRST(&deadlines->phases[phase]);
    return is_older(timer, now, nanos) ? timer : NULL;
}

static void drop_older(Deadlines *deadlines, Phase phase, uint64_t now, unsigned seconds) {
    for (Timer *timer; (timer = first_older(deadlines, phase, now, seconds * SECOND));) {
        drop(deadlines, timer);
    }
}

static bool has_drained_for(const Service *service, uint64_t now, unsigned seconds) {
    uint64_t began = atomic_load(&service->drain_began);
    return began != 0 && began + seconds * SECOND <= now;
}

void deadlines_enforce(Deadlines *deadlines, uint64_t now) {
    Service *service = deadlines->service;
    drop_older(deadlines, PHASE_READING, now, service->settings.timeout_seconds);
    if (has_drained_for(service, now, DRAIN_IDLE_SECONDS)) {
        drop_older(deadlines, PHASE_READING, now, DRAIN_IDLE_SECONDS);
    }
    if (has_drained_for(service, now, DRAIN_SEND_SECONDS)) {
        drop_older(deadlines, PHASE_READING, now, 0);
        drop_older(deadlines, PHASE_SENDING, now, 0);
    }
    for (Timer *timer; (timer = first_older(deadlines, PHASE_QUEUED, now, REVIEW_NANOS));) {
        pool_review(service->pool, timer->task, now);
        deadlines_move(deadlines, timer, PHASE_QUEUED, now);
    }
    if (now >= deadlines->next_eviction) {
        deadlines->next_eviction = now + EVICTION_NANOS;
        free_memory(deadlines, now);
    }
}

bool deadlines_make_room(Deadlines *deadlines) {
    Timer *timer = TAILQ_FIRST(&deadlines->phases[PHASE_READING]);
    if (!timer) {
        timer = find_laggard(TAILQ_FIRST(&deadlines->phases[PHASE_SENDING]), clock_now(),
                             deadlines->service->settings.timeout_seconds * SECOND);
    }
    if (timer) {
        drop(deadlines, timer);
    }
    return timer != NULL;
}
