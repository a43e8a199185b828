#include "graph.h"

#include <math.h>
#include <stdlib.h>

static void read_solution(Graph *graph, const cJSON *solution) {
    int step = 0;
    for (const cJSON *pair = solution ? solution->child : NULL; pair; pair = pair->next) {
        step++;
        for (Node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
            if (node->x == number_at(pair, 0) && node->y == number_at(pair, 1)) {
                node->step = step;
            }
        }
    }
}

Graph ask_graph(const char *query, int cell) {
    Graph graph = {.json = ask_json(printed("%s&cell=%d&include=graph", query, cell)),
                   .cell = cell};
    const cJSON *lists = member(graph.json, "graph");
    size_t count = (size_t)cJSON_GetArraySize(member(lists, "cells"));
    assert_int_equal(cJSON_GetArraySize(member(lists, "centers")), count);
    graph.nodes = take_zeroed(count, sizeof(Node));
    graph.joined = take_zeroed(count * count, sizeof(bool));
    const cJSON *center = member(lists, "centers")->child;
    for (const cJSON *at = member(lists, "cells")->child; at; at = at->next) {
        Point pixel = {center->child->valuedouble, center->child->next->valuedouble};
        graph.nodes[graph.node_count++] = (Node){number_at(at, 0), number_at(at, 1), pixel, 0};
        center = center->next;
    }
    for (const cJSON *pair = member(lists, "passages")->child; pair; pair = pair->next) {
        graph.joined[number_at(pair, 0) * graph.node_count + number_at(pair, 1)] = true;
        graph.joined[number_at(pair, 1) * graph.node_count + number_at(pair, 0)] = true;
    }
    read_solution(&graph, cJSON_GetObjectItem(graph.json, "solution"));
    return graph;
}

uint32_t view_pixel(const View *view, Point point) {
    return pixel_at(view->image, (int)(view->offset.x + view->scale * point.x),
                    (int)(view->offset.y + view->scale * point.y));
}

bool is_wall_color(uint32_t color) {
    return colors_match(color, BLUE, 127);
}

/* Points along the side that two cells share, from near one end to near the other. */
enum {
    SIDE_POINTS = 5,
    DOOR = SIDE_POINTS / 2
};
static const double side_fractions[SIDE_POINTS] = {-0.27, -0.13, 0, 0.13, 0.27};

typedef struct {
    Point points[SIDE_POINTS];
} Side;

/* Regular cells are neighbours if their centres are `pitch` apart. The side bisects that line. */
static bool find_straight_side(const Node *one, const Node *other, double pitch, double length,
                               Side *side) {
    Point apart = {other->center.x - one->center.x, other->center.y - one->center.y};
    for (int i = 0; i < SIDE_POINTS; i++) {
        double along = side_fractions[i] * length / pitch;
        side->points[i] = (Point){one->center.x + apart.x / 2 - apart.y * along,
                                  one->center.y + apart.y / 2 + apart.x * along};
    }
    return fabs(hypot(apart.x, apart.y) - pitch) < 0.1;
}

static int ring_length(const Graph *graph, int ring) {
    return cJSON_GetArraySize(cJSON_GetArrayItem(member(graph->json, "walls"), ring));
}

static Point polar(const Graph *graph, double rings, double turns) {
    Point middle = graph->nodes[0].center;
    double radius = rings * graph->cell;
    return (Point){middle.x + radius * sin(2 * M_PI * turns),
                   middle.y - radius * cos(2 * M_PI * turns)};
}

/* `other` comes later: further out, or further clockwise in the same ring. */
static bool find_ring_side(const Graph *graph, const Node *one, const Node *other, Side *side) {
    if (other->y > one->y + 1) {
        return false;
    }
    int length = ring_length(graph, other->y);
    bool wraps = other->x - one->x == length - 1;
    for (int i = 0; i < SIDE_POINTS; i++) {
        double along = 0.5 + side_fractions[i];
        side->points[i] = one->y == other->y
                              ? polar(graph, one->y + along, wraps ? 0 : (double)other->x / length)
                              : polar(graph, other->y, (other->x + along) / length);
    }
    return one->y == other->y ? wraps || other->x == one->x + 1
                              : other->x * ring_length(graph, one->y) / length == one->x;
}

static bool find_side(const Graph *graph, const Node *one, const Node *other, Side *side) {
    const char *shape = member(graph->json, "shape")->valuestring;
    if (strcmp(shape, "circle") == 0) {
        return find_ring_side(graph, one, other, side);
    }
    double shorter = graph->cell / sqrt(3);
    return find_straight_side(one, other, strcmp(shape, "triangle") == 0 ? shorter : graph->cell,
                              strcmp(shape, "hex") == 0 ? shorter : graph->cell, side);
}

bool find_door(const Graph *graph, const Node *one, const Node *other, Point *door) {
    Side side = {0};
    bool is_shared = find_side(graph, one, other, &side);
    *door = side.points[DOOR];
    return is_shared;
}

static bool side_is_right(const View *view, const Side *side, bool is_open, bool is_on_solution) {
    for (int i = 0; i < SIDE_POINTS; i++) {
        if (is_wall_color(view_pixel(view, side->points[i])) == is_open) {
            return false;
        }
    }
    return colors_match(view_pixel(view, side->points[DOOR]), RED, 127) == is_on_solution;
}

void assert_view_shows(const View *view, const Graph *graph, bool with_solution) {
    for (int i = 0; i < graph->node_count; i++) {
        const Node *one = &graph->nodes[i];
        assert_false(is_wall_color(view_pixel(view, one->center)));
        for (int j = i + 1; j < graph->node_count; j++) {
            const Node *other = &graph->nodes[j];
            bool is_open = graph->joined[i * graph->node_count + j];
            bool is_step = one->step && other->step && abs(one->step - other->step) == 1;
            Side side;
            if (find_side(graph, one, other, &side)
                    ? !side_is_right(view, &side, is_open, with_solution && is_step)
                    : is_open) {
                fail_msg("%s: the %s between %d,%d and %d,%d is wrong", view->image.name,
                         is_open ? "passage" : "wall", one->x, one->y, other->x, other->y);
            }
        }
    }
}
