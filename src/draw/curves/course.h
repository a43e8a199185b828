/* The middle line of the passages, which the solution follows and a corridor lies on both sides of.
 */
#pragma once

#include "draw/curves/faces.h"
#include "draw/curves/trail.h"
#include "draw/scene.h"

/* The middle of a side, reached from within its cell, and then `beyond` it. */
Waypoint course_door(const Scene *scene, Face face, double beyond);

/* The corners on the way through a cell. A shortcut need not visit its centre. */
void course_through(const Scene *scene, Face in, unsigned out, bool is_shortcut, Verge *verge);

/* With its bends curved to this reach. It breaks off where it goes under or leaves the picture. */
void course_draw_solution(const Scene *scene, Canvas *canvas, double reach);
