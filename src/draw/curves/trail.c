#include "draw/curves/trail.h"

#include "base/compiler.h"

static const double tiny = 1e-6;

static void draw_along_ring(const Trail *trail, Point from, Point to) {
    Point one = from_to(trail->middle, from);
    Point other = from_to(trail->middle, to);
    Point between = halfway(one, other);
    /* Where the two tangents meet. */
    double stretch =
        (dot_product(one, one) + dot_product(other, other)) / 2 / dot_product(between, between);
    pen_curve(trail->pen, moved(trail->middle, between, stretch), to);
}

static void draw_leg(Trail *trail, Waypoint corner, double reach) {
    double wanted = trail->reach + reach;
    Leg leg = trail_leg(trail, trail->corner, corner);
    double share = wanted > leg.length ? leg.length / wanted : 1;
    Point from = moved(trail->corner, leg.leaving, share * trail->reach);
    Point to = moved(corner.at, leg.arriving, -share * reach);
    if (corner.is_along_ring) {
        from = trail_onto_ring(trail, from, trail->corner);
        to = trail_onto_ring(trail, to, corner.at);
    }
    if (trail->reach > 0) {
        pen_curve(trail->pen, trail->corner, from);
    }
    if (leg.length - wanted < tiny) {
        return;
    }
    if (corner.is_along_ring) {
        draw_along_ring(trail, from, to);
    } else {
        pen_line(trail->pen, to);
    }
}

void trail_add(Trail *trail, Waypoint corner, double reach) {
    if (!trail->has_begun) {
        pen_move(trail->pen, corner.at);
        trail->first = corner.at;
    } else if (trail->reach + reach > 0) {
        draw_leg(trail, corner, reach);
    } else if (corner.is_along_ring) {
        draw_along_ring(trail, trail->corner, corner.at);
    } else {
        pen_reach(trail->pen, corner.at);
    }
    trail->has_begun = true;
    trail->corner = corner.at;
    trail->reach = reach;
}

void trail_close(Trail *trail) {
    pen_close(trail->pen);
    trail_break(trail);
}

/* ---- Verges ---- */

static Point beside(const Verge *verge, Point direction) {
    return moved(verge->last.at, left_of(direction), verge->offset);
}

/* Where the verges of two headings meet. Either may be the tangent of a ring, to be kept to. */
static Point mitre(const Verge *verge, Point in, Point out, const Point *tangent) {
    Point sum = {in.x + out.x, in.y + out.y};
    Point at = moved(verge->last.at, left_of(sum), verge->offset / (1 + dot_product(in, out)));
    return tangent ? trail_onto_ring(verge->trail, at, beside(verge, *tangent)) : at;
}

/* Round the outside of more than a right angle, as at a dead end, in two corners. */
static void add_hairpin(const Verge *verge, Point in, Point out, bool leaves_along_ring) {
    Point across = scaled(left_of(heading(out, in)), verge->offset > 0 ? -1 : 1);
    double reach = fabs(verge->offset * cross_product(in, across)) / (1 + dot_product(in, across));
    bool came_along_ring = verge->last.is_along_ring;
    Point first = mitre(verge, in, across, came_along_ring ? &in : NULL);
    Point second = mitre(verge, across, out, leaves_along_ring ? &out : NULL);
    trail_add(verge->trail, (Waypoint){first, came_along_ring}, reach);
    trail_add(verge->trail, (Waypoint){second, false}, reach);
}

static void add_corner(const Verge *verge, Point out, bool leaves_along_ring) {
    Point in = verge->leg.arriving;
    bool came_along_ring = verge->last.is_along_ring;
    double cosine = dot_product(in, out);
    double sine = cross_product(in, out);
    if (cosine > 1 - tiny) {
        Point at = beside(verge, in);
        if (came_along_ring && !(leaves_along_ring && trail_can_pass(verge->trail, at))) {
            trail_add(verge->trail, (Waypoint){at, true}, 0);
        }
        return;
    }
    bool is_acute = cosine < -tiny;
    bool is_outer = verge->offset != 0 && (sine * verge->offset > 0 || cosine < tiny - 1);
    if (is_outer && is_acute) {
        add_hairpin(verge, in, out, leaves_along_ring);
        return;
    }
    double reach = verge->inner_reach;
    if (is_outer) {
        reach = (fabs(verge->offset) + verge->outer_slack) * fabs(sine) / (1 + cosine);
    }
    const Point *tangent = came_along_ring ? &in : leaves_along_ring ? &out : NULL;
    trail_add(verge->trail, (Waypoint){mitre(verge, in, out, tangent), came_along_ring}, reach);
}

void verge_add(Verge *verge, Waypoint next) {
    if (verge->count > 0) {
        Leg leg = trail_leg(verge->trail, verge->last.at, next);
        if (verge->count > 1) {
            add_corner(verge, leg.leaving, next.is_along_ring);
        } else if (!verge->is_middle) {
            Waypoint first = {beside(verge, leg.leaving), verge->last.is_along_ring};
            trail_add(verge->trail, first, 0);
        }
        verge->leg = leg;
    }
    verge->last = next;
    verge->count++;
}

void verge_end(Verge *verge) {
    Waypoint end = {beside(verge, verge->leg.arriving), verge->last.is_along_ring};
    trail_add(verge->trail, end, 0);
    verge->count = 0;
}
