/* The colours of a picture: those that were given, and others that stand out from them. */
#pragma once

#include "draw/color.h"

enum {
    HEAT_LEVELS = 32
};

typedef enum {
    ROLE_BACKGROUND,
    ROLE_WALL,
    ROLE_PATH, /* the solution, and the dot on the end */
    ROLE_START,
    ROLE_HEAT, /* the first of a ramp */
    ROLE_COUNT = ROLE_HEAT + HEAT_LEVELS
} Role;

/* Where a picture is seen. Only theme=auto tells the two screens apart. */
typedef enum {
    ON_SCREEN,
    ON_DARK_SCREEN,
    ON_PAPER
} Medium;

typedef struct {
    Color colors[ROLE_COUNT]; /* the ramp only with `heat` */
} Palette;

Palette palette_of(const Style *style, bool has_ends, Medium medium);

static inline bool uses_path_color(const Style *style, bool has_ends) {
    return has_ends && (style->solution || style->marks);
}

/* Mixes translucent colours with the background, and that with white paper. */
void palette_flatten(Palette *palette);

/* White, or black where white would be hard to read. */
Color lettering_on(Color ground);
