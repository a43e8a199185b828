/* Any scene's PNG, painted on the raster canvas a band of rows at a time. */
#include "base/error.h"
#include "draw/layers/table.h"
#include "draw/raster/raster_canvas.h"
#include "draw/unroll.h"
#include "encode/png_encoder.h"
#include "formats/png/painters.h"

enum {
    /* The scene is drawn anew for each band, which must be large enough to be worth that. */
    LEAST_BAND_PIXELS = 1 << 20,
    BAND_PIXELS_A_CELL = 128
};

typedef struct {
    PngHeader header;
    unsigned ink_count;
    size_t stride, plane_bytes;
    int32_t band_rows;
} Layout;

/* By heat and ink value. */
typedef struct {
    Color colors[1 + HEAT_LEVELS][INK_VALUES];
} Mixtures;

/* Walls alone take four bits a pixel, and all inks a byte. Over heat they outgrow any palette. */
static Layout layout_of(const Grid *plan, const Style *style, const Frame *frame, bool has_ends) {
    unsigned ink_count = uses_path_color(style, has_ends) ? ALL_INKS : 1;
    size_t stride = (size_t)frame->width + SWATH;
    size_t pixels = MAX_OF(BAND_PIXELS_A_CELL * (size_t)plan->cell_count, LEAST_BAND_PIXELS);
    size_t rows = MIN_OF(pixels / (size_t)frame->width, (size_t)frame->height);
    return (Layout){
        .header = {.width = frame->width,
                   .height = frame->height,
                   .palette_size = style->heat ? 0 : ink_value_count(ink_count),
                   .density = style->density},
        .ink_count = ink_count,
        .stride = stride,
        .plane_bytes = stride * rows + PNG_OVERREAD,
        .band_rows = (int32_t)rows,
    };
}

static Mixtures *mix_colors(const Scene *scene, unsigned ink_count) {
    Mixtures *mixtures = ARENA_ARRAY(scene->scratch, Mixtures, 1);
    for (unsigned heat = 0; heat <= (scene->style->heat ? HEAT_LEVELS : 0); heat++) {
        Color ground = scene->palette.colors[heat ? ROLE_HEAT + heat - 1 : ROLE_BACKGROUND];
        ink_value_colors(&scene->palette, ink_count, ground, mixtures->colors[heat]);
    }
    return mixtures;
}

static Plane take_plane(const Layout *layout, Window window, Arena *scratch) {
    return (Plane){arena_take_filled(scratch, layout->plane_bytes, 0), layout->stride, window};
}

static void add_rows(PngEncoder *png, const Plane *inks) {
    for (int32_t y = inks->window.top; y < inks->window.bottom; y++) {
        png_add_row(png, plane_at(inks, 0, y));
    }
}

static void add_heated_rows(PngEncoder *png, const RasterCanvas *raster, const Mixtures *mixtures,
                            Arena *scratch) {
    Window window = raster->inks.window;
    Color *row = ARENA_ARRAY(scratch, Color, window.right);
    for (int32_t y = window.top; y < window.bottom; y++) {
        const uint8_t *inks = plane_at(&raster->inks, 0, y);
        const uint8_t *heat = plane_at(&raster->heat, 0, y);
        for (int32_t x = 0; x < window.right; x++) {
            row[x] = mixtures->colors[heat[x]][inks[x]];
        }
        png_add_row(png, row);
    }
}

bool raster_write(const Scene *scene, Buffer *out, maze_error *error) {
    Arena *scratch = scene->scratch;
    const Maze *model = scene->maze;
    bool has_heat = scene->style->heat;
    Layout layout = layout_of(&model->grid, scene->style, &scene->frame, model->has_ends);
    const Mixtures *mixtures = mix_colors(scene, layout.ink_count);
    layout.header.palette = has_heat ? NULL : mixtures->colors[0];
    PngEncoder png = png_begin(&layout.header, scratch, out);
    RasterCanvas *raster = ARENA_ARRAY(scratch, RasterCanvas, 1);
    raster_canvas_open(raster, layout.ink_count, model->cancel);

    size_t mark = scratch->used;
    for (int32_t top = 0; top < layout.header.height; top += layout.band_rows) {
        Window band = {0, top, layout.header.width,
                       MIN_OF(top + layout.band_rows, layout.header.height)};
        raster->inks = take_plane(&layout, band, scratch);
        raster->heat = has_heat ? take_plane(&layout, band, scratch) : (Plane){0};
        scene_draw(scene, &raster->canvas);
        if (raster->cancelled || cancel_requested(model->cancel)) {
            return fail_cancelled(error);
        }
        if (has_heat) {
            add_heated_rows(&png, raster, mixtures, scratch);
        } else {
            add_rows(&png, &raster->inks);
        }
        arena_rewind(scratch, mark);
    }
    png_end(&png);
    return true;
}

static uint64_t painting_nanos(const Grid *plan, const Style *style, SceneSize size,
                               uint64_t bands) {
    /* The fewer of a shape's strokes are alike, the less stamps help. */
    static const struct {
        uint64_t line, curve;
        uint64_t by_cell, by_wall; /* what a line takes more, for its length and its width */
        uint64_t heat;             /* for each row of a cell */
    } costs[] = {[WALLS_UPRIGHT] = {40, 75, 0, 0, 30},
                 [WALLS_SLANTED] = {50, 150, 0, 1, 30},
                 [WALLS_CURVED] = {240, 400, 12, 4, 110}};
    WallKind kind = geometry_of(plan)->wall_kind;
    uint64_t cell = (uint64_t)style->cell;
    uint64_t wall = (uint64_t)style->wall;
    uint64_t lines = size.walls + size.path_steps / 2;
    uint64_t tracing = lines * costs[kind].line + size.curves * costs[kind].curve +
                       size.heat_cells * 500 + (uint64_t)plan->cell_count * 60;
    uint64_t line = (cell + wall) * (cell + wall) / 16 + cell * costs[kind].by_cell +
                    wall * wall * costs[kind].by_wall;
    uint64_t curve = (cell + 3 * wall) * (cell + 3 * wall) / 5 + wall * wall / 2;
    uint64_t heat = cell * costs[kind].heat;
    uint64_t post = (wall + 2) * (wall + 16) * 16;
    return bands * tracing + lines * line + size.curves * curve + size.heat_cells * heat +
           size.posts * post;
}

RenderCost raster_cost(const Blueprint *blueprint, const Style *style) {
    Frame frame = frame_of(&blueprint->plan, style);
    Grid flat = unroll_plan(&blueprint->plan);
    Layout layout = layout_of(&flat, style, &frame, blueprint->spec.ends != MAZE_ENDS_NONE);
    SceneSize size = scene_size(blueprint, style);
    uint64_t row_bytes = png_row_bytes(&layout.header);
    uint64_t bytes = (row_bytes + 1) * (uint64_t)frame.height;
    uint64_t bands = (uint64_t)(frame.height - 1) / (uint64_t)layout.band_rows + 1;
    uint64_t band_bytes = style->heat ? 2 * layout.plane_bytes + row_bytes : layout.plane_bytes;
    return (RenderCost){
        .body_bytes = 2048 + bytes + bytes / 64,
        .scratch_bytes = size.scratch_bytes + png_scratch_bytes(&layout.header) + sizeof(Mixtures) +
                         sizeof(RasterCanvas) + band_bytes,
        .nanos = 45000 + bytes * 9 / 8 + painting_nanos(&flat, style, size, bands),
    };
}
