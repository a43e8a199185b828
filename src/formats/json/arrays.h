/* The big arrays of a maze's JSON. Each is a HoleWriter whose context is the RenderJob. */
#pragma once

#include "draw/blocks.h"
#include "formats/job.h"

void write_legend(const void *context, Buffer *out);
void write_walls(const void *context, Buffer *out);
void write_crossings(const void *context, Buffer *out);
void write_rooms(const void *context, Buffer *out);
void write_hub(const void *context, Buffer *out);
void write_solution(const void *context, Buffer *out);
void write_carving(const void *context, Buffer *out);
void write_distances(const void *context, Buffer *out);
void write_graph_cells(const void *context, Buffer *out);
void write_graph_centers(const void *context, Buffer *out);
void write_graph_passages(const void *context, Buffer *out);
void write_tiles(const void *context, Buffer *out);
void write_tile_solution(const void *context, Buffer *out);

/* A line of tiles, each followed by a comma: `floor` for a floor and the next digit for a wall. */
void write_tile_line(const uint8_t *line, int32_t width, char floor, Buffer *out);
