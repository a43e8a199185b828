/*
 * What lies over a maze while it is being made, for a canvas that takes cues. It suits every look:
 * solid cells and closed doors that go in their turn, or, where walls are built, walls that come.
 */
#pragma once

#include "draw/scene.h"

/* More would cost bytes, and a viewer's time, for no smoother a picture. */
enum {
    MOST_CUES = 300
};

/* `model` is the scene's maze as it was made, and not unrolled. Takes a byte a slot. */
void works_draw(const Scene *scene, const Maze *model, uint32_t cues, Canvas *canvas);
