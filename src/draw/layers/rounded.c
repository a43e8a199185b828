/* The rounded look: a wall curves at each bend, which is a post that just two walls meet at. */
#include "draw/curves/course.h"
#include "draw/layers/bridges.h"
#include "draw/layers/layer.h"
#include "draw/layers/lone_posts.h"

static Face next_face(const Scene *scene, Face face, Turning turning) {
    const Grid *grid = &scene->maze->grid;
    face.side = scene->geometry->next_side(grid, face.cell, face.side, ALL_SIDES, turning);
    return face;
}

/* Turns about the post at one end of a side, through passages, to the first side that is none. */
static Face next_barrier(const Scene *scene, Face from, Turning turning) {
    const Grid *grid = &scene->maze->grid;
    Face face = next_face(scene, from, turning);
    while (!faces_equal(face, from) && face_kind(grid, face) == FACE_PASSAGE) {
        Face behind = face_behind(grid, face);
        if (faces_equal(behind, from)) {
            break;
        }
        face = next_face(scene, behind, turning);
    }
    return face;
}

/* The sides of a crossing are drawn as a bridge. */
static bool is_wall(const Grid *grid, Face face) {
    return !face_is_in(grid->open, face) && !grid_is_crossing(grid, face.cell);
}

/* Whether no third wall meets these two, of which `next` follows `face` with the clock. */
static bool meet_alone(const Scene *scene, Face face, Face next) {
    const Grid *grid = &scene->maze->grid;
    if (!is_wall(grid, face) || !is_wall(grid, next)) {
        return false;
    }
    Face back = face_behind(grid, face);
    Face next_back = face_behind(grid, next);
    if (back.cell == NO_CELL || next_back.cell == NO_CELL) {
        return back.cell == next_back.cell;
    }
    return !faces_equal(back, next) &&
           faces_equal(next_barrier(scene, next_back, WITH_CLOCK), back);
}

static Waypoint end_of(const Scene *scene, Face face) {
    const Grid *grid = &scene->maze->grid;
    return scene->geometry->side_end(grid, grid_position(grid, face.cell), face.side);
}

static Waypoint beginning_of(const Scene *scene, Face face) {
    return end_of(scene, next_face(scene, face, AGAINST_CLOCK));
}

static double bend_reach(const Scene *scene) {
    return scene->geometry->shortest_wall / 2;
}

/* ---- Walls ---- */

static void mark_drawn(const Grid *grid, uint8_t *drawn, Face face) {
    Face back = face_behind(grid, face);
    face_add_to(drawn, face);
    if (back.cell != NO_CELL) {
        face_add_to(drawn, back);
    }
}

/* Goes on from wall to wall until it comes to one that is drawn. Returns that. */
static Face follow_walls(const Scene *scene, Face face, uint8_t *drawn, Verge *line, bool is_loop) {
    const Grid *grid = &scene->maze->grid;
    do {
        mark_drawn(grid, drawn, face);
        Face next = next_barrier(scene, face, WITH_CLOCK);
        verge_add(line, end_of(scene, face));
        /* This is for the corner just added, which the verge draws when it has seen the next. */
        line->inner_reach = is_loop || meet_alone(scene, face, next) ? bend_reach(scene) : 0;
        face = next;
    } while (is_wall(grid, face) && !face_is_in(drawn, face));
    return face;
}

/* A line must begin and end where there is no bend. A loop has nothing but bends. */
static void trace_lines(const Scene *scene, uint8_t *drawn, Trail *trail, bool of_loops) {
    const Grid *grid = &scene->maze->grid;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (!grid_has(grid, cell) || grid_is_crossing(grid, cell)) {
            continue;
        }
        unsigned walls = scene->geometry->sides(grid, cell) & ~(unsigned)grid->open[cell];
        for (; (walls &= ~(unsigned)drawn[cell]); walls &= walls - 1) {
            Face face = {cell, lowest_bit(walls)};
            if (!of_loops && meet_alone(scene, next_barrier(scene, face, AGAINST_CLOCK), face)) {
                continue;
            }
            Verge line = {.trail = trail};
            Waypoint first = of_loops ? course_door(scene, face, 0) : beginning_of(scene, face);
            verge_add(&line, first);
            follow_walls(scene, face, drawn, &line, of_loops);
            if (of_loops) {
                verge_add(&line, (Waypoint){first.at, end_of(scene, face).is_along_ring});
            }
            verge_end(&line);
            trail_break(trail);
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
    Waypoint end = end_of(scene, face);
    end.is_along_ring &= face_kind(&scene->maze->grid, face) != FACE_PASSAGE;
    return end;
}

/* The cells round a bend share the middle of its curve as their corner, in place of the post. */
static void add_floor_corner(const Scene *scene, Face face, Trail *trail) {
    const Grid *grid = &scene->maze->grid;
    Face next = next_face(scene, face, WITH_CLOCK);
    Face before = next_barrier(scene, next, AGAINST_CLOCK);
    Face after = next_barrier(scene, face, WITH_CLOCK);
    Waypoint post = floor_edge_end(scene, face);
    if (!meet_alone(scene, before, after)) {
        trail_add(trail, post, 0);
        return;
    }
    Waypoint back = {beginning_of(scene, before).at, end_of(scene, before).is_along_ring};
    Bend bend = {towards(trail, post.at, back, bend_reach(scene)), post.at,
                 towards(trail, post.at, end_of(scene, after), bend_reach(scene))};
    bool is_straight =
        fabs(cross_product(trail_leg(trail, post.at, back).leaving,
                           trail_leg(trail, post.at, end_of(scene, after)).leaving)) < 0.01;
    if (is_straight) {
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
    Face first = {cell, lowest_bit(scene->geometry->sides(grid, cell))};
    Face face = first;
    do {
        add_floor_corner(scene, face, &trail);
        face = next_face(scene, face, WITH_CLOCK);
    } while (!faces_equal(face, first));
    if (floor_edge_end(scene, first).is_along_ring) {
        trail_add(&trail, (Waypoint){trail.first, true}, 0);
    }
    trail_close(&trail);
}

static bool is_shown(const Style *style, bool has_ends) {
    (void)has_ends;
    return style->look == LOOK_ROUNDED;
}

static void draw(const Scene *scene, Canvas *canvas) {
    const Grid *grid = &scene->maze->grid;
    uint8_t *drawn = arena_take_filled(scene->scratch, grid->slots, 0);
    Pen pen = canvas_begin(canvas, ink_in_curves(scene, ROLE_WALL, scene->style->wall));
    Trail trail = trail_on(&pen, grid, scene->geometry);
    trace_lines(scene, drawn, &trail, false);
    trace_lines(scene, drawn, &trail, true);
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
    size->posts += most_lone_posts(blueprint);
    size->scratch_bytes += 2 * (uint64_t)plan->slots;
}

const Layer rounded_look = {
    .is_shown = is_shown, .draw = draw, .measure = measure, .trace_floor = trace_floor};
