#include "formats/html/graph.h"

#include "draw/frame.h"
#include "encode/json_document.h"
#include "grid/mesh.h"

#include <assert.h>
#include <math.h>

/* The points of one step, without its first. */
typedef struct {
    PathSink sink; /* first, so that it can be cast to its trace */
    Point points[4];
    unsigned count;
} Trace;

static void skip_move(PathSink *sink, Point to) {
    (void)sink;
    (void)to;
}

static void add_line(PathSink *sink, Point to) {
    Trace *trace = (Trace *)sink;
    assert(trace->count < COUNT_OF(trace->points));
    trace->points[trace->count++] = to;
}

/* Two lines are round enough for the length of one cell, and one will do where it hardly bends. */
static void add_arc(PathSink *sink, const Arc *arc) {
    const double unseen = 0.025; /* of a cell */
    if (arc->radius * (1 - cos(M_PI * (arc->to - arc->from))) > unseen) {
        add_line(sink, arc_point(arc->center, arc->radius, (arc->from + arc->to) / 2));
    }
    add_line(sink, arc_point(arc->center, arc->radius, arc->to));
}

static Point center_of(const Grid *grid, Cell cell) {
    return geometry_of(grid)->center(grid, grid_position(grid, cell));
}

static void write_hundredths(Buffer *out, double cells) {
    buffer_number(out, llrint(cells * 100));
    buffer_text(out, ",");
}

static void write_offsets(Buffer *out, Point origin, const Point *points, unsigned count) {
    buffer_text(out, "[");
    for (unsigned i = 0; i < count; i++) {
        write_hundredths(out, points[i].x - origin.x);
        write_hundredths(out, points[i].y - origin.y);
    }
    json_close_array(out, "],");
}

static void write_way_to_door(Buffer *out, const Grid *grid, Cell cell, unsigned side) {
    Point door = geometry_of(grid)->outer_door(grid, grid_position(grid, cell), side);
    write_offsets(out, center_of(grid, cell), &door, 1);
}

/* A passage that does not lead to what lies beside its cell is out of sight between its doors. */
static void write_way(Buffer *out, const Grid *grid, Cell cell, unsigned side) {
    Trace trace = {.sink = {.move = skip_move, .line = add_line, .arc = add_arc}};
    Pen pen = {.sink = &trace.sink};
    geometry_of(grid)->trace_step(grid, grid_position(grid, cell), side, &pen);
    pen_lift(&pen);

    Mesh mesh = mesh_of(grid);
    Cell neighbor = mesh_neighbor(mesh, cell, side);
    Point there = center_of(grid, neighbor);
    if (hypot(pen.at.x - there.x, pen.at.y - there.y) > 0.01) {
        write_way_to_door(out, grid, cell, side);
        write_way_to_door(out, grid, neighbor, mesh_facing(mesh, cell, side));
    } else if (trace.count > 1) {
        write_offsets(out, center_of(grid, cell), trace.points, trace.count - 1);
    }
}

static void write_passages(Buffer *out, const Grid *grid, const uint32_t *numbers) {
    Mesh mesh = mesh_of(grid);
    uint32_t previous = 0;
    buffer_text(out, "\"passages\":[");
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        for (unsigned sides = grid_passages(grid, cell); sides; sides &= sides - 1) {
            unsigned side = lowest_bit(sides);
            Cell neighbor = mesh_neighbor(mesh, cell, side);
            if (neighbor > cell) {
                buffer_text(out, "[");
                buffer_number(out, numbers[cell] - previous);
                buffer_text(out, ",");
                buffer_number(out, numbers[neighbor] - numbers[cell]);
                previous = numbers[cell];
                buffer_text(out, ",");
                write_way(out, grid, cell, side);
                json_close_array(out, "],");
            }
        }
    }
    json_close_array(out, "],");
}

/* Also gives each cell its number. */
static void write_centers(Buffer *out, const Grid *grid, uint32_t *numbers) {
    Point previous = {0, 0};
    buffer_text(out, "\"centers\":[");
    for (Cell cell = grid->first, count = 0; cell < grid->end; cell++) {
        if (grid_has(grid, cell)) {
            numbers[cell] = count++;
            Point center = center_of(grid, cell);
            center = (Point){rint(center.x * 100) / 100, rint(center.y * 100) / 100};
            write_hundredths(out, center.x - previous.x);
            write_hundredths(out, center.y - previous.y);
            previous = center;
        }
    }
    json_close_array(out, "],");
}

static void write_measures(Buffer *out, const Grid *grid, const Style *style) {
    Frame frame = frame_of(grid, style);
    Placement cells = frame.cells;
    const double box[] = {-cells.origin.x, -cells.origin.y, frame.width, frame.height};
    /* The marks must stay on the picture to its far side, so these have more digits. */
    buffer_printf(out, "\"box\":[%.3f,%.3f,%.3f,%.3f],\"room\":", 100 * box[0] / cells.scale,
                  100 * box[1] / cells.scale, 100 * box[2] / cells.scale,
                  100 * box[3] / cells.scale);
    write_hundredths(out, geometry_of(grid)->clearance);
}

void write_game_graph(const RenderJob *job) {
    const Maze *model = job->maze;
    Buffer *out = job->out;
    uint32_t *numbers = ARENA_ARRAY(job->scratch, uint32_t, model->grid.slots);
    buffer_text(out, "{");
    write_measures(out, &model->grid, job->style);
    write_centers(out, &model->grid, numbers);
    write_passages(out, &model->grid, numbers);
    buffer_printf(out, "\"start\":%u,\"goal\":%u,\"seed\":\"", numbers[model->ends.start.cell],
                  numbers[model->ends.end.cell]);
    buffer_percent_encoded(out, job->seed); /* so that no seed can end the <script> */
    buffer_text(out, "\"}");
}

void add_game_graph_cost(const RenderJob *job, RenderCost *cost) {
    const Grid *plan = &job->blueprint->plan;
    uint64_t cells = plan->cell_count;
    uint64_t most_passages = cells * plan->side_count / 2;
    cost->body_bytes += 200 + 3 * strlen(job->seed) + cells * strlen("-1000000,-1000000,") +
                        most_passages * strlen("[40000,40000,[-100,-100,-100,-100]],");
    cost->scratch_bytes += sizeof(uint32_t) * plan->slots;
    cost->nanos += cells * (geometry_of(plan)->wall_kind == WALLS_CURVED ? 400 : 120);
}
