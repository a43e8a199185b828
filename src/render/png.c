/* PNG: its size limits, and the choice of painter. */
#include "base/error.h"
#include "render/frame.h"
#include "render/png_painters.h"

enum {
    MAX_SQUARE_PIXELS = 16384,
    MAX_RASTER_PIXELS = 4096,
    MIN_CELL = 2
};

static int32_t longer_side(const Grid *plan, const Style *style) {
    Frame frame = frame_of(plan, style);
    return MAX_OF(frame.width, frame.height);
}

static bool refuse_size(const Grid *plan, Style style, int32_t limit, maze_error *error) {
    refuse(error, "cell", "This PNG would be %d pixels on its longer side; the limit is %d.",
           longer_side(plan, &style), limit);
    int32_t wall = style.wall;
    for (; style.cell >= MIN_CELL; style.cell--) {
        style.wall = wall < style.cell ? wall : style.cell - 1;
        if (longer_side(plan, &style) <= limit) {
            return error_append(error, " It fits with cell=%d, or use SVG.", style.cell);
        }
    }
    return error_append(error, " Even cell=%d is too large: use fewer cells, or SVG.", MIN_CELL);
}

static bool estimate_png(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Grid *plan = &job->blueprint->plan;
    int32_t limit = grid_is_square(plan) ? MAX_SQUARE_PIXELS : MAX_RASTER_PIXELS;
    if (longer_side(plan, job->style) > limit) {
        return refuse_size(plan, *job->style, limit, error);
    }
    *cost = grid_is_square(plan) ? scanlines_cost(job) : raster_cost(job);
    return true;
}

static bool write_png(RenderJob *job, maze_error *error) {
    if (!grid_is_square(&job->maze->grid)) {
        return raster_write(job, error);
    }
    scanlines_write(job);
    return true;
}

const Format png_format = {
    .bit = FORMAT_PNG,
    .extension = "png",
    .media_type = "image/png",
    .content_type = "image/png",
    .estimate = estimate_png,
    .write = write_png,
    .write_message = raster_write_message,
};
