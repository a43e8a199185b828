#include "draw/layers/bends.h"

#include "draw/layers/bridges.h"

/* ---- Floors ---- */

/* A bend's curve, from the wall that comes before it to the wall after. */
typedef struct {
    Point before, post, after;
} Bend;

static Point towards(const Trail *trail, Point post, Waypoint far, double reach) {
    Point point = moved(post, trail_leg(trail, post, far).leaving, reach);
    return far.is_along_ring ? trail_onto_ring(trail, point, post) : point;
}

static Point on_bend(Bend bend, double share) {
    Point early = moved(bend.before, from_to(bend.before, bend.post), share);
    Point late = moved(bend.post, from_to(bend.post, bend.after), share);
    return moved(early, from_to(early, late), share);
}

/* A door is straight, so that the floors on both sides agree on it wherever its ends move to. */
static Waypoint floor_edge_end(const Scene *scene, Face face) {
    Waypoint end = face_end(scene, face);
    end.is_along_ring &= face_kind(&scene->maze->grid, face) != FACE_PASSAGE;
    return end;
}

/* Returns false if the two walls make none. */
static bool find_bend(const Scene *scene, const Trail *trail, Face before, Face after, Bend *bend) {
    if (!meet_alone(scene, before, after)) {
        return false;
    }
    Point post = face_end(scene, before).at;
    Waypoint back = {beginning_of(scene, before).at, face_end(scene, before).is_along_ring};
    Waypoint ahead = face_end(scene, after);
    *bend = (Bend){towards(trail, post, back, bend_reach(scene)), post,
                   towards(trail, post, ahead, bend_reach(scene))};
    return fabs(cross_product(trail_leg(trail, post, back).leaving,
                              trail_leg(trail, post, ahead).leaving)) >= 0.01;
}

/* The cells round a bend share the middle of its curve as their corner, in place of the post. */
static void add_floor_corner(const Scene *scene, Face face, Trail *trail) {
    const Grid *grid = &scene->maze->grid;
    Face next = face_after(scene, face, ALL_SIDES, WITH_CLOCK);
    Face before = next_barrier(scene, next, AGAINST_CLOCK);
    Face after = next_barrier(scene, face, WITH_CLOCK);
    Waypoint post = floor_edge_end(scene, face);
    Bend bend;
    if (!find_bend(scene, trail, before, after, &bend)) {
        trail_add(trail, post, 0);
        return;
    }
    /* In quarters, which a wall's thickness hides. */
    int first = is_wall(grid, face) ? 0 : 2;
    int last = is_wall(grid, next) ? 4 : 2;
    for (int quarter = first; quarter <= last; quarter++) {
        bool is_along_ring = quarter == 0 && post.is_along_ring;
        trail_add(trail, (Waypoint){on_bend(bend, quarter / 4.0), is_along_ring}, 0);
    }
}

void trace_rounded_floor(const Scene *scene, Cell cell, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    if (bridge_trace_floor(scene, cell, pen)) {
        return;
    }
    Trail trail = trail_on(pen, grid, scene->geometry);
    Face first = {cell, lowest_bit(sides_of(scene, cell))};
    Face face = first;
    do {
        add_floor_corner(scene, face, &trail);
        face = face_after(scene, face, ALL_SIDES, WITH_CLOCK);
    } while (!faces_equal(face, first));
    if (floor_edge_end(scene, first).is_along_ring) {
        trail_add(&trail, (Waypoint){trail.first, true}, 0);
    }
    trail_close(&trail);
}

/* ---- Filled cells ---- */

/* Turns about the post at one end of a filled cell's side, to the wall of a cell; or NO_CELL. */
static Face wall_beyond_fill(const Scene *scene, Face from, Turning turning) {
    const Grid *grid = &scene->maze->grid;
    Face behind = face_adjoining(grid, from);
    while (behind.cell != NO_CELL && !grid_has(grid, behind.cell)) {
        if (behind.cell == from.cell) {
            return (Face){NO_CELL, 0};
        }
        behind = face_adjoining(grid, face_after(scene, behind, ALL_SIDES, turning));
    }
    return behind;
}

/* As floors do, filled cells share the middle of a bend. This adds the half that is on one side. */
static void add_half_corner(const Scene *scene, Face side, Turning turning, Waypoint post,
                            Trail *trail) {
    Face wall = wall_beyond_fill(scene, side, turning);
    Face other = wall.cell == NO_CELL ? wall : next_barrier(scene, wall, turning);
    bool is_leaving = turning == WITH_CLOCK;
    Bend bend;
    if (wall.cell == NO_CELL ||
        !find_bend(scene, trail, is_leaving ? wall : other, is_leaving ? other : wall, &bend)) {
        trail_add(trail, post, 0);
        return;
    }
    int quarters = face_behind(&scene->maze->grid, side).cell == NO_CELL ? 0 : 2;
    for (int i = 0; i <= quarters; i++) {
        int quarter = is_leaving ? 2 - i : 2 + quarters - i;
        trail_add(trail, (Waypoint){on_bend(bend, quarter / 4.0), post.is_along_ring && i == 0}, 0);
    }
}

static void trace_filled_cell(const Scene *scene, Cell cell, Trail *trail) {
    Face first = {cell, lowest_bit(sides_of(scene, cell))};
    Face face = first;
    do {
        Face next = face_after(scene, face, ALL_SIDES, WITH_CLOCK);
        Waypoint post = face_end(scene, face);
        add_half_corner(scene, face, AGAINST_CLOCK, post, trail);
        add_half_corner(scene, next, WITH_CLOCK, (Waypoint){post.at, false}, trail);
        face = next;
    } while (!faces_equal(face, first));
    if (face_end(scene, first).is_along_ring) {
        trail_add(trail, (Waypoint){trail->first, true}, 0);
    }
    trail_close(trail);
}

/* The edge of a fill along one side, and on to the walls that bend away from its ends. */
static void trace_rim(const Scene *scene, Face side, Trail *trail) {
    Waypoint from = {beginning_of(scene, side).at, false};
    Waypoint to = face_end(scene, side);
    add_half_corner(scene, face_after(scene, side, ALL_SIDES, AGAINST_CLOCK), AGAINST_CLOCK, from,
                    trail);
    trail_add(trail, from, 0);
    trail_add(trail, to, 0);
    add_half_corner(scene, face_after(scene, side, ALL_SIDES, WITH_CLOCK), WITH_CLOCK,
                    (Waypoint){to.at, false}, trail);
    trail_break(trail);
}

static void trace_rims(const Scene *scene, Cell cell, Trail *trail) {
    for (unsigned sides = sides_of(scene, cell); sides; sides &= sides - 1) {
        Face side = {cell, lowest_bit(sides)};
        if (face_adjoining(&scene->maze->grid, side).cell == NO_CELL) {
            trace_rim(scene, side, trail);
        }
    }
}

static void draw_filled_cells(const Scene *scene, Canvas *canvas, Ink ink,
                              void (*trace)(const Scene *scene, Cell cell, Trail *trail)) {
    const int32_t steps_of_a_bend = 32; /* with fewer, its quarters round away from a thin wall */
    const Grid *grid = &scene->maze->grid;
    ink.steps = MAX_OF(ink.steps, steps_of_a_bend);
    Pen pen = canvas_begin(canvas, ink);
    Trail trail = trail_on(&pen, grid, scene->geometry);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (grid->uses[cell] == USE_FILLED) {
            trace(scene, cell, &trail);
        }
    }
    canvas_end(canvas, &pen);
}

/* Fills have hard edges, which walls hide. On the border they need walls of their own. */
void draw_rounded_fills(const Scene *scene, Canvas *canvas) {
    Ink fill = ink_in_curves(scene, ROLE_WALL, 0);
    fill.is_tiling = true;
    draw_filled_cells(scene, canvas, fill, trace_filled_cell);
    draw_filled_cells(scene, canvas, ink_in_curves(scene, ROLE_WALL, scene->style->wall),
                      trace_rims);
}
