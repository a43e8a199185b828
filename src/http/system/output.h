/* Writing to a file, pipe or terminal that the program was handed. */
#pragma once

#include <stddef.h>

/* Waits for room, also on a non-blocking descriptor. A short count comes with errno set. */
size_t output_write(int descriptor, const char *bytes, size_t length);
