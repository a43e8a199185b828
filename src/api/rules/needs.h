/* The algorithms, shapes and formats with which a parameter can be of any use. */
#pragma once

#include "query/parameters.h"

typedef struct {
    const Parameter *parameter; /* algo, shape or format */
    uint64_t values;            /* a bit for each of its listed values that will do */
    bool is_all;
} Need;

enum {
    NEED_ALGO,
    NEED_SHAPE,
    NEED_FORMAT,
    NEEDS_IN_ALL
};

/* It tries every combination, so it is too slow for a request. Those three need nothing. */
void find_needs(const Parameter *parameter, Need needs[NEEDS_IN_ALL]);

/* Appends the values that will do, with commas between them. */
void need_write(const Need *need, Buffer *out);
