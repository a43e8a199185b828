#include "draw/color.h"

#include "base/compiler.h"

#include <math.h>

static uint8_t mix(unsigned one, unsigned one_weight, unsigned other, unsigned other_weight) {
    unsigned total = one_weight + other_weight;
    return (uint8_t)((one * one_weight + other * other_weight + total / 2) / total);
}

Color color_mix(Color one, unsigned one_weight, Color other, unsigned other_weight) {
    return (Color){mix(one.red, one_weight, other.red, other_weight),
                   mix(one.green, one_weight, other.green, other_weight),
                   mix(one.blue, one_weight, other.blue, other_weight), 255};
}

Color color_over(Color top, Color bottom) {
    unsigned top_weight = top.alpha * 255U;
    unsigned bottom_weight = bottom.alpha * (255U - top.alpha);
    if (top_weight + bottom_weight == 0) {
        return bottom;
    }
    Color mixed = color_mix(top, top_weight, bottom, bottom_weight);
    mixed.alpha = (uint8_t)((top_weight + bottom_weight + 127) / 255);
    return mixed;
}

/* A cubic that stays within 0.002 of sRGB's curve, and is much quicker than pow(). */
static double linear_light(uint8_t channel) {
    double level = channel / 255.0;
    return level * (0.025 + level * (0.65 + level * 0.325));
}

static double luminance(Color color) {
    return 0.2126 * linear_light(color.red) + 0.7152 * linear_light(color.green) +
           0.0722 * linear_light(color.blue);
}

double color_contrast(Color one, Color other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return MAX_OF(ratio, 1 / ratio);
}

double color_distance(Color one, Color other) {
    int red = one.red - other.red;
    int green = one.green - other.green;
    int blue = one.blue - other.blue;
    return sqrt(red * red + green * green + blue * blue);
}
