/* Whether a picture would show its maze. */
#pragma once

#include "draw/palette.h"
#include "maze/blueprint.h"

/* In the style's pixels. 0 if none leaves the passages open. */
int32_t thickest_wall(const Blueprint *blueprint, const Style *style, Medium medium);

/* Refuses walls that would close a passage, and colours that could not be seen at all. */
bool check_legibility(const Blueprint *blueprint, const Style *style, Medium medium,
                      maze_error *error);
