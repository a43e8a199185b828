/* Deflate, by ISA-L, into an output buffer. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"

typedef struct Deflater Deflater;

typedef enum {
    WRAP_GZIP,
    WRAP_ZLIB
} Wrapper;

/* What deflate_begin() takes from its arena. */
size_t deflate_scratch_bytes(void);

Deflater *deflate_begin(Wrapper wrapper, Arena *arena);

/* Begins another stream with the same wrapper. */
void deflate_restart(Deflater *deflater);

/* Takes up to 4 GB at a time. Only the last piece may be empty. */
void deflate_write(Deflater *deflater, const void *bytes, size_t length, bool is_last, Buffer *out);
