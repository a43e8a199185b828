/* An error message as a PNG, lettered by cairo. */
#include "draw/message.h"

#include "draw/cairo_canvas.h"
#include "encode/png_encoder.h"
#include "formats/png/painters.h"

/* The text is drawn as coverage alone, and the palette turns that into ink on paper. */
void message_write(Buffer *out, const char *heading, const char *text) {
    Message message = message_lay_out(heading, text);
    Color palette[256];
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        message.ink.alpha = (uint8_t)i;
        palette[i] = color_over(message.ink, message.paper);
    }
    PngHeader header = {MESSAGE_WIDTH, message.height, palette, COUNT_OF(palette), .density = 0};
    size_t image_bytes = png_row_bytes(&header) * (size_t)header.height;
    Arena scratch = {0};
    if (!arena_reserve(&scratch, image_bytes + png_scratch_bytes(&header))) {
        out->failed = true;
        return;
    }
    uint8_t *pixels = arena_take_filled(&scratch, image_bytes, 0);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        pixels, CAIRO_FORMAT_A8, header.width, header.height, header.width);
    CairoCanvas image = cairo_canvas_open(surface, (Cancel){0});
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
