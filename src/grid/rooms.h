/*
 * Rooms and the hub: cells with no walls between them, which count as one.
 *
 * A rim of ordinary cells surrounds each, so the grid stays connected without it. Like a crossing,
 * it is folded into one cell while an algorithm works, and each side of that cell is a place where
 * a door may open. The maze is then perfect if each room counts as one cell.
 */
#pragma once

#include "base/random.h"
#include "grid/rewire.h"

typedef struct {
    maze_room area;        /* of a hub, the least that holds it */
    Door doors[MAX_SIDES]; /* from the inside. The first one's cell stands for the room. */
    unsigned door_count;
} Room;

typedef struct {
    Room *items; /* the hub comes first */
    uint32_t count;
    bool has_hub;
} Rooms;

/* The cell that stands for this one while the rooms are folded: itself, if it is in none. */
Cell rooms_stand_in(const Grid *grid, Rooms rooms, Cell cell);

/* What rooms_fold() takes from its arena, for a grid that has or needs a neighbour table or not. */
size_t rooms_fold_bytes(const Grid *plan, bool with_table);

/* A grid that shares `open` with this one, whose walls must all stand. */
Grid rooms_fold(const Grid *grid, Rooms rooms, Arena *arena);

/* Opens the rooms of the whole grid, and the doors that were carved in the folded one. */
void rooms_unfold(const Grid *grid);

/* A copy of `links` that lacks the hub's walls, so that no loop can open them. */
uint8_t *links_without_hub_walls(const Grid *grid, Arena *arena);
