#include "http/transport/daemon.h"

#include "http/routes/maze_route.h"
#include "http/routes/router.h"
#include "http/service/access_log.h"
#include "http/system/clock.h"
#include "http/transport/sending.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

/* What libmicrohttpd takes from CONNECTION_BYTES besides the text, rounded up. */
enum {
    BYTES_PER_VALUE = 64, /* a header, a cookie or an argument of the query */
    COOKIE_SLACK = 16,
    BYTES_PER_REPLY = 512
};

typedef enum {
    STEP_HEADERS,
    STEP_NO_MEMORY,
    STEP_ROUTE,
    STEP_TO_POOL,
    STEP_AFTER_POOL
} Step;

struct Connection {
    struct MHD_Connection *library;
    Timer timer;
    Exchange *exchange; /* NULL between requests */
    Step step;          /* what the next call of on_request() does */
    size_t bytes_used;  /* of CONNECTION_BYTES, by the request */
};

/* ---- Replying ---- */

/* The socket is libmicrohttpd's to close, which it does when it sees the hang-up. */
static void refuse_unread(int socket, Status status) {
    send_canned(socket, status, NULL);
    (void)shutdown(socket, SHUT_RDWR);
}

/* A reply whose headers do not fit makes libmicrohttpd hang up without a word. */
static bool headers_fit(const Connection *connection, const Reply *reply) {
    size_t bytes = connection->bytes_used + BYTES_PER_REPLY;
    for (size_t index = 0; index < reply->header_count; index++) {
        const Header *header = &reply->headers[index];
        bytes += strlen(header->name) + strlen(header->value) + strlen(": \r\n");
    }
    return bytes <= CONNECTION_BYTES;
}

/* Returns STATUS_OK, or the status of the canned response that must do instead. */
static Status try_to_reply(Daemon *daemon, Connection *connection) {
    Exchange *exchange = connection->exchange;
    Reply *reply = &exchange->reply;
    if (atomic_load(&daemon->service->drain_began) != 0) {
        reply_header(reply, "Connection", "close");
    }
    if (!reply_finish(reply)) {
        return STATUS_UNAVAILABLE;
    }
    if (!headers_fit(connection, reply)) {
        return exchange->is_too_long ? STATUS_URL_TOO_LONG : STATUS_HEADERS_TOO_LARGE;
    }
    return send_through_library(connection->library, reply) ? STATUS_OK : STATUS_UNAVAILABLE;
}

/* The one place where a request is answered, counted and logged. */
static enum MHD_Result send_reply(Daemon *daemon, Connection *connection) {
    Exchange *exchange = connection->exchange;
    Status outcome = try_to_reply(daemon, connection);
    if (outcome != STATUS_OK) {
        reply_release(&exchange->reply);
        exchange->reply.status = outcome;
        send_canned(connection->timer.socket, outcome, exchange->method);
    }
    uint64_t now = clock_now();
    deadlines_move(&daemon->deadlines, &connection->timer, PHASE_SENDING, now);
    counters_add_exchange(daemon->counters, exchange, now - exchange->began);
    if (daemon->service->log) {
        const union MHD_ConnectionInfo *info =
            MHD_get_connection_info(connection->library, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
        access_log_write(daemon->service->log, exchange, info->client_addr, now - exchange->began);
    }
    return outcome == STATUS_OK ? MHD_YES : MHD_NO;
}

static void hand_to_pool(Daemon *daemon, Connection *connection) {
    Task *task = &connection->exchange->task;
    task->home = daemon->mailbox;
    task->connection = connection;
    task->socket = connection->timer.socket;
    connection->step = STEP_AFTER_POOL;
    deadlines_move(&daemon->deadlines, &connection->timer, PHASE_QUEUED, clock_now());
    MHD_suspend_connection(connection->library);
    pool_submit(daemon->service->pool, task);
}

void daemon_resume(Daemon *daemon, Task *task) {
    Connection *connection = task->connection;
    deadlines_move(&daemon->deadlines, &connection->timer, PHASE_UNTIMED, 0);
    MHD_resume_connection(connection->library);
}

/* ---- libmicrohttpd's callbacks, in the order of a connection's life ---- */

static void on_connection(void *context, struct MHD_Connection *library, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    Daemon *daemon = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket =
            MHD_get_connection_info(library, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        Connection *connection = *slot = calloc(1, sizeof *connection);
        if (!connection) {
            refuse_unread(socket, STATUS_UNAVAILABLE);
            return;
        }
        connection->library = library;
        deadlines_add(&daemon->deadlines, &connection->timer, socket);
        counter_add(&daemon->counters->connections, 1);
    } else if (*slot) {
        Connection *connection = *slot;
        deadlines_remove(&daemon->deadlines, &connection->timer);
        counter_add(&daemon->counters->connections, -1);
        free(connection);
    }
}

/* libmicrohttpd is about to parse the query, and hangs up without a word if that does not fit. */
static bool query_fits(const char *target) {
    size_t bytes = strlen(target) + BYTES_PER_REPLY;
    for (const char *at = strchr(target, '?'); at; at = strchr(at + 1, '&')) {
        bytes += BYTES_PER_VALUE;
    }
    return bytes <= CONNECTION_BYTES;
}

/* The only callback that sees the target undecoded. Later ones get what it returns. */
static void *on_target(void *context, const char *target, struct MHD_Connection *library) {
    Daemon *daemon = context;
    Connection *connection =
        MHD_get_connection_info(library, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection) {
        return NULL;
    }
    if (target && !query_fits(target)) {
        refuse_unread(connection->timer.socket, STATUS_URL_TOO_LONG);
        return NULL;
    }
    connection->exchange = exchange_new(target ? target : "", &daemon->spare);
    connection->step = connection->exchange ? STEP_HEADERS : STEP_NO_MEMORY;
    return connection;
}

/* Routes read the exchange's copy of the target, so decoding this one would be wasted work. */
static size_t leave_encoded(void *context, struct MHD_Connection *library, char *text) {
    (void)context, (void)library;
    return strlen(text);
}

static enum MHD_Result on_value(void *context, enum MHD_ValueKind kind, const char *name,
                                size_t name_length, const char *value, size_t value_length) {
    Connection *connection = context;
    connection->bytes_used += BYTES_PER_VALUE;
    if (kind == MHD_COOKIE_KIND) {
        connection->bytes_used += COOKIE_SLACK + name_length + value_length; /* they are copied */
    } else if (kind == MHD_HEADER_KIND &&
               !exchange_read_header(connection->exchange, name, value)) {
        connection->step = STEP_NO_MEMORY;
    }
    return MHD_YES;
}

static void read_headers(Connection *connection, const char *method) {
    struct MHD_Connection *library = connection->library;
    connection->exchange->method = method;
    connection->exchange->prefers_length = !CAN_OMIT_LENGTH;
    connection->timer.task = &connection->exchange->task;
    connection->bytes_used =
        MHD_get_connection_info(library, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    MHD_get_connection_values_n(library, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND,
                                on_value, connection);
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *library, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_length, void **slot) {
    (void)library, (void)path, (void)version, (void)upload;
    Daemon *daemon = context;
    Connection *connection = *slot;
    if (!connection) {
        return MHD_NO;
    }
    if (connection->step == STEP_NO_MEMORY) {
        send_canned(connection->timer.socket, STATUS_UNAVAILABLE, method);
        return MHD_NO;
    }
    if (connection->step == STEP_HEADERS) {
        /* A reply on this first call would end the keep-alive. */
        connection->step = STEP_ROUTE;
        read_headers(connection, method);
        return MHD_YES;
    }
    if (*upload_length > 0) {
        *upload_length = 0; /* no route has a use for a body */
        return MHD_YES;
    }
    if (connection->step == STEP_TO_POOL) {
        hand_to_pool(daemon, connection);
        return MHD_YES;
    }
    const Visit visit = {connection->exchange, daemon->service, &daemon->workspace};
    if (connection->step == STEP_AFTER_POOL) {
        maze_route_finish(connection->exchange);
    } else if (route_request(&visit) == TASK_NEEDS_POOL) {
        /*
         * Suspended now, the connection would resume by reading, and an EOF there would end the
         * request unanswered and uncounted. By the next call libmicrohttpd has stopped reading.
         */
        connection->step = STEP_TO_POOL;
        return MHD_YES;
    }
    return send_reply(daemon, connection);
}

/* However the request ended, but never while its task is with the pool. */
static void on_request_end(void *context, struct MHD_Connection *library, void **slot,
                           enum MHD_RequestTerminationCode reason) {
    (void)library, (void)reason;
    Daemon *daemon = context;
    Connection *connection = *slot;
    if (connection && connection->exchange) {
        exchange_end(connection->exchange, &daemon->service->budget, &daemon->spare);
        connection->exchange = NULL;
        deadlines_move(&daemon->deadlines, &connection->timer, PHASE_READING, clock_now());
    }
}

/* ---- The daemon ---- */

bool daemon_open(Daemon *daemon, Service *service, Counters *counters, Mailbox *mailbox) {
    *daemon = (Daemon){.service = service, .counters = counters, .mailbox = mailbox};
    deadlines_init(&daemon->deadlines, service, counters);
    unsigned flags = MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
#if MHD_VERSION >= 0x00097707
    /* Otherwise a connection is added only at the next run, and a burst gets past the limit. */
    flags |= MHD_USE_NO_THREAD_SAFETY;
#endif
    // clang-format off
    daemon->library = MHD_start_daemon(
        flags, 0, NULL, NULL, on_request, daemon,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, daemon,
        MHD_OPTION_URI_LOG_CALLBACK, on_target, daemon,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_encoded, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, daemon,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* daemon_adopt() has the real one */
        MHD_OPTION_END);
    // clang-format on
    return daemon->library != NULL;
}

void daemon_close(Daemon *daemon) {
    MHD_stop_daemon(daemon->library);
    exchange_free(daemon->spare);
    workspace_release(&daemon->workspace);
}

int daemon_descriptor(Daemon *daemon) {
    return MHD_get_daemon_info(daemon->library, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
}

bool daemon_is_busy(Daemon *daemon) {
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    return MHD_get_timeout(daemon->library, &milliseconds) == MHD_YES && milliseconds == 0;
}

void daemon_run(Daemon *daemon) {
    MHD_run(daemon->library);
}

void daemon_adopt(Daemon *daemon, int socket) {
    const ServerSettings *settings = &daemon->service->settings;
    bool is_full = daemon->counters->connections * settings->threads >= settings->max_connections;
    struct sockaddr_storage client;
    socklen_t size = sizeof client;
    if (getpeername(socket, (struct sockaddr *)&client, &size) != 0 ||
        (is_full && !deadlines_make_room(&daemon->deadlines))) {
        send_canned(socket, STATUS_UNAVAILABLE, NULL);
        close(socket);
        return;
    }
    /* It closes the socket if it fails. */
    (void)MHD_add_connection(daemon->library, socket, (struct sockaddr *)&client, size);
}
