/*
 * A blocky scene's PNG. A pixel's palette index holds its role in the low two bits and, above
 * them, the heat level beneath it plus one. Only lines that differ from the last are painted.
 */
#include "draw/blocks.h"
#include "draw/layers/dots.h"
#include "draw/layers/heat.h"
#include "draw/unroll.h"
#include "encode/png_encoder.h"
#include "formats/png/painters.h"

#include <math.h>

enum {
    ROLE_BITS = 2,
    ROLES = 1 << ROLE_BITS,
    MAX_PALETTE = ROLES * (HEAT_LEVELS + 1)
};

typedef struct {
    const Scene *scene;
    unsigned layers;
    Blocks blocks;
    Position corner;     /* of the block view in the image; outside it past a seam */
    Dot dots[DOT_COUNT]; /* in the block view's pixels, which leave out the margin */
    size_t dot_count;
    uint32_t furthest;
    uint8_t *heat;    /* a line of it, ready to be added to the roles */
    int32_t heat_row; /* of the cells that it shows */
} Picture;

static BlockSizes pixel_sizes(const Style *style, const Frame *frame) {
    return (BlockSizes){.wall = style->wall,
                        .passage = style->cell - style->wall,
                        .path = style->solution ? frame->path_width : 0};
}

static PngHeader header_of(const Style *style, const Frame *frame, unsigned layers,
                           const Color *palette) {
    unsigned size = style->solution || layers & BLOCKY_DOTS ? ROLES : 2;
    return (PngHeader){frame->width, frame->height, palette,
                       layers & BLOCKY_HEAT ? MAX_PALETTE : size, style->density};
}

static void fill_palette(const Color *colors, Color *palette, unsigned size) {
    for (unsigned index = 0; index < size; index++) {
        Role role = index % ROLES;
        Color below = colors[index < ROLES ? ROLE_BACKGROUND : ROLE_HEAT + index / ROLES - 1];
        palette[index] = role == ROLE_BACKGROUND ? below : color_over(colors[role], below);
    }
}

static void add_dots(Picture *picture) {
    find_dots(picture->scene, picture->dots);
    picture->dot_count = DOT_COUNT;
    for (size_t i = 0; i < DOT_COUNT; i++) {
        picture->dots[i].center.x -= picture->corner.x;
        picture->dots[i].center.y -= picture->corner.y;
    }
}

static void paint_dot(const Dot *dot, int32_t y, uint8_t *line) {
    double radius = dot->radius;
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

static void find_heat(Picture *picture, int32_t y) {
    const Maze *model = picture->scene->maze;
    int32_t cell = picture->scene->style->cell;
    Row row = grid_row(&model->grid, y);
    uint8_t *at = picture->heat;
    for (int32_t x = 0; x < row.length; x++) {
        uint32_t distance = model->distances[row.first + (Cell)x];
        unsigned level = distance == UNREACHED ? 0 : heat_level(distance, picture->furthest) + 1;
        at = blocks_fill(at, (uint8_t)(level << ROLE_BITS), cell);
    }
    picture->heat_row = y;
}

/* Heat that a wall hides would only make more to compress. */
CPU_DISPATCH static void add_heat(uint8_t *restrict line, const uint8_t *heat, size_t width,
                                  uint8_t hiding) {
    for (size_t x = 0; x < width; x++) {
        line[x] |= heat[x] & (line[x] == hiding ? 0 : UINT8_MAX);
    }
}

static void paint_heat(Picture *picture, int32_t y, uint8_t *line) {
    const Scene *scene = picture->scene;
    int32_t cell = scene->style->cell;
    int32_t inset = heat_inset(scene->style);
    if (y < inset || (y - inset) / cell >= scene->maze->grid.rows) {
        return;
    }
    if (picture->heat_row != (y - inset) / cell) {
        find_heat(picture, (y - inset) / cell);
    }
    uint8_t hiding = scene->palette.colors[ROLE_WALL].alpha == 255 ? ROLE_WALL : ROLES;
    add_heat(line + inset, picture->heat, (size_t)scene->maze->grid.width * (size_t)cell, hiding);
}

/* How many lines, from y down, are sure to be the same. */
static int32_t lines_alike(const Picture *picture, int32_t y) {
    const Style *style = picture->scene->style;
    int32_t count = blocks_lines_alike(&picture->blocks, y);
    if (picture->layers & BLOCKY_HEAT) {
        count = MIN_OF(count, style->cell - (y + style->cell - heat_inset(style)) % style->cell);
    }
    for (const Dot *dot = picture->dots; dot < picture->dots + picture->dot_count; dot++) {
        if (y < dot->center.y + dot->radius) {
            int32_t above_dot = (int32_t)(dot->center.y - dot->radius) - y;
            count = MIN_OF(count, MAX_OF(above_dot, 1));
        }
    }
    return count;
}

static void paint_line(Picture *picture, int32_t y, uint8_t *line) {
    blocks_paint_line(&picture->blocks, y, line);
    memset(line + picture->blocks.width, BLOCK_FLOOR, BLOCK_OVERRUN);
    for (size_t i = 0; i < picture->dot_count; i++) {
        paint_dot(&picture->dots[i], y, line);
    }
    if (picture->layers & BLOCKY_HEAT) {
        paint_heat(picture, y, line);
    }
}

static size_t row_room(const Frame *frame, const Blocks *blocks) {
    return (size_t)MAX_OF(frame->width, blocks->width) + BLOCK_OVERRUN + PNG_OVERREAD;
}

static void add_margin(PngEncoder *png, const Picture *picture, uint8_t *row) {
    memset(row, BLOCK_FLOOR, row_room(&picture->scene->frame, &picture->blocks));
    if (picture->corner.y > 0) {
        png_add_row(png, row);
        png_repeat_row(png, picture->corner.y - 1);
    }
}

void scanlines_write(const Scene *scene, unsigned layers, Buffer *out) {
    const Style *style = scene->style;
    Picture picture = {.scene = scene, .layers = layers};
    Point origin = scene->frame.cells.origin;
    picture.corner = (Position){(int32_t)(origin.x - style->wall / 2.0),
                                (int32_t)(origin.y - style->wall / 2.0)};
    picture.blocks = blocks_of(scene->maze, pixel_sizes(style, &scene->frame), scene->scratch);
    if (layers & BLOCKY_HEAT) {
        picture.furthest = furthest_distance(scene->maze);
        picture.heat = blocks_take_line(&picture.blocks, scene->scratch);
        picture.heat_row = -1;
    }
    if (layers & BLOCKY_DOTS) {
        add_dots(&picture);
    }
    Color palette[MAX_PALETTE];
    PngHeader header = header_of(style, &scene->frame, layers, palette);
    fill_palette(scene->palette.colors, palette, header.palette_size);

    PngEncoder png = png_begin(&header, scene->scratch, out);
    uint8_t *row = arena_take(scene->scratch, row_room(&scene->frame, &picture.blocks));
    add_margin(&png, &picture, row);
    int32_t first = MAX_OF(-picture.corner.y, 0);
    int32_t end = MIN_OF(picture.blocks.height, first + header.height);
    for (int32_t y = first; y < end;) {
        int32_t times = lines_alike(&picture, y);
        times = MIN_OF(times, end - y);
        paint_line(&picture, y, row + MAX_OF(picture.corner.x, 0));
        png_add_row(&png, row + MAX_OF(-picture.corner.x, 0));
        png_repeat_row(&png, times - 1);
        y += times;
    }
    add_margin(&png, &picture, row);
    png_end(&png);
}

RenderCost scanlines_cost(const Grid *plan, const Style *style, unsigned layers) {
    Frame frame = frame_of(plan, style);
    Grid flat = unroll_plan(plan);
    Blocks blocks = blocks_plan(&flat, pixel_sizes(style, &frame));
    PngHeader header = header_of(style, &frame, layers, NULL);
    uint64_t row_bytes = png_row_bytes(&header) + 1;
    uint64_t height = (uint64_t)frame.height;
    uint64_t lines_a_row = 2U + 2U * style->solution + (layers & BLOCKY_HEAT ? 1 : 0);
    uint64_t painted = lines_a_row * (uint64_t)(plan->rows + 1) + (uint64_t)style->cell + 8;
    painted = MIN_OF(painted, height);
    /* A painted line may not shrink at all. A repeated one is a run of zeros. */
    return (RenderCost){
        .body_bytes = 2048 + painted * row_bytes * 9 / 8 + height * (row_bytes / 64 + 6),
        .scratch_bytes = blocks_scratch_bytes(&blocks) + png_scratch_bytes(&header) +
                         row_room(&frame, &blocks) + unroll_bytes(plan),
        .nanos = 15000 + painted * (row_bytes + 14 * (uint64_t)flat.width) + height * row_bytes / 3,
    };
}
