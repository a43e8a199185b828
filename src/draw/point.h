/* A place or a direction in a picture, with y pointing down. */
#pragma once

typedef struct {
    double x, y;
} Point;
