/*
 * The steps of a random walk, many to a random word. A step towards a side with no link is
 * skipped, which leaves the linked sides equally likely.
 */
#pragma once

#include "generators/generator.h"
#include "grid/mesh.h"

static ALWAYS_INLINE unsigned dice_faces(Mesh mesh, const Grid *grid) {
    return mesh.topology == NEIGHBOR_TABLE ? grid->side_count : mesh_sides(mesh);
}

/* In a table, a side with no link leads back to its cell, so it is skipped without a test. */
static ALWAYS_INLINE bool unlinked_sides_stay(Mesh mesh) {
    return mesh.topology == NEIGHBOR_TABLE;
}

/* Sixteen rolls of six faces use 42 of the 64 bits, so the last is still unbiased. */
static ALWAYS_INLINE unsigned rolls_per_word(unsigned faces) {
    return faces == 4 ? 32 : 16;
}

static ALWAYS_INLINE bool walk_is_cancelled(const Carving *job, uint64_t words_drawn) {
    return words_drawn % 32768 == 0 && cancel_requested(job->cancel);
}
