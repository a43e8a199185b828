/* The pixels of any kind of bitmap, a row at a time. */
#pragma once

#include "grid/bitmaps/lettering.h"
#include "grid/bitmaps/packed.h"

typedef struct {
    const Bitmap *bitmap;
    union {
        PackedRun run;
        LetteringReader letters;
    };
    int32_t y;
    bool pixels[MAZE_MAX_SIDE + sizeof(uint64_t)]; /* room to work a word at a time */
} BitmapReader;

void bitmap_begin(BitmapReader *reader, const Bitmap *bitmap);

/* True where there is ink. Rows may be skipped or repeated, but `y` may not go back. */
const bool *bitmap_row(BitmapReader *reader, int32_t y);
