/* The rounded look: a wall curves at each bend, which is a post that just two walls meet at. */
#include "draw/curves/course.h"
#include "draw/curves/fans.h"
#include "draw/curves/turns.h"
#include "draw/layers/bends.h"
#include "draw/layers/bridges.h"
#include "draw/layers/layer.h"
#include "draw/layers/lone_posts.h"

enum {
    TURNS_BYTES = sizeof(Turn[2][BEARINGS][BEARINGS])
};

typedef struct {
    const Scene *scene;
    const Grid *grid;
    Trail trail;
    uint8_t *drawn; /* for each cell, its walls that are */
    Verge line;     /* among rings */

    /* On a lattice. */
    Point post; /* that the line has come to */
    Point ways[BEARINGS];
    Turn *turns;
    Fan fans[2][BEARINGS]; /* for each Turning */
} Walk;

/* What meets a wall at one of its ends. */
typedef struct {
    Face other;
    bool is_bend;
} Joint;

static Joint search_joint(const Scene *scene, Face wall, Turning turning) {
    if (turning == WITH_CLOCK) {
        Face next = next_barrier(scene, wall, WITH_CLOCK);
        return (Joint){next, meet_alone(scene, wall, next)};
    }
    Face before = next_barrier(scene, wall, AGAINST_CLOCK);
    return (Joint){before, meet_alone(scene, before, wall)};
}

/* The same, but among a lattice's plain cells with no search, whose branches are coin tosses. */
static ALWAYS_INLINE Joint joint_of(Walk *walk, Face wall, Turning turning) {
    const Scene *scene = walk->scene;
    unsigned bearing = face_bearing(scene, wall);
    Fan *fan = &walk->fans[turning][bearing];
    if (fan->count == 0 && is_lattice(scene->geometry)) {
        fan_learn(fan, scene, wall, turning);
    }
    unsigned walls = fan_walls(fan, walk->grid, wall.cell);
    if (!walls) {
        return search_joint(scene, wall, turning);
    }
    Face other = fan_face(fan, wall.cell, lowest_bit(walls));
    bool has_two = (walls & (walls - 1)) << 1 == 1U << fan->count; /* one, and the last: its own */
    return (Joint){other, has_two & (face_bearing(scene, other) != bearing)};
}

static void mark_drawn(const Walk *walk, Face face) {
    Face back = face_behind(walk->grid, face);
    face_add_to(walk->drawn, face);
    if (back.cell != NO_CELL) {
        face_add_to(walk->drawn, back);
    }
}

/* ---- A line. On a lattice, it repeats the few ways and turns that there are. ---- */

static Waypoint middle_of(const Scene *scene, Face wall) {
    return (Waypoint){course_door(scene, wall, 0).at, face_end(scene, wall).is_along_ring};
}

/* Along a lattice's wall, from its beginning to its end. */
static inline Point way_of(Walk *walk, Face wall) {
    Point *way = &walk->ways[face_bearing(walk->scene, wall)];
    if (way->x == 0 && way->y == 0) {
        *way = from_to(beginning_of(walk->scene, wall).at, face_end(walk->scene, wall).at);
    }
    return *way;
}

/* From the wall's beginning or its middle, to its end. */
static inline void begin_along(Walk *walk, Face wall, bool from_middle) {
    const Scene *scene = walk->scene;
    if (is_lattice(scene->geometry)) {
        walk->post = face_end(scene, wall).at;
        pen_move(walk->trail.pen, moved(walk->post, way_of(walk, wall), 0.5 * from_middle - 1));
        return;
    }
    walk->line = (Verge){.trail = &walk->trail};
    verge_add(&walk->line, from_middle ? middle_of(scene, wall) : beginning_of(scene, wall));
    verge_add(&walk->line, face_end(scene, wall));
}

static void learn_turn(Walk *walk, Turn *turn, Face from, Face to, double reach) {
    Verge sample = {.trail = &walk->trail, .inner_reach = reach};
    sample.leg = trail_leg(&walk->trail, (Point){0, 0}, (Waypoint){way_of(walk, from), false});
    turn_learn(turn, &sample, way_of(walk, to));
}

/* Round the post between two walls, and on to the end of the second. */
static inline void turn_onto(Walk *walk, Face from, Face to, bool is_bend) {
    const Scene *scene = walk->scene;
    if (!is_lattice(scene->geometry)) {
        walk->line.inner_reach = is_bend ? bend_reach(scene) : 0;
        verge_add(&walk->line, face_end(scene, to));
        return;
    }
    unsigned row = is_bend * BEARINGS + face_bearing(scene, from);
    Turn *turn = &walk->turns[row * BEARINGS + face_bearing(scene, to)];
    if (!turn->is_learnt) {
        learn_turn(walk, turn, from, to, is_bend ? bend_reach(scene) : 0);
    }
    if (!turn->is_straight) {
        pen_motif(walk->trail.pen, walk->post, &turn->motif);
    }
    walk->post = moved(walk->post, turn->step, 1);
}

/* At the end of the last wall, or at its middle. */
static inline void end_along(Walk *walk, Face wall, bool at_middle) {
    if (is_lattice(walk->scene->geometry)) {
        pen_reach(walk->trail.pen, moved(walk->post, way_of(walk, wall), -0.5 * at_middle));
        return;
    }
    if (at_middle) {
        walk->line.last = middle_of(walk->scene, wall);
    }
    verge_end(&walk->line);
    trail_break(&walk->trail);
}

/* ---- The walk ---- */

/*
 * Goes on from wall to wall until it comes to one that is drawn. A bend belongs to the first line
 * that comes to it, from the middle of one wall to the other's.
 */
static void trace_line(Walk *walk, Face wall) {
    Joint before = joint_of(walk, wall, AGAINST_CLOCK);
    if (before.is_bend && !face_is_in(walk->drawn, before.other)) {
        begin_along(walk, before.other, true);
        turn_onto(walk, before.other, wall, true);
    } else {
        begin_along(walk, wall, before.is_bend);
    }
    for (;;) {
        mark_drawn(walk, wall);
        Joint next = joint_of(walk, wall, WITH_CLOCK);
        if (!is_wall(walk->grid, next.other) || face_is_in(walk->drawn, next.other)) {
            end_along(walk, wall, next.is_bend);
            return;
        }
        turn_onto(walk, wall, next.other, next.is_bend);
        wall = next.other;
    }
}

static void trace_walls(const Scene *scene, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    Walk walk = {.scene = scene,
                 .grid = grid,
                 .trail = trail_on(pen, grid, scene->geometry),
                 .drawn = arena_take_filled(scene->scratch, grid->slots, 0),
                 .turns = arena_take_filled(scene->scratch, TURNS_BYTES, 0)};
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

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->look == LOOK_ROUNDED;
}

static void draw(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    if (scene->maze->filled_cells > 0) {
        draw_rounded_fills(scene, canvas);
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
    size->curves += most_bridge_lines(blueprint);
    size->curves += blueprint->spec.prune > 0 ? 4 * cells + 2 * most_border_walls(blueprint) : 0;
    size->posts += most_lone_posts(blueprint);
    size->scratch_bytes += 2 * (uint64_t)plan->slots + TURNS_BYTES;
}

const Layer rounded_look = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .trace_floor = trace_rounded_floor};
