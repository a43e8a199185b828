#include "encode/gzip.h"

#include "encode/deflate.h"

size_t gzip_scratch_bytes(void) {
    return deflate_scratch_bytes();
}

/* Long answers are nearly all digits and a few signs, which take four bits each or less. */
size_t gzip_bound(size_t length) {
    const size_t may_not_shrink = 32768;
    return MIN_OF(length, length * 5 / 8 + may_not_shrink) + 1024;
}

void gzip_write(const void *bytes, size_t length, Arena *scratch, Buffer *out) {
    if (!arena_reserve(scratch, gzip_scratch_bytes())) {
        out->failed = true;
        return;
    }
    deflate_write(deflate_begin(WRAP_GZIP, scratch), bytes, length, true, out);
}
