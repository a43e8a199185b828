/* The scene: any maze as layers of paths, for a canvas to stroke or fill. */
#pragma once

#include "render/frame.h"
#include "render/job.h"
#include "render/palette.h"

/* How one layer is painted. Overlaps within a layer must not show through a translucent colour. */
typedef struct {
    Role role;
    Color color;
    int32_t width;  /* of a stroke, in pixels; 0 fills */
    bool in_pixels; /* its coordinates; otherwise they are in cells */
    bool has_square_caps;
    bool is_tiling; /* its shapes abut, so anti-aliasing would show seams */
} Ink;

/* A square maze's walls along one grid line: from bounds[0] to bounds[1], [2] to [3], and so on. */
typedef struct {
    bool is_vertical;
    int32_t line;
    const int32_t *bounds;
    size_t bound_count;
} Runs;

typedef struct Canvas Canvas;
struct Canvas {
    PathSink path; /* first, so that a sink can be cast to its canvas */
    void (*begin)(Canvas *canvas, const Ink *ink);
    void (*end)(Canvas *canvas);
    void (*runs)(Canvas *canvas, const Runs *runs); /* optional: faster than move and line */
};

/* Draws all but the background, with `style` in place of the job's. */
void scene_draw(const RenderJob *job, const Style *style, Canvas *canvas);

/* What a scene of one maze holds at most. */
typedef struct {
    uint64_t walls, posts, path_steps, heat_cells;
    uint64_t scratch_bytes;
} SceneSize;

SceneSize scene_size(const RenderJob *job);

/* The greatest distance from the start, in a solved maze. */
uint32_t furthest_distance(const Maze *model);
