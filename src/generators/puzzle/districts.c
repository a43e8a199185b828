#include "generators/puzzle/districts.h"

/* One from each run of `size` cells in reading order, which spreads them better than chance. */
static uint32_t list_capitals(const Carving *carving, uint32_t size, RandomKey key,
                              Cell *capitals) {
    capitals[START_DISTRICT] = carving->start;
    capitals[END_DISTRICT] = carving->end;
    uint32_t count = 2;
    uint32_t run = 0;
    uint32_t wait = random_below(random_word(key, run), size);
    uint32_t seen = 0;
    for (Cell cell = carving->grid->first; cell < carving->grid->end; cell++) {
        if (!grid_has(carving->grid, cell) || cell == carving->start || cell == carving->end ||
            seen++ < wait) {
            continue;
        }
        capitals[count++] = cell;
        run++;
        wait = run * size + random_below(random_word(key, run), size);
    }
    return count;
}

/* Each cell joins the district whose capital is the fewest steps away. Returns their number. */
static uint32_t claim_cells(Design *design, RandomKey key, uint32_t *of_cell) {
    Arena *arena = design->carving->arena;
    size_t mark = arena->used;
    Mesh mesh = design->mesh;
    Cell *queue = ARENA_ARRAY(arena, Cell, design->carving->grid->cell_count + 1);
    uint32_t count = list_capitals(design->carving, design->district_cells, key, queue);
    for (uint32_t district = 0; district < count; district++) {
        of_cell[queue[district]] = district;
    }
    for (uint32_t next = 0, queued = count; next < queued && !design_stops(design); next++) {
        Cell cell = queue[next];
        for (unsigned sides = mesh.links[cell] & ALL_SIDES; sides; sides &= sides - 1) {
            Cell neighbor = mesh_neighbor(mesh, cell, lowest_bit(sides));
            uint32_t is_new = of_cell[neighbor] == NO_DISTRICT;
            of_cell[neighbor] = choose(-is_new, of_cell[cell], of_cell[neighbor]);
            queue[queued] = neighbor;
            queued += is_new;
        }
    }
    arena_rewind(arena, mark);
    return count;
}

Districts draw_districts(Design *design, RandomKey key) {
    const Grid *grid = design->carving->grid;
    Arena *arena = design->carving->arena;
    Districts all;
    all.of_cell = arena_take_filled(arena, grid->end * sizeof *all.of_cell, 0xff);
    all.count = claim_cells(design, key, all.of_cell);
    all.first_cell = arena_take_filled(arena, all.count * sizeof *all.first_cell, 0xff);
    all.next_cell = ARENA_ARRAY(arena, Cell, grid->end);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        uint32_t district = all.of_cell[cell];
        if (district != NO_DISTRICT) {
            all.next_cell[cell] = all.first_cell[district];
            all.first_cell[district] = cell;
        }
    }
    return all;
}
