/* All that names a maze. Unlike the released maze_spec, it may grow. */
#pragma once

#include "grid/masks/mask.h"

#define DEFAULT_BIAS MAZE_BIAS_NE
#define DEFAULT_DESIGN_LEVEL MAZE_DIFFICULTY_MEDIUM

enum {
    DEFAULT_PICK = 50
};

/* Something that was asked for, as a refusal names it. */
typedef struct {
    const char *parameter; /* NULL for nothing */
    const char *phrase;
} Wish;

/* A field means what the parameter of its name means. Strings belong to the caller. */
typedef struct {
    const char *algorithm, *shape, *seed, *mask, *text;
    int32_t width, height;
    bool invert;

    maze_bias bias;
    int32_t pick;
    Position origin;
    int64_t from_row;
    int32_t weave, braid;
    maze_difficulty difficulty;

    maze_ends ends;
    Position start, end;
    bool open, solve;
    Wish style_needing_ends;
} Spec;

Spec spec_default(void);
Spec spec_from_released(const maze_spec *released);

/* Whether its algorithm carves round the ends. */
bool spec_is_designed(const Spec *spec);

static inline bool spec_is_masked(const Spec *spec) {
    return spec->mask || spec->text;
}

/* For a spec that is masked. */
bool spec_read_mask(const Spec *spec, Mask *mask, maze_error *error);

/* The first thing that needs the maze to have ends. */
Wish spec_needs_ends(const Spec *spec);

static inline bool spec_has_ends(const Spec *spec) {
    return spec->ends > MAZE_ENDS_NONE || spec_needs_ends(spec).parameter;
}

/* Whether it is part of an endless maze. */
static inline bool spec_is_window(const Spec *spec) {
    return spec->from_row != MAZE_UNSET;
}

static inline bool position_is_set(Position position) {
    return position.x != MAZE_UNSET;
}
