/* All that names a maze. Unlike the released maze_spec, it may grow. */
#pragma once

#include "grid/masks/mask.h"

#define DEFAULT_BIAS MAZE_BIAS_NE
#define DEFAULT_DESIGN_LEVEL MAZE_DIFFICULTY_MEDIUM

/* For from_row and from_col, where MAZE_UNSET is a place like any other. */
#define NO_OFFSET INT64_MIN

enum {
    DEFAULT_PICK = 50,
    SMALLEST_ROOM = 2
};

/* Something that was asked for, as a refusal names it. */
typedef struct {
    const char *parameter; /* NULL for nothing */
    const char *phrase;
} Wish;

typedef struct {
    int32_t least, most;
} Range;

#define DEFAULT_ROOM_SIZE ((Range){3, 6})

typedef enum {
    SPLIT_ANY,
    SPLIT_TRAIN,
    SPLIT_VALIDATION,
    SPLIT_TEST
} Split;

/* A field means what the parameter of its name means. Strings belong to the caller. */
typedef struct {
    const char *algorithm, *shape, *seed, *mask, *text;
    int32_t width, height;
    bool invert;

    maze_bias bias;
    int32_t pick;
    Position origin;
    int64_t from_row, from_col;
    maze_wrap wrap;
    int32_t weave, braid;
    int32_t rooms, hub, prune;
    Range room_size;
    maze_difficulty difficulty;
    Split split;
    int32_t distinct; /* how many different mazes its series needs of this grid */
    bool is_varied;   /* its series has other kinds of maze, which any advice must suit too */

    maze_ends ends;
    Position start, end;
    Range length; /* 0 for any */
    bool open, solve;
    bool skips_distances; /* solves for the path alone; the estimates are the same */
    Wish style_needing_ends, needing_order;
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

/* The hub is one too. */
static inline bool spec_has_rooms(const Spec *spec) {
    return spec->rooms > 0 || spec->hub > 0;
}

/* Bounds for estimates. The first leaves out the hub, and the last includes it. */
uint32_t most_rooms(const Spec *spec, const Grid *plan);
uint32_t most_hub_cells(const Spec *spec);
uint32_t most_room_cells(const Spec *spec, const Grid *plan);

/* The first thing that needs the maze to have ends. */
Wish spec_needs_ends(const Spec *spec);

static inline bool spec_has_ends(const Spec *spec) {
    return spec->ends > MAZE_ENDS_NONE || spec_needs_ends(spec).parameter;
}

/* Whether its maze has no edge at all, so that it is a window even without an offset. */
bool spec_is_edgeless(const Spec *spec);

/* Whether it is part of an endless maze. */
static inline bool spec_is_window(const Spec *spec) {
    return spec->from_row != NO_OFFSET || spec_is_edgeless(spec);
}

static inline int64_t offset_or_zero(int64_t offset) {
    return offset == NO_OFFSET ? 0 : offset;
}

static inline bool position_is_set(Position position) {
    return position.x != MAZE_UNSET;
}
