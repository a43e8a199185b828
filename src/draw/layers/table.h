/* A whole scene, by the table of its layers. */
#pragma once

#include "draw/scene.h"

void scene_draw(const Scene *scene, Canvas *canvas);

SceneSize scene_size(const Blueprint *blueprint, const Style *style);

/* The Blocky bits of a scene's layers, or 0 if any of them needs a canvas. */
unsigned scene_blocky_layers(const Grid *plan, const Style *style, bool has_ends);
