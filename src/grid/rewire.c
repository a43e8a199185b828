#include "grid/rewire.h"

size_t rewire_bytes(const Grid *plan) {
    return (size_t)plan->slots * MAX_SIDES * sizeof *plan->table;
}

void rewire_begin(Grid *grid, Arena *arena) {
    if (grid->topology == NEIGHBOR_TABLE) {
        return;
    }
    /* A slot's entries are those of slot 0 with the same links, plus its own index. */
    uint32_t entries[ALL_SIDES + 1][MAX_SIDES];
    unsigned sides = grid->side_count;
    for (unsigned links = 0; links < 1U << sides; links++) {
        for (unsigned side = 0; side < MAX_SIDES; side++) {
            unsigned facing = (side + sides / 2) % sides;
            bool is_linked = links >> side & 1;
            entries[links][side] =
                is_linked ? table_entry((Cell)grid->step[side], facing) : table_entry(0, side);
        }
    }
    uint32_t *restrict table = arena_take(arena, rewire_bytes(grid));
    for (size_t slot = 0, slots = grid->slots; slot < slots; slot++) {
        const uint32_t *alike = entries[grid->links[slot] & ALL_SIDES];
        for (unsigned side = 0; side < MAX_SIDES; side++) {
            table[slot * MAX_SIDES + side] = alike[side] + table_entry((Cell)slot, 0);
        }
    }
    grid->table = table;
    grid->topology = NEIGHBOR_TABLE;
}
