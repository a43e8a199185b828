/* The manual's solver and measures, acted out step by step on a Graph of a perfect maze. */
#pragma once

#include "graph.h"

typedef struct {
    int64_t x, y;
} Spot;

typedef struct {
    Graph graph;
    Spot *spots;       /* of each node */
    Spot least, most;  /* over the whole grid, masked or not */
    bool *on_solution; /* for each node */
    int start, end;
} Sheet;

/* The maze must be solved. */
Sheet sheet_read(const maze *source, const char *shape);
void sheet_free(Sheet sheet);

/* The middle of a cell in 256ths, as the manual gives it. */
Spot spot_of(const maze *source, const char *shape, maze_position at);

typedef struct {
    int sight;    /* in steps; the manual's solver has 5 */
    double noise; /* it misjudges each distance by up to this many cells */
} Solver;

double model_wasted(Sheet sheet, Solver solver);
double model_spread(Sheet sheet);

/* The wrong turns that are at least this many cells deep. */
int model_wrong_turns(Sheet sheet, int depth);
