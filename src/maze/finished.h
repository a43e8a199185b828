/* The finished maze, as the formats see it. */
#pragma once

#include "analysis/solver.h"
#include "base/cancel.h"
#include "grid/crossings.h"
#include "grid/rooms.h"

typedef struct {
    Cell cell;
    unsigned gap; /* the side cut in the outer wall, or NO_SIDE */
} End;

typedef struct {
    End start, end;
} Ends;

static inline Ends ends_between(Cell start, Cell end) {
    return (Ends){{start, NO_SIDE}, {end, NO_SIDE}};
}

/* The passages in the order in which they were opened, or else the walls as they were built. */
typedef struct {
    const Door *steps;
    uint32_t length;
    bool builds;
} History;

typedef struct maze Maze;

struct maze {
    Arena arena; /* holds all that the pointers below lead to */
    Cancel cancel;
    struct Bookmark *bookmark; /* the library's place in a unique series, from malloc; or NULL */
    Grid grid;
    uint32_t bridges;    /* between the pieces of its mask */
    Crossings crossings; /* in no order; grid_is_crossing() finds them by place */
    Rooms rooms;
    uint32_t filled_cells;
    bool has_ends;
    Ends ends;
    const uint32_t *distances; /* NULL unless solved, or if skipped */
    Path solution;
    History history; /* empty unless asked for */
};

/* Leaves a maze with no rows, and keeps its memory. */
static inline void maze_forget(Maze *self) {
    *self = (Maze){.arena = self->arena, .cancel = self->cancel, .bookmark = self->bookmark};
}
