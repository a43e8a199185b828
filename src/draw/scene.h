/* The scene: any maze as layers of paths, for a canvas to stroke or fill. */
#pragma once

#include "base/bits.h"
#include "draw/frame.h"
#include "draw/palette.h"
#include "formats/job.h"

/* How one layer is painted. Overlaps within a layer must not show through a translucent colour. */
typedef struct {
    Role role;
    Color color;
    int32_t width;  /* of a stroke, in pixels; 0 fills */
    bool in_pixels; /* its coordinates; otherwise they are in cells */
    bool has_square_caps;
    bool is_tiling; /* its shapes abut, so anti-aliasing would show seams */
} Ink;

/* A square maze's walls in one direction, within a band up to 64 cells long. */
typedef struct {
    bool is_vertical;
    int32_t first;         /* where the band begins, along its lines */
    const uint64_t *lines; /* for each grid line, a bit for each cell's length of wall */
    int32_t line_count;
} Band;

typedef struct {
    int32_t from, to; /* within the band */
} Run;

/* Takes the first straight run of wall out of a line that has one. */
static inline Run take_run(uint64_t *line) {
    uint64_t past_run = *line + (*line & -*line); /* the carry ripples to the run's end */
    Run run = {(int32_t)lowest_bit(*line), past_run ? (int32_t)lowest_bit(past_run) : 64};
    *line &= past_run;
    return run;
}

typedef struct Canvas Canvas;
struct Canvas {
    PathSink path; /* first, so that a sink can be cast to its canvas */
    void (*begin)(Canvas *canvas, const Ink *ink);
    void (*end)(Canvas *canvas);
    void (*band)(Canvas *canvas, const Band *band); /* optional: faster than move and line */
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
