#include "maze/spec.h"

#include "base/compiler.h"
#include "generators/generator.h"

#include <string.h>

Spec spec_default(void) {
    const Position unset = {MAZE_UNSET, MAZE_UNSET};
    return (Spec){
        .algorithm = "kruskal",
        .shape = "square",
        .width = 20,
        .height = 20,
        .seed = "0",
        .pick = MAZE_UNSET,
        .origin = unset,
        .from_row = NO_OFFSET,
        .from_col = NO_OFFSET,
        .room_size = DEFAULT_ROOM_SIZE,
        .start = unset,
        .end = unset,
        .open = true,
    };
}

/* The fields that a maze_spec and a Spec share. */
#define COPY_FIELDS(to, from)                                                                      \
    do {                                                                                           \
        (to).algorithm = (from).algorithm;                                                         \
        (to).shape = (from).shape;                                                                 \
        (to).width = (from).width;                                                                 \
        (to).height = (from).height;                                                               \
        (to).seed = (from).seed;                                                                   \
        (to).mask = (from).mask;                                                                   \
        (to).bias = (from).bias;                                                                   \
        (to).pick = (from).pick;                                                                   \
        (to).origin = (from).origin;                                                               \
        (to).braid = (from).braid;                                                                 \
        (to).difficulty = (from).difficulty;                                                       \
        (to).ends = (from).ends;                                                                   \
        (to).start = (from).start;                                                                 \
        (to).end = (from).end;                                                                     \
        (to).open = (from).open;                                                                   \
        (to).solve = (from).solve;                                                                 \
    } while (0)

maze_spec maze_default_spec(void) {
    const Spec defaults = spec_default();
    maze_spec spec = {.from_row = MAZE_UNSET};
    COPY_FIELDS(spec, defaults);
    return spec;
}

Spec spec_from_released(const maze_spec *released) {
    Spec spec = spec_default();
    COPY_FIELDS(spec, *released);
    spec.from_row = released->from_row == MAZE_UNSET ? NO_OFFSET : released->from_row;
    return spec;
}

bool spec_is_designed(const Spec *spec) {
    const Generator *generator = spec->algorithm ? generator_named(spec->algorithm) : NULL;
    return generator && generator->traits & TRAIT_DESIGNED;
}

bool spec_read_mask(const Spec *spec, Mask *mask, maze_error *error) {
    return spec->text ? mask_from_text(mask, spec->text, spec->invert, error)
                      : mask_parse(mask, spec->mask, spec->invert, error);
}

bool spec_is_edgeless(const Spec *spec) {
    return strcmp(spec->algorithm, world_generator.name) == 0;
}

uint32_t most_rooms(const Spec *spec, const Grid *plan) {
    uint32_t pitch = (uint32_t)spec->room_size.least + 1;
    return MIN_OF((uint32_t)spec->rooms, plan->cell_count / (pitch * pitch));
}

uint32_t most_hub_cells(const Spec *spec) {
    return (uint32_t)(spec->hub * (spec->hub + 1));
}

uint32_t most_room_cells(const Spec *spec, const Grid *plan) {
    uint32_t side = (uint32_t)spec->room_size.most;
    return MIN_OF(most_rooms(spec, plan) * side * side + most_hub_cells(spec), plan->cell_count);
}

Wish spec_needs_ends(const Spec *spec) {
    if (spec_is_designed(spec)) {
        return (Wish){"algo", spec->algorithm};
    }
    if (spec->length.least > 0) {
        return (Wish){"length", "length"};
    }
    if (position_is_set(spec->start)) {
        return (Wish){"start", "start"};
    }
    if (position_is_set(spec->end)) {
        return (Wish){"end", "end"};
    }
    if (spec->difficulty != MAZE_DIFFICULTY_ANY) {
        return (Wish){"difficulty", "difficulty"};
    }
    if (spec->style_needing_ends.parameter) {
        return spec->style_needing_ends;
    }
    return (Wish){spec->solve ? "solve" : NULL, "solve"};
}
