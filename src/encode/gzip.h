/* The gzip content coding. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"

/* What gzip_write() reserves in its arena, and the most that it appends for text of this size. */
size_t gzip_scratch_bytes(void);
size_t gzip_bound(size_t length);

/* Empties and reuses `scratch`. A failure shows in `out`. */
void gzip_write(const void *bytes, size_t length, Arena *scratch, Buffer *out);
