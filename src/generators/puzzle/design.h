/* What the steps of designing a puzzle share. All that they do is part of the seed format. */
#pragma once

#include "analysis/solver.h"
#include "generators/generator.h"
#include "grid/mesh.h"

enum {
    LONGEST_STEM = 10
};

/* How one difficulty steers the design. */
typedef struct {
    uint32_t district_percent; /* a district's cells, against the square root of all cells */
    uint32_t linger;           /* the steps that the solution takes in a district, if it can */
    bool is_taut;              /* the solution leaves out its small detours */
    uint32_t cells_per_stem;   /* of the solution */
    uint32_t stem_cells;
    uint32_t stem_tries; /* at each cell of the solution */
    bool lures;          /* stems are chosen by their promise, rather than by chance */
    uint32_t drafts;     /* of a small maze, to keep the best */
} Level;

typedef struct {
    const Carving *carving;
    const Level *level;
    uint32_t district_cells;
    Mesh mesh;
    uint8_t *unvisited; /* FLAGGED or 0 */
    uint8_t *back;      /* the side by which each visited cell was entered */
    uint32_t turns;
    bool is_cancelled;
} Design;

/* For each turn of a long loop. Once true it stays so, and the design is left unfinished. */
static inline bool design_stops(Design *design) {
    if (++design->turns % 65536 == 0 && !design->is_cancelled) {
        design->is_cancelled = cancel_requested(design->carving->cancel);
    }
    return design->is_cancelled;
}

static ALWAYS_INLINE unsigned unvisited_sides(const Design *design, Cell cell) {
    return mesh_flagged_sides(design->mesh, cell, design->unvisited);
}

/* Visits the cell behind one of these sides, and opens no wall yet. */
static ALWAYS_INLINE Cell step_on(const Design *design, Cell cell, unsigned sides, uint64_t word) {
    unsigned side = random_side(design->mesh, sides, word);
    Cell next = mesh_neighbor(design->mesh, cell, side);
    design->back[next] = (uint8_t)mesh_facing(design->mesh, cell, side);
    design->unvisited[next] = 0;
    return next;
}

static ALWAYS_INLINE Cell step_back(const Design *design, Cell cell) {
    return mesh_neighbor(design->mesh, cell, design->back[cell]);
}

/* Every passage of a puzzle is opened here, from a cell that is already in the maze. */
static ALWAYS_INLINE void open_way_to(const Design *design, Cell cell) {
    unsigned side = mesh_facing(design->mesh, cell, design->back[cell]);
    mesh_carve(design->mesh, step_back(design, cell), side);
}

/* Opens the solution, and leaves its cells in the arena and visited. The path has no `sides`. */
Path lay_solution(Design *design, RandomKey key);

/* Joins every other cell to the solution. */
void grow_false_paths(Design *design, Path solution, RandomKey key);
