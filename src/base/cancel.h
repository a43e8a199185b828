/* How long work learns that its caller has stopped waiting. */
#pragma once

#include <maze/maze.h>

typedef struct {
    maze_cancel callback; /* NULL never cancels */
    void *context;
} Cancel;

static inline bool cancel_requested(Cancel cancel) {
    return cancel.callback && cancel.callback(cancel.context);
}
