/* The rounded look: a wall curves at each bend, which is a post that just two walls meet at. */
#include "draw/curves/course.h"
#include "draw/curves/fans.h"
#include "draw/curves/turns.h"
#include "draw/layers/bends.h"
#include "draw/layers/bridges.h"
#include "draw/layers/layer.h"
#include "draw/layers/lone_posts.h"

enum {
    TURNS_BYTES = sizeof(Turn[BEARINGS][BEARINGS][2]),
    MOST_WALLS_BACK = 8,
    AMONG_RINGS = 0 /* in place of the number of cells round a post, which only a lattice has */
};

typedef struct {
    const Scene *scene;
    Grid grid;
    Trail trail;
    uint8_t *drawn; /* for each cell, its walls that are */
    Waypoint end;   /* the post that the line has come to */

    /* On a lattice. */
    Point ways[BEARINGS];
    Turn (*turns)[BEARINGS][2]; /* from one bearing to another, and whether it bends */
    Fan fans[2][BEARINGS];      /* for each Turning */
} Walk;

typedef struct {
    Face face;
    unsigned bearing;
} Wall;

/* What meets a wall at one of its ends. */
typedef struct {
    Wall other;
    bool goes_on; /* that is a wall, and not the back of the first */
    bool is_bend;
} Joint;

static Wall wall_at(const Scene *scene, Face face) {
    return (Wall){face, face_bearing(scene, face)};
}

static Joint search_joint(const Scene *scene, Face wall, Turning turning) {
    Face other = next_barrier(scene, wall, turning);
    bool is_bend =
        turning == WITH_CLOCK ? meet_alone(scene, wall, other) : meet_alone(scene, other, wall);
    const Grid *grid = &scene->maze->grid;
    bool goes_on = is_wall(grid, other) && !faces_equal(other, face_behind(grid, wall));
    return (Joint){wall_at(scene, other), goes_on, is_bend};
}

/* The same in one turn about the post, unless the border or a fill touches it. */
static ALWAYS_INLINE Joint joint_among_rings(const Walk *walk, Face wall, Turning turning) {
    Face nearest = wall;
    unsigned walls = 0;
    Face face = wall;
    do {
        face.side =
            walk->scene->geometry->next_side(&walk->grid, face.cell, face.side, ALL_SIDES, turning);
        nearest = walls == 0 ? face : nearest;
        walls += !face_is_in(walk->grid.open, face);
        if (!face_is_in(walk->grid.links, face)) {
            return search_joint(walk->scene, wall, turning);
        }
        Mesh mesh = mesh_as(&walk->grid, NEIGHBOR_TABLE);
        face = (Face){mesh_neighbor(mesh, face.cell, face.side),
                      mesh_facing(mesh, face.cell, face.side)};
    } while (!faces_equal(face, wall));
    return (Joint){{nearest, 0}, walls > 1, walls == 2};
}

/* The same, but among a lattice's plain cells with no search, whose branches are coin tosses. */
static ALWAYS_INLINE Joint joint_of(Walk *walk, unsigned round_post, Wall wall, Turning turning) {
    if (round_post == AMONG_RINGS) {
        return joint_among_rings(walk, wall.face, turning);
    }
    Fan *fan = &walk->fans[turning][wall.bearing];
    if (fan->count == 0) {
        fan_learn(fan, walk->scene, wall.face, turning);
    }
    unsigned walls = fan_walls(fan, round_post, &walk->grid, wall.face.cell);
    if (!LIKELY(walls)) {
        return search_joint(walk->scene, wall.face, turning);
    }
    unsigned nearest = lowest_bit(walls);
    Wall other = {fan_face(fan, wall.face.cell, nearest), fan->bearings[nearest]};
    bool has_two = (walls & (walls - 1)) << 1 == 1U << round_post; /* one, and the last: its own */
    return (Joint){other, nearest + 1 < round_post, has_two & (other.bearing != wall.bearing)};
}

/* From both sides. No empty slot is ever asked. */
static ALWAYS_INLINE void mark_drawn(const Walk *walk, unsigned round_post, Wall wall) {
    Face back = round_post == AMONG_RINGS ? face_adjoining(&walk->grid, wall.face)
                                          : fan_face(&walk->fans[WITH_CLOCK][wall.bearing],
                                                     wall.face.cell, round_post - 1);
    face_add_to(walk->drawn, wall.face);
    if (back.cell != NO_CELL) {
        face_add_to(walk->drawn, back);
    }
}

/* ---- A line. On a lattice, it repeats the few ways and turns that there are. ---- */

static Waypoint middle_of(const Scene *scene, Face wall) {
    Waypoint door = course_door(scene, wall, 0);
    return (Waypoint){door.at, !door.is_along_ring}; /* it lies across the way through */
}

/* Along each of a lattice's walls, from its beginning to its end. */
static void learn_ways(Walk *walk) {
    const Scene *scene = walk->scene;
    for (Cell cell = walk->grid.first; cell < walk->grid.first + 2; cell++) {
        for (unsigned sides = sides_of(scene, cell); sides; sides &= sides - 1) {
            Face face = {cell, lowest_bit(sides)};
            walk->ways[face_bearing(scene, face)] =
                from_to(beginning_of(scene, face).at, face_end(scene, face).at);
        }
    }
}

/* From the wall's beginning or its middle, to its end. */
static ALWAYS_INLINE void begin_along(Walk *walk, unsigned round_post, Wall wall,
                                      bool from_middle) {
    const Scene *scene = walk->scene;
    walk->end = face_end(scene, wall.face);
    if (round_post == AMONG_RINGS) {
        trail_break(&walk->trail);
        trail_add(&walk->trail,
                  from_middle ? middle_of(scene, wall.face) : beginning_of(scene, wall.face), 0);
    } else {
        pen_move(walk->trail.pen,
                 moved(walk->end.at, walk->ways[wall.bearing], 0.5 * from_middle - 1));
    }
}

/* A line turns only where it goes from a ring to a spoke, or back. */
static void turn_among_rings(Walk *walk, Face to, bool is_bend) {
    Waypoint post = walk->end;
    walk->end = face_end(walk->scene, to);
    if (post.is_along_ring != walk->end.is_along_ring) {
        trail_add(&walk->trail, post, is_bend ? bend_reach(walk->scene) : 0);
    } else if (post.is_along_ring && !trail_can_pass(&walk->trail, post.at)) {
        trail_add(&walk->trail, post, 0);
    }
}

/* Round the post between two walls, and on to the end of the second. */
static ALWAYS_INLINE void turn_onto(Walk *walk, unsigned round_post, Wall from, Wall to,
                                    bool is_bend) {
    if (round_post == AMONG_RINGS) {
        turn_among_rings(walk, to.face, is_bend);
        return;
    }
    Turn *turn = &walk->turns[from.bearing][to.bearing][is_bend];
    if (!turn->is_learnt) {
        Verge line = {.inner_reach = is_bend ? bend_reach(walk->scene) : 0};
        turn_learn(turn, &line, walk->ways[from.bearing], walk->ways[to.bearing]);
    }
    walk->end.at = turn_repeat(turn, walk->end.at, walk->trail.pen);
}

/* At the end of the last wall, or at its middle. */
static ALWAYS_INLINE void end_along(Walk *walk, unsigned round_post, Wall wall, bool at_middle) {
    if (round_post == AMONG_RINGS) {
        trail_add(&walk->trail, at_middle ? middle_of(walk->scene, wall.face) : walk->end, 0);
    } else {
        pen_reach(walk->trail.pen, moved(walk->end.at, walk->ways[wall.bearing], -0.5 * at_middle));
    }
}

/* ---- The walk ---- */

static ALWAYS_INLINE bool leads_on(const Walk *walk, Joint joint) {
    return joint.goes_on & !face_is_in(walk->drawn, joint.other.face);
}

/*
 * Goes on from wall to wall until it comes to one that is drawn. A bend belongs to the first line
 * that comes to it, from the middle of one wall to the other's.
 */
static ALWAYS_INLINE void trace_line(Walk *walk, unsigned round_post, Wall wall) {
    Joint before = joint_of(walk, round_post, wall, AGAINST_CLOCK);
    /* The further back it begins, the fewer lines there are. */
    for (int left = MOST_WALLS_BACK; left > 0 && leads_on(walk, before); left--) {
        wall = before.other;
        before = joint_of(walk, round_post, wall, AGAINST_CLOCK);
    }
    if (before.is_bend && !face_is_in(walk->drawn, before.other.face)) {
        begin_along(walk, round_post, before.other, true);
        turn_onto(walk, round_post, before.other, wall, true);
    } else {
        begin_along(walk, round_post, wall, before.is_bend);
    }
    for (;;) {
        Joint next = joint_of(walk, round_post, wall, WITH_CLOCK);
        mark_drawn(walk, round_post, wall);
        if (!leads_on(walk, next)) {
            end_along(walk, round_post, wall, next.is_bend);
            return;
        }
        turn_onto(walk, round_post, wall, next.other, next.is_bend);
        wall = next.other;
    }
}

static ALWAYS_INLINE void trace_lines(Walk *walk, unsigned round_post) {
    const Grid *grid = &walk->grid;
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        if (!grid_has(grid, cell) || grid_is_crossing(grid, cell)) {
            continue;
        }
        unsigned walls = sides_of(walk->scene, cell) & ~(unsigned)grid->open[cell];
        while ((walls &= ~(unsigned)walk->drawn[cell])) {
            trace_line(walk, round_post, wall_at(walk->scene, (Face){cell, lowest_bit(walls)}));
        }
    }
}

/* Each shape has a copy of the walk, in which the loops round a post are unrolled. */
static void trace_walls(const Scene *scene, Pen *pen) {
    const Grid *grid = &scene->maze->grid;
    Walk walk = {.scene = scene,
                 .grid = *grid,
                 .trail = trail_on(pen, grid, scene->geometry),
                 .drawn = arena_take_filled(scene->scratch, grid->slots, 0)};
    if (!is_lattice(scene->geometry)) {
        trace_lines(&walk, AMONG_RINGS);
        return;
    }
    walk.turns = arena_take_filled(scene->scratch, TURNS_BYTES, 0);
    learn_ways(&walk);
    switch (count_bits(scene->geometry->lattice_sides[0])) {
    case 3:
        trace_lines(&walk, 6);
        break;
    case 4:
        trace_lines(&walk, 4);
        break;
    default:
        trace_lines(&walk, 3);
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
