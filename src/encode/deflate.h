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

/* Huffman codes that are made once, for short streams that resemble some samples. */
typedef struct Codebook Codebook;

/* From malloc, and NULL if that fails. It can code any bytes, but rare ones in up to 15 bits. */
Codebook *codebook_learn(const Buffer *samples, size_t count);

/* Before the first write. It saves making codes for this stream, which is half a short one's time.
 */
void deflate_use_codebook(Deflater *deflater, Codebook *codebook);

/* Takes up to 4 GB at a time. Only the last piece may be empty. */
void deflate_write(Deflater *deflater, const void *bytes, size_t length, bool is_last, Buffer *out);
