#include "http/transport/deadlines.h"

#include "http/clock.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>

enum {
    MIN_BYTES_PER_SECOND = 16 << 10
};

void deadlines_init(Deadlines *deadlines, Service *service, Counters *counters) {
    deadlines->service = service;
    deadlines->counters = counters;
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

static bool keeps_reading(Timer *timer, unsigned seconds) {
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    (void)getsockopt(timer->socket, IPPROTO_TCP, TCP_INFO, &info, &size);
    uint64_t required = timer->bytes_acknowledged + (uint64_t)seconds * MIN_BYTES_PER_SECOND;
    timer->bytes_acknowledged = info.tcpi_bytes_acked;
    return info.tcpi_bytes_acked >= required;
}

static Timer *first_overdue(Deadlines *deadlines, Phase phase, uint64_t now, unsigned seconds) {
    Timer *timer = TAILQ_FIRST(&deadlines->phases[phase]);
    return timer && timer->since + seconds * SECOND <= now ? timer : NULL;
}

static bool has_drained_for(const Service *service, uint64_t now, unsigned seconds) {
    uint64_t began = atomic_load(&service->drain_began);
    return began != 0 && began + seconds * SECOND <= now;
}

void deadlines_enforce(Deadlines *deadlines, uint64_t now) {
    Service *service = deadlines->service;
    unsigned read_seconds = service->settings.timeout_seconds;
    unsigned queue_seconds = MAX_QUEUE_SECONDS;
    unsigned send_seconds = service->settings.timeout_seconds;
    bool is_out_of_time = has_drained_for(service, now, DRAIN_SEND_SECONDS);
    if (is_out_of_time) {
        read_seconds = queue_seconds = send_seconds = 0;
    } else if (has_drained_for(service, now, DRAIN_IDLE_SECONDS)) {
        read_seconds = DRAIN_IDLE_SECONDS;
    }

    for (Timer *timer; (timer = first_overdue(deadlines, PHASE_READING, now, read_seconds));) {
        drop(deadlines, timer);
    }
    for (Timer *timer; (timer = first_overdue(deadlines, PHASE_QUEUED, now, queue_seconds));) {
        pool_withdraw(service->pool, timer->task);
        deadlines_move(deadlines, timer, PHASE_UNTIMED, now);
    }
    for (Timer *timer; (timer = first_overdue(deadlines, PHASE_SENDING, now, send_seconds));) {
        if (!is_out_of_time && keeps_reading(timer, send_seconds)) {
            deadlines_move(deadlines, timer, PHASE_SENDING, now);
        } else {
            drop(deadlines, timer);
        }
    }
}

bool deadlines_make_room(Deadlines *deadlines) {
    Timer *oldest = TAILQ_FIRST(&deadlines->phases[PHASE_READING]);
    if (oldest) {
        drop(deadlines, oldest);
    }
    return oldest != NULL;
}
