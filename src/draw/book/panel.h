/* One maze on a printed page, with its start, its finish and its caption. All in points. */
#pragma once

#include "draw/scene.h"

typedef struct {
    const Maze *maze;
    const Spec *spec;
    const Style *style;
    int64_t number;
    const char *seed;
} Puzzle;

/* Places the puzzle's scene as large as the box allows, and draws it. False if memory ran out. */
bool draw_panel(Canvas *canvas, Box box, Scene *scene, const Puzzle *puzzle);
