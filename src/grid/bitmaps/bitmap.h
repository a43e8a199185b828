/* A picture in black and white. It holds no pixels, but points into the text that spells it. */
#pragma once

#include <maze/maze.h>

enum {
    MAX_TEXT_CHARACTERS = 40
};

typedef enum {
    BITMAP_NONE,
    BITMAP_DIGITS,    /* 0110,1111 */
    BITMAP_BOOK_ROWS, /* X..X,.... */
    BITMAP_PACKED,    /* 4x2.bw */
    BITMAP_LETTERS
} BitmapKind;

typedef struct {
    BitmapKind kind;
    const char *source; /* belongs to the caller */
    int32_t columns, rows;
    bool has_ink, has_blank;
    int32_t frame; /* around letters */
} Bitmap;

/* Whether it has no more rows or columns than a grid may have. */
bool bitmap_check_size(uint64_t columns, uint64_t rows, maze_error *error);
