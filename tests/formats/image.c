#include "image.h"

#include <endian.h>
#include <png.h>
#include <stdlib.h>

Image image_filled(int width, int height, uint32_t color) {
    Image image = {width, height, take_zeroed((size_t)width * (size_t)height, sizeof color), ""};
    image_fill(image, whole(image), color);
    return image;
}

void image_fill(Image image, Area area, uint32_t color) {
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            image.pixels[y * image.width + x] = color;
        }
    }
}

uint32_t pixel_at(Image image, int x, int y) {
    if (x < 0 || x >= image.width || y < 0 || y >= image.height) {
        fail_msg("%s has no pixel %d,%d", image.name, x, y);
    }
    return image.pixels[y * image.width + x];
}

Image image_flooded(Image image, int x, int y, uint32_t color) {
    size_t count = (size_t)image.width * (size_t)image.height;
    Image flooded = image;
    flooded.pixels = memcpy(take_zeroed(count, sizeof color), image.pixels, count * sizeof color);
    int *wet = take_zeroed(count + 1, sizeof *wet);
    wet[0] = y * image.width + x;
    for (int next = 0, end = 1; next < end; next++) {
        int column = wet[next] % image.width;
        const int steps[] = {-(column > 0), column + 1 < image.width, -image.width, image.width};
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            int to = wet[next] + steps[i];
            if ((size_t)to < count && flooded.pixels[to] != color &&
                flooded.pixels[to] >> 24 >= 136) {
                flooded.pixels[to] = color;
                wet[end++] = to;
            }
        }
    }
    return flooded;
}

Image decode_png(Bytes png) {
    png_image header = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&header, png.data, png.length));
    header.format = PNG_FORMAT_RGBA;
    Image image = image_filled((int)header.width, (int)header.height, 0);
    assert_true(png_image_finish_read(&header, NULL, image.pixels, 0, NULL));
    assert_int_equal(header.warning_or_error, 0);
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = be32toh(image.pixels[i]);
    }
    return image;
}

Image render_svg(Bytes svg) {
    return decode_png(RUN(svg, "rsvg-convert"));
}

Image render_page(Bytes pdf, int page, int dots_per_inch) {
    const char *number = printed("%d", page);
    const char *resolution = printed("%d", dots_per_inch);
    /* A PPM, since Poppler takes ten times as long to write a PNG. */
    Bytes ppm = RUN(pdf, "pdftoppm", "-r", resolution, "-f", number, "-l", number, "-");
    char *rest;
    int width = (int)strtol(ppm.data + strlen("P6"), &rest, 10);
    Image image = image_filled(width, (int)strtol(rest, &rest, 10), 0);
    const uint8_t *rgb = (const uint8_t *)rest + strlen("\n255\n");
    for (int i = 0; i < image.width * image.height; i++, rgb += 3) {
        image.pixels[i] = (uint32_t)rgb[0] << 24 | (uint32_t)(rgb[1] << 16 | rgb[2] << 8 | 0xff);
    }
    image.name = printed("page %d", page);
    return image;
}

Image ask_image(const char *extension, const char *query) {
    Bytes body = ask(extension, query);
    bool is_png = strcmp(extension, "png") == 0;
    if (is_png) {
        RUN(body, "pngcheck");
    }
    Image image = is_png ? decode_png(body) : render_svg(body);
    image.name = printed("maze.%s?%s", extension, query);
    return image;
}

bool colors_match(uint32_t one, uint32_t other, int slack) {
    for (int shift = 0; shift < 32 && one != other; shift += 8) {
        if (abs((int)(one >> shift & 255) - (int)(other >> shift & 255)) > slack) {
            return false;
        }
    }
    return true;
}

void assert_images_match(Image image, Image expected, int slack) {
    assert_int_equal(image.width, expected.width);
    assert_int_equal(image.height, expected.height);
    for (int i = 0; i < image.width * image.height; i++) {
        if (!colors_match(image.pixels[i], expected.pixels[i], slack)) {
            fail_msg("%s: pixel %d,%d is %08x, not %08x", image.name, i % image.width,
                     i / image.width, image.pixels[i], expected.pixels[i]);
        }
    }
}

Area bounds_of(Image image, Area within, uint32_t color, int slack) {
    Area bounds = {image.width, image.height, 0, 0};
    for (int y = within.top; y < within.bottom; y++) {
        for (int x = within.left; x < within.right; x++) {
            if (colors_match(pixel_at(image, x, y), color, slack)) {
                bounds = (Area){MIN_OF(bounds.left, x), MIN_OF(bounds.top, y),
                                MAX_OF(bounds.right, x + 1), MAX_OF(bounds.bottom, y + 1)};
            }
        }
    }
    return bounds;
}
