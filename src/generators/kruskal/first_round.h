/* Kruskal's first round on a lattice, where it vectorises and settles three walls in four. */
#pragma once

#include "generators/generator.h"
#include "generators/kruskal/regions.h"

/*
 * Opens each cell's lightest wall, and returns the number of regions that this makes. Leaves in
 * the arena only `walls`: those that may still open.
 */
uint32_t first_round(const Carving *carving, Walls *walls);
