#include "encode/gzip.h"

/* Past this, codes of a text's own are worth the time that they take to make. */
enum {
    SHORT_BYTES = 8192
};

size_t gzip_scratch_bytes(void) {
    return deflate_scratch_bytes();
}

/* Long answers are nearly all digits and a few signs, which take four bits each or less. */
size_t gzip_bound(size_t length) {
    const size_t may_not_shrink = 32768;
    return MIN_OF(2 * length, length * 5 / 8 + may_not_shrink) + 1024;
}

void gzip_write(const void *bytes, size_t length, Codebook *codebook, Arena *scratch, Buffer *out) {
    if (!arena_reserve(scratch, gzip_scratch_bytes())) {
        out->failed = true;
        return;
    }
    Deflater *deflater = deflate_begin(WRAP_GZIP, scratch);
    if (codebook && length <= SHORT_BYTES) {
        deflate_use_codebook(deflater, codebook);
    }
    deflate_write(deflater, bytes, length, true, out);
}
