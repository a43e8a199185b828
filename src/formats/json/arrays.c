#include "formats/json/arrays.h"

#include "base/digits.h"
#include "draw/frame.h"
#include "encode/json_document.h"
#include "encode/token.h"
#include "grid/mesh.h"

#include <math.h>

enum {
    BATCH_CELLS = 128
};

/* Smaller than a Token, since a wide store often straddles a boundary and then takes longer. */
typedef struct {
    char bytes[3];
    uint8_t length;
} WallItem;

#define ITEM(digits) TOKEN(digits ",")
#define TEN_FROM(tens)                                                                             \
    ITEM(tens "0"), ITEM(tens "1"), ITEM(tens "2"), ITEM(tens "3"), ITEM(tens "4"),                \
        ITEM(tens "5"), ITEM(tens "6"), ITEM(tens "7"), ITEM(tens "8"), ITEM(tens "9")

static const WallItem wall_items[WALLS_MASKED] = {
    TEN_FROM(""),  TEN_FROM("1"), TEN_FROM("2"), TEN_FROM("3"), TEN_FROM("4"),
    TEN_FROM("5"), ITEM("60"),    ITEM("61"),    ITEM("62"),    ITEM("63"),
};

static ALWAYS_INLINE char *put_walls(char *at, unsigned walls) {
    if (!LIKELY(walls != WALLS_MASKED)) {
        return put_text(at, "null,");
    }
    size_t length = wall_items[walls].length;
    return (char *)memcpy(at, &wall_items[walls], sizeof(WallItem)) + length;
}

void write_legend(const void *context, Buffer *out) {
    const Shape *shape = ((const RenderJob *)context)->blueprint->plan.shape;
    for (unsigned side = 0; shape->legend[side]; side++) {
        buffer_text(out, side == 0 ? "{\"" : ",\"");
        buffer_text(out, shape->legend[side]);
        buffer_text(out, "\":");
        buffer_number(out, 1 << side);
    }
    buffer_text(out, "}");
}

void write_walls(const void *context, Buffer *out) {
    const RenderJob *job = context;
    const Grid *grid = &job->maze->grid;
    uint8_t *walls = arena_take(job->scratch, (size_t)grid->width);
    buffer_text(out, "[");
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        char *at = buffer_reserve(out, 5 * (size_t)row.length + 2 * sizeof(WallItem));
        if (!at) {
            return;
        }
        grid->shape->read_walls(grid, row, walls);
        *at++ = '[';
        UNROLL
        for (int32_t x = 0; x < row.length; x++) {
            at = put_walls(at, walls[x]);
        }
        buffer_commit(out, put_text(at - 1, "],"));
    }
    json_close_array(out, "]");
}

static ALWAYS_INLINE void write_pair(Buffer *out, int64_t first, int64_t second,
                                     char *(*put)(char *, int64_t)) {
    char *at = buffer_reserve(out, (size_t)3 * MAX_DIGITS);
    if (at) {
        at = put(put_text(at, "["), first);
        at = put(put_text(at, ","), second);
        buffer_commit(out, put_text(at, "],"));
    }
}

void write_crossings(const void *context, Buffer *out) {
    const Grid *grid = &((const RenderJob *)context)->maze->grid;
    buffer_text(out, "[");
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (grid_is_crossing(grid, cell)) {
            Position position = grid_position(grid, cell);
            write_pair(out, position.x, position.y, put_signed);
        }
    }
    json_close_array(out, "]");
}

void write_rooms(const void *context, Buffer *out) {
    const Maze *model = ((const RenderJob *)context)->maze;
    buffer_text(out, "[");
    for (uint32_t i = 0; i < maze_room_count(model); i++) {
        maze_room room = maze_room_at(model, i);
        buffer_printf(out, "{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d},", room.x, room.y, room.width,
                      room.height);
    }
    json_close_array(out, "]");
}

void write_hub(const void *context, Buffer *out) {
    const Grid *grid = &((const RenderJob *)context)->maze->grid;
    buffer_text(out, "[");
    for (Cell cell = grid->first; (cell = grid_next_used(grid, cell)) != NO_CELL; cell++) {
        if (grid->uses[cell] == USE_HUB) {
            Position position = grid_position(grid, cell);
            write_pair(out, position.x, position.y, put_signed);
        }
    }
    json_close_array(out, "]");
}

void write_solution(const void *context, Buffer *out) {
    const Maze *model = ((const RenderJob *)context)->maze;
    buffer_text(out, "[");
    for (uint32_t i = 0; i < model->solution.length; i++) {
        Position position = grid_position(&model->grid, model->solution.cells[i]);
        write_pair(out, position.x, position.y, put_signed);
    }
    json_close_array(out, "]");
}

void write_carving(const void *context, Buffer *out) {
    const Maze *model = ((const RenderJob *)context)->maze;
    buffer_text(out, "[");
    maze_step step;
    for (uint32_t i = 0; maze_carving_step(model, i, &step); i++) {
        char *at = buffer_reserve(out, (size_t)5 * MAX_DIGITS);
        if (!at) {
            return;
        }
        at = put_signed(put_text(at, "["), step.from.x);
        at = put_signed(put_text(at, ","), step.from.y);
        at = put_signed(put_text(at, ","), step.to.x);
        at = put_signed(put_text(at, ","), step.to.y);
        buffer_commit(out, put_text(at, "],"));
    }
    json_close_array(out, "]");
}

void write_distances(const void *context, Buffer *out) {
    const Maze *model = ((const RenderJob *)context)->maze;
    buffer_text(out, "[");
    for (int32_t y = 0; y < model->grid.rows; y++) {
        Row row = grid_row(&model->grid, y);
        char *at = buffer_reserve(out, 10 * (size_t)row.length + MAX_DIGITS);
        if (!at) {
            return;
        }
        *at++ = '[';
        const uint32_t *distances = model->distances + row.first;
        for (int32_t x = 0; x < row.length; x++) {
            at = distances[x] == UNREACHED ? put_text(at, "null") : put_unsigned(at, distances[x]);
            *at++ = ',';
        }
        buffer_commit(out, put_text(at - 1, "],"));
    }
    json_close_array(out, "]");
}

static ALWAYS_INLINE void write_each_cell(const RenderJob *job, bool as_pixels, Buffer *out) {
    const Grid *grid = &job->maze->grid;
    const Geometry *geometry = geometry_of(grid);
    Frame frame = frame_of(grid, job->style);
    buffer_text(out, "[");
    for (int32_t y = 0; y < grid->rows; y++) {
        Row row = grid_row(grid, y);
        for (int32_t x = 0; x < row.length; x++) {
            if (!grid_has(grid, row.first + (Cell)x)) {
                continue;
            }
            if (as_pixels) {
                Point center = placed(frame.cells, geometry->center(grid, (Position){x, y}));
                write_pair(out, llrint(center.x * 100), llrint(center.y * 100), put_hundredths);
            } else {
                write_pair(out, x, y, put_signed);
            }
        }
    }
    json_close_array(out, "]");
}

void write_graph_cells(const void *context, Buffer *out) {
    write_each_cell(context, false, out);
}

void write_graph_centers(const void *context, Buffer *out) {
    write_each_cell(context, true, out);
}

void write_graph_passages(const void *context, Buffer *out) {
    const RenderJob *job = context;
    const Grid *grid = &job->maze->grid;
    Mesh mesh = mesh_of(grid);
    uint32_t *numbers = ARENA_ARRAY(job->scratch, uint32_t, grid->slots);
    for (Cell slot = grid->first, number = 0; slot < grid->end; slot++) {
        numbers[slot] = number;
        number += grid_has(grid, slot);
    }
    buffer_text(out, "[");
    for (Cell cell = grid->first; cell < grid->end;) {
        /* Listed a batch at a time first, so that no branch depends on a wall. */
        uint32_t ends[MAX_SIDES * BATCH_CELLS + 1][2];
        size_t count = 0;
        for (Cell end = MIN_OF(cell + BATCH_CELLS, grid->end); cell < end; cell++) {
            unsigned passages = grid_passages(grid, cell);
            for (unsigned side = 0; side < mesh_sides(mesh); side++) {
                Cell neighbor = mesh_neighbor(mesh, cell, side);
                ends[count][0] = cell;
                ends[count][1] = neighbor;
                count += passages >> side & (neighbor > cell);
            }
        }
        for (size_t i = 0; i < count; i++) {
            write_pair(out, numbers[ends[i][0]], numbers[ends[i][1]], put_signed);
        }
    }
    json_close_array(out, "]");
}

void write_tile_line(const uint8_t *restrict line, int32_t width, char floor, Buffer *out) {
    char *restrict at = buffer_reserve(out, 2 * (size_t)width);
    if (!at) {
        return;
    }
    for (ptrdiff_t x = 0; x < width; x++) {
        at[2 * x] = (char)(floor + line[x]);
        at[2 * x + 1] = ',';
    }
    out->length += 2 * (size_t)width;
}

void write_tiles(const void *context, Buffer *out) {
    const RenderJob *job = context;
    Blocks blocks = blocks_of(job->maze, tile_sizes(job->style, false), job->scratch);
    uint8_t *line = blocks_take_line(&blocks, job->scratch);
    buffer_text(out, "[");
    for (int32_t y = 0; y < blocks.height; y++) {
        blocks_paint_line(&blocks, y, line);
        buffer_text(out, "[");
        write_tile_line(line, blocks.width, '0', out);
        json_close_array(out, "],");
    }
    json_close_array(out, "]");
}

static void write_tile_position(void *out, Position tile) {
    write_pair(out, tile.x, tile.y, put_signed);
}

void write_tile_solution(const void *context, Buffer *out) {
    const RenderJob *job = context;
    Blocks blocks = blocks_plan(&job->maze->grid, tile_sizes(job->style, false));
    buffer_text(out, "[");
    blocks_walk(&blocks, job->maze->solution, write_tile_position, out);
    json_close_array(out, "]");
}
