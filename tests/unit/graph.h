/*
 * A maze as a plain graph, worked out from maze_walls() and the documented layout of each shape.
 * It shares no neighbour logic with the library, so it can be the judge of it.
 */
#pragma once

#include "recipe.h"

enum {
    SIDES = 6,
    NONE = -1
};

typedef struct {
    maze_position at;
    int next[SIDES];   /* the neighbour on each side, or NONE */
    bool open[SIDES];  /* a passage if there is a neighbour, and otherwise a gap */
    bool outer[SIDES]; /* the side faces the world outside, and not a hole */
} Node;

/* Nodes are in reading order. */
typedef struct {
    Node *nodes;
    int count;
    int width, rows;
    int *node_at; /* by y * width + x; NONE where there is no cell */
} Graph;

/* Fails the test if the two sides of a wall disagree. */
Graph graph_read(const maze *source);

/* The graph of a maze that is then freed. */
Graph graph_take(maze *source);
void graph_free(Graph graph);

int graph_node(Graph graph, maze_position at);
bool graph_has_passage(Graph graph, int node, int side);

/* The side of one node on which another lies, or NONE. */
int graph_side_towards(Graph graph, int from, int to);

int graph_degree(Graph graph, int node);
int graph_passages(Graph graph);
int graph_gaps(Graph graph);
bool graph_opens_outwards(Graph graph); /* no gap leads into a hole */
bool graph_on_border(Graph graph, int node);

/* Steps to each node, or NONE. The caller frees them. */
int *graph_distances(Graph graph, int from);

bool graph_is_perfect(Graph graph);
bool graph_same_passages(Graph one, Graph other);
