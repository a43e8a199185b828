/* One line of JSON on standard output for each request. */
#pragma once

#include "http/exchange/exchange.h"
#include "http/service/log_writer.h"

#include <sys/socket.h>

void access_log_write(LogWriter *log, const Exchange *exchange, const struct sockaddr *client,
                      uint64_t nanos);
