/* The named masks. They decide walls, so they are defined in integers and must never change. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    OUTLINE_UNIT = 1 << 16,
    OUTLINE_WIDTH = 1000,
    OUTLINE_MIN_SIDE = 5 /* in cells; any smaller and no outline can be told from another */
};

/*
 * Every outline is its own mirror image, so a slice through it is told by two distances from the
 * axis, where OUTLINE_UNIT reaches the grid's edge. The outline covers what lies between them.
 */
typedef struct {
    int64_t inner, outer;
} Slice;

typedef struct {
    const char *name;
    Slice (*slice)(int64_t depth); /* from 0 at the top to OUTLINE_UNIT at the bottom */
    int32_t height;                /* undistorted, if it is OUTLINE_WIDTH wide */
    int32_t own_cells; /* across, if it sizes its grid; so many give it straight edges */
} Outline;

/* Both return NULL if there is no such outline. */
const Outline *outline_at(unsigned index);
const Outline *outline_named(const char *name);
