/*
 * The waiting is done here because libmicrohttpd's own epoll thread, on finding exactly 128
 * sockets ready, goes back to sleep before it serves them.
 */
#include "http/transport/loop.h"

#include "http/system/clock.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>

enum {
    TICK_MILLISECONDS = 100,
    QUIET_NANOS = SECOND
};

static void take_mail(Loop *loop) {
    Mail mail;
    mailbox_collect(&loop->mailbox, &mail);
    for (size_t index = 0; index < mail.socket_count; index++) {
        daemon_adopt(&loop->daemon, mail.sockets[index]);
    }
    for (Task *task = TAILQ_FIRST(&mail.tasks); task; task = TAILQ_NEXT(task, link)) {
        daemon_resume(&loop->daemon, task);
    }
}

static void give_memory_back(Daemon *daemon) {
    workspace_release(&daemon->workspace);
    malloc_trim(0);
}

static int milliseconds_to_wait(Daemon *daemon, bool is_draining, bool is_tidy) {
    bool is_empty = daemon->counters->connections == 0;
    if (daemon_is_busy(daemon) || (is_draining && is_empty)) {
        return 0;
    }
    return is_empty && is_tidy ? -1 : TICK_MILLISECONDS;
}

static void *serve(void *argument) {
    Loop *loop = argument;
    Daemon *daemon = &loop->daemon;
    pthread_setname_np(pthread_self(), "mazed-network");
    struct pollfd sources[] = {
        {.fd = loop->mailbox.reader, .events = POLLIN},
        {.fd = daemon_descriptor(daemon), .events = POLLIN},
    };
    uint64_t last_active = 0;
    bool is_tidy = true;
    for (;;) {
        /* Read first: every socket was posted before this was set, so the poll will see it. */
        bool is_draining = atomic_load(&daemon->service->drain_began) != 0;
        int wait = milliseconds_to_wait(daemon, is_draining, is_tidy);
        int ready = poll(sources, COUNT_OF(sources), wait);
        if (ready == 0 && is_draining && daemon->counters->connections == 0) {
            return NULL;
        }
        if (ready > 0 && sources[0].revents) {
            take_mail(loop);
        }
        daemon_run(daemon);

        uint64_t now = clock_now();
        deadlines_enforce(&daemon->deadlines, now);
        if (ready > 0) {
            last_active = now;
            is_tidy = false;
        } else if (!is_tidy && now - last_active >= QUIET_NANOS) {
            give_memory_back(daemon);
            is_tidy = true;
        }
    }
}

bool loop_start(Loop *loop, Service *service, Counters *counters) {
    if (!mailbox_open(&loop->mailbox)) {
        return false;
    }
    if (daemon_open(&loop->daemon, service, counters, &loop->mailbox)) {
        int failure = pthread_create(&loop->thread, NULL, serve, loop);
        if (!failure) {
            return true;
        }
        daemon_close(&loop->daemon);
        errno = failure;
    }
    mailbox_close(&loop->mailbox);
    return false;
}

void loop_join(Loop *loop) {
    pthread_join(loop->thread, NULL);
}

void loop_close(Loop *loop) {
    daemon_close(&loop->daemon);
    mailbox_close(&loop->mailbox);
}
