/* NumPy's array file, version 1.0: a header, and then a byte for each tile. */
#include "base/error.h"
#include "draw/blocks.h"
#include "formats/writer.h"

enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_START,
    TILE_GOAL,
    TILE_SOLUTION
};

_Static_assert((int)BLOCK_FLOOR == TILE_FLOOR && (int)BLOCK_WALL == TILE_WALL,
               "blocks are painted straight into the array");

enum {
    HEADER_BYTES = 128 /* a multiple of 64, so that a mapped array is aligned */
};

static Blocks plan_tiles(const Blueprint *blueprint, const Style *style) {
    return blocks_plan(&blueprint->plan, tile_sizes(style, false));
}

static void write_header(RenderJob *job) {
    const char opening[] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER_BYTES - 10, 0};
    Buffer *out = job->out;
    size_t end = out->length + HEADER_BYTES;
    Blocks blocks = plan_tiles(job->blueprint, job->style);
    buffer_append(out, opening, sizeof opening);
    buffer_text(out, "{'descr': '|u1', 'fortran_order': False, 'shape': (");
    if (job->series.count > 0) {
        buffer_printf(out, "%d, ", job->series.count);
    }
    buffer_printf(out, "%d, %d), }", blocks.height, blocks.width);
    buffer_printf(out, "%*s\n", (int)(end - out->length - 1), "");
}

typedef struct {
    uint8_t *tiles;
    ptrdiff_t width;
} Sheet;

static uint8_t *tile_at(const Sheet *sheet, Position position) {
    return sheet->tiles + position.y * sheet->width + position.x;
}

static void mark_solution(void *sheet, Position position) {
    *tile_at(sheet, position) = TILE_SOLUTION;
}

static bool write_array(RenderJob *job, maze_error *error) {
    const Maze *model = job->maze;
    Blocks blocks = blocks_of(model, tile_sizes(job->style, false), job->scratch);
    size_t count = (size_t)blocks.width * (size_t)blocks.height;
    Sheet sheet = {(uint8_t *)buffer_reserve(job->out, count + BLOCK_OVERRUN), blocks.width};
    if (!sheet.tiles) {
        return fail_no_memory(error);
    }
    for (int32_t y = 0; y < blocks.height; y++) {
        blocks_paint_line(&blocks, y, tile_at(&sheet, (Position){0, y}));
    }
    if (job->style->solution) {
        blocks_walk(&blocks, model->solution, mark_solution, &sheet);
    }
    if (model->has_ends) {
        *tile_at(&sheet, blocks_center(&blocks, model->ends.end.cell)) = TILE_GOAL;
        *tile_at(&sheet, blocks_center(&blocks, model->ends.start.cell)) = TILE_START;
    }
    job->out->length += count;
    return true;
}

static bool estimate_npy(const RenderJob *job, RenderCost *cost, maze_error *error) {
    Blocks blocks = plan_tiles(job->blueprint, job->style);
    Blocks first = plan_tiles(job->first, job->style);
    if (blocks.width != first.width || blocks.height != first.height) {
        return refuse(error, "format",
                      "An array holds mazes of one size. Give w and h one value each, or use "
                      "ndjson with include=tiles.");
    }
    cost->opening_bytes = HEADER_BYTES;
    cost->body_bytes = (uint64_t)blocks.width * (uint64_t)blocks.height;
    cost->scratch_bytes = blocks_scratch_bytes(&blocks);
    cost->nanos = 500 + 2 * cost->body_bytes;
    return true;
}

const Writer npy_writer = {.estimate = estimate_npy, .begin = write_header, .item = write_array};
