/* The scene: a maze in a style, as layers for any canvas. */
#pragma once

#include "draw/frame.h"
#include "maze/blueprint.h"
#include "maze/finished.h"

typedef struct {
    const Maze *maze; /* unrolled, if it wraps */
    maze_wrap wrap;
    const Style *style;
    const Geometry *geometry;
    Frame frame;
    Palette palette;
    Placement placement; /* of the frame on the canvas */
    Point bleed;         /* of the background past the frame, in the canvas's units */
    Arena *scratch;      /* with room for scene_size()'s bytes */
} Scene;

/* At the canvas's origin, with a pixel to its unit. */
Scene scene_of(const Maze *model, const Style *style, Medium medium, Arena *scratch);

/* What it covers of the canvas. */
Box scene_box(const Scene *scene);

/* A cell's centre, in the frame's pixels. */
Point scene_center(const Scene *scene, Cell cell);

/* What a scene holds at most. */
typedef struct {
    uint64_t walls, posts, path_steps, heat_cells;
    uint64_t curves; /* each with the line that leads to it */
    uint64_t scratch_bytes;
} SceneSize;

/* The layers that can also be painted straight from the block view, which is far quicker. */
typedef enum {
    BLOCKY_GROUND = 1 << 0,
    BLOCKY_HEAT = 1 << 1,
    BLOCKY_LINES = 1 << 2,
    BLOCKY_DOTS = 1 << 3,
    BLOCKY_FILLS = 1 << 4
} Blocky;
