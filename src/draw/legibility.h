/* Whether a picture would show its maze. */
#pragma once

#include "draw/palette.h"
#include "maze/blueprint.h"

/* Refuses walls that would close a passage, and colours that could not be seen at all. */
bool check_legibility(const Blueprint *blueprint, const Style *style, Medium medium,
                      maze_error *error);
