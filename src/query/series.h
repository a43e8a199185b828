/* Making a query's mazes one after another, and skipping repeats if it asks for unique ones. */
#pragma once

#include "maze/finished.h"
#include "query/order.h"

/* It points into itself, so keep it in place. */
typedef struct {
    const Query *query;
    const Order *order; /* of the maze that was made last */
    int32_t made;
    int64_t skipped;
    uint64_t *seen; /* a hash table of fingerprints, with 0 for an empty place */
    Order later;
} SeriesCursor;

/* The memory that a cursor needs; none unless the series is unique. */
size_t cursor_bytes(Series series);

/* `first` is the order for index 0. It and `memory` must outlast the cursor. */
void cursor_begin(SeriesCursor *cursor, const Query *query, const Order *first, void *memory);

/* After a failure the cursor must begin again. */
bool cursor_make_next(SeriesCursor *cursor, Maze *self, maze_error *error);
