#include "recipe.h"

#include "generators/generator.h"
#include "grid/grid.h"
#include "grid/masks/outline.h"

#include <assert.h>

enum {
    LIST_ROOM = 48
};

const char *every_variant[LIST_ROOM], *graph_variants[LIST_ROOM], *lattices[LIST_ROOM],
    *shapes[LIST_ROOM], *outlines[LIST_ROOM];

/* Returns its place. */
static size_t append(const char **list, const char *item) {
    size_t length = 0;
    while (list[length]) {
        length++;
    }
    assert(length + 1 < LIST_ROOM);
    list[length] = item;
    return length;
}

static void add_variant(const Generator *generator, const char *option) {
    static char texts[LIST_ROOM][64];
    size_t place = append(every_variant, "");
    (void)snprintf(texts[place], sizeof texts[place], "algo=%s%s", generator->name, option);
    every_variant[place] = texts[place];
    if (generator->traits & TRAIT_ANY_GRID) {
        append(graph_variants, texts[place]);
    }
}

static void add_variants(const Generator *generator) {
    static const struct {
        Trait trait;
        const char *option;
    } options[] = {
        {TRAIT_BIAS, " bias=nw"},
        {TRAIT_BIAS, " bias=se"},
        {TRAIT_BIAS, " bias=sw"},
        {TRAIT_PICK, " pick=0"},
        {TRAIT_PICK, " pick=85"},
        {TRAIT_PICK, " pick=100"},
        {TRAIT_PICK, " pick=oldest"},
        {TRAIT_PICK, " pick=middle"},
        {TRAIT_DESIGNED, " open=0 difficulty=easy"},
        {TRAIT_DESIGNED, " open=0 difficulty=hard"},
    };
    /* A design always has ends. Closed, they leave the outer wall whole, as the others do. */
    add_variant(generator, generator->traits & TRAIT_DESIGNED ? " open=0" : "");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (generator->traits & options[i].trait) {
            add_variant(generator, options[i].option);
        }
    }
}

bool is_designed(const char *variant) {
    return generator_named(recipe("%s", variant).algorithm)->traits & TRAIT_DESIGNED;
}

__attribute__((constructor)) static void fill_lists(void) {
    for (unsigned i = 0; generator_at(i); i++) {
        if (!(generator_at(i)->traits & TRAIT_EDGELESS)) {
            add_variants(generator_at(i));
        }
    }
    for (unsigned i = 0; shape_at(i); i++) {
        append(shapes, shape_at(i)->name);
        if (shape_at(i)->takes_masks) {
            append(lattices, shape_at(i)->name);
        }
    }
    for (unsigned i = 0; outline_at(i); i++) {
        append(outlines, outline_at(i)->name);
    }
}
