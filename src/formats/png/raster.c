/* PNGs that cairo paints: mazes with slanted or curved walls, and error messages. */
#include "draw/cairo_canvas.h"
#include "draw/font.h"
#include "draw/message.h"
#include "encode/png_encoder.h"
#include "formats/png/painters.h"

static size_t image_bytes(const PngHeader *header) {
    return png_row_bytes(header) * (size_t)header->height;
}

static cairo_t *open_image(const PngHeader *header, cairo_format_t format, uint8_t *pixels) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        pixels, format, header->width, header->height, (int)png_row_bytes(header));
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

static cairo_status_t close_image(cairo_t *cairo) {
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return status;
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

bool raster_write(const RenderJob *job, maze_error *error) {
    Frame frame = frame_of(&job->maze->grid, job->style);
    PngHeader header = {.width = frame.width, .height = frame.height};
    uint32_t *pixels = arena_take_filled(job->scratch, image_bytes(&header), 0);
    cairo_t *cairo = open_image(&header, CAIRO_FORMAT_ARGB32, (uint8_t *)pixels);
    bool finished = cairo_canvas_draw(cairo, job, job->style, error);
    if (!cairo_succeeded(close_image(cairo), error) || !finished) {
        return false;
    }
    PngEncoder png = png_begin(&header, job->scratch, job->out);
    for (int32_t y = 0; y < header.height; y++, pixels += header.width) {
        convert_row(pixels, header.width);
        png_add_row(&png, pixels);
    }
    png_end(&png);
    return true;
}

RenderCost raster_cost(const RenderJob *job) {
    const Style *style = job->style;
    Frame frame = frame_of(&job->blueprint->plan, style);
    PngHeader header = {.width = frame.width, .height = frame.height};
    SceneSize size = scene_size(job);
    uint64_t bytes = image_bytes(&header);
    /* cairo paints a translucent layer on an image of its own. */
    bool has_group = role_color(style, style->theme, ROLE_WALL).alpha < 255 ||
                     role_color(style, style->theme, ROLE_PATH).alpha < 255;
    uint64_t stroke_nanos = 2500 + 100 * (uint64_t)style->cell;
    return (RenderCost){
        .body_bytes = 2048 + bytes + bytes / 64,
        .scratch_bytes = size.scratch_bytes + png_scratch_bytes(&header) + bytes,
        .library_bytes = has_group ? bytes : 0,
        .nanos = 200000 + bytes * 2 + (size.walls + size.path_steps / 2) * stroke_nanos +
                 size.heat_cells * 2000,
    };
}

static void draw_message(cairo_t *cairo, const Message *message) {
    font_select(cairo, MESSAGE_FONT_SIZE);
    for (size_t i = 0; i < message->line_count; i++) {
        const MessageLine *line = &message->lines[i];
        font_show(cairo, (Point){MESSAGE_PADDING, line->baseline}, 0, line->text, line->length);
    }
}

/* The text is drawn as coverage alone, and the palette turns that into ink on paper. */
void raster_write_message(Buffer *out, const char *heading, const char *text) {
    Message message = message_lay_out(heading, text);
    Color palette[256];
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        message.ink.alpha = (uint8_t)i;
        palette[i] = color_over(message.ink, message.paper);
    }
    PngHeader header = {MESSAGE_WIDTH, message.height, palette, COUNT_OF(palette)};
    Arena scratch = {0};
    if (!arena_reserve(&scratch, image_bytes(&header) + png_scratch_bytes(&header))) {
        out->failed = true;
        return;
    }
    uint8_t *pixels = arena_take_filled(&scratch, image_bytes(&header), 0);
    cairo_t *cairo = open_image(&header, CAIRO_FORMAT_A8, pixels);
    draw_message(cairo, &message);
    if (close_image(cairo) != CAIRO_STATUS_SUCCESS) {
        out->failed = true;
    }
    PngEncoder png = png_begin(&header, &scratch, out);
    for (int32_t y = 0; y < header.height; y++, pixels += header.width) {
        png_add_row(&png, pixels);
    }
    png_end(&png);
    arena_release(&scratch);
}
