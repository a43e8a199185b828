/* The scene, drawn by cairo. */
#pragma once

#include "draw/scene.h"

#include <cairo.h>

/* Paints the job's maze and background, one pixel to a user unit. Fails only if cancelled. */
bool cairo_canvas_draw(cairo_t *cairo, const RenderJob *job, const Style *style, maze_error *error);

void cairo_use_color(cairo_t *cairo, Color color);

/* What we ask of cairo can only go wrong for lack of memory. */
bool cairo_succeeded(cairo_status_t status, maze_error *error);
