/* Mixing and comparing colours. */
#pragma once

#include "query/style.h"

/* An opaque colour between two others. */
Color color_mix(Color one, unsigned one_weight, Color other, unsigned other_weight);

/* `top` painted over `bottom`. */
Color color_over(Color top, Color bottom);

/* WCAG's ratio of lightness, from 1 to 21. Like the next, it ignores alpha. */
double color_contrast(Color one, Color other);

/* In steps of a channel, from 0 to 442. Unlike contrast, it also tells hues apart. */
double color_distance(Color one, Color other);
