/* The public calls that own a maze and make it from a maze_spec. */
#include "base/error.h"
#include "maze/build.h"

#include <stdlib.h>
#include <string.h>

maze *maze_new(void) {
    return calloc(1, sizeof(maze));
}

void maze_free(maze *self) {
    if (self) {
        arena_release(&self->arena);
        free(self->bookmark);
        free(self);
    }
}

void maze_set_cancel(maze *self, maze_cancel cancel, void *context) {
    self->cancel = (Cancel){cancel, context};
}

const char *maze_algorithm_name(unsigned index) {
    return generator_at(index) ? generator_at(index)->name : NULL;
}

/* A URL's values are checked as they are read. A struct's may be anything. */
static bool check_ranges(const maze_spec *spec, maze_error *error) {
    const struct {
        const char *parameter;
        int64_t value, least, most;
    } ranges[] = {
        {"w", spec->width, 1, MAZE_MAX_SIDE},
        {"h", spec->height, 1, MAZE_MAX_SIDE},
        {"bias", spec->bias, 0, MAZE_BIAS_SW},
        {"pick", spec->pick, MAZE_UNSET, MAZE_PICK_MIDDLE},
        {"from_row", spec->from_row, MAZE_UNSET, MAZE_MAX_FROM_ROW},
        {"braid", spec->braid, 0, 100},
        {"difficulty", spec->difficulty, 0, MAZE_DIFFICULTY_HARD},
        {"ends", spec->ends, 0, MAZE_ENDS_ANYWHERE},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (ranges[i].value < ranges[i].least || ranges[i].value > ranges[i].most) {
            return refuse(error, ranges[i].parameter, "%s must be from %lld to %lld.",
                          ranges[i].parameter, (long long)ranges[i].least,
                          (long long)ranges[i].most);
        }
    }
    if (!spec->seed || strlen(spec->seed) > MAZE_MAX_SEED_BYTES) {
        return refuse(error, "seed", "seed must be text of up to %d bytes.", MAZE_MAX_SEED_BYTES);
    }
    return true;
}

bool maze_generate(maze *self, const maze_spec *spec, maze_error *error) {
    Spec whole = spec_from_released(spec);
    Blueprint blueprint;
    maze_forget(self);
    return check_ranges(spec, error) && blueprint_draft(&blueprint, &whole, error) &&
           maze_build(self, &blueprint, spec->seed, error);
}
