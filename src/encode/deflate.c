/*
 * ISA-L 2.30 files a stream's third byte under a hash of the stream's own address, so the same
 * input now and then gives other output. It skips that code when it is given a dictionary. So
 * the first byte goes out in a stored block and is the dictionary, which leaves the header and
 * the checksum to be written here.
 */
#include "encode/deflate.h"

#include <endian.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>

enum {
    OUTPUT_STEP = 2048,
    MAX_OUTPUT_STEP = 1 << 20
};

struct Deflater {
    struct isal_zstream stream;
    uint8_t *tables;
    Wrapper wrapper;
    uint32_t checksum;
    uint64_t length;
};

size_t deflate_scratch_bytes(void) {
    return sizeof(Deflater) + ISAL_DEF_LVL1_DEFAULT;
}

void deflate_restart(Deflater *deflater) {
    struct isal_zstream *stream = &deflater->stream;
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->level_buf = deflater->tables;
    deflater->checksum = deflater->wrapper == WRAP_ZLIB; /* Adler-32 begins at 1, CRC-32 at 0 */
    deflater->length = 0;
}

Deflater *deflate_begin(Wrapper wrapper, Arena *arena) {
    Deflater *deflater = ARENA_ARRAY(arena, Deflater, 1);
    deflater->tables = arena_take(arena, ISAL_DEF_LVL1_DEFAULT);
    deflater->wrapper = wrapper;
    deflate_restart(deflater);
    return deflater;
}

struct Codebook {
    struct isal_hufftables codes;
};

Codebook *codebook_learn(const Buffer *samples, size_t count) {
    struct isal_huff_histogram histogram = {0};
    for (const Buffer *sample = samples; sample < samples + count; sample++) {
        isal_update_histogram((uint8_t *)sample->data, (int)sample->length, &histogram);
    }
    Codebook *codebook = malloc(sizeof *codebook);
    if (codebook) {
        isal_create_hufftables(&codebook->codes, &histogram);
    }
    return codebook;
}

void deflate_use_codebook(Deflater *deflater, Codebook *codebook) {
    deflater->stream.level = 0;
    isal_deflate_set_hufftables(&deflater->stream, &codebook->codes, IGZIP_HUFFTABLE_CUSTOM);
}

static void write_header(Wrapper wrapper, Buffer *out) {
    static const uint8_t gzip[] = {0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff};
    static const uint8_t zlib[] = {0x78, 0x01};
    if (wrapper == WRAP_GZIP) {
        buffer_append(out, gzip, sizeof gzip);
    } else {
        buffer_append(out, zlib, sizeof zlib);
    }
}

static void store_first_byte(struct isal_zstream *stream, Buffer *out) {
    const uint8_t block[] = {0, 1, 0, 0xfe, 0xff, *stream->next_in};
    buffer_append(out, block, sizeof block);
    isal_deflate_set_dict(stream, stream->next_in, 1);
    stream->next_in++;
    stream->avail_in--;
}

static void write_trailer(const Deflater *deflater, Buffer *out) {
    if (deflater->wrapper == WRAP_GZIP) {
        const uint32_t words[] = {htole32(deflater->checksum), htole32((uint32_t)deflater->length)};
        buffer_append(out, words, sizeof words);
    } else {
        uint32_t word = htobe32(deflater->checksum);
        buffer_append(out, &word, sizeof word);
    }
}

static void compress_input(struct isal_zstream *stream, Buffer *out) {
    /* Not all the room there is: how it is cut up must not depend on the buffer's past. */
    uint32_t step = MIN_OF(OUTPUT_STEP + stream->avail_in / 2, MAX_OUTPUT_STEP);
    while (stream->end_of_stream ? stream->internal_state.state != ZSTATE_END
                                 : stream->avail_in > 0) {
        stream->next_out = (uint8_t *)buffer_reserve(out, step);
        stream->avail_out = step;
        if (!stream->next_out || isal_deflate(stream) != COMP_OK) {
            out->failed = true;
            return;
        }
        buffer_commit(out, (char *)stream->next_out);
    }
}

void deflate_write(Deflater *deflater, const void *bytes, size_t length, bool is_last,
                   Buffer *out) {
    struct isal_zstream *stream = &deflater->stream;
    /* ISA-L only reads its input. NOLINTNEXTLINE(performance-no-int-to-ptr) */
    stream->next_in = (uint8_t *)(uintptr_t)bytes;
    stream->avail_in = (uint32_t)length;
    stream->end_of_stream = is_last;
    if (deflater->length == 0) {
        write_header(deflater->wrapper, out);
    }
    if (deflater->length == 0 && length > 0) {
        store_first_byte(stream, out);
    }
    deflater->length += length;
    deflater->checksum = deflater->wrapper == WRAP_GZIP
                             ? crc32_gzip_refl(deflater->checksum, bytes, length)
                             : isal_adler32(deflater->checksum, bytes, length);
    compress_input(stream, out);
    if (is_last) {
        write_trailer(deflater, out);
    }
}
