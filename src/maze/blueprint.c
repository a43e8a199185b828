#include "maze/blueprint.h"

#include "base/error.h"

#include <string.h>

maze_spec maze_default_spec(void) {
    const Position unset = {MAZE_UNSET, MAZE_UNSET};
    return (maze_spec){
        .algorithm = "kruskal",
        .shape = "square",
        .width = 20,
        .height = 20,
        .seed = "0",
        .pick = MAZE_UNSET,
        .origin = unset,
        .from_row = MAZE_UNSET,
        .start = unset,
        .end = unset,
        .open = true,
    };
}

const char *maze_algorithm_name(unsigned index) {
    return generator_at(index) ? generator_at(index)->name : NULL;
}

bool generator_fits_shape(const Generator *generator, const Shape *shape) {
    return shape == &square_shape || generator->traits & TRAIT_ANY_GRID;
}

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
        {"ends", spec->ends, 0, MAZE_ENDS_RANDOM},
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

static void list_generators(maze_error *error, unsigned traits) {
    for (unsigned i = 0; generator_at(i); i++) {
        if ((generator_at(i)->traits & traits) == traits) {
            error_append_item(error, generator_at(i)->name);
        }
    }
    error_append(error, ".");
}

static bool look_up_names(Blueprint *blueprint, maze_error *error) {
    const maze_spec *spec = &blueprint->spec;
    blueprint->generator = spec->algorithm ? generator_named(spec->algorithm) : NULL;
    if (!blueprint->generator) {
        refuse(error, "algo", "The algorithm must be one of:");
        list_generators(error, 0);
        return false;
    }
    const Shape *shape = spec->shape ? shape_named(spec->shape) : NULL;
    if (!shape) {
        refuse(error, "shape", "The shape must be one of:");
        for (unsigned i = 0; shape_at(i); i++) {
            error_append_item(error, shape_at(i)->name);
        }
        return error_append(error, ".");
    }
    blueprint->plan = grid_plan(shape, spec->width, spec->height);
    return true;
}

static bool check_traits(const Blueprint *blueprint, maze_error *error) {
    const maze_spec *spec = &blueprint->spec;
    const struct {
        const char *parameter, *phrase;
        bool asked;
        Trait trait;
    } needs[] = {
        {"shape", "this shape", !grid_is_square(&blueprint->plan), TRAIT_ANY_GRID},
        {"mask", "a mask", spec->mask != NULL, TRAIT_ANY_GRID},
        {"bias", "bias", spec->bias != MAZE_BIAS_DEFAULT, TRAIT_BIAS},
        {"pick", "pick", spec->pick != MAZE_UNSET, TRAIT_PICK},
        {"origin", "origin", position_is_set(spec->origin), TRAIT_ORIGIN},
        {"from_row", "from_row", spec->from_row != MAZE_UNSET, TRAIT_ENDLESS},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (needs[i].asked && !(blueprint->generator->traits & needs[i].trait)) {
            refuse(error, needs[i].parameter,
                   "%s does not work with %s. These algorithms do:", blueprint->generator->name,
                   needs[i].phrase);
            list_generators(error, needs[i].trait);
            return false;
        }
    }
    return true;
}

static bool check_grid(Blueprint *blueprint, maze_error *error) {
    const Shape *shape = blueprint->plan.shape;
    const char *fault = shape->why_disconnected ? shape->why_disconnected(&blueprint->plan) : NULL;
    if (fault) {
        return refuse(error, "w", "%s", fault);
    }
    if (!blueprint->spec.mask) {
        return true;
    }
    if (!shape->takes_masks) {
        refuse(error, "mask", "shape=%s does not work with a mask. These shapes do:", shape->name);
        for (unsigned i = 0; shape_at(i); i++) {
            if (shape_at(i)->takes_masks) {
                error_append_item(error, shape_at(i)->name);
            }
        }
        return error_append(error, ".");
    }
    return mask_parse(&blueprint->mask, blueprint->spec.mask, &blueprint->plan, error);
}

static bool check_position(const Grid *plan, const char *parameter, Position position,
                           maze_error *error) {
    if (!position_is_set(position)) {
        return true;
    }
    if (position.y < 0 || position.y >= plan->rows) {
        return refuse(error, parameter, "%s=%d,%d is off the grid: y must be from 0 to %d.",
                      parameter, position.x, position.y, plan->rows - 1);
    }
    int32_t length = grid_row(plan, position.y).length;
    if (position.x < 0 || position.x >= length) {
        return refuse(error, parameter, "%s=%d,%d is off the grid: x must be from 0 to %d.",
                      parameter, position.x, position.y, length - 1);
    }
    return true;
}

const char *spec_needs_ends(const maze_spec *spec) {
    if (position_is_set(spec->start)) {
        return "start";
    }
    if (position_is_set(spec->end)) {
        return "end";
    }
    if (spec->difficulty != MAZE_DIFFICULTY_ANY) {
        return "difficulty";
    }
    return spec->solve ? "solve" : NULL;
}

static bool check_window(const maze_spec *spec, maze_error *error) {
    if (spec->from_row == MAZE_UNSET) {
        return true;
    }
    if (spec->bias == MAZE_BIAS_SE || spec->bias == MAZE_BIAS_SW) {
        return refuse(error, "bias", "An endless maze has no bottom row: use bias=ne or bias=nw.");
    }
    const char *conflict = spec->ends > MAZE_ENDS_NONE ? "ends" : spec_needs_ends(spec);
    conflict = spec->braid > 0 ? "braid" : conflict;
    if (conflict) {
        return refuse(error, conflict,
                      "%s needs a whole maze, but from_row gives a window of an endless one.",
                      conflict);
    }
    return true;
}

static bool settle_ends(maze_spec *spec, maze_error *error) {
    const char *needer = spec_needs_ends(spec);
    if (needer && spec->ends == MAZE_ENDS_NONE) {
        return refuse(error, "ends", "%s needs the maze to have ends, so leave out ends=none.",
                      needer);
    }
    if (spec->ends == MAZE_ENDS_DEFAULT) {
        spec->ends = needer ? MAZE_ENDS_CORNERS : MAZE_ENDS_NONE;
    }
    return true;
}

bool blueprint_draft(Blueprint *blueprint, const maze_spec *spec, maze_error *error) {
    *blueprint = (Blueprint){.spec = *spec};
    const Grid *plan = &blueprint->plan;
    return check_ranges(spec, error) && look_up_names(blueprint, error) &&
           check_traits(blueprint, error) && check_grid(blueprint, error) &&
           check_position(plan, "origin", spec->origin, error) &&
           check_position(plan, "start", spec->start, error) &&
           check_position(plan, "end", spec->end, error) && check_window(spec, error) &&
           settle_ends(&blueprint->spec, error);
}
