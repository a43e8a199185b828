/*
 * One libmicrohttpd daemon and its connections. It has no thread and no listening socket of its
 * own, and every call on it comes from one network thread.
 */
#pragma once

#include "http/transport/deadlines.h"
#include "http/work/mailbox.h"

/* libmicrohttpd holds a request's line and headers, and its reply's headers, in this much. */
enum {
    CONNECTION_BYTES = 20 << 10
};

typedef struct {
    struct MHD_Daemon *library;
    Service *service;
    Counters *counters;
    Mailbox *mailbox;
    Deadlines deadlines;
    Workspace workspace;
    Exchange *spare; /* or NULL */
} Daemon;

bool daemon_open(Daemon *daemon, Service *service, Counters *counters, Mailbox *mailbox);

/* No task of its connections may still be with the pool. */
void daemon_close(Daemon *daemon);

/* Readable when daemon_run() has something new to do. */
int daemon_descriptor(Daemon *daemon);

/* Whether daemon_run() has work left over, which the descriptor does not show. */
bool daemon_is_busy(Daemon *daemon);

/* Does all that can be done without waiting. */
void daemon_run(Daemon *daemon);

/* Takes over an accepted socket. */
void daemon_adopt(Daemon *daemon, int socket);

/* Goes on with the request whose task has come home from the pool. */
void daemon_resume(Daemon *daemon, Task *task);
