/* The words and arrows that show where a printed maze starts and finishes. All in points. */
#pragma once

#include "draw/scene.h"

/* What they need all round the maze. */
enum {
    LABEL_ROOM = 24
};

void draw_labels(const Scene *scene, Canvas *canvas);
