#include "cli/masks/silhouette.h"

#include "base/error.h"
#include "grid/bitmaps/packed.h"

#include <png.h>
#include <stdlib.h>

enum {
    LEVELS = 256,
    NOISE = 8,      /* levels that differ by no more are one colour */
    DIFFERENT = 32, /* and those that differ by more are clearly two */
};

typedef struct {
    uint8_t red, green, blue, alpha;
} Pixel;

typedef struct {
    Pixel *pixels;
    size_t width, height;
} Image;

/* ---- Telling ink from ground ---- */

static int difference(Pixel one, Pixel other) {
    int most = MAX_OF(abs(one.red - other.red), abs(one.green - other.green));
    return MAX_OF(most, abs(one.blue - other.blue));
}

static int darkness(Pixel pixel) {
    return LEVELS - 1 - (77 * pixel.red + 150 * pixel.green + 29 * pixel.blue) / LEVELS;
}

static bool corners_agree(Image image) {
    const Pixel *top = image.pixels;
    const Pixel *bottom = top + (image.height - 1) * image.width;
    return difference(*top, top[image.width - 1]) <= 2 * NOISE &&
           difference(*top, *bottom) <= 2 * NOISE &&
           difference(*top, bottom[image.width - 1]) <= 2 * NOISE;
}

typedef struct {
    int least, most;
} Range;

static Range alpha_range(Image image) {
    Range range = {LEVELS, 0};
    for (size_t i = 0; i < image.width * image.height; i++) {
        range.least = MIN_OF(range.least, image.pixels[i].alpha);
        range.most = MAX_OF(range.most, image.pixels[i].alpha);
    }
    return range;
}

/* Makes each alpha say how unlike the ground its pixel is. Returns the most that is still ground.
 */
static int measure_ink(Image image) {
    Range range = alpha_range(image);
    if (range.least <= range.most / 2) {
        return range.most / 2;
    }
    bool by_corners = corners_agree(image);
    const Pixel corner = image.pixels[0];
    for (Pixel *at = image.pixels; at < image.pixels + image.width * image.height; at++) {
        at->alpha = (uint8_t)(by_corners ? difference(*at, corner) : darkness(*at));
    }
    range = alpha_range(image);
    int halfway = MAX_OF((range.least + range.most) / 2, range.least + NOISE);
    return by_corners ? MIN_OF(halfway, DIFFERENT) : halfway;
}

/* ---- Scaling down ---- */

typedef struct {
    uint32_t pixels, inked;
} Block;

static size_t scaled_side(size_t side, size_t longer) {
    return longer <= SILHOUETTE_SIDE ? side
                                     : MAX_OF((side * SILHOUETTE_SIDE + longer / 2) / longer, 1);
}

static bool is_half_inked(Block block) {
    return 2 * block.inked >= block.pixels;
}

/* A block is ink if half of it is. If that would lose much, as of a line drawing, any ink will do.
 */
static bool choose_ink(const Block *blocks, size_t count, bool *ink) {
    uint64_t all = 0;
    uint64_t lost = 0;
    for (size_t i = 0; i < count; i++) {
        all += blocks[i].inked;
        lost += is_half_inked(blocks[i]) ? 0 : blocks[i].inked;
    }
    for (size_t i = 0; i < count; i++) {
        ink[i] = lost > all / 8 ? blocks[i].inked > 0 : is_half_inked(blocks[i]);
    }
    return all > 0;
}

static bool trace(Image image, Buffer *out, maze_error *error) {
    int ground = measure_ink(image);
    size_t columns = scaled_side(image.width, MAX_OF(image.width, image.height));
    size_t rows = scaled_side(image.height, MAX_OF(image.width, image.height));
    Block blocks[SILHOUETTE_SIDE * SILHOUETTE_SIDE] = {{0}};
    const Pixel *pixel = image.pixels;
    for (size_t y = 0; y < image.height; y++) {
        Block *row = blocks + y * rows / image.height * columns;
        for (size_t x = 0; x < image.width; x++, pixel++) {
            Block *block = row + x * columns / image.width;
            block->pixels++;
            block->inked += pixel->alpha > ground;
        }
    }
    bool ink[COUNT_OF(blocks)];
    if (!choose_ink(blocks, columns * rows, ink)) {
        return refuse(error, "mask", "No shape stands out: the picture is all of one shade.");
    }
    packed_write(ink, (int32_t)columns, (int32_t)rows, out);
    return true;
}

/* ---- Decoding ---- */

bool is_png(const void *bytes, size_t length) {
    const size_t signature_bytes = 8;
    return length >= signature_bytes && png_sig_cmp(bytes, 0, signature_bytes) == 0;
}

static bool refuse_damage(const png_image *png, maze_error *error) {
    return refuse(error, "mask", "The PNG is damaged (%s).", png->message);
}

static bool decode_and_trace(png_image *png, Buffer *out, maze_error *error) {
    Image image = {.width = png->width, .height = png->height};
    if (image.width * image.height > MAX_PNG_PIXELS) {
        return refuse(error, "mask", "The picture is %ux%u; the limit is %d million pixels.",
                      png->width, png->height, MAX_PNG_PIXELS / 1000000);
    }
    image.pixels = malloc(image.width * image.height * sizeof(Pixel));
    if (!image.pixels) {
        return fail_no_memory(error);
    }
    png->format = PNG_FORMAT_RGBA;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as every viewer takes it */
    bool is_decoded = png_image_finish_read(png, NULL, image.pixels, 0, NULL);
    bool is_traced = is_decoded ? trace(image, out, error) : refuse_damage(png, error);
    free(image.pixels);
    return is_traced;
}

bool silhouette_write(const void *png, size_t length, Buffer *out, maze_error *error) {
    png_image header = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&header, png, length)) {
        return refuse_damage(&header, error);
    }
    bool is_traced = decode_and_trace(&header, out, error);
    png_image_free(&header);
    return is_traced;
}
