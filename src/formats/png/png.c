/* PNG: its size limit, and the choice of painter. */
#include "base/error.h"
#include "draw/layers/table.h"
#include "draw/legibility.h"
#include "formats/png/painters.h"

enum {
    MAX_PIXELS = 16384
};

static unsigned blocky_layers(const RenderJob *job) {
    const Blueprint *blueprint = job->blueprint;
    if (blueprint->spec.weave > 0) {
        return 0; /* blocks have no bridges */
    }
    return scene_blocky_layers(&blueprint->plan, job->style,
                               blueprint->spec.ends != MAZE_ENDS_NONE);
}

static bool estimate_png(const RenderJob *job, RenderCost *cost, maze_error *error) {
    if (!check_legibility(job->blueprint, job->style, ON_SCREEN, error)) {
        return false;
    }
    const Grid *plan = &job->blueprint->plan;
    Frame frame = frame_of(plan, job->style);
    if (MAX_OF(frame.width, frame.height) > MAX_PIXELS) {
        cost->is_too_large = true;
        return refuse(error, "cell", "This PNG would be %d by %d pixels; the limit is %d a side.",
                      frame.width, frame.height, MAX_PIXELS);
    }
    unsigned layers = blocky_layers(job);
    *cost =
        layers ? scanlines_cost(plan, job->style, layers) : raster_cost(job->blueprint, job->style);
    return true;
}

static bool write_png(RenderJob *job, maze_error *error) {
    Scene scene = scene_of(job->maze, job->style, ON_SCREEN, job->scratch);
    unsigned layers = blocky_layers(job);
    if (!layers) {
        return raster_write(&scene, job->out, error);
    }
    scanlines_write(&scene, layers, job->out);
    return true;
}

const Writer png_writer = {
    .estimate = estimate_png,
    .item = write_png,
    .write_message = message_write,
};
