/* A maze as JSON, and a series of them as one JSON object a line. */
#include "draw/frame.h"
#include "encode/json_document.h"
#include "formats/json/arrays.h"
#include "formats/writer.h"

enum {
    MOST_LISTED_CELLS = 500 * 500 /* for include=carving */
};

static void add_position(JsonDocument *document, const char *key, Position position) {
    cJSON *pair = json_add_array(document, document->root, key);
    json_add_integer(document, pair, NULL, position.x);
    json_add_integer(document, pair, NULL, position.y);
}

static void add_identity(JsonDocument *document, const RenderJob *job) {
    const Spec *spec = &job->blueprint->spec;
    const Shape *shape = job->blueprint->plan.shape;
    cJSON *root = document->root;
    json_add_string(document, root, "algorithm", spec->algorithm);
    json_add_string(document, root, "shape", shape->name);
    if (spec->mask) {
        json_add_string(document, root, "mask", spec->mask);
    }
    if (spec->text) {
        json_add_string(document, root, "spells", spec->text);
    }
    if (spec->invert) {
        json_add_bool(document, root, "invert", true);
    }
    if (job->maze->bridges > 0) {
        json_add_integer(document, root, "bridges", job->maze->bridges);
    }
    json_add_integer(document, root, "width", spec->width);
    json_add_integer(document, root, "height", spec->height);
    if (spec->wrap) {
        const char *name = parameter_at(PARAMETER_WRAP)->choice(spec->wrap - MAZE_WRAP_X).name;
        json_add_string(document, root, "wrap", name);
    }
    if (spec_is_window(spec)) {
        json_add_integer(document, root, "from_row", offset_or_zero(spec->from_row));
    }
    if (spec_is_edgeless(spec)) {
        json_add_integer(document, root, "from_col", offset_or_zero(spec->from_col));
    }
    json_add_string(document, root, "seed", job->seed);
    json_add_string(document, root, "url", job->url);
    json_add_hole(document, root, "legend", write_legend);
}

static void add_stats(JsonDocument *document, Maze *model) {
    maze_stats stats = maze_measure(model);
    cJSON *object = json_add_object(document, document->root, "stats");
    json_add_integer(document, object, "cells", stats.cells);
    json_add_integer(document, object, "dead_ends", stats.dead_ends);
    json_add_integer(document, object, "junctions", stats.junctions);
    if (model->has_ends) {
        json_add_integer(document, object, "solution_length", stats.solution_length);
        json_add_integer(document, object, "difficulty", stats.difficulty);
    }
    maze_puzzle_stats puzzle;
    if (maze_measure_puzzle(model, &puzzle)) {
        json_add_integer(document, object, "decisions", puzzle.decisions);
        json_add_share(document, object, "wasted", puzzle.wasted);
        json_add_share(document, object, "spread", puzzle.spread);
    }
}

static void add_tiles(JsonDocument *document, const RenderJob *job) {
    const Maze *model = job->maze;
    json_add_hole(document, document->root, "tiles", write_tiles);
    if (model->has_ends) {
        Blocks blocks = blocks_plan(&model->grid, tile_sizes(job->style, false));
        add_position(document, "tile_start", blocks_center(&blocks, model->ends.start.cell));
        add_position(document, "tile_end", blocks_center(&blocks, model->ends.end.cell));
    }
    if (job->style->solution) {
        json_add_hole(document, document->root, "tile_solution", write_tile_solution);
    }
}

static void add_text(JsonDocument *document, const RenderJob *job) {
    Buffer text = {0};
    RenderJob as_text = *job;
    as_text.out = &text;
    maze_error ignored; /* only memory can fail it, and the buffer shows that */
    (void)text_writer.item(&as_text, &ignored);
    json_add_copy(document, document->root, "text", buffer_string(&text));
    buffer_release(&text);
}

static void add_included(JsonDocument *document, const RenderJob *job) {
    int32_t include = job->style->include;
    if (include & INCLUDE_STATS) {
        add_stats(document, job->maze);
    }
    if (include & INCLUDE_GRAPH) {
        cJSON *graph = json_add_object(document, document->root, "graph");
        json_add_hole(document, graph, "cells", write_graph_cells);
        json_add_hole(document, graph, "centers", write_graph_centers);
        json_add_hole(document, graph, "passages", write_graph_passages);
    }
    if (include & INCLUDE_CARVING) {
        cJSON *carving = json_add_object(document, document->root, "carving");
        json_add_string(document, carving, "kind", job->maze->history.builds ? "build" : "open");
        json_add_hole(document, carving, "steps", write_carving);
    }
    if (include & INCLUDE_DISTANCES) {
        json_add_hole(document, document->root, "distances", write_distances);
    }
    if (include & INCLUDE_TILES) {
        add_tiles(document, job);
    }
    if (include & INCLUDE_TEXT) {
        add_text(document, job);
    }
}

static bool write_json(RenderJob *job, maze_error *error) {
    (void)error;
    const Maze *model = job->maze;
    JsonDocument document = json_new();
    add_identity(&document, job);
    json_add_hole(&document, document.root, "walls", write_walls);
    if (job->blueprint->spec.weave > 0) {
        json_add_hole(&document, document.root, "crossings", write_crossings);
    }
    if (job->blueprint->spec.rooms > 0) {
        json_add_hole(&document, document.root, "rooms", write_rooms);
    }
    if (job->blueprint->spec.hub > 0) {
        json_add_hole(&document, document.root, "hub", write_hub);
    }
    if (model->has_ends) {
        add_position(&document, "start", grid_position(&model->grid, model->ends.start.cell));
        add_position(&document, "end", grid_position(&model->grid, model->ends.end.cell));
    }
    if (job->style->solution) {
        json_add_hole(&document, document.root, "solution", write_solution);
    }
    add_included(&document, job);
    json_finish(&document, job, job->out);
    return true;
}

static uint64_t digits_in(int64_t number) {
    uint64_t digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return digits;
}

static uint64_t pair_bytes(int64_t first, int64_t second) {
    return digits_in(first) + digits_in(second) + strlen("[,],");
}

static void add_graph_cost(const RenderJob *job, RenderCost *cost) {
    const Grid *plan = &job->blueprint->plan;
    uint64_t cells = plan->cell_count;
    Frame frame = frame_of(plan, job->style);
    uint64_t decimals = geometry_of(plan)->wall_kind == WALLS_UPRIGHT ? 4 : 6;
    uint64_t passages = job_most_passages(job);
    cost->body_bytes += cells * pair_bytes(plan->width, plan->rows) +
                        cells * (pair_bytes(frame.width, frame.height) + decimals) +
                        passages * pair_bytes(plan->cell_count, plan->cell_count);
    cost->scratch_bytes += sizeof(uint32_t) * plan->slots;
    cost->nanos += 60 * cells;
}

static void add_tiles_cost(const RenderJob *job, RenderCost *cost) {
    const Grid *plan = &job->blueprint->plan;
    Blocks blocks = blocks_plan(plan, tile_sizes(job->style, false));
    uint64_t bytes = 2 * (uint64_t)(blocks.width + 1) * (uint64_t)blocks.height;
    if (job->style->solution) {
        uint64_t steps = plan->cell_count * (uint64_t)(job->style->span + 1);
        bytes += steps * pair_bytes(blocks.width, blocks.height);
    }
    cost->body_bytes += bytes;
    cost->scratch_bytes += blocks_scratch_bytes(&blocks);
    cost->nanos += bytes;
}

static bool add_text_cost(const RenderJob *job, RenderCost *cost, maze_error *error) {
    RenderCost text = {0};
    if (!text_writer.estimate(job, &text, error)) {
        return false;
    }
    /* Line ends are escaped, and so may the characters of blocks be. */
    uint64_t lines = 2 * (uint64_t)job->blueprint->plan.rows + 1;
    uint64_t bytes = text.body_bytes + (job->style->text == TEXT_BLOCKS ? text.body_bytes : lines);
    cost->body_bytes += bytes;
    cost->scratch_bytes += text.scratch_bytes;
    cost->library_bytes += 3 * bytes; /* a copy, and a buffer that grows by doubling */
    cost->nanos += text.nanos + 4 * bytes;
    return true;
}

static void add_rooms_cost(const RenderJob *job, RenderCost *cost) {
    const Spec *spec = &job->blueprint->spec;
    const Grid *plan = &job->blueprint->plan;
    uint64_t rooms = most_rooms(spec, plan);
    uint64_t hub_cells = most_hub_cells(spec);
    cost->body_bytes += 20 + 40 * rooms + hub_cells * pair_bytes(plan->width, plan->rows);
    cost->nanos += 300 * rooms + 20 * hub_cells;
}

static bool add_carving_cost(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Grid *plan = &job->blueprint->plan;
    uint64_t steps = job_most_passages(job);
    cost->body_bytes += 40 + steps * 2 * pair_bytes(plan->width, plan->rows);
    cost->nanos += 40 * steps;
    return check_history_size(job, MOST_LISTED_CELLS, cost, error);
}

/* The keys, and the values that do not grow with the maze. */
static uint64_t keys_bytes(const RenderJob *job) {
    uint64_t bytes = 190 + 12 * (uint64_t)job->blueprint->plan.side_count;
    bytes += spec_is_masked(&job->blueprint->spec) ? 50 : 0;
    bytes += job->blueprint->spec.wrap ? strlen("\"wrap\":\"both\",") : 0;
    bool is_plain = !job->style->include && !spec_is_window(&job->blueprint->spec);
    return is_plain ? bytes : bytes + 460;
}

/* For each cell. With a solution, the measures of a puzzle take most. */
static uint64_t stats_nanos(const RenderJob *job) {
    return job->blueprint->spec.solve ? 60 : 8;
}

static bool estimate_json(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Grid *plan = &job->blueprint->plan;
    const Style *style = job->style;
    uint64_t cells = plan->cell_count;
    uint64_t row_brackets = 2 * (uint64_t)plan->rows;
    uint64_t wall_bytes =
        spec_is_masked(&job->blueprint->spec) || job->blueprint->spec.prune > 0 ? 5 : 3;
    cost->body_bytes = keys_bytes(job) + job_text_bytes(job) + cells * wall_bytes + row_brackets;
    cost->scratch_bytes = (uint64_t)plan->width;
    cost->nanos =
        3000 + cells * (style->include & INCLUDE_STATS ? stats_nanos(job) : 1) + 15 * row_brackets;
    if (job->blueprint->spec.weave > 0) {
        cost->body_bytes += strlen("\"crossings\":[],") +
                            most_crossings(plan) * pair_bytes(plan->width, plan->rows);
        cost->nanos += 5 * cells;
    }
    if (spec_has_rooms(&job->blueprint->spec)) {
        add_rooms_cost(job, cost);
    }
    if (style->solution) {
        cost->body_bytes += cells * pair_bytes(plan->width - 1, plan->rows - 1);
        cost->nanos += 4 * cells;
    }
    if (style->include & INCLUDE_GRAPH) {
        add_graph_cost(job, cost);
    }
    if (style->include & INCLUDE_DISTANCES) {
        cost->body_bytes += cells * MAX_OF(digits_in(plan->cell_count) + 1, 5) + row_brackets;
        cost->nanos += 5 * cells;
    }
    if (style->include & INCLUDE_TILES) {
        add_tiles_cost(job, cost);
    }
    return (!(style->include & INCLUDE_CARVING) || add_carving_cost(job, cost, error)) &&
           (!(style->include & INCLUDE_TEXT) || add_text_cost(job, cost, error));
}

const Writer json_writer = {.estimate = estimate_json, .item = write_json};

const Writer ndjson_writer = {.estimate = estimate_json, .item = write_json};
