/* Crossings, in the looks whose walls lie between cells: the upper passage narrows to a bridge. */
#pragma once

#include "draw/scene.h"

/* The rails, which take the place of each crossing's two walls. */
void bridges_trace(const Scene *scene, Pen *pen);
uint64_t most_bridge_lines(const Blueprint *blueprint);

/*
 * For a crossing, traces its deck and returns true. For any other cell, traces just the strip that
 * its tunnel adds to it, if it has one.
 */
bool bridge_trace_floor(const Scene *scene, Cell cell, Pen *pen);
