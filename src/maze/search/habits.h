/* What each algorithm's mazes are like. These figures only admit a search; they decide no wall. */
#pragma once

#include "maze/blueprint.h"

/* The cells in a path that one maze in ten holds, on a square of this side and with no loops. */
double usual_longest_path(const Blueprint *blueprint, double side);

/* How many of those cells are more than the straight way from corner to corner. */
double usual_detours(const Blueprint *blueprint, double side);

/* Log 2 of how many mazes it makes readily: that many different ones take three times the tries. */
double usual_variety_bits(const Blueprint *blueprint, double loops);
