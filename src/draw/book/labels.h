/* The words and arrows that show where a printed maze starts and finishes. All in points. */
#pragma once

#include "draw/scene.h"
#include "query/labels.h"

/* Whether an end opens mostly to the left or the right. */
bool has_side_gap(const Maze *model);

double widest_label(const Labels *labels, double size);

/* What they need on each side of the maze, with words of that size. */
Point label_room(const Labels *labels, double size, bool is_beside);

/* They stay within the scene's bleed. */
void draw_labels(const Scene *scene, Canvas *canvas, const Labels *labels, double size);
