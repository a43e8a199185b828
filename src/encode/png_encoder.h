/* Writes a PNG a row at a time, in memory that follows only its width. */
#pragma once

#include "encode/deflate.h"
#include "query/style.h"

/* A row of palette indexes must be followed by this many readable bytes. */
enum {
    PNG_OVERREAD = 256
};

typedef struct {
    int32_t width, height;
    const Color *palette; /* NULL for rows of Color values */
    unsigned palette_size;
    int32_t density; /* pixels an inch; 0 if it has no true size */
} PngHeader;

typedef struct {
    Buffer *out;
    Deflater *deflater;
    size_t data_chunk; /* its offset in `out` */
    unsigned pixel_bits;
    size_t row_bytes;
    uint8_t *row, *above; /* packed */
    uint8_t *strip;       /* rows that wait to be compressed together */
    size_t strip_length;
} PngEncoder;

size_t png_row_bytes(const PngHeader *header);
size_t png_scratch_bytes(const PngHeader *header);

PngEncoder png_begin(const PngHeader *header, Arena *scratch, Buffer *out);

/* One byte a pixel with a palette, one Color a pixel without. */
void png_add_row(PngEncoder *png, const void *pixels);
void png_repeat_row(PngEncoder *png, int32_t times);
void png_end(PngEncoder *png);
