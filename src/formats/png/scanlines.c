/*
 * A square maze's PNG. A pixel's palette index holds its role in the low two bits and, above
 * them, the heat level beneath it plus one. Only lines that differ from the last are painted.
 */
#include "draw/blocks.h"
#include "draw/scene.h"
#include "encode/png_encoder.h"
#include "formats/png/painters.h"

#include <math.h>

enum {
    ROLE_BITS = 2,
    ROLES = 1 << ROLE_BITS,
    MAX_PALETTE = ROLES * (HEAT_LEVELS + 1)
};

typedef struct {
    Point center; /* in the block view's pixels, which leave out the margin */
    Role role;
} Dot;

typedef struct {
    const RenderJob *job;
    Frame frame;
    Blocks blocks;
    Dot dots[2];
    size_t dot_count;
    uint32_t furthest;
} Picture;

static bool has_dots(const RenderJob *job) {
    return job->style->marks && job->blueprint->spec.ends != MAZE_ENDS_NONE;
}

static BlockSizes pixel_sizes(const Style *style, const Frame *frame) {
    return (BlockSizes){.wall = style->wall,
                        .passage = style->cell - style->wall,
                        .path = style->solution ? frame->path_width : 0};
}

static PngHeader header_of(const RenderJob *job, const Frame *frame, const Color *palette) {
    unsigned size = job->style->solution || has_dots(job) ? ROLES : 2;
    return (PngHeader){frame->width, frame->height, palette, job->style->heat ? MAX_PALETTE : size};
}

static void fill_palette(const Style *style, Color *palette, unsigned size) {
    for (unsigned index = 0; index < size; index++) {
        Role role = index % ROLES;
        Color below = index < ROLES ? role_color(style, style->theme, ROLE_BACKGROUND)
                                    : heat_color(style->theme, index / ROLES - 1);
        Color above = role_color(style, style->theme, role);
        palette[index] = role == ROLE_BACKGROUND ? below : color_over(above, below);
    }
}

static void add_dot(Picture *picture, Cell cell, Role role) {
    const Grid *grid = picture->blocks.grid;
    Point center =
        frame_pixel(&picture->frame, geometry_of(grid)->center(grid, grid_position(grid, cell)));
    int32_t margin = picture->job->style->margin;
    picture->dots[picture->dot_count++] = (Dot){{center.x - margin, center.y - margin}, role};
}

/* Whether a dot touches line y or the one above it. */
static bool is_near_dot(const Picture *picture, int32_t y) {
    for (size_t i = 0; i < picture->dot_count; i++) {
        if (fabs(y - picture->dots[i].center.y) <= frame_mark_radius(&picture->frame) + 1) {
            return true;
        }
    }
    return false;
}

static void paint_dot(const Picture *picture, const Dot *dot, int32_t y, uint8_t *line) {
    double radius = frame_mark_radius(&picture->frame);
    double rise = y + 0.5 - dot->center.y;
    if (fabs(rise) > radius) {
        return;
    }
    double reach = sqrt(radius * radius - rise * rise);
    for (int32_t x = (int32_t)ceil(dot->center.x - reach - 0.5); x + 0.5 <= dot->center.x + reach;
         x++) {
        line[x] = (uint8_t)dot->role;
    }
}

/* A cell's heat reaches to the middle of its walls, as in the scene. */
static int32_t heat_inset(const Style *style) {
    return style->wall / 2;
}

static void paint_heat(const Picture *picture, int32_t y, uint8_t *line) {
    const Maze *model = picture->job->maze;
    int32_t cell = picture->job->style->cell;
    int32_t inset = heat_inset(picture->job->style);
    if (y < inset || (y - inset) / cell >= model->grid.rows) {
        return;
    }
    Row row = grid_row(&model->grid, (y - inset) / cell);
    line += inset;
    for (int32_t x = 0; x < row.length; x++, line += cell) {
        uint32_t distance = model->distances[row.first + (Cell)x];
        unsigned level = distance == UNREACHED ? 0 : heat_level(distance, picture->furthest) + 1;
        for (int32_t i = 0; i < cell; i++) {
            line[i] |= (uint8_t)(level << ROLE_BITS);
        }
    }
}

static bool line_repeats(const Picture *picture, int32_t y) {
    const Style *style = picture->job->style;
    bool heat_changes = style->heat && y % style->cell == heat_inset(style);
    return blocks_line_repeats(&picture->blocks, y) && !heat_changes && !is_near_dot(picture, y);
}

static void paint_line(const Picture *picture, int32_t y, uint8_t *line) {
    blocks_paint_line(&picture->blocks, y, line);
    memset(line + picture->blocks.width, BLOCK_FLOOR, BLOCK_OVERRUN);
    for (size_t i = 0; i < picture->dot_count; i++) {
        paint_dot(picture, &picture->dots[i], y, line);
    }
    if (picture->job->style->heat) {
        paint_heat(picture, y, line);
    }
}

static size_t row_room(const Frame *frame) {
    return (size_t)frame->width + BLOCK_OVERRUN + PNG_OVERREAD;
}

static void add_margin(PngEncoder *png, const Picture *picture, uint8_t *row) {
    memset(row, BLOCK_FLOOR, row_room(&picture->frame));
    for (int32_t y = 0; y < picture->job->style->margin; y++) {
        if (y == 0) {
            png_add_row(png, row);
        } else {
            png_repeat_row(png);
        }
    }
}

void scanlines_write(const RenderJob *job) {
    const Maze *model = job->maze;
    const Style *style = job->style;
    Picture picture = {.job = job, .frame = frame_of(&model->grid, style)};
    picture.blocks = blocks_of(model, pixel_sizes(style, &picture.frame), job->scratch);
    picture.furthest = style->heat ? furthest_distance(model) : 0;
    if (has_dots(job)) {
        add_dot(&picture, model->ends.start.cell, ROLE_START);
        add_dot(&picture, model->ends.end.cell, ROLE_PATH);
    }
    Color palette[MAX_PALETTE];
    PngHeader header = header_of(job, &picture.frame, palette);
    fill_palette(style, palette, header.palette_size);

    PngEncoder png = png_begin(&header, job->scratch, job->out);
    uint8_t *row = arena_take(job->scratch, row_room(&picture.frame));
    add_margin(&png, &picture, row);
    for (int32_t y = 0; y < picture.blocks.height; y++) {
        if (line_repeats(&picture, y)) {
            png_repeat_row(&png);
        } else {
            paint_line(&picture, y, row + style->margin);
            png_add_row(&png, row);
        }
    }
    add_margin(&png, &picture, row);
    png_end(&png);
}

RenderCost scanlines_cost(const RenderJob *job) {
    const Grid *plan = &job->blueprint->plan;
    const Style *style = job->style;
    Frame frame = frame_of(plan, style);
    Blocks blocks = blocks_plan(plan, pixel_sizes(style, &frame));
    PngHeader header = header_of(job, &frame, NULL);
    uint64_t row_bytes = png_row_bytes(&header) + 1;
    uint64_t height = (uint64_t)frame.height;
    uint64_t lines_a_row = 2U + 2U * style->solution + style->heat;
    uint64_t painted = lines_a_row * (uint64_t)(plan->rows + 1) + (uint64_t)style->cell + 8;
    painted = MIN_OF(painted, height);
    /* A painted line may not shrink at all. A repeated one is a run of zeros. */
    return (RenderCost){
        .body_bytes = 2048 + painted * row_bytes * 9 / 8 + height * (row_bytes / 64 + 6),
        .scratch_bytes =
            blocks_scratch_bytes(&blocks) + png_scratch_bytes(&header) + row_room(&frame),
        .nanos =
            10000 + painted * (4 * row_bytes + 3 * (uint64_t)plan->width) + height * row_bytes / 2,
    };
}
