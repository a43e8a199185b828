#include "grid/bitmaps/bitmap.h"

#include "base/error.h"

bool bitmap_check_size(uint64_t columns, uint64_t rows, maze_error *error) {
    return MAX_OF(columns, rows) <= MAZE_MAX_SIDE ||
           refuse(error, "mask", "A mask has at most %d rows and columns.", MAZE_MAX_SIDE);
}
