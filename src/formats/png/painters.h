/* The two ways to make a PNG's pixels. */
#pragma once

#include "formats/writer.h"

/* Square mazes: palette scanlines, straight from the block view. */
RenderCost scanlines_cost(const RenderJob *job);
void scanlines_write(const RenderJob *job);

/* Slanted and curved walls: the scene, anti-aliased by cairo. */
RenderCost raster_cost(const RenderJob *job);
bool raster_write(const RenderJob *job, maze_error *error);
void raster_write_message(Buffer *out, const char *heading, const char *text);
