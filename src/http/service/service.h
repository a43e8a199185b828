/* What all the threads of a server share. */
#pragma once

#include "http/service/counters.h"
#include "http/service/log_writer.h"
#include "http/service/pantry.h"
#include "http/service/settings.h"
#include "http/work/pool.h"

/*
 * How long after the signal to stop each thing may go on. Container runtimes kill at 10 seconds.
 * An idle connection gets a moment because its next request may be on the way.
 */
enum {
    DRAIN_IDLE_SECONDS = 1,
    DRAIN_COMPUTE_SECONDS = 7,
    DRAIN_SEND_SECONDS = 8
};

typedef struct {
    ServerSettings settings;
    Limits limits;
    Pantry pantry;
    Budget budget;
    Pool *pool;
    LogWriter *log;               /* NULL without an access log */
    Counters *counters;           /* one for each network thread */
    _Atomic uint64_t drain_began; /* 0 until the server is told to stop */
} Service;
