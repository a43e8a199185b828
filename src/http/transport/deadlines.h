/*
 * Time limits on one network thread's connections. libmicrohttpd's own timeout restarts with every
 * byte, so a client that trickles could hold a connection, or a large body, for ever.
 */
#pragma once

#include "http/exchange.h"
#include "http/service.h"

typedef enum {
    PHASE_READING, /* idle, or part of a request has come */
    PHASE_QUEUED,  /* its task is with the pool */
    PHASE_SENDING,
    PHASE_UNTIMED, /* its task is running, or it is being closed */
    PHASE_COUNT
} Phase;

typedef struct Timer {
    int socket;
    Task *task; /* in PHASE_QUEUED */
    Phase phase;
    uint64_t since;
    uint64_t bytes_acknowledged; /* by the client, when last looked at */
    TAILQ_ENTRY(Timer) link;
} Timer;

typedef struct {
    Service *service;
    Counters *counters;
    TAILQ_HEAD(, Timer) phases[PHASE_COUNT]; /* each oldest first */
} Deadlines;

void deadlines_init(Deadlines *deadlines, Service *service, Counters *counters);

/* A new timer begins in PHASE_READING. */
void deadlines_add(Deadlines *deadlines, Timer *timer, int socket);
void deadlines_move(Deadlines *deadlines, Timer *timer, Phase phase, uint64_t now);
void deadlines_remove(Deadlines *deadlines, Timer *timer);

/* Drops the connections, and withdraws the tasks, that are overdue. */
void deadlines_enforce(Deadlines *deadlines, uint64_t now);

/* Drops the connection that has waited longest for a request. False if all are being served. */
bool deadlines_make_room(Deadlines *deadlines);
