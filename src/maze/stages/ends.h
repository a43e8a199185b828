/* What other stages need to know of the ends. */
#pragma once

#include "maze/model.h"

/* Where ends=corners puts them. */
Ends corner_ends(const Grid *grid);
