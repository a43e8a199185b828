/* A network thread. It serves the sockets posted to its mailbox until the service has drained. */
#pragma once

#include "http/transport/daemon.h"

typedef struct {
    pthread_t thread;
    Mailbox mailbox;
    Daemon daemon;
} Loop;

/* Sets errno on failure. */
bool loop_start(Loop *loop, Service *service, Counters *counters);

/* Waits for its last connection to end. The service must be draining. */
void loop_join(Loop *loop);

/* Once no other thread can post to it. */
void loop_close(Loop *loop);
