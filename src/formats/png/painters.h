/* The two ways to make a PNG's pixels. */
#pragma once

#include "draw/scene.h"
#include "formats/writer.h"

/* A scene whose layers are all Blocky: palette scanlines, straight from the block view. */
RenderCost scanlines_cost(const Grid *plan, const Style *style, unsigned layers);
void scanlines_write(const Scene *scene, unsigned layers, Buffer *out);

/* Any scene, with smooth edges. */
RenderCost raster_cost(const Blueprint *blueprint, const Style *style);
bool raster_write(const Scene *scene, Buffer *out, maze_error *error);

void message_write(Buffer *out, const char *heading, const char *text);
