/* The grid cut into connected districts, and a route through nearly all of them. */
#pragma once

#include "generators/puzzle/design.h"

#define NO_DISTRICT UINT32_MAX

enum {
    START_DISTRICT,
    END_DISTRICT
};

typedef struct {
    uint32_t count;
    uint32_t *of_cell;
    Cell *first_cell; /* of each district */
    Cell *next_cell;  /* in the same district, or NO_CELL */
} Districts;

/* The ends must differ. */
Districts draw_districts(Design *design, RandomKey key);

/* For each district the next, which lies beside it. NO_DISTRICT off the route. */
const uint32_t *plan_route(Design *design, Districts districts, RandomKey key);
