/*
 * The compact spelling of a bitmap: COLUMNSxROWS, a dot, and its pixels in reading order, six to a
 * digit of base64url. A further dot and a digit n repeat the digit before them n more times.
 */
#pragma once

#include "base/buffer.h"
#include "grid/bitmaps/bitmap.h"

/* Whether the text begins as this spelling does. */
bool is_packed(const char *text);

/* For such a text. */
bool packed_parse(Bitmap *bitmap, const char *text, maze_error *error);

/* Equal digits in a row. Reading starts with only `next` set, to the bitmap's source. */
typedef struct {
    const char *next;
    unsigned digit;
    int64_t end; /* the pixel after its last */
} PackedRun;

void packed_read_row(const Bitmap *bitmap, PackedRun *run, int32_t y, bool *pixels);

void packed_write(const bool *pixels, int32_t columns, int32_t rows, Buffer *out);
