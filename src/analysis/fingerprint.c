#include "analysis/fingerprint.h"

#include "base/random.h"
#include "grid/grid.h"

/* A sum, rather than a chain, so that no cell waits for the one before it. */
uint64_t fingerprint_of(const Grid *grid) {
    RandomKey key = random_key(grid->shape->name);
    uint64_t sum = 0;
    uint64_t number = 0;
    for (Cell slot = grid->first; slot < grid->end; slot++) {
        if (grid_has(grid, slot)) {
            unsigned ways = grid_passages(grid, slot) | (grid->links[slot] & IS_CROSSING);
            sum += random_word(key, 128 * number++ + ways);
        }
    }
    return sum;
}
