/* The service's state as text for Prometheus. Every label comes from a fixed list. */
#pragma once

#include "http/service/service.h"

#define METRICS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* The labels past the last route are NULL. */
void metrics_write(const Service *service, const char *const route_labels[ROUTE_SLOTS],
                   Buffer *out);
