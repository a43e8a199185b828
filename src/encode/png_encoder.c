#include "encode/png_encoder.h"

#include <arpa/inet.h>
#include <isa-l/crc.h>

enum {
    STRIP_BYTES = 1 << 18,
    PIECE = PNG_OVERREAD / 8, /* bytes of a row that are packed at once */
    COUNTED_BYTES = 224,      /* whole vectors, and few enough to count in a byte */
    COLOR_TYPE_PALETTE = 3,
    COLOR_TYPE_RGBA = 6,
    FILTER_NONE = 0,
    FILTER_UP = 2
};

static unsigned pixel_bits(const PngHeader *header) {
    if (header->palette_size == 0) {
        return 32;
    }
    unsigned bits = 1;
    while (header->palette_size > 1U << bits) {
        bits *= 2;
    }
    return bits;
}

size_t png_row_bytes(const PngHeader *header) {
    return ((size_t)header->width * pixel_bits(header) + 7) / 8;
}

static size_t strip_capacity(const PngHeader *header) {
    return STRIP_BYTES + png_row_bytes(header);
}

static size_t row_room(const PngHeader *header) {
    return png_row_bytes(header) + PIECE;
}

size_t png_scratch_bytes(const PngHeader *header) {
    return deflate_scratch_bytes() + strip_capacity(header) + 2 * row_room(header);
}

static void write_u32(Buffer *out, uint32_t number) {
    uint32_t big_endian = htonl(number);
    buffer_append(out, &big_endian, sizeof big_endian);
}

static size_t begin_chunk(Buffer *out, const char *type) {
    size_t chunk = out->length;
    write_u32(out, 0);
    buffer_text(out, type);
    return chunk;
}

static void end_chunk(Buffer *out, size_t chunk) {
    if (out->failed) {
        return;
    }
    uint8_t *type = (uint8_t *)out->data + chunk + 4;
    size_t length = out->length - chunk - 8;
    uint32_t big_endian = htonl((uint32_t)length);
    memcpy(out->data + chunk, &big_endian, sizeof big_endian);
    write_u32(out, crc32_gzip_refl(0, type, length + 4));
}

static void write_palette(Buffer *out, const PngHeader *header) {
    bool is_opaque = true;
    size_t chunk = begin_chunk(out, "PLTE");
    for (unsigned i = 0; i < header->palette_size; i++) {
        buffer_append(out, &header->palette[i], 3);
        is_opaque = is_opaque && header->palette[i].alpha == 255;
    }
    end_chunk(out, chunk);
    if (!is_opaque) {
        chunk = begin_chunk(out, "tRNS");
        for (unsigned i = 0; i < header->palette_size; i++) {
            buffer_append(out, &header->palette[i].alpha, 1);
        }
        end_chunk(out, chunk);
    }
}

static void write_density(Buffer *out, int32_t density) {
    const uint8_t unit_is_metre = 1;
    uint32_t pixels_a_metre = (uint32_t)(density * 1000 / MM_PER_INCH + 0.5);
    size_t chunk = begin_chunk(out, "pHYs");
    write_u32(out, pixels_a_metre);
    write_u32(out, pixels_a_metre);
    buffer_append(out, &unit_is_metre, 1);
    end_chunk(out, chunk);
}

PngEncoder png_begin(const PngHeader *header, Arena *scratch, Buffer *out) {
    buffer_text(out, "\x89PNG\r\n\x1a\n");
    size_t chunk = begin_chunk(out, "IHDR");
    write_u32(out, (uint32_t)header->width);
    write_u32(out, (uint32_t)header->height);
    const uint8_t coding[5] = {(uint8_t)MIN_OF(pixel_bits(header), 8),
                               header->palette ? COLOR_TYPE_PALETTE : COLOR_TYPE_RGBA};
    buffer_append(out, coding, sizeof coding);
    end_chunk(out, chunk);
    if (header->density > 0) {
        write_density(out, header->density);
    }
    if (header->palette) {
        write_palette(out, header);
    }
    return (PngEncoder){
        .out = out,
        .deflater = deflate_begin(WRAP_ZLIB, scratch),
        .data_chunk = begin_chunk(out, "IDAT"),
        .pixel_bits = pixel_bits(header),
        .row_bytes = png_row_bytes(header),
        .row = arena_take_filled(scratch, row_room(header), 0),
        .above = arena_take_filled(scratch, row_room(header), 0),
        .strip = arena_take(scratch, strip_capacity(header)),
    };
}

/* Puts each two bytes of `bits` bits into one, the first highest. */
static ALWAYS_INLINE void pair_up(uint8_t *restrict pairs, size_t count,
                                  const uint8_t *restrict bytes, unsigned bits) {
    KEEP_ROLLED
    for (size_t i = 0; i < count; i++) {
        uint16_t both;
        memcpy(&both, bytes + 2 * i, sizeof both);
        pairs[i] = (uint8_t)(both << bits | both >> 8);
    }
}

CPU_DISPATCH static void pack_pixels(uint8_t *restrict row, size_t row_bytes,
                                     const uint8_t *restrict pixels, unsigned bits) {
    if (bits >= 8) {
        memcpy(row, pixels, row_bytes);
        return;
    }
    uint8_t twos[4 * PIECE];
    uint8_t fours[2 * PIECE];
    for (size_t first = 0; first < row_bytes; first += PIECE) {
        if (bits == 1) {
            pair_up(twos, sizeof twos, pixels + 8 * first, 1);
        }
        if (bits <= 2) {
            pair_up(fours, sizeof fours, bits == 2 ? pixels + 4 * first : twos, 2);
        }
        pair_up(row + first, PIECE, bits == 4 ? pixels + 2 * first : fours, 4);
    }
}

/*
 * Returns whether the difference will compress better than the row. Rows repeat each other's
 * patterns, so it must be mostly zeros, and have at least as many as the row.
 */
CPU_DISPATCH static bool subtract_above(uint8_t *restrict difference, const uint8_t *row,
                                        const uint8_t *above, size_t length) {
    size_t zeros = 0;
    size_t row_zeros = 0;
    for (size_t first = 0; first < length; first += COUNTED_BYTES) {
        uint8_t same = 0;
        uint8_t blank = 0;
        for (size_t i = first; i < MIN_OF(first + COUNTED_BYTES, length); i++) {
            difference[i] = (uint8_t)(row[i] - above[i]);
            same = (uint8_t)(same + (row[i] == above[i]));
            blank = (uint8_t)(blank + (row[i] == 0));
        }
        zeros += same;
        row_zeros += blank;
    }
    return 4 * zeros >= 3 * length && zeros >= row_zeros;
}

/* Its filter's byte comes first. */
static uint8_t *next_in_strip(PngEncoder *png) {
    if (png->strip_length >= STRIP_BYTES) {
        deflate_write(png->deflater, png->strip, png->strip_length, false, png->out);
        png->strip_length = 0;
    }
    uint8_t *row = png->strip + png->strip_length;
    png->strip_length += 1 + png->row_bytes;
    return row;
}

void png_add_row(PngEncoder *png, const void *pixels) {
    uint8_t *row = png->above;
    png->above = png->row;
    png->row = row;
    pack_pixels(row, png->row_bytes, pixels, png->pixel_bits);
    uint8_t *filtered = next_in_strip(png);
    /* Rows of two colours have fewer patterns than their differences do. */
    if (png->pixel_bits > 1 && subtract_above(filtered + 1, row, png->above, png->row_bytes)) {
        *filtered = FILTER_UP;
    } else {
        *filtered = FILTER_NONE;
        memcpy(filtered + 1, row, png->row_bytes);
    }
}

void png_repeat_row(PngEncoder *png, int32_t times) {
    for (; times > 0; times--) {
        uint8_t *filtered = next_in_strip(png);
        *filtered = FILTER_UP;
        memset(filtered + 1, 0, png->row_bytes);
    }
}

void png_end(PngEncoder *png) {
    deflate_write(png->deflater, png->strip, png->strip_length, true, png->out);
    end_chunk(png->out, png->data_chunk);
    end_chunk(png->out, begin_chunk(png->out, "IEND"));
}
