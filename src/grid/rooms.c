#include "grid/rooms.h"

#include "grid/mesh.h"

static bool holds(maze_room area, Position at) {
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

Cell rooms_stand_in(const Grid *grid, Rooms rooms, Cell cell) {
    if (cell == NO_CELL || grid_use(grid, cell) == USE_PASSAGE) {
        return cell;
    }
    Position at = grid_position(grid, cell);
    const Room *room = rooms.items;
    while (!holds(room->area, at)) {
        room++;
    }
    return room->doors[0].cell;
}

static void *copy_of(const void *bytes, size_t length, Arena *arena) {
    return memcpy(arena_take(arena, length), bytes, length);
}

/* ---- Folding. The sides that doors move to are part of the seed format. ---- */

size_t rooms_fold_bytes(const Grid *plan, bool with_table) {
    return plan->slots + (with_table ? rewire_bytes(plan) : 0);
}

/* Returns the number of cells. A side with no link loses nothing by being cut. */
static ALWAYS_INLINE uint32_t take_out_rooms(Mesh mesh, const Grid *shared) {
    const Grid grid = *shared; /* a copy, which the stores below cannot be thought to change */
    uint32_t count = 0;
    for (Cell cell = grid.first; (cell = grid_next_used(&grid, cell)) != NO_CELL; cell++) {
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            Door other = door_behind(mesh, (Door){cell, side});
            if (mesh.topology == NEIGHBOR_TABLE) {
                rewire_clear(&grid, other);
                rewire_point(&grid, (Door){cell, side}, (Door){cell, side});
            } else {
                grid.links[other.cell] &= (uint8_t) ~(1U << other.side);
            }
        }
        grid.links[cell] = 0;
        count++;
    }
    return count;
}

/* The first door stays where it is, so a hub alone needs no table. */
static void put_back(const Grid *folded, const Grid *whole, const Room *room) {
    Door first = room->doors[0];
    folded->links[first.cell] = IS_CELL;
    for (unsigned i = 0; i < room->door_count; i++) {
        Door inside = {first.cell, (first.side + i) % MAX_SIDES};
        Door outside = door_behind(mesh_of(whole), room->doors[i]);
        if (folded->topology == NEIGHBOR_TABLE) {
            rewire_join(folded, inside, outside);
        } else {
            folded->links[inside.cell] |= (uint8_t)(1U << inside.side);
            folded->links[outside.cell] |= (uint8_t)(1U << outside.side);
        }
    }
}

Grid rooms_fold(const Grid *grid, Rooms rooms, Arena *arena) {
    Grid folded = *grid;
    folded.links = copy_of(grid->links, grid->slots, arena);
    if (grid->topology == NEIGHBOR_TABLE) {
        folded.table = copy_of(grid->table, rewire_bytes(grid), arena);
    }
    /* Before any new table, as a lattice's links are far quicker to cut. */
    folded.cell_count -= WITH_MESH(&folded, take_out_rooms, &folded);
    if (rooms.count > rooms.has_hub) {
        rewire_begin(&folded, arena);
        folded.side_count = MAX_SIDES;
    }
    for (uint32_t i = 0; i < rooms.count; i++) {
        put_back(&folded, grid, &rooms.items[i]);
    }
    folded.cell_count += rooms.count;
    return folded;
}

static ALWAYS_INLINE void open_rooms(Mesh mesh, const Grid *shared) {
    const Grid grid = *shared;
    for (Cell cell = grid.first; (cell = grid_next_used(&grid, cell)) != NO_CELL; cell++) {
        unsigned open = 0;
        UNROLL
        for (unsigned side = 0; side < mesh_sides(mesh); side++) {
            Door other = door_behind(mesh, (Door){cell, side});
            unsigned is_inside = grid.uses[other.cell] != USE_PASSAGE;
            unsigned is_door = mesh.open[other.cell] >> other.side & 1;
            open |= (is_inside | is_door) << side;
        }
        mesh.open[cell] = (uint8_t)(open & mesh.links[cell]);
    }
}

/* A door's stamp is right on its outer side, which folding did not move. */
static void restore_stamps(const Grid *grid) {
    for (Cell cell = grid->first; (cell = grid_next_used(grid, cell)) != NO_CELL; cell++) {
        for (unsigned sides = grid->links[cell] & ALL_SIDES; sides; sides &= sides - 1) {
            Door other = door_behind(mesh_of(grid), (Door){cell, lowest_bit(sides)});
            TimeStamp outer = *timeline_stamp(grid->timeline, other.cell, other.side);
            bool is_door = grid->uses[other.cell] == USE_PASSAGE && outer.time != UNSTAMPED;
            *timeline_stamp(grid->timeline, cell, lowest_bit(sides)) =
                is_door ? (TimeStamp){outer.time, !outer.leads} : (TimeStamp){UNSTAMPED, false};
        }
    }
}

void rooms_unfold(const Grid *grid) {
    WITH_MESH(grid, open_rooms, grid);
    if (grid->timeline) {
        restore_stamps(grid);
    }
}

uint8_t *links_without_hub_walls(const Grid *grid, Arena *arena) {
    uint8_t *links = copy_of(grid->links, grid->slots, arena);
    for (Cell cell = grid->first; (cell = grid_next_used(grid, cell)) != NO_CELL; cell++) {
        unsigned walls = grid->uses[cell] == USE_HUB ? links[cell] & ~grid->open[cell] : 0;
        for (walls &= ALL_SIDES; walls; walls &= walls - 1) {
            Door other = door_behind(mesh_of(grid), (Door){cell, lowest_bit(walls)});
            links[cell] &= (uint8_t) ~(walls & -walls);
            links[other.cell] &= (uint8_t) ~(1U << other.side);
        }
    }
    return links;
}
