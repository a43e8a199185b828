#include "query/series.h"

#include "analysis/fingerprint.h"
#include "base/error.h"
#include "maze/build.h"

/* Never more than half full. */
static uint32_t table_places(Series series) {
    return series.is_unique ? 2 * (uint32_t)series.count : 0;
}

size_t cursor_bytes(Series series) {
    return table_places(series) * sizeof(uint64_t);
}

void cursor_begin(SeriesCursor *cursor, const Query *query, const Order *first, void *memory) {
    cursor->query = query;
    cursor->order = first;
    cursor->made = 0;
    cursor->skipped = 0;
    cursor->seen = memset(memory, 0, cursor_bytes(query->series));
}

/* Returns false if it was there already. */
static bool remember(SeriesCursor *cursor, uint64_t fingerprint) {
    uint32_t places = table_places(cursor->query->series);
    uint64_t entry = MAX_OF(fingerprint, 1);
    uint32_t place = random_index(entry, places);
    while (cursor->seen[place] != 0) {
        if (cursor->seen[place] == entry) {
            return false;
        }
        place = place + 1 < places ? place + 1 : 0;
    }
    cursor->seen[place] = entry;
    return true;
}

static bool make_from_next_seed(SeriesCursor *cursor, Maze *self, maze_error *error) {
    if (cursor->made > 0) {
        cursor->order = &cursor->later;
        if (!order_draft_after(&cursor->later, cursor->query, cursor->made, cursor->skipped,
                               error)) {
            return false;
        }
    }
    return maze_build(self, &cursor->order->blueprint, cursor->order->query.spec.seed, error);
}

/* The odds only guess what an outline leaves, which may be a few cells of a large grid. */
static uint32_t most_seeds(const Blueprint *blueprint) {
    return spec_is_masked(&blueprint->spec) ? MOST_SEEDS_FOR_ONE_MAZE : blueprint->odds.seeds.most;
}

bool cursor_make_next(SeriesCursor *cursor, Maze *self, maze_error *error) {
    for (uint32_t tries = 1; make_from_next_seed(cursor, self, error); tries++) {
        if (!cursor->query->series.is_unique || remember(cursor, fingerprint_of(&self->grid))) {
            cursor->made++;
            return true;
        }
        if (tries >= most_seeds(&cursor->order->blueprint)) {
            bool is_pruned = cursor->query->spec.prune > 0;
            maze_forget(self);
            return refuse(error, "unique",
                          "No new maze turned up after the first %d. Use %s, or a lower count.",
                          cursor->made, is_pruned ? "a lower prune" : "a larger grid");
        }
        cursor->skipped++;
    }
    return false;
}
