/* The colours of a picture. */
#pragma once

#include "query/style.h"

typedef enum {
    ROLE_BACKGROUND,
    ROLE_WALL,
    ROLE_PATH, /* the solution, and the dot on the end */
    ROLE_START,
    ROLE_HEAT /* a ramp, rather than one colour */
} Role;

enum {
    HEAT_LEVELS = 32
};

/* THEME_AUTO gives the light colours. */
Color role_color(const Style *style, Theme theme, Role role);
Color heat_color(Theme theme, unsigned level);

static inline unsigned heat_level(uint32_t distance, uint32_t furthest) {
    return (unsigned)((uint64_t)distance * HEAT_LEVELS / ((uint64_t)furthest + 1));
}

/* `top` painted over `bottom`. */
Color color_over(Color top, Color bottom);
