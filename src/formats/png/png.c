/* PNG: its size limits, and the choice of painter. */
#include "base/error.h"
#include "draw/frame.h"
#include "formats/png/painters.h"

enum {
    MAX_SQUARE_PIXELS = 16384,
    MAX_RASTER_PIXELS = 4096
};

static bool estimate_png(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Grid *plan = &job->blueprint->plan;
    int32_t limit =
        geometry_of(plan)->wall_kind == WALLS_UPRIGHT ? MAX_SQUARE_PIXELS : MAX_RASTER_PIXELS;
    Frame frame = frame_of(plan, job->style);
    if (MAX_OF(frame.width, frame.height) > limit) {
        cost->is_too_large = true;
        return refuse(error, "cell", "This PNG would be %d by %d pixels; the limit is %d a side.",
                      frame.width, frame.height, limit);
    }
    *cost = geometry_of(plan)->wall_kind == WALLS_UPRIGHT ? scanlines_cost(job) : raster_cost(job);
    return true;
}

static bool write_png(RenderJob *job, maze_error *error) {
    if (geometry_of(&job->maze->grid)->wall_kind != WALLS_UPRIGHT) {
        return raster_write(job, error);
    }
    scanlines_write(job);
    return true;
}

const Writer png_writer = {
    .estimate = estimate_png,
    .item = write_png,
    .write_message = raster_write_message,
};
