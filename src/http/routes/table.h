/* The table of routes. */
#pragma once

#include "http/routes/visit.h"

typedef struct {
    const char *path;  /* in any case; or NULL */
    const char *label; /* in the metrics, and no other route's */

    /* For GET and HEAD. NULL in the last row, which takes every path that no other does. */
    Handled (*answer)(const Visit *visit);

    bool (*takes)(const char *path); /* any further paths that it has; or NULL */
} Route;

/* The row that takes this path. */
unsigned route_find(const char *path);

/* NULL past the last. */
const Route *route_at(unsigned index);
