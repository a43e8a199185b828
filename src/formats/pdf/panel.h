/* One maze on a printed page, with its start, its finish and its caption. All in points. */
#pragma once

#include "draw/cairo_canvas.h"

typedef struct {
    double left, top, width, height;
} Box;

/* Draws the job's current maze as large as the box allows. */
bool pdf_draw_panel(cairo_t *cairo, const RenderJob *job, Box box, int64_t number, bool is_answer,
                    maze_error *error);
