/* The maze as the game needs it: JSON in the form that game/graph.js describes. */
#pragma once

#include "formats/writer.h"

void write_game_graph(const RenderJob *job);
void add_game_graph_cost(const RenderJob *job, RenderCost *cost);
