/*
 * A bitmap cuts the grid into equal blocks. Crossing a block takes its length over the breadth of
 * the run of blocks that it lies in, and Dijkstra's search adds that up from the middle. Routes
 * side by side are not credited, which errs on the high side.
 */
#include "grid/masks/remoteness.h"

#include "base/compiler.h"
#include "grid/bitmaps/reader.h"
#include "grid/grid.h"

#include <math.h>
#include <stdlib.h>

enum {
    ACROSS,
    DOWN,
    AXES
};

enum {
    FEW_CELLS = 1024, /* so few that the worst bitmap is still cheap */
    MOST_BLOCKS = 1 << 16
};

typedef struct {
    bool kept, reached;
    /* For a move along each axis, in blocks: the run that it crosses, and the opening ahead. */
    uint16_t breadth[AXES], opening[AXES];
    double ohms; /* the least found so far */
} Block;

typedef struct {
    double ohms;
    int32_t block;
} Visit;

typedef struct {
    int32_t count[AXES], step[AXES]; /* an empty block borders each row and column */
    double cells[AXES];              /* a block's size */
    double cell_ohms[AXES];
    Block *blocks;
    Visit *heap;
    size_t waiting;
} Network;

static int32_t block_at(const Network *network, int32_t x, int32_t y) {
    return (y + 1) * network->step[DOWN] + x + 1;
}

/* Along one axis, from the nearer edge of a block to the centre of a cell. */
static double gap_to_cell(int32_t block, double block_cells, int32_t cell) {
    double gap = fabs((block + 0.5) * block_cells - (cell + 0.5)) - block_cells / 2;
    return MAX_OF(gap, 0);
}

/* Returns the kept block nearest to the middle, or 0 if there is none. */
static int32_t sample_bitmap(Network *network, const Grid *plan, const Mask *mask) {
    const int32_t *count = network->count;
    Position middle = plan->shape->landmark(plan, LANDMARK_MIDDLE);
    int32_t nearest = 0;
    double least = HUGE_VAL;
    const Bitmap *bitmap = &mask->bitmap;
    BitmapReader reader;
    bitmap_begin(&reader, bitmap);
    for (int32_t y = 0; y < count[DOWN]; y++) {
        const bool *pixels = bitmap_row(&reader, (2 * y + 1) * bitmap->rows / (2 * count[DOWN]));
        double rise = gap_to_cell(y, network->cells[DOWN], middle.y);
        for (int32_t x = 0; x < count[ACROSS]; x++) {
            bool kept =
                pixels[(2 * x + 1) * bitmap->columns / (2 * count[ACROSS])] != mask->is_inverted;
            network->blocks[block_at(network, x, y)] = (Block){.kept = kept, .ohms = HUGE_VAL};
            double run = gap_to_cell(x, network->cells[ACROSS], middle.x);
            if (kept && run * run + rise * rise < least) {
                least = run * run + rise * rise;
                nearest = block_at(network, x, y);
            }
        }
    }
    return nearest;
}

/* Counts up along each run, then hands the total back to all of its blocks. */
static void measure_runs(const Network *network, unsigned axis) {
    ptrdiff_t ahead = network->step[axis];
    ptrdiff_t aside = network->step[!axis];
    Block *first = network->blocks + block_at(network, 0, 0);
    Block *end = network->blocks + block_at(network, 0, network->count[DOWN]);
    for (Block *block = first; block < end; block++) {
        if (block->kept) {
            block->breadth[axis] = (uint16_t)(block[-aside].breadth[axis] + 1);
            block->opening[axis] =
                (uint16_t)(block[ahead].kept * (block[-aside].opening[axis] + 1));
        }
    }
    for (Block *block = end - 1; block >= first; block--) {
        if (block->breadth[axis] && block[aside].breadth[axis]) {
            block->breadth[axis] = block[aside].breadth[axis];
        }
        if (block->opening[axis] && block[aside].opening[axis]) {
            block->opening[axis] = block[aside].opening[axis];
        }
    }
}

/* From a block's middle to its edge. */
static double half_crossing(const Network *network, const Block *block, unsigned axis) {
    double breadth = floor(block->breadth[axis] * network->cells[!axis]);
    return network->cell_ohms[axis] * network->cells[axis] / (2 * breadth);
}

/* From a block to the next along an axis. Two broad runs may still meet in a narrow opening. */
static double link_ohms(const Network *network, const Block *block, unsigned axis) {
    double crossing = half_crossing(network, block, axis) +
                      half_crossing(network, block + network->step[axis], axis);
    double length = MIN_OF(network->cells[axis] / network->cells[!axis], 1);
    double squeeze = network->cell_ohms[axis] * length / block->opening[axis];
    return MAX_OF(crossing, squeeze);
}

static void push(Network *network, Visit visit) {
    Visit *heap = network->heap;
    size_t hole = network->waiting++;
    for (; hole > 0 && heap[(hole - 1) / 2].ohms > visit.ohms; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = visit;
    network->blocks[visit.block].ohms = visit.ohms;
}

static int32_t pop(Network *network) {
    Visit *heap = network->heap;
    int32_t nearest = heap[0].block;
    Visit last = heap[--network->waiting];
    size_t hole = 0;
    for (size_t child = 1; child < network->waiting; hole = child, child = 2 * hole + 1) {
        child += heap[child + 1].ohms < heap[child].ohms;
        if (heap[child].ohms >= last.ohms) {
            break;
        }
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return nearest;
}

/* Returns false at a tip, where every neighbour was reached before. */
static bool offer_neighbors(Network *network, int32_t from) {
    const Block *blocks = network->blocks;
    bool leads_on = false;
    UNROLL
    for (unsigned side = 0; side < 2 * AXES; side++) {
        unsigned axis = side / 2;
        int32_t to = side % 2 ? from + network->step[axis] : from - network->step[axis];
        if (blocks[to].kept && !blocks[to].reached) {
            leads_on = true;
            double ohms = blocks[from].ohms + link_ohms(network, &blocks[MIN_OF(from, to)], axis);
            if (ohms < blocks[to].ohms) {
                push(network, (Visit){ohms, to});
            }
        }
    }
    return leads_on;
}

/* Adds one piece to sums over blocks. It hangs from the farthest point of those before it. */
static void search_piece(Network *network, int32_t first, Remoteness *sums) {
    push(network, (Visit){sums->greatest, first});
    while (network->waiting > 0) {
        int32_t index = pop(network);
        Block *block = &network->blocks[index];
        if (block->reached) {
            continue;
        }
        block->reached = true;
        double within = half_crossing(network, block, ACROSS) + half_crossing(network, block, DOWN);
        double farthest = block->ohms + within;
        sums->cells++;
        sums->mean += block->ohms + within / 2;
        sums->walled += 0.5 / (block->breadth[ACROSS] * network->cells[DOWN]) +
                        0.5 / (block->breadth[DOWN] * network->cells[ACROSS]);
        sums->greatest = MAX_OF(sums->greatest, farthest);
        sums->tips += offer_neighbors(network, index) ? 0 : farthest * farthest;
    }
}

/* The cells of a bridge between two blocks, each of which is an ohm. */
static double bridge_cells(const Network *network, int32_t one, int32_t other) {
    int32_t row = network->step[DOWN];
    double across = MAX_OF(abs(one % row - other % row) - 1, 0) * network->cells[ACROSS];
    double down = MAX_OF(abs(one / row - other / row) - 1, 0) * network->cells[DOWN];
    return 1 + across + down * MIN_OF(network->cell_ohms[DOWN], 2);
}

static Remoteness search(Network *network, const Grid *plan, const Mask *mask) {
    int32_t middle = sample_bitmap(network, plan, mask);
    if (!middle) {
        return (Remoteness){.cells = 1, .tips = 1};
    }
    measure_runs(network, ACROSS);
    measure_runs(network, DOWN);
    Remoteness sums = {0};
    search_piece(network, middle, &sums);
    /* The true bridges are no longer in all than these, each from the block kept before it. */
    double bridged = 0;
    for (int32_t i = 0, before = middle; i < block_at(network, 0, network->count[DOWN]); i++) {
        if (network->blocks[i].kept && !network->blocks[i].reached) {
            double bridge = bridge_cells(network, before, i);
            bridged += bridge;
            sums.greatest += bridge;
            search_piece(network, i, &sums);
        }
        before = network->blocks[i].kept ? i : before;
    }
    return (Remoteness){
        .cells = sums.cells * network->cells[ACROSS] * network->cells[DOWN] + bridged,
        .mean = sums.mean / sums.cells,
        .greatest = sums.greatest,
        .tips = MAX_OF(sums.tips / (sums.greatest * sums.greatest), 1),
        .walled = sums.walled / sums.cells,
    };
}

/* A rectangle whose ways across and down are so many times as hard as they look. */
static Remoteness rectangle(const Grid *plan, double across, double down) {
    const Shape *shape = plan->shape;
    double aspect = (double)plan->width / plan->rows;
    double greatest = (across * shape->ohms_across * aspect + down * shape->ohms_down / aspect) / 2;
    double walled = (sqrt(across) / plan->rows + sqrt(down) / plan->width) / 2;
    return (Remoteness){plan->cell_count, greatest / 2, greatest, 1, MIN_OF(walled, 0.5)};
}

static Remoteness remoteness_of_bitmap(const Grid *plan, const Mask *mask) {
    int32_t columns = MIN_OF(mask->bitmap.columns, plan->width);
    int32_t rows = MIN_OF(mask->bitmap.rows, plan->rows);
    size_t room = (size_t)(columns + 1) * (size_t)(rows + 2) + 1;
    bool is_worth_searching = plan->cell_count > FEW_CELLS && columns * rows <= MOST_BLOCKS;
    Block *blocks = is_worth_searching ? calloc(room, sizeof(Block) + AXES * sizeof(Visit)) : NULL;
    if (!blocks) {
        /* At worst half of the cells form one corridor, which folds at every other line. */
        return rectangle(plan, 1 + rows * rows / 8.0, 1 + columns * columns / 8.0);
    }
    Network network = {
        .count = {columns, rows},
        .step = {1, columns + 1},
        .cells = {(double)plan->width / columns, (double)plan->rows / rows},
        .cell_ohms = {plan->shape->ohms_across, plan->shape->ohms_down},
        .blocks = blocks,
        .heap = (Visit *)(blocks + room),
    };
    Remoteness found = search(&network, plan, mask);
    free(blocks);
    return found;
}

Remoteness remoteness_of(const Grid *plan, const Mask *mask) {
    if (plan->shape == &circle_shape) {
        return (Remoteness){.cells = plan->cell_count, .tips = 1}; /* a circle is all open area */
    }
    if (mask->bitmap.source) {
        return remoteness_of_bitmap(plan, mask);
    }
    if (!mask->outline) {
        return rectangle(plan, 1, 1);
    }
    /* The named outlines are plump. None is much narrower than its grid, or fuller than a disc. */
    double narrowness = mask->is_inverted ? 4 : 1.5; /* a frame leaves a quarter of the breadth */
    Remoteness outline = rectangle(plan, narrowness, narrowness);
    outline.cells *= M_PI / 4;
    if (mask->is_inverted) {
        /* The middle of a ring hangs from the frame by a bridge. */
        outline.greatest += MIN_OF(plan->width, plan->rows) * plan->shape->ohms_down / 4;
        outline.mean = outline.greatest / 2;
    }
    return outline;
}
