#include "http/server.h"

#include "base/error.h"
#include "http/system/clock.h"
#include "http/transport/listener.h"
#include "http/transport/loop.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    ACCEPT_BATCH = 4096,
    BACK_OFF_MILLISECONDS = 10,
    /* For the program's own files and those of sockets on their way to a network thread. */
    SPARE_FILES = 32,
    SPARE_FILES_PER_THREAD = 4 + MAX_SOCKETS_PER_MAIL
};

struct Server {
    Service service;
    int listener, signals;
    unsigned next_loop, loop_count;
    Loop loops[];
};

static void fit_connections_to_files(ServerSettings *settings) {
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    (void)setrlimit(RLIMIT_NOFILE, &files);
    rlim_t spare = SPARE_FILES + (rlim_t)SPARE_FILES_PER_THREAD * settings->threads;
    rlim_t room = files.rlim_cur - MIN_OF(spare, files.rlim_cur / 2);
    settings->max_connections = (unsigned)MIN_OF(settings->max_connections, room);
}

/* Blocked signals are delivered even to PID 1, for which the default action is none. */
static int watch_signals(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    struct sigaction hangup;
    sigaction(SIGHUP, NULL, &hangup);
    if (hangup.sa_handler != SIG_IGN) { /* as under nohup */
        sigaddset(&stops, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

static bool start_threads(Server *server) {
    Service *service = &server->service;
    unsigned threads = service->settings.threads;
    if (service->settings.access_log) {
        service->log = log_writer_start();
        if (!service->log) {
            return false;
        }
    }
    service->counters = calloc(threads, sizeof(Counters));
    service->pool = service->counters ? pool_start(threads, &service->budget) : NULL;
    if (!service->pool) {
        return false;
    }
    for (unsigned index = 0; index < threads; index++) {
        if (!loop_start(&server->loops[index], service, &service->counters[index])) {
            return false;
        }
        server->loop_count++;
    }
    return true;
}

static void drain_and_free(Server *server) {
    Service *service = &server->service;
    close(server->listener);
    uint64_t now = clock_now();
    atomic_store(&service->drain_began, now);
    if (service->pool) {
        pool_set_closing_time(service->pool, now + DRAIN_COMPUTE_SECONDS * SECOND);
    }
    for (unsigned index = 0; index < server->loop_count; index++) {
        mailbox_ring(&server->loops[index].mailbox);
    }
    for (unsigned index = 0; index < server->loop_count; index++) {
        loop_join(&server->loops[index]);
    }
    pool_stop(service->pool);
    for (unsigned index = 0; index < server->loop_count; index++) {
        loop_close(&server->loops[index]);
    }
    log_writer_stop(service->log);
    if (server->signals >= 0) {
        close(server->signals);
    }
    pantry_release(&service->pantry);
    free(service->counters);
    free(server);
}

Server *server_start(const ServerSettings *settings, maze_error *error) {
    Server *server = calloc(1, sizeof *server + settings->threads * sizeof(Loop));
    if (!server) {
        fail_no_memory(error);
        return NULL;
    }
    server->listener = listener_open(settings->host, settings->port, error);
    if (server->listener < 0) {
        free(server);
        return NULL;
    }
    Service *service = &server->service;
    service->settings = *settings;
    service->budget.total = settings->max_memory_bytes;
    service->limits = server_limits();
    if (settings->max_cells > 0) {
        service->limits.max_cells = service->limits.max_series_cells = settings->max_cells;
    }
    service->limits.max_memory_bytes = budget_largest_claim(&service->budget);
    fit_connections_to_files(&service->settings);
    tune_allocator();

    server->signals = watch_signals();
    if (server->signals < 0 || !pantry_stock(&service->pantry) || !start_threads(server)) {
        refuse(error, NULL, "cannot start the server: %s", strerror(errno));
        drain_and_free(server);
        return NULL;
    }
    return server;
}

unsigned server_port(const Server *server) {
    return listener_port(server->listener);
}

/* In turn, because threads that accept for themselves share the connections very unevenly. */
static void deal_connections(Server *server) {
    for (unsigned count = 0; count < ACCEPT_BATCH; count++) {
        int socket = accept4(server->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED) {
                /* Out of files or memory. The listener stays readable, so do not spin on it. */
                (void)poll(NULL, 0, BACK_OFF_MILLISECONDS);
            }
            return;
        }
        if (!mailbox_post_socket(&server->loops[server->next_loop].mailbox, socket)) {
            close(socket);
        }
        server->next_loop = (server->next_loop + 1) % server->loop_count;
    }
}

void server_run(Server *server) {
    struct pollfd sources[] = {
        {.fd = server->signals, .events = POLLIN},
        {.fd = server->listener, .events = POLLIN},
    };
    /* The last round takes in those who have connected already: closing would reset them. */
    while (!sources[0].revents) {
        (void)poll(sources, COUNT_OF(sources), -1);
        deal_connections(server);
    }
    drain_and_free(server);
}
