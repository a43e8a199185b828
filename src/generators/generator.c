#include "generators/generator.h"

#include "base/compiler.h"

#include <string.h>

static const Generator *const generators[] = {
    &kruskal_generator,       &sidewinder_generator,   &binary_tree_generator,
    &backtracker_generator,   &prim_generator,         &eller_generator,
    &hunt_and_kill_generator, &growing_tree_generator, &division_generator,
    &aldous_broder_generator, &wilson_generator,       &puzzle_generator,
    &world_generator,
};

const Generator *generator_at(unsigned index) {
    return index < COUNT_OF(generators) ? generators[index] : NULL;
}

const Generator *generator_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(generators); i++) {
        if (*generators[i]->name == *name && strcmp(generators[i]->name, name) == 0) {
            return generators[i];
        }
    }
    return NULL;
}
