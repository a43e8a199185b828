/* A dot on the start and another on the end. */
#pragma once

#include "draw/scene.h"

enum {
    DOT_COUNT = 2
};

/* In the frame's pixels. */
typedef struct {
    Point center;
    double radius;
    Role role;
} Dot;

void find_dots(const Scene *scene, Dot dots[DOT_COUNT]);
