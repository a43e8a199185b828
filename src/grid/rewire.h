/* Making cells neighbours that do not lie side by side. Graph code then follows the new links. */
#pragma once

#include "grid/grid.h"

/* One side of one cell. */
typedef struct {
    Cell cell;
    unsigned side;
} Door;

/* What rewire_begin() takes from its arena. */
size_t rewire_bytes(const Grid *plan);

/* Gives a grid a neighbour table, unless it has one. All below need one. */
void rewire_begin(Grid *grid, Arena *arena);

/* Leaves a side with a wall and no link. Whatever led to it must be rewired too. */
static inline void rewire_clear(const Grid *grid, Door door) {
    uint8_t others = (uint8_t) ~(1U << door.side);
    grid->table[(size_t)door.cell * MAX_SIDES + door.side] = table_entry(door.cell, door.side);
    grid->links[door.cell] &= others;
    grid->open[door.cell] &= others;
}

/* Links a side to another, one way only. A wall that was open stays so. */
static inline void rewire_lead(const Grid *grid, Door from, Door to) {
    grid->table[(size_t)from.cell * MAX_SIDES + from.side] = table_entry(to.cell, to.side);
    grid->links[from.cell] |= (uint8_t)(1U << from.side);
}

static inline void rewire_join(const Grid *grid, Door one, Door other) {
    rewire_lead(grid, one, other);
    rewire_lead(grid, other, one);
}

/* Moves one end of a link, open or not, to a clear side. Does nothing if there is no link. */
static inline void rewire_move(const Grid *grid, Door from, Door to) {
    if (!(grid->links[from.cell] >> from.side & 1)) {
        return;
    }
    uint32_t far = grid->table[(size_t)from.cell * MAX_SIDES + from.side];
    grid->open[to.cell] |= (uint8_t)((grid->open[from.cell] >> from.side & 1U) << to.side);
    rewire_clear(grid, from);
    rewire_join(grid, to, (Door){far >> 3, far & 7});
}
