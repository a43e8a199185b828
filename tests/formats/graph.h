/* A maze of any shape as include=graph tells it, held against a picture in BLUE_AND_RED. */
#pragma once

#include "draw/pen.h"
#include "image.h"

typedef struct {
    int x, y;
    Point center;
    int step; /* its place on the solution, from 1; or 0 */
} Node;

typedef struct {
    const cJSON *json;
    Node *nodes;
    int node_count;
    bool *joined; /* node_count by node_count */
    double cell;
} Graph;

/* The query must not set `cell`. */
Graph ask_graph(const char *query, int cell);

/* The middle of the side that two cells share, if they do. `other` must come later. */
bool find_door(const Graph *graph, const Node *one, const Node *other, Point *door);

/* Where a maze's pixel (x, y) is in an image: at offset + scale * (x, y). */
typedef struct {
    Image image;
    Point offset;
    double scale;
} View;

uint32_t view_pixel(const View *view, Point point);
bool is_wall_color(uint32_t color);

/* Each passage is clear, each other shared side is walled, and just the solution's doors are red.
 */
void assert_view_shows(const View *view, const Graph *graph, bool with_solution);
