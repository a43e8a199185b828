#include "solver_model.h"

#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int64_t sine(int64_t radius, int64_t numerator, int64_t denominator) {
    int64_t sign = 1;
    for (; numerator >= denominator; numerator -= denominator) {
        sign = -sign;
    }
    int64_t p = numerator * (denominator - numerator);
    return sign * (16 * p * radius / (5 * denominator * denominator - 4 * p));
}

Spot spot_of(const maze *source, const char *shape, maze_position at) {
    int64_t x = at.x;
    int64_t y = at.y;
    if (strcmp(shape, "hex") == 0) {
        return (Spot){256 * x + 128 * (y % 2), 222 * y};
    }
    if (strcmp(shape, "triangle") == 0) {
        return (Spot){128 * x, 222 * y + ((x + y) % 2 == 0 ? 74 : 0)};
    }
    if (strcmp(shape, "circle") == 0) {
        int64_t radius = y == 0 ? 0 : 256 * y + 128;
        int64_t cells = maze_row_length(source, at.y);
        return (Spot){sine(radius, 2 * x + 1, cells), -sine(radius, 4 * x + 2 + cells, 2 * cells)};
    }
    return (Spot){256 * x, 256 * y};
}

Sheet sheet_read(const maze *source, const char *shape) {
    Sheet sheet = {.graph = graph_read(source)};
    EXPECT(graph_is_perfect(sheet.graph));
    sheet.spots = calloc((size_t)sheet.graph.count, sizeof *sheet.spots);
    sheet.on_solution = calloc((size_t)sheet.graph.count, sizeof *sheet.on_solution);
    sheet.least = sheet.most = spot_of(source, shape, (maze_position){0, 0});
    for (maze_position at = {0, 0}; at.y < maze_rows(source); at.y++) {
        for (at.x = 0; at.x < maze_row_length(source, at.y); at.x++) {
            Spot spot = spot_of(source, shape, at);
            sheet.least = (Spot){MIN_OF(sheet.least.x, spot.x), MIN_OF(sheet.least.y, spot.y)};
            sheet.most = (Spot){MAX_OF(sheet.most.x, spot.x), MAX_OF(sheet.most.y, spot.y)};
            if (graph_node(sheet.graph, at) != NONE) {
                sheet.spots[graph_node(sheet.graph, at)] = spot;
            }
        }
    }
    sheet.start = graph_node(sheet.graph, maze_solution_step(source, 0));
    for (uint32_t step = 0; step < maze_solution_length(source); step++) {
        sheet.end = graph_node(sheet.graph, maze_solution_step(source, step));
        sheet.on_solution[sheet.end] = true;
    }
    return sheet;
}

void sheet_free(Sheet sheet) {
    graph_free(sheet.graph);
    free(sheet.spots);
    free(sheet.on_solution);
}

typedef struct {
    int node, from;
    int depth;
    double prospect;
} Step;

static int list_steps(Graph graph, Step last, Step *steps) {
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        int next = graph.nodes[last.node].next[side];
        if (graph_has_passage(graph, last.node, side) && next != last.from) {
            steps[count++] = (Step){next, last.node, last.depth + 1, 0};
        }
    }
    return count;
}

/* -1 if the goal is in sight, and infinity if the whole branch is. */
static double look_into(Sheet sheet, Step branch, int sight, int goal) {
    Step stack[256] = {{branch.node, branch.from, 1, 0}};
    double nearest = HUGE_VAL;
    for (int count = 1; count > 0;) {
        Step step = stack[--count];
        if (step.node == goal) {
            return -1;
        }
        if (step.depth < sight) {
            count += list_steps(sheet.graph, step, stack + count);
            continue;
        }
        int64_t across = sheet.spots[step.node].x - sheet.spots[goal].x;
        int64_t down = sheet.spots[step.node].y - sheet.spots[goal].y;
        nearest = fmin(nearest, sqrt((double)(across * across + down * down)) / 256);
    }
    return nearest;
}

static int worst_first(const void *left, const void *right) {
    const Step *a = left;
    const Step *b = right;
    if (a->prospect != b->prospect) {
        return a->prospect < b->prospect ? 1 : -1;
    }
    return b->node - a->node;
}

/* Returns how many of a fork's branches are worth taking, with the best one last. */
static int rank_branches(Sheet sheet, Solver solver, int goal, Step *branches, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Step branch = branches[i];
        branch.prospect = look_into(sheet, branch, solver.sight, goal);
        if (branch.prospect >= 0) {
            uint64_t word = random_word((uint64_t)goal, (uint64_t)branch.node);
            branch.prospect += solver.noise * random_below(word, 2000) / 1000;
        }
        if (isfinite(branch.prospect)) {
            branches[kept++] = branch;
        }
    }
    qsort(branches, (size_t)kept, sizeof *branches, worst_first);
    return kept;
}

static int cells_astray(Sheet sheet, Solver solver, int from, int goal) {
    Step *stack = calloc((size_t)sheet.graph.count, sizeof *stack);
    stack[0] = (Step){from, NONE, 0, 0};
    int astray = 0;
    for (int count = 1; stack[count - 1].node != goal;) {
        Step step = stack[--count];
        astray += !sheet.on_solution[step.node];
        int branches = list_steps(sheet.graph, step, stack + count);
        count +=
            branches > 1 ? rank_branches(sheet, solver, goal, stack + count, branches) : branches;
    }
    free(stack);
    return astray;
}

double model_wasted(Sheet sheet, Solver solver) {
    int forwards = cells_astray(sheet, solver, sheet.start, sheet.end);
    int backwards = cells_astray(sheet, solver, sheet.end, sheet.start);
    return (double)MIN_OF(forwards, backwards) / sheet.graph.count;
}

double model_spread(Sheet sheet) {
    bool filled[16] = {false};
    bool visited[16] = {false};
    for (int node = 0; node < sheet.graph.count; node++) {
        Spot spot = sheet.spots[node];
        int64_t column = 4 * (spot.x - sheet.least.x) / (sheet.most.x - sheet.least.x + 256);
        int64_t row = 4 * (spot.y - sheet.least.y) / (sheet.most.y - sheet.least.y + 256);
        filled[4 * row + column] = true;
        visited[4 * row + column] |= sheet.on_solution[node];
    }
    int filled_count = 0;
    int visited_count = 0;
    for (int zone = 0; zone < 16; zone++) {
        filled_count += filled[zone];
        visited_count += visited[zone];
    }
    return (double)visited_count / filled_count;
}

int model_wrong_turns(Sheet sheet, int depth) {
    int found = 0;
    for (int node = 0; node < sheet.graph.count; node++) {
        Step steps[SIDES];
        bool is_passed = sheet.on_solution[node] && node != sheet.end;
        int count = is_passed ? list_steps(sheet.graph, (Step){node, NONE, 0, 0}, steps) : 0;
        for (int i = 0; i < count; i++) {
            found += !sheet.on_solution[steps[i].node] &&
                     isfinite(look_into(sheet, steps[i], depth, sheet.end));
        }
    }
    return found;
}
