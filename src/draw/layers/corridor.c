/*
 * The corridor look: both edges of every passage, and a rim round the whole.
 *
 * An outline keeps one hand on the edge of a passage until it is back where it began. At a gap it
 * goes out and along the rim to the next gap, so it is closed although the gap is open.
 */
#include "draw/curves/course.h"
#include "draw/curves/turns.h"
#include "draw/layers/layer.h"

enum {
    TURNS_BYTES = sizeof(Turn[BEARINGS][MAX_SIDES])
};

typedef struct {
    const Scene *scene;
    const Grid *grid;
    Trail trail;
    uint8_t *passed; /* for each cell, the doors that were entered and the walls of the rim */
    Turn *turns;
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

/* On a lattice, from the centre of one cell to that of the next. */
static inline void turn_into(const Tour *tour, Face in, Face out, Cell next, Verge *edge) {
    Turn *turn = &tour->turns[face_bearing(tour->scene, in) * MAX_SIDES + out.side];
    if (!turn->is_learnt) {
        Position cell = grid_position(tour->grid, next);
        turn_learn(turn, edge, tour->scene->geometry->center(tour->grid, cell));
    }
    verge_turn(edge, turn);
}

/* Up to a tunnel, a gap or the door `first`. Returns the side by which it leaves the last cell. */
static Face follow_passages(Tour *tour, Face in, Face first, bool comes_along_ring) {
    const Scene *scene = tour->scene;
    Verge edge = passage_edge(scene, &tour->trail);
    Face out = next_door(scene, in);
    verge_add(&edge, (Waypoint){edge_end(scene, in).at, comes_along_ring});
    course_through(scene, in, out.side, false, &edge);
    for (;;) {
        face_add_to(tour->passed, in);
        Face next = face_behind(tour->grid, out);
        if (next.cell == NO_CELL || !face_is_in(tour->grid->open, next) ||
            faces_equal(next, first)) {
            break;
        }
        Face next_out = next_door(scene, next);
        if (is_lattice(scene->geometry)) {
            turn_into(tour, in, out, next.cell, &edge);
        } else {
            course_through(scene, next, next_out.side, false, &edge);
        }
        in = next;
        out = next_out;
    }
    verge_add(&edge, edge_end(scene, out));
    verge_end(&edge);
    return out;
}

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
        Face out = follow_passages(tour, in, first, comes_along_ring);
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
    Verge edge = passage_edge(scene, &trail);
    for (unsigned left = count_bits(grid->open[cell]), side = lowest_bit(grid->open[cell]);
         left > 0; left--) {
        Face in = {cell, side};
        Face out = next_door(scene, in);
        if (circles_within_room(scene, in)) {
            trail_add(&trail, face_end(scene, in), 0);
        } else {
            verge_add(&edge, (Waypoint){edge_end(scene, in).at, false});
            course_through(scene, in, out.side, false, &edge);
            verge_add(&edge, edge_end(scene, out));
            verge_end(&edge);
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
    Tour tour = {scene, grid, trail_on(&pen, grid, scene->geometry),
                 arena_take_filled(scene->scratch, grid->slots, 0),
                 arena_take_filled(scene->scratch, TURNS_BYTES, 0)};
    trace_passages(&tour);
    trace_whole_rims(&tour);
    canvas_end(canvas, &pen);
    if (scene->style->solution) {
        course_draw_solution(scene, canvas, scene->frame.curves.half_width);
    }
}

static void measure(const Blueprint *blueprint, const Style *style, SceneSize *size) {
    uint64_t cells = blueprint->plan.cell_count;
    size->curves += 3 * cells + most_border_walls(blueprint) + (style->solution ? cells : 0);
    size->curves += style->heat ? 4 * cells : 0;
    size->scratch_bytes += blueprint->plan.slots + (uint64_t)TURNS_BYTES;
}

const Layer corridor_look = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .trace_floor = trace_floor};
