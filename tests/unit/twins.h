/*
 * A plain twin of each generator: the textbook's steps, drawing the same random numbers. Together
 * they spell out the seed format. Each carves a graph whose walls all stand.
 */
#pragma once

#include "base/random.h"
#include "graph.h"
#include "grid/grid.h"

/* What a twin did, in order. */
typedef struct {
    maze_step *steps;
    uint32_t count;
} Diary;

typedef struct {
    Graph graph;
    const Grid *grid; /* for the slot numbers that some draws depend on */
    maze_spec spec;
    RandomKey key;
    int origin;
    Diary *opened, *built;
} Twin;

/* Opens the wall on one side of a node, and returns the node behind it. */
int twin_carve(const Twin *twin, int node, int side);

/* Notes a wall that the textbook adds here. In the graph it stands already. */
void twin_build(const Twin *twin, int node, int side);

void twin_kruskal(const Twin *twin);
void twin_weighted_prim(const Twin *twin);
void twin_backtracker(const Twin *twin);
void twin_prim(const Twin *twin);
void twin_hunt_and_kill(const Twin *twin);
void twin_growing_tree(const Twin *twin);
void twin_aldous_broder(const Twin *twin);
void twin_wilson(const Twin *twin);

/* For whole square grids, where node y * width + x is the cell at x, y. */
void twin_sidewinder(const Twin *twin);
void twin_binary_tree(const Twin *twin);
void twin_eller(const Twin *twin);
void twin_division(const Twin *twin);
