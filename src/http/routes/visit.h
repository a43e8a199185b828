/* What a route's handler is given. */
#pragma once

#include "http/exchange/exchange.h"
#include "http/service/service.h"

typedef struct {
    Exchange *exchange;
    Service *service;
    Workspace *workspace; /* the network thread's */
} Visit;

typedef enum {
    REPLY_IS_READY,
    TASK_NEEDS_POOL /* run the exchange's task there, then call maze_route_finish() */
} Handled;
