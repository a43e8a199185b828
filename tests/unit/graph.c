#include "graph.h"

#include "maze/build.h"

#include <stdlib.h>
#include <string.h>

static bool is_shape(const maze *source, const char *name) {
    return strcmp(source->grid.shape->name, name) == 0;
}

static bool is_inside(Graph graph, maze_position at) {
    return at.x >= 0 && at.x < graph.width && at.y >= 0 && at.y < graph.rows;
}

int graph_node(Graph graph, maze_position at) {
    return is_inside(graph, at) ? graph.node_at[at.y * graph.width + at.x] : NONE;
}

/* Moves across a side on a lattice. Returns false if the cell has no such side. */
static bool cross(const maze *source, maze_position *at, int side) {
    static const maze_position square[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static const maze_position even_hex[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    maze_position step;
    if (is_shape(source, "hex")) {
        step = even_hex[side];
        step.x += at->y % 2 == 1 && step.y != 0;
    } else {
        int lacking = (at->x + at->y) % 2 == 0 ? NORTH : SOUTH;
        if (side >= 4 || (is_shape(source, "triangle") && side == lacking)) {
            return false;
        }
        step = square[side];
    }
    *at = (maze_position){at->x + step.x, at->y + step.y};
    return true;
}

static maze_position wrapped(Graph graph, maze_wrap wrap, maze_position at) {
    return (maze_position){wrap & MAZE_WRAP_X ? (at.x + graph.width) % graph.width : at.x,
                           wrap & MAZE_WRAP_Y ? (at.y + graph.rows) % graph.rows : at.y};
}

/* What lies beyond the grid is outside, unless that is across a seam. */
static bool is_outside(Graph graph, const maze *source, const bool *outside, maze_position at) {
    if (is_inside(graph, at)) {
        return outside[at.y * graph.width + at.x];
    }
    return !is_inside(graph, wrapped(graph, maze_get_wrap(source), at));
}

/* Whether each masked position can be reached from beyond the grid, by repeated sweeps. */
static bool *find_outside(Graph graph, const maze *source) {
    bool *outside = calloc((size_t)graph.width * (size_t)graph.rows, sizeof *outside);
    for (bool grew = true; grew;) {
        grew = false;
        for (int place = 0; place < graph.width * graph.rows; place++) {
            for (int side = 0; side < SIDES && graph.node_at[place] == NONE && !outside[place];
                 side++) {
                maze_position at = {place % graph.width, place / graph.width};
                if (cross(source, &at, side) && is_outside(graph, source, outside, at)) {
                    outside[place] = grew = true;
                }
            }
        }
    }
    return outside;
}

static void read_lattice(Graph graph, const maze *source) {
    bool *outside = find_outside(graph, source);
    for (Node *node = graph.nodes; node < graph.nodes + graph.count; node++) {
        int walls = maze_walls(source, node->at.x, node->at.y);
        for (int side = 0; side < SIDES; side++) {
            maze_position at = node->at;
            bool stands = walls >> side & 1;
            if (!cross(source, &at, side)) {
                EXPECT(!stands);
                continue;
            }
            node->next[side] = graph_node(graph, wrapped(graph, maze_get_wrap(source), at));
            node->open[side] = !stands;
            node->outer[side] = is_outside(graph, source, outside, at);
        }
    }
    free(outside);
}

/* Sides 0 to 2 are the legend's. Those from 3 lead outward, as do all six of the middle cell. */
static void read_rings(Graph graph, const maze *source) {
    for (int i = 0; i < graph.count; i++) {
        Node *node = &graph.nodes[i];
        int x = node->at.x;
        int ring = node->at.y;
        int walls = maze_walls(source, x, ring);
        node->outer[3] = ring == graph.rows - 1;
        node->open[3] = node->outer[3] && !(walls & MAZE_CIRCLE_OUTWARD);
        EXPECT(node->outer[3] || !(walls & MAZE_CIRCLE_OUTWARD));
        if (ring == 0) {
            continue;
        }
        int length = maze_row_length(source, ring);
        int children = length / maze_row_length(source, ring - 1);
        node->next[0] = graph_node(graph, (maze_position){x / children, ring - 1});
        node->next[1] = graph_node(graph, (maze_position){(x + 1) % length, ring});
        node->next[2] = graph_node(graph, (maze_position){(x + length - 1) % length, ring});
        for (int side = 0; side < 3; side++) {
            node->open[side] = !(walls >> side & 1);
        }
        int parent_side = (ring == 1 ? 0 : 3) + x % children;
        graph.nodes[node->next[0]].next[parent_side] = i;
        graph.nodes[node->next[0]].open[parent_side] = node->open[0];
    }
}

/* The cells beside a crossing's two walls are each other's neighbours, and not the crossing's. */
static void read_crossings(Graph graph, const maze *source) {
    for (Node *node = graph.nodes; node < graph.nodes + graph.count; node++) {
        maze_crossing way = maze_crossing_at(source, node->at.x, node->at.y);
        if (way == MAZE_NO_CROSSING) {
            continue;
        }
        int under = way == MAZE_CROSSING_EAST_WEST ? NORTH : EAST;
        EXPECT(maze_walls(source, node->at.x, node->at.y) == (1 << under | 1 << (under + 2)));
        int one = node->next[under];
        int other = node->next[under + 2];
        EXPECT(one != NONE && other != NONE && graph.nodes[other].open[under]);
        graph.nodes[one].next[under + 2] = other;
        graph.nodes[other].next[under] = one;
        node->next[under] = node->next[under + 2] = NONE;
    }
}

static void expect_walls_to_agree(Graph graph) {
    for (int node = 0; node < graph.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            int other = graph.nodes[node].next[side];
            if (other != NONE) {
                int back = graph_side_towards(graph, other, node);
                EXPECT(back != NONE &&
                       graph.nodes[other].open[back] == graph.nodes[node].open[side]);
            }
        }
    }
}

Graph graph_read(const maze *source) {
    int rows = maze_rows(source);
    Graph graph = {.width = maze_row_length(source, rows - 1), .rows = rows};
    size_t places = (size_t)graph.width * (size_t)rows;
    graph.nodes = calloc(places, sizeof *graph.nodes);
    graph.node_at = calloc(places, sizeof *graph.node_at);
    for (int place = 0; place < graph.width * rows; place++) {
        maze_position at = {place % graph.width, place / graph.width};
        graph.node_at[place] = maze_walls(source, at.x, at.y) < 0 ? NONE : graph.count;
        if (graph.node_at[place] != NONE) {
            graph.nodes[graph.count++] =
                (Node){.at = at, .next = {NONE, NONE, NONE, NONE, NONE, NONE}};
        }
    }
    if (is_shape(source, "circle")) {
        read_rings(graph, source);
    } else {
        read_lattice(graph, source);
        read_crossings(graph, source);
    }
    expect_walls_to_agree(graph);
    return graph;
}

Graph graph_take(maze *source) {
    Graph graph = graph_read(source);
    maze_free(source);
    return graph;
}

void graph_free(Graph graph) {
    free(graph.nodes);
    free(graph.node_at);
}

bool graph_has_passage(Graph graph, int node, int side) {
    return graph.nodes[node].open[side] && graph.nodes[node].next[side] != NONE;
}

int graph_side_towards(Graph graph, int from, int to) {
    for (int side = 0; side < SIDES; side++) {
        if (graph.nodes[from].next[side] == to) {
            return side;
        }
    }
    return NONE;
}

int graph_degree(Graph graph, int node) {
    int degree = 0;
    for (int side = 0; side < SIDES; side++) {
        degree += graph_has_passage(graph, node, side);
    }
    return degree;
}

int graph_passages(Graph graph) {
    int ends = 0;
    for (int node = 0; node < graph.count; node++) {
        ends += graph_degree(graph, node);
    }
    return ends / 2;
}

int graph_gaps(Graph graph) {
    int gaps = 0;
    for (int node = 0; node < graph.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            gaps += graph.nodes[node].open[side] && graph.nodes[node].next[side] == NONE;
        }
    }
    return gaps;
}

bool graph_opens_outwards(Graph graph) {
    for (const Node *node = graph.nodes; node < graph.nodes + graph.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            if (node->open[side] && node->next[side] == NONE && !node->outer[side]) {
                return false;
            }
        }
    }
    return true;
}

bool graph_on_border(Graph graph, int node) {
    return memchr(graph.nodes[node].outer, true, SIDES);
}

int *graph_distances(Graph graph, int from) {
    int *distances = calloc((size_t)graph.count, sizeof *distances);
    int *queue = calloc((size_t)graph.count, sizeof *queue);
    for (int node = 0; node < graph.count; node++) {
        distances[node] = node == from ? 0 : NONE;
    }
    queue[0] = from;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int side = 0; side < SIDES; side++) {
            int other = graph.nodes[queue[head]].next[side];
            if (graph_has_passage(graph, queue[head], side) && distances[other] == NONE) {
                distances[other] = distances[queue[head]] + 1;
                queue[tail++] = other;
            }
        }
    }
    free(queue);
    return distances;
}

bool graph_is_perfect(Graph graph) {
    int *distances = graph_distances(graph, 0);
    int reached = 0;
    for (int node = 0; node < graph.count; node++) {
        reached += distances[node] != NONE;
    }
    free(distances);
    return reached == graph.count && graph_passages(graph) == graph.count - 1;
}

bool graph_same_passages(Graph one, Graph other) {
    bool same = one.count == other.count;
    for (int node = 0; same && node < one.count; node++) {
        for (int side = 0; side < SIDES; side++) {
            same &= graph_has_passage(one, node, side) == graph_has_passage(other, node, side);
        }
    }
    return same;
}
