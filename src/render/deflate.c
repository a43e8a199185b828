#include "render/deflate.h"

#include <isa-l/igzip_lib.h>

enum {
    OUTPUT_STEP = 2048,
    MAX_OUTPUT_STEP = 1 << 20
};

size_t deflate_scratch_bytes(void) {
    return sizeof(Deflater) + ISAL_DEF_LVL1_DEFAULT;
}

Deflater *deflate_begin(Wrapper wrapper, Arena *arena) {
    Deflater *stream = ARENA_ARRAY(arena, Deflater, 1);
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->level_buf = arena_take(arena, stream->level_buf_size);
    stream->gzip_flag = wrapper == WRAP_GZIP ? IGZIP_GZIP : IGZIP_ZLIB;
    return stream;
}

void deflate_write(Deflater *deflater, const void *bytes, size_t length, bool is_last,
                   Buffer *out) {
    deflater->next_in = (uint8_t *)(uintptr_t)bytes; /* only read */
    deflater->avail_in = (uint32_t)length;
    deflater->end_of_stream = is_last;
    /* Not all the room there is: how it is cut up must not depend on the buffer's past. */
    uint32_t step = (uint32_t)MIN_OF(OUTPUT_STEP + length / 2, MAX_OUTPUT_STEP);
    while (is_last ? deflater->internal_state.state != ZSTATE_END : deflater->avail_in > 0) {
        deflater->next_out = (uint8_t *)buffer_reserve(out, step);
        deflater->avail_out = step;
        if (!deflater->next_out || isal_deflate(deflater) != COMP_OK) {
            out->failed = true;
            return;
        }
        buffer_commit(out, (char *)deflater->next_out);
    }
}
