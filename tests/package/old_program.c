/* Uses every function and field of release 1.0.0, and prints all that it learns. */
#include <maze/maze.h>

#include <stdio.h>

static bool never_cancel(void *calls) {
    ++*(unsigned *)calls;
    return false;
}

static void print_maze(maze *self) {
    for (int32_t y = 0; y < maze_rows(self); y++) {
        for (int32_t x = 0; x < maze_row_length(self, y); x++) {
            printf("%d/%d ", maze_walls(self, x, y), maze_distance(self, x, y));
        }
    }
    maze_position start;
    maze_position end;
    if (maze_get_ends(self, &start, &end)) {
        printf("from %d,%d to %d,%d:", start.x, start.y, end.x, end.y);
    }
    for (uint32_t step = 0; step < maze_solution_length(self); step++) {
        printf(" %d,%d", maze_solution_step(self, step).x, maze_solution_step(self, step).y);
    }
    maze_stats stats = maze_measure(self);
    printf(" %u %u %u %u %u\n", stats.cells, stats.dead_ends, stats.junctions,
           stats.solution_length, stats.difficulty);
}

static void print_variations(maze *self, const char *algorithm) {
    maze_spec specs[12];
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        specs[i] = maze_default_spec();
        specs[i].algorithm = algorithm;
    }
    specs[1].shape = "circle";
    specs[2].width = 7;
    specs[2].height = 9;
    specs[3].seed = "other";
    specs[4].mask = "heart";
    specs[5].bias = MAZE_BIAS_SW;
    specs[6].pick = MAZE_PICK_MIDDLE;
    specs[7].origin = (maze_position){3, 4};
    specs[8].from_row = MAZE_MAX_FROM_ROW;
    specs[9].braid = 40;
    specs[9].difficulty = MAZE_DIFFICULTY_HARD;
    specs[10].ends = MAZE_ENDS_LONGEST;
    specs[10].solve = true;
    specs[11].start = (maze_position){0, 5};
    specs[11].end = (maze_position){6, 7};
    specs[11].open = false;
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        maze_error error;
        if (maze_generate(self, &specs[i], &error)) {
            print_maze(self);
        } else {
            printf("status %d, for %s\n", (int)error.status, error.parameter);
        }
    }
}

int main(void) {
    const unsigned released_algorithms = 11;
    unsigned calls = 0;
    maze *self = maze_new();
    maze_set_cancel(self, never_cancel, &calls);
    for (unsigned i = 0; i < released_algorithms; i++) {
        print_variations(self, maze_algorithm_name(i));
    }
    maze_free(self);
    return calls == 0;
}
