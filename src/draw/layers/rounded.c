/* The rounded look: a wall curves at each bend, which is a post that just two walls meet at. */
#include "draw/curves/course.h"
#include "draw/curves/turns.h"
#include "draw/layers/bridges.h"
#include "draw/layers/layer.h"
#include "draw/layers/lone_posts.h"

/* Turns about the post at one end of a side, through passages, to the first side that is none. */
static ALWAYS_INLINE Face next_barrier(const Scene *scene, Face from, Turning turning) {
    const Grid *grid = &scene->maze->grid;
    Face face = face_after(scene, from, ALL_SIDES, turning);
    while (face_kind(grid, face) == FACE_PASSAGE) {
        Face behind = face_behind(grid, face);
        if (faces_equal(behind, from)) {
            break;
        }
        face = face_after(scene, behind, ALL_SIDES, turning);
    }
    return face;
}

/* The sides of a crossing are drawn as a bridge. */
static bool is_wall(const Grid *grid, Face face) {
    return !face_is_in(grid->open, face) && !grid_is_crossing(grid, face.cell);
}

/* Whether no third wall meets these two, of which `next` follows `face` with the clock. */
static ALWAYS_INLINE bool meet_alone(const Scene *scene, Face face, Face next) {
    const Grid *grid = &scene->maze->grid;
    if (!is_wall(grid, face) || !is_wall(grid, next)) {
        return false;
    }
    if (is_lattice(scene->geometry) && face_bearing(scene, face) == face_bearing(scene, next)) {
        return false; /* straight on, so it makes no difference */
    }
    Face back = face_behind(grid, face);
    Face next_back = face_behind(grid, next);
    if (back.cell == NO_CELL || next_back.cell == NO_CELL) {
        return back.cell == next_back.cell;
    }
    return !faces_equal(back, next) &&
           faces_equal(next_barrier(scene, next_back, WITH_CLOCK), back);
}

static Waypoint beginning_of(const Scene *scene, Face face) {
    return face_end(scene, face_after(scene, face, ALL_SIDES, AGAINST_CLOCK));
}

static double bend_reach(const Scene *scene) {
    return scene->geometry->shortest_wall / 2;
}

/* ---- Walls ---- */

enum {
    TURNS_BYTES = sizeof(Turn[2][BEARINGS][BEARINGS])
};

typedef struct {
    const Scene *scene;
    const Grid *grid;
    Trail trail;
    uint8_t *drawn; /* for each cell, its walls that are */
    Turn *turns;
} Walk;

static void mark_drawn(const Walk *walk, Face face) {
    Face back = face_behind(walk->grid, face);
    face_add_to(walk->drawn, face);
    if (back.cell != NO_CELL) {
        face_add_to(walk->drawn, back);
    }
}

static Waypoint middle_of(const Scene *scene, Face wall) {
    return (Waypoint){course_door(scene, wall, 0).at, face_end(scene, wall).is_along_ring};
}

/* Round the post between two walls, and on to the end of the second. */
static inline void turn_onto(const Walk *walk, Face from, Face to, bool is_bend, Verge *line) {
    const Scene *scene = walk->scene;
    line->inner_reach = is_bend ? bend_reach(scene) : 0;
    if (!is_lattice(scene->geometry)) {
        verge_add(line, face_end(scene, to));
        return;
    }
    unsigned row = is_bend * BEARINGS + face_bearing(scene, from);
    Turn *turn = &walk->turns[row * BEARINGS + face_bearing(scene, to)];
    if (!turn->is_learnt) {
        turn_learn(turn, line, face_end(scene, to).at);
    }
    verge_turn(line, turn);
}

/* A bend belongs to the first line that comes to it, from the middle of one wall to the other's. */
static void begin_line(const Walk *walk, Face wall, Verge *line) {
    const Scene *scene = walk->scene;
    Face before = next_barrier(scene, wall, AGAINST_CLOCK);
    bool is_bend = meet_alone(scene, before, wall);
    if (is_bend && !face_is_in(walk->drawn, before)) {
        verge_add(line, middle_of(scene, before));
        verge_add(line, face_end(scene, before));
        turn_onto(walk, before, wall, true, line);
    } else {
        verge_add(line, is_bend ? middle_of(scene, wall) : beginning_of(scene, wall));
        verge_add(line, face_end(scene, wall));
    }
}

/* Goes on from wall to wall until it comes to one that is drawn. */
static void trace_line(Walk *walk, Face wall) {
    const Scene *scene = walk->scene;
    Verge line = {.trail = &walk->trail};
    begin_line(walk, wall, &line);
    for (;;) {
        mark_drawn(walk, wall);
        Face next = next_barrier(scene, wall, WITH_CLOCK);
        bool is_bend = meet_alone(scene, wall, next);
        if (!is_wall(walk->grid, next) || face_is_in(walk->drawn, next)) {
            line.last = is_bend ? middle_of(scene, wall) : line.last;
            break;
        }
        turn_onto(walk, wall, next, is_bend, &line);
        wall = next;
    }
    verge_end(&line);
    trail_break(&walk->trail);
}

static void trace_walls(const Scene *scene, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    Walk walk = {scene, grid, trail_on(pen, grid, scene->geometry),
                 arena_take_filled(scene->scratch, grid->slots, 0),
                 arena_take_filled(scene->scratch, TURNS_BYTES, 0)};
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (!grid_has(grid, cell) || grid_is_crossing(grid, cell)) {
            continue;
        }
        unsigned walls = sides_of(scene, cell) & ~(unsigned)grid->open[cell];
        while ((walls &= ~(unsigned)walk.drawn[cell])) {
            trace_line(&walk, (Face){cell, lowest_bit(walls)});
        }
    }
}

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

static void trace_floor(const Scene *scene, Cell cell, Pen *pen) {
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

static void draw_fills(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    Ink ink = ink_in_curves(scene, ROLE_WALL, 0);
    ink.is_tiling = true;
    Pen pen = canvas_begin(canvas, ink);
    Trail trail = trail_on(&pen, grid, scene->geometry);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (grid->uses[cell] == USE_FILLED) {
            trace_filled_cell(scene, cell, &trail);
        }
    }
    canvas_end(canvas, &pen);
}

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->look == LOOK_ROUNDED;
}

static void draw(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    if (scene->maze->filled_cells > 0) {
        draw_fills(scene, canvas);
    }
    Pen pen = canvas_begin(canvas, ink_in_curves(scene, ROLE_WALL, scene->style->wall));
    trace_walls(scene, &pen);
    bridges_trace(scene, &pen);
    canvas_end(canvas, &pen);
    if (scene->geometry->wall_kind == WALLS_UPRIGHT) {
        draw_lone_posts(scene, canvas, posts_of(grid, scene->scratch));
    }
    if (scene->style->solution) {
        course_draw_solution(scene, canvas, 0.5);
    }
}

static void measure(const Blueprint *blueprint, const Style *style, SceneSize *size) {
    const Grid *plan = &blueprint->plan;
    uint64_t cells = plan->cell_count;
    size->curves += geometry_of(plan)->walls_per_cell * cells + most_border_walls(blueprint);
    size->curves += (style->solution ? cells : 0) + (style->heat ? 4 * cells : 0);
    size->curves += most_bridge_lines(blueprint) + (blueprint->spec.prune > 0 ? 4 * cells : 0);
    size->posts += most_lone_posts(blueprint);
    size->scratch_bytes += 2 * (uint64_t)plan->slots + TURNS_BYTES;
}

const Layer rounded_look = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .trace_floor = trace_floor};
