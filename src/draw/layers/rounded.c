/* The rounded look: a wall curves at each bend, which is a post that just two walls meet at. */
#include "draw/curves/course.h"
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
    size->curves += most_bridge_lines(blueprint) + (blueprint->spec.prune > 0 ? 4 * cells : 0);
    size->posts += most_lone_posts(blueprint);
    size->scratch_bytes += 2 * (uint64_t)plan->slots + TURNS_BYTES;
}

const Layer rounded_look = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .trace_floor = trace_rounded_floor};
