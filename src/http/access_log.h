/* One line of JSON on standard output for each request. */
#pragma once

#include "http/exchange.h"

#include <sys/socket.h>

/* If memory runs out, the line is lost. */
void access_log_write(const Exchange *exchange, const struct sockaddr *client, uint64_t nanos);
