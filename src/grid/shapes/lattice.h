/* What the shapes with rows of equal length have in common. */
#pragma once

#include "grid/grid.h"

/* Plans rows that lie `stride` slots apart, with a row of empty slots above and below. */
void lattice_plan(Grid *grid, int32_t width, int32_t height, uint32_t stride);

/* The same, and the steps to north, east, south and west. */
void lattice_plan_4(Grid *grid, int32_t width, int32_t height, uint32_t stride);

/* Marks every position as a cell, and links each to all its neighbours on the lattice. */
void lattice_link(Grid *grid);

/* Keeps only the cells that have IS_CELL in `open`, and the links between them. Clears `open`. */
void lattice_keep_marked(Grid *grid);

Row lattice_row(const Grid *grid, int32_t y);
Position lattice_position(const Grid *grid, Cell cell);
Position lattice_landmark(const Grid *grid, Landmark landmark);
void lattice_read_walls(const Grid *grid, Row cells, uint8_t *walls);
