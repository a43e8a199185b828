/*
 * Where one passage runs under another, among square cells.
 *
 * A crossing takes its cell and the four beside it, its mouths, and shares none with another. Each
 * of its two passages then has six sides that lead elsewhere, so it can be folded into one cell.
 * Any algorithm can carve the folded grid, and its maze is still perfect when unfolded.
 */
#pragma once

#include "base/random.h"
#include "grid/grid.h"

enum {
    CELLS_FOLDED_AWAY = 3 /* by each crossing */
};

typedef struct {
    Cell cell;
    unsigned top; /* the way that the upper passage runs: EAST or SOUTH */
} Crossing;

typedef struct {
    Crossing *items;
    uint32_t count;
} Crossings;

static inline uint32_t most_crossings(const Grid *plan) {
    return plan->cell_count / 5;
}

/*
 * Fills a grid of squares with crossings that leave the `spared` cells alone, and keeps `percent`
 * of them, rounded up. Takes room for most_crossings(), and needs a byte a slot meanwhile.
 */
Crossings crossings_choose(const Grid *grid, int32_t percent, RandomKey key, const Cell *spared,
                           size_t spared_count, Arena *arena);

/* Both need a neighbour table. Folding needs every wall standing; unfolding opens the crossings. */
void crossings_fold(Grid *grid, Crossings crossings);
void crossings_unfold(Grid *grid, Crossings crossings);
