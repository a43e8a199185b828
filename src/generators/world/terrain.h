/*
 * A height for every post of the endless plane, from the seed and the place alone.
 *
 * No post is higher than HIGHEST_POST, and all but the rare pits, which have height 0, have a
 * lower neighbour. All of this is part of the seed format.
 */
#pragma once

#include "base/arena.h"
#include "base/random.h"

enum {
    HIGHEST_POST = 62,
    SLOPE_STEPS = 8 /* a post's height may depend on posts this far away */
};

/* A rectangle of posts, in rows. Its coordinates are never near 0, so they need no sign. */
typedef struct {
    uint64_t left, top;
    size_t width, rows;
    uint8_t *heights;
    uint8_t *dice; /* a random byte for each; the heights use only its lowest bit */
} Terrain;

/*
 * Fills in a terrain whose place and size are set. Heights within SLOPE_STEPS of its edge are not
 * to be trusted. Takes three bytes a post.
 */
void terrain_survey(Terrain *terrain, RandomKey key, Arena *arena);
