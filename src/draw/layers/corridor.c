/*
 * The corridor look: both edges of every passage, and a rim round the whole.
 *
 * An outline keeps one hand on the edge of a passage until it is back where it began. At a gap it
 * goes out and along the rim to the next gap, so it is closed although the gap is open.
 */
#include "draw/curves/course.h"
#include "draw/curves/turns.h"
#include "draw/layers/layer.h"
#include "grid/shapes/circle.h"

/* By the sides that they come in and go out by. NULL until they are learnt. */
typedef struct {
    RingTurn *turns[MAX_SIDES][MAX_SIDES];
} Ring;

enum {
    TURNS_BYTES = sizeof(Turn[BEARINGS][MAX_SIDES]),
    RING_BYTES = sizeof(Ring) + sizeof(RingTurn[MAX_SIDES][MAX_SIDES])
};

typedef struct {
    const Scene *scene;
    const Grid *grid;
    Trail trail;
    uint8_t *passed; /* for each cell, the doors that were entered and the walls of the rim */
    Turn *turns;     /* on a lattice */
    Ring *rings;     /* or else */
    RingTurn *spare;
    uint8_t exits[MAX_SIDES][ALL_SIDES + 1]; /* by the way in and the doors: 1 + the way out */
} Tour;

/* Only outer corners are curved, so that passages are round and the gaps between them are not. */
static Verge passage_edge(const Scene *scene, Trail *trail) {
    const Curves *curves = &scene->frame.curves;
    return (Verge){.trail = trail, .offset = curves->half_width, .outer_slack = curves->inset};
}

static inline Face next_door(const Scene *scene, Face in) {
    return face_after(scene, in, scene->maze->grid.open[in.cell], WITH_CLOCK);
}

/* Whether the edge that enters here would only circle a post inside a room, where none stands. */
static bool circles_within_room(const Scene *scene, Face first) {
    const Grid *grid = &scene->maze->grid;
    Face in = first;
    while (in.cell != NO_CELL && grid_use(grid, in.cell) != USE_PASSAGE) {
        in = face_behind(grid, face_after(scene, in, ALL_SIDES, WITH_CLOCK));
        if (faces_equal(in, first)) {
            return true;
        }
    }
    return false;
}

/* Where an edge crosses a door. A tunnel runs on to the passage above it, and a gap to the rim. */
static Waypoint edge_end(const Scene *scene, Face door) {
    FaceKind kind = face_kind(&scene->maze->grid, door);
    double beyond = kind == FACE_TUNNEL ? scene->frame.curves.inset : 0;
    return course_door(scene, door, kind == FACE_GAP ? scene->frame.curves.rim : beyond);
}

/* From door to door. */
static void trace_edge(const Scene *scene, Face in, Face out, bool comes_along_ring, Trail *trail) {
    Verge edge = passage_edge(scene, trail);
    verge_add(&edge, (Waypoint){edge_end(scene, in).at, comes_along_ring});
    course_through(scene, in, out.side, false, &edge);
    verge_add(&edge, edge_end(scene, out));
    verge_end(&edge);
}

/* Whether an edge goes on into what lies behind a door: not at a tunnel, a gap or `first`. */
static inline bool goes_on(const Grid *grid, Face behind, Face first) {
    return behind.cell != NO_CELL && face_is_in(grid->open, behind) && !faces_equal(behind, first);
}

static Point center_of(const Tour *tour, Cell cell) {
    return tour->scene->geometry->center(tour->grid, grid_position(tour->grid, cell));
}

/* ---- Lattices ---- */

static void learn_turn(const Tour *tour, Face in, Face out, Turn *turn) {
    Verge edge = passage_edge(tour->scene, NULL);
    Point center = center_of(tour, in.cell);
    turn_learn(turn, &edge, scaled(from_to(course_door(tour->scene, in, 0).at, center), 2),
               scaled(from_to(center, course_door(tour->scene, out, 0).at), 2));
}

/* `way` is 1 where the edge leaves the cell, and -1 where it enters. */
static void add_edge_end(Tour *tour, Face door, Point center, double way) {
    Point end = edge_end(tour->scene, door).at;
    double offset = way * tour->scene->frame.curves.half_width;
    trail_add(&tour->trail, (Waypoint){moved(end, left_of(heading(center, end)), offset), false},
              0);
}

/* For as long as the edge goes on. Returns the side by which it leaves the last cell. */
static Face follow_lattice(Tour *tour, Face in, Face first) {
    const Grid *grid = tour->grid;
    Point center = center_of(tour, in.cell);
    add_edge_end(tour, in, center, -1);
    for (;;) {
        face_add_to(tour->passed, in);
        Face out = {in.cell, next_numbered_side(in.side, grid->open[in.cell], WITH_CLOCK)};
        Turn *turn = &tour->turns[face_bearing(tour->scene, in) * MAX_SIDES + out.side];
        if (!turn->is_learnt) {
            learn_turn(tour, in, out, turn);
        }
        Point next_center = turn_repeat(turn, center, tour->trail.pen);
        in = face_across(grid, out);
        if (!grid_has(grid, in.cell) || !goes_on(grid, in, first)) {
            add_edge_end(tour, out, center, 1);
            return out;
        }
        center = next_center;
    }
}

/* ---- Rings ---- */

/* As next_door(), whose search among rings has a coin toss for each side. */
static Face next_ring_door(Tour *tour, Face in) {
    if (in.cell == MIDDLE_CELL) {
        return next_door(tour->scene, in);
    }
    uint8_t *known = &tour->exits[in.side][tour->grid->open[in.cell]];
    if (!*known) {
        *known = (uint8_t)(1 + next_door(tour->scene, in).side);
    }
    return (Face){in.cell, *known - 1U};
}

static void turn_within_ring(Tour *tour, Face in, Face out) {
    Position cell = circle_position(in.cell);
    Point center = tour->scene->geometry->center(tour->grid, cell);
    RingTurn **turn = &tour->rings[cell.y].turns[in.side][out.side];
    if (!*turn) {
        Recording recording;
        Pen pen = recording_begin(&recording);
        trace_edge(tour->scene, in, out, false,
                   &(Trail){.pen = &pen, .middle = tour->trail.middle});
        pen_lift(&pen);
        *turn = tour->spare++;
        ring_turn_learn(*turn, &recording, tour->trail.middle, center);
    }
    ring_turn_repeat(*turn, center, &tour->trail);
}

/* As on a lattice. The first and last cells may reach out to the rim, and the middle has no ring.
 */
static Face follow_rings(Tour *tour, Face in, Face first, bool comes_along_ring) {
    const Scene *scene = tour->scene;
    for (bool is_first = true;; is_first = false) {
        face_add_to(tour->passed, in);
        Face out = next_ring_door(tour, in);
        Face next = face_behind(tour->grid, out);
        bool is_last = !goes_on(tour->grid, next, first);
        if (is_first || is_last || in.cell == MIDDLE_CELL) {
            bool is_along_ring = is_first ? comes_along_ring : edge_end(scene, in).is_along_ring;
            trace_edge(scene, in, out, is_along_ring, &tour->trail);
        } else {
            turn_within_ring(tour, in, out);
        }
        if (is_last) {
            return out;
        }
        in = next;
    }
}

/* ---- Outlines ---- */

static Face side_before(const Tour *tour, Face face) {
    return face_after(tour->scene, face, ALL_SIDES, AGAINST_CLOCK);
}

/* Against the clock, from the middle of a side on the border, to a gap or else all the way round.
 */
static Face follow_rim(Tour *tour, Face first) {
    const Frame *frame = &tour->scene->frame;
    bool is_whole = !face_is_in(tour->grid->open, first);
    Verge rim = {&tour->trail, -frame->curves.rim, frame->curves.inset, .is_middle = !is_whole};
    /* A gap that is no wider than its corridor has no side left over for the rim to follow. */
    bool has_jambs =
        is_whole || tour->scene->geometry->shortest_wall > 2.2 * frame->curves.half_width;
    if (has_jambs) {
        verge_add(&rim, (Waypoint){course_door(tour->scene, first, 0).at, false});
    }
    Face face = first;
    do {
        bool is_along_ring = face_end(tour->scene, face).is_along_ring;
        face = side_before(tour, face);
        verge_add(&rim, (Waypoint){face_end(tour->scene, face).at, is_along_ring});
        while (face_adjoining(tour->grid, face).cell != NO_CELL) {
            face = side_before(tour, face_adjoining(tour->grid, face));
        }
        face_add_to(tour->passed, face);
    } while (!face_is_in(tour->grid->open, face) && !faces_equal(face, first));
    if (has_jambs) {
        Point door = course_door(tour->scene, face, 0).at;
        verge_add(&rim, (Waypoint){door, face_end(tour->scene, face).is_along_ring});
    }
    if (is_whole) {
        verge_end(&rim);
    }
    return face;
}

static void trace_outline(Tour *tour, Face first) {
    Face in = first;
    bool comes_along_ring = false;
    do {
        Face out = is_lattice(tour->scene->geometry)
                       ? follow_lattice(tour, in, first)
                       : follow_rings(tour, in, first, comes_along_ring);
        FaceKind kind = face_kind(tour->grid, out);
        in = kind == FACE_GAP      ? follow_rim(tour, out)
             : kind == FACE_TUNNEL ? out
                                   : face_behind(tour->grid, out);
        comes_along_ring = kind == FACE_GAP && face_end(tour->scene, in).is_along_ring;
    } while (!faces_equal(in, first));
    if (face_kind(tour->grid, first) != FACE_PASSAGE) {
        trail_add(&tour->trail, (Waypoint){tour->trail.first, comes_along_ring}, 0);
    }
    trail_close(&tour->trail);
}

/* The passage within one cell. */
static void trace_floor(const Scene *scene, Cell cell, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    if (!grid->open[cell]) {
        Point center = scene->geometry->center(grid, grid_position(grid, cell));
        pen_arc(pen, (Arc){center, scene->frame.curves.half_width, 0, 1});
        pen_close(pen);
        return;
    }
    Trail trail = trail_on(pen, grid, scene->geometry);
    for (unsigned left = count_bits(grid->open[cell]), side = lowest_bit(grid->open[cell]);
         left > 0; left--) {
        Face in = {cell, side};
        Face out = next_door(scene, in);
        if (circles_within_room(scene, in)) {
            trail_add(&trail, face_end(scene, in), 0);
        } else {
            trace_edge(scene, in, out, false, &trail);
        }
        side = out.side;
    }
    trail_close(&trail);
}

static void trace_passages(Tour *tour) {
    const Grid *grid = tour->grid;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (grid_has(grid, cell) && !grid->open[cell]) {
            trace_floor(tour->scene, cell, tour->trail.pen);
        }
        for (unsigned doors; (doors = grid->open[cell] & ~(unsigned)tour->passed[cell]);) {
            Face face = {cell, lowest_bit(doors)};
            if (circles_within_room(tour->scene, face)) {
                face_add_to(tour->passed, face);
            } else {
                trace_outline(tour, face);
            }
        }
    }
}

/* Those that no gap has joined to a passage. */
static void trace_whole_rims(Tour *tour) {
    const Grid *grid = tour->grid;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        unsigned sides = grid_had(grid, cell) ? sides_of(tour->scene, cell) : 0;
        for (sides &= ~(unsigned)grid->links[cell]; sides; sides &= sides - 1) {
            Face face = {cell, lowest_bit(sides)};
            if (!face_is_in(tour->passed, face) && face_adjoining(grid, face).cell == NO_CELL) {
                follow_rim(tour, face);
                trail_close(&tour->trail);
            }
        }
    }
}

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->look == LOOK_CORRIDOR;
}

static void draw(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    Ink ink = ink_in_curves(scene, ROLE_WALL, scene->style->wall);
    ink.is_outline = true;
    Pen pen = canvas_begin(canvas, ink);
    Tour tour = {.scene = scene,
                 .grid = grid,
                 .trail = trail_on(&pen, grid, scene->geometry),
                 .passed = arena_take_filled(scene->scratch, grid->slots, 0)};
    if (is_lattice(scene->geometry)) {
        tour.turns = arena_take_filled(scene->scratch, TURNS_BYTES, 0);
    } else {
        tour.rings = arena_take_filled(scene->scratch, sizeof(Ring) * (size_t)grid->rows, 0);
        tour.spare = ARENA_ARRAY(scene->scratch, RingTurn, MAX_SIDES * MAX_SIDES * grid->rows);
    }
    trace_passages(&tour);
    trace_whole_rims(&tour);
    canvas_end(canvas, &pen);
    if (scene->style->solution) {
        course_draw_solution(scene, canvas, scene->frame.curves.half_width);
    }
}

static void measure(const Blueprint *blueprint, const Style *style, SceneSize *size) {
    const Grid *plan = &blueprint->plan;
    uint64_t cells = plan->cell_count;
    size->curves += 3 * cells + most_border_walls(blueprint) + (style->solution ? cells : 0);
    size->curves += style->heat ? 4 * cells : 0;
    size->scratch_bytes += plan->slots;
    size->scratch_bytes +=
        is_lattice(geometry_of(plan)) ? TURNS_BYTES : RING_BYTES * (uint64_t)plan->rows;
}

const Layer corridor_look = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .trace_floor = trace_floor};
