#include "grid/masks/sides.h"

#include "grid/grid.h"

enum {
    PLAIN_WIDTH = 20
};

bool mask_sizes_its_grid(const Mask *mask) {
    return mask->outline ? mask->outline->own_cells > 0 : mask->bitmap.kind > BITMAP_DIGITS;
}

/* One direction of the picture. */
typedef struct {
    Pitch pitch;
    int64_t share; /* of the mask, against the other direction's */
    int32_t least;
} Axis;

/* To the nearest cell. */
static int32_t side_to_match(Axis axis, Axis other, int32_t other_side) {
    int64_t length = (int64_t)other.pitch.step * other_side + other.pitch.overhang;
    length = length * axis.share / other.share;
    int64_t side = (length - axis.pitch.overhang + axis.pitch.step / 2) / axis.pitch.step;
    return (int32_t)MIN_OF(MAX_OF(side, axis.least), MAZE_MAX_SIDE);
}

void mask_fit_sides(const Mask *mask, const Shape *shape, int32_t *width, int32_t *height) {
    const Bitmap *bitmap = &mask->bitmap;
    Axis across = {shape->across, 1, shape->why_disconnected ? 2 : 1};
    Axis down = {shape->down, 1, 1};
    if (mask->outline) {
        across = (Axis){shape->across, OUTLINE_WIDTH, OUTLINE_MIN_SIDE};
        down = (Axis){shape->down, mask->outline->height, OUTLINE_MIN_SIDE};
    } else if (bitmap->kind != BITMAP_NONE) {
        across.share = bitmap->columns;
        down.share = bitmap->rows;
    }
    if (*width == SIDE_AUTO && *height == SIDE_AUTO) {
        /* A pixel is one cell the way that cells lie furthest apart, so that none is lost. */
        if (bitmap->kind == BITMAP_NONE) {
            *width = mask_sizes_its_grid(mask) ? mask->outline->own_cells : PLAIN_WIDTH;
        } else if (shape->across.step >= shape->down.step) {
            *width = bitmap->columns;
        } else {
            *height = bitmap->rows;
        }
    }
    if (*width == SIDE_AUTO) {
        *width = side_to_match(across, down, *height);
    } else if (*height == SIDE_AUTO) {
        *height = side_to_match(down, across, *width);
    }
}
