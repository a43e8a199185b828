/* Making cells neighbours that do not lie side by side. Graph code then follows the new links. */
#pragma once

#include "grid/mesh.h"

/* One side of one cell. */
typedef struct {
    Cell cell;
    unsigned side;
} Door;

static ALWAYS_INLINE Door door_behind(Mesh mesh, Door door) {
    return (Door){mesh_neighbor(mesh, door.cell, door.side),
                  mesh_facing(mesh, door.cell, door.side)};
}

/* What rewire_begin() takes from its arena. */
size_t rewire_bytes(const Grid *plan);

/* Gives a grid a neighbour table, unless it has one. All below need one. */
void rewire_begin(Grid *grid, Arena *arena);

static inline uint32_t *rewire_entry(const Grid *grid, Door door) {
    return &grid->table[(size_t)door.cell * MAX_SIDES + door.side];
}

/* Changes the table alone, and one way only. A side with no link points at itself. */
static inline void rewire_point(const Grid *grid, Door from, Door to) {
    *rewire_entry(grid, from) = table_entry(to.cell, to.side);
}

/* Moves one end of a link to a side that has none, in the table alone. */
static inline void rewire_move(const Grid *grid, Door from, Door to) {
    uint32_t entry = *rewire_entry(grid, from);
    *rewire_entry(grid, to) = entry;
    rewire_point(grid, (Door){entry >> 3, entry & 7}, to);
    rewire_point(grid, from, from);
}

/* Leaves a side with a wall and no link. Whatever led to it must be rewired too. */
static inline void rewire_clear(const Grid *grid, Door door) {
    uint8_t others = (uint8_t) ~(1U << door.side);
    rewire_point(grid, door, door);
    grid->links[door.cell] &= others;
    grid->open[door.cell] &= others;
}

/* Links a side to another, one way only. A wall that was open stays so. */
static inline void rewire_lead(const Grid *grid, Door from, Door to) {
    rewire_point(grid, from, to);
    grid->links[from.cell] |= (uint8_t)(1U << from.side);
}

static inline void rewire_join(const Grid *grid, Door one, Door other) {
    rewire_lead(grid, one, other);
    rewire_lead(grid, other, one);
}
