/* Keeping a start, an end or an origin on a grid that advice has changed. */
#pragma once

#include "api/advice/draft.h"

/*
 * It keeps its place in the picture, or is left out if no cell might be there. `bare` is the
 * advised query with no positions.
 */
void move_position(Advice *advice, ParameterId id, const Query *bare);
