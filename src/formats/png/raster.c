/* PNGs that cairo paints: any scene, and error messages. */
#include "base/error.h"
#include "draw/cairo_canvas.h"
#include "draw/message.h"
#include "encode/png_encoder.h"
#include "formats/png/painters.h"

static size_t image_bytes(const PngHeader *header) {
    return png_row_bytes(header) * (size_t)header->height;
}

static CairoCanvas open_image(const PngHeader *header, cairo_format_t format, void *pixels,
                              Cancel cancel) {
    int stride = (int)png_row_bytes(header);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, format, header->width, header->height, stride);
    return cairo_canvas_open(surface, cancel);
}

/* cairo has blue first, and multiplies each channel by alpha. PNG does neither. */
static void convert_row(uint32_t *pixels, int32_t width) {
    uint32_t common_bits = UINT32_MAX;
    for (int32_t x = 0; x < width; x++) {
        uint32_t pixel = pixels[x];
        pixels[x] = (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
        common_bits &= pixel;
    }
    if (common_bits >> 24 == 255) {
        return;
    }
    for (uint8_t *pixel = (uint8_t *)pixels; pixel < (uint8_t *)(pixels + width); pixel += 4) {
        unsigned alpha = pixel[3];
        for (int channel = 0; channel < 3 && alpha % 255 != 0; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * 255U + alpha / 2) / alpha);
        }
    }
}

bool raster_write(const Scene *scene, Buffer *out, maze_error *error) {
    PngHeader header = {.width = scene->frame.width,
                        .height = scene->frame.height,
                        .density = scene->style->density};
    uint32_t *pixels = arena_take_filled(scene->scratch, image_bytes(&header), 0);
    CairoCanvas image = open_image(&header, CAIRO_FORMAT_ARGB32, pixels, scene->maze->cancel);
    scene_draw(scene, &image.canvas);
    if (!cairo_canvas_close(&image)) {
        return fail_no_memory(error);
    }
    if (image.cancelled) {
        return fail_cancelled(error);
    }
    PngEncoder png = png_begin(&header, scene->scratch, out);
    for (int32_t y = 0; y < header.height; y++, pixels += header.width) {
        convert_row(pixels, header.width);
        png_add_row(&png, pixels);
    }
    png_end(&png);
    return true;
}

static bool is_translucent(ColorChoice choice) {
    return choice.is_set && choice.color.alpha < 255;
}

RenderCost raster_cost(const Blueprint *blueprint, const Style *style) {
    Frame frame = frame_of(&blueprint->plan, style);
    PngHeader header = {.width = frame.width, .height = frame.height};
    SceneSize size = scene_size(blueprint, style);
    uint64_t bytes = image_bytes(&header);
    /* cairo paints a translucent layer on an image of its own. */
    bool has_group = is_translucent(style->color) || is_translucent(style->path_color);
    uint64_t stroke_nanos = 2500 + 100 * (uint64_t)style->cell;
    return (RenderCost){
        .body_bytes = 2048 + bytes + bytes / 64,
        .scratch_bytes = size.scratch_bytes + png_scratch_bytes(&header) + bytes,
        .library_bytes = has_group ? bytes : 0,
        .nanos = 200000 + bytes * 2 +
                 (size.walls + size.curves + size.path_steps / 2) * stroke_nanos +
                 size.heat_cells * 2000,
    };
}

/* The text is drawn as coverage alone, and the palette turns that into ink on paper. */
void raster_write_message(Buffer *out, const char *heading, const char *text) {
    Message message = message_lay_out(heading, text);
    Color palette[256];
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        message.ink.alpha = (uint8_t)i;
        palette[i] = color_over(message.ink, message.paper);
    }
    PngHeader header = {MESSAGE_WIDTH, message.height, palette, COUNT_OF(palette), .density = 0};
    Arena scratch = {0};
    if (!arena_reserve(&scratch, image_bytes(&header) + png_scratch_bytes(&header))) {
        out->failed = true;
        return;
    }
    uint8_t *pixels = arena_take_filled(&scratch, image_bytes(&header), 0);
    CairoCanvas image = open_image(&header, CAIRO_FORMAT_A8, pixels, (Cancel){0});
    message.paper.alpha = 0;
    message_draw(&message, &image.canvas);
    if (!cairo_canvas_close(&image)) {
        out->failed = true;
    }
    PngEncoder png = png_begin(&header, &scratch, out);
    for (int32_t y = 0; y < header.height; y++, pixels += header.width) {
        png_add_row(&png, pixels);
    }
    png_end(&png);
    arena_release(&scratch);
}
