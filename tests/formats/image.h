/* Pictures as other programs decode them. A pixel is 0xrrggbbaa. */
#pragma once

#include "ask.h"

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define RED 0xff0000ffU
#define BLUE 0x0000ffffU

/* Colours that tell walls, the solution and everything else apart. */
#define BLUE_AND_RED "&color=00f&path_color=f00"

typedef struct {
    int width, height;
    uint32_t *pixels;
    const char *name; /* for failure messages */
} Image;

/* From the left and top up to, but without, the right and bottom. */
typedef struct {
    int left, top, right, bottom;
} Area;

Image image_filled(int width, int height, uint32_t color);
void image_fill(Image image, Area area, uint32_t color);
uint32_t pixel_at(Image image, int x, int y);

/* A copy, with `color` poured in at a pixel. It flows through pixels whose red is bright. */
Image image_flooded(Image image, int x, int y, uint32_t color);

Image decode_png(Bytes png);                               /* by libpng */
Image render_svg(Bytes svg);                               /* by librsvg */
Image render_page(Bytes pdf, int page, int dots_per_inch); /* by Poppler */

/* The answer in "svg" or "png". A PNG must also pass pngcheck. */
Image ask_image(const char *extension, const char *query);

/* Whether no channel differs by more than `slack`. */
bool colors_match(uint32_t one, uint32_t other, int slack);
void assert_images_match(Image image, Image expected, int slack);

/* Around the pixels of this colour within an area. Empty (right is 0) if there are none. */
Area bounds_of(Image image, Area within, uint32_t color, int slack);

static inline Area whole(Image image) {
    return (Area){0, 0, image.width, image.height};
}
