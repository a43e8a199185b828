/* Masks: a named outline or a bitmap, stretched over a lattice, says which cells exist. */
#pragma once

#include "grid/grid.h"
#include "grid/masks/outline.h"

typedef struct {
    const Outline *outline;
    const char *bitmap; /* rows of '0' and '1', each followed by one separator */
    int32_t columns, rows;
} Mask;

/* Checks all that can be told without a built grid. The mask points into `text`. */
bool mask_parse(Mask *mask, const char *text, const Grid *plan, maze_error *error);

/* What mask_apply() needs meanwhile, besides the byte a slot that it keeps. */
size_t mask_scratch_bytes(const Mask *mask, const Grid *plan);

/*
 * Removes cells from a built grid. A named outline keeps its largest connected piece; a bitmap
 * that is not in one piece is refused.
 */
bool mask_apply(const Mask *mask, Grid *grid, Arena *arena, maze_error *error);
