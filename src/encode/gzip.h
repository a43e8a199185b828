/* The gzip content coding. */
#pragma once

#include "encode/deflate.h"

/* What gzip_write() reserves in its arena, and the most that it appends for text of this size. */
size_t gzip_scratch_bytes(void);
size_t gzip_bound(size_t length);

/* Empties and reuses `scratch`. A codebook, which may be NULL, is used if the text is short. A
 * failure shows in `out`. */
void gzip_write(const void *bytes, size_t length, Codebook *codebook, Arena *scratch, Buffer *out);
