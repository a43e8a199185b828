/*
 * Time limits on one network thread's connections. libmicrohttpd's own timeout restarts with every
 * byte, so a client that trickles could hold a connection for ever. A client that is being sent an
 * answer has no limit until what it holds is needed: to TCP, a slow reader looks like a dead one.
 */
#pragma once

#include "http/exchange/exchange.h"
#include "http/service/service.h"

typedef enum {
    PHASE_READING, /* idle, or part of a request has come */
    PHASE_QUEUED,  /* its task is with the pool */
    PHASE_SENDING,
    PHASE_UNTIMED, /* its task has come home, or it is being closed */
    PHASE_COUNT
} Phase;

typedef struct Timer {
    int socket;
    Task *task; /* in PHASE_QUEUED and PHASE_SENDING */
    Phase phase;
    uint64_t since;
    TAILQ_ENTRY(Timer) link;
} Timer;

typedef struct {
    Service *service;
    Counters *counters;
    TAILQ_HEAD(, Timer) phases[PHASE_COUNT]; /* each oldest first */
    uint64_t next_eviction;
    uint64_t tolerated_lag; /* of a client that holds memory; it falls while memory is short */
} Deadlines;

void deadlines_init(Deadlines *deadlines, Service *service, Counters *counters);

/* A new timer begins in PHASE_READING. */
void deadlines_add(Deadlines *deadlines, Timer *timer, int socket);
void deadlines_move(Deadlines *deadlines, Timer *timer, Phase phase, uint64_t now);
void deadlines_remove(Deadlines *deadlines, Timer *timer);

/* Drops the connections that are overdue, or that lag behind and hold memory that is needed. */
void deadlines_enforce(Deadlines *deadlines, uint64_t now);

/* Drops the longest idle connection, or else one that lags. False if all are being served. */
bool deadlines_make_room(Deadlines *deadlines);
