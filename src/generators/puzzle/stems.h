/* The first few cells of a false path, which are all that a solver sees when choosing. */
#pragma once

#include "generators/puzzle/design.h"

/* How tempting a stem is. At EVEN_APPEAL it looks as good as the solution. */
enum {
    NO_APPEAL = 0,
    EVEN_APPEAL = 32,
    MOST_APPEAL = 2 * EVEN_APPEAL
};

typedef struct {
    Cell cells[LONGEST_STEM + 1]; /* from its root on the solution */
    uint32_t length;              /* without the root */
} Stem;

/* The best stem that was found at one cell of the solution. */
typedef struct {
    uint8_t appeal;
    uint8_t attempt;
    uint8_t length;
} Offer;

/* A random walk from a cell of the solution, which visits nothing for good. */
Stem sketch_stem(const Design *design, Cell root, uint32_t attempt, RandomKey key);

Offer find_offer(const Design *design, Path solution, uint32_t step, RandomKey key);
