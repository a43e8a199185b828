/*
 * The steps of a random walk, many to a random word. A step towards a side with no link is
 * skipped, which leaves the linked sides equally likely.
 */
#pragma once

#include "generators/generator.h"
#include "grid/grid.h"
#include "grid/mesh.h"

/*
 * How a walk steps, which changes only its speed. A look-up makes each step wait for the last, and
 * a branch costs several steps whenever it is mispredicted, so it depends on the grid.
 */
typedef enum {
    GAIT_PLAIN,     /* a lattice where skips are rare: the caller tests for them */
    GAIT_TRIANGLES, /* the same, but it skips the side that a triangle lacks */
    GAIT_CAREFUL,   /* skips any side with no link */
    GAIT_RINGS,     /* a large circle, where a side mostly leads as far as it did the last time */
    GAIT_WRAPPED    /* the same habit, among squares */
} Gait;

enum {
    NARROW_CELLS = 2,
    ROWS_FOR_HABIT = 40
};

static inline Gait gait_for(const Grid *grid) {
    if (grid->topology == NEIGHBOR_TABLE) {
        if (MIN_OF(grid->width, grid->rows) < ROWS_FOR_HABIT) {
            return GAIT_CAREFUL;
        }
        if (grid->shape == &circle_shape) {
            return GAIT_RINGS;
        }
        bool is_unfolded_wrap = grid->wrap && grid->side_count < MAX_SIDES;
        return is_unfolded_wrap ? GAIT_WRAPPED : GAIT_CAREFUL;
    }
    if (MIN_OF(grid->width, grid->rows) <= NARROW_CELLS) {
        return GAIT_CAREFUL;
    }
    return grid->shape == &triangle_shape ? GAIT_TRIANGLES : GAIT_PLAIN;
}

/* As WITH_MESH, with the gait after the mesh. */
#define WITH_GAIT(grid, function, ...)                                                             \
    (gait_for(grid) == GAIT_PLAIN     ? WITH_LATTICE(grid, function, GAIT_PLAIN, __VA_ARGS__)      \
     : gait_for(grid) == GAIT_CAREFUL ? WITH_MESH(grid, function, GAIT_CAREFUL, __VA_ARGS__)       \
     : gait_for(grid) == GAIT_RINGS                                                                \
         ? function(mesh_as(grid, NEIGHBOR_TABLE), GAIT_RINGS, __VA_ARGS__)                        \
     : gait_for(grid) == GAIT_WRAPPED                                                              \
         ? function(mesh_as(grid, NEIGHBOR_TABLE), GAIT_WRAPPED, __VA_ARGS__)                      \
         : function(mesh_as(grid, LATTICE_4), GAIT_TRIANGLES, __VA_ARGS__))

typedef struct {
    RandomWords words;
    unsigned faces;
    Cell steps[MAX_SIDES];       /* how far each side led last, or leads from an even triangle */
    Cell more_if_odd[MAX_SIDES]; /* triangles: an even one lacks north, and an odd one south */
} Walker;

/* The grid's number of sides. Rolls are much quicker where it is known when compiling. */
static ALWAYS_INLINE unsigned faces_for(Mesh mesh, Gait gait, const Grid *grid) {
    if (gait == GAIT_CAREFUL && mesh.topology == NEIGHBOR_TABLE) {
        return grid->side_count;
    }
    return gait == GAIT_WRAPPED ? 4 : mesh_sides(mesh);
}

static ALWAYS_INLINE Walker walker_for(Mesh mesh, Gait gait, const Carving *carving) {
    Cell down = (Cell)mesh.stride;
    return (Walker){
        .words = random_words(carving->key),
        .faces = faces_for(mesh, gait, carving->grid),
        .steps = {[EAST] = 1, [SOUTH] = down, [WEST] = -1U},
        .more_if_odd = {[NORTH] = -down, [SOUTH] = -down},
    };
}

/* The sides with no link that walk_step() may be given. */
static ALWAYS_INLINE unsigned skipped_sides(Mesh mesh, Gait gait, Cell cell) {
    if (gait == GAIT_TRIANGLES) {
        return 1U << (cell % 2 * SOUTH);
    }
    return gait == GAIT_PLAIN ? 0 : ~(unsigned)mesh.links[cell];
}

static ALWAYS_INLINE Cell walk_step(Mesh mesh, Gait gait, Walker *walker, Cell cell,
                                    unsigned side) {
    if (gait == GAIT_TRIANGLES) {
        return cell + walker->steps[side] + (walker->more_if_odd[side] & -(cell % 2));
    }
    Cell neighbor = mesh_neighbor(mesh, cell, side);
    if (gait == GAIT_RINGS || gait == GAIT_WRAPPED) {
        /* Volatile, or the compiler would see that this gives `neighbor`, and wait for that. */
        volatile Cell *step = &walker->steps[side];
        if (LIKELY(cell + *step == neighbor)) {
            return cell + *step;
        }
        *step = neighbor - cell;
    }
    /* In a table, a side with no link already leads back to its cell. */
    if (gait == GAIT_CAREFUL && mesh.topology != NEIGHBOR_TABLE) {
        return cell + ((neighbor - cell) & -(mesh.links[cell] >> side & 1U));
    }
    return neighbor;
}

/* Sixteen rolls of six faces use 42 of the 64 bits, so the last is still unbiased. */
static ALWAYS_INLINE unsigned rolls_per_word(unsigned faces) {
    return faces == 4 ? 32 : 16;
}

static ALWAYS_INLINE bool walk_is_cancelled(const Carving *carving, const Walker *walker) {
    return walker->words.drawn % 32768 == 0 && cancel_requested(carving->cancel);
}
