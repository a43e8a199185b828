#include "draw/palette.h"

#include "base/compiler.h"

Color role_color(const Style *style, Theme theme, Role role) {
    static const Color light[] = {
        [ROLE_BACKGROUND] = {255, 255, 255, 255},
        [ROLE_WALL] = {0, 0, 0, 255},
        [ROLE_PATH] = {220, 38, 38, 255},
        [ROLE_START] = {21, 128, 61, 255},
    };
    static const Color dark[] = {
        [ROLE_BACKGROUND] = {17, 20, 24, 255},
        [ROLE_WALL] = {230, 233, 238, 255},
        [ROLE_PATH] = {255, 107, 107, 255},
        [ROLE_START] = {74, 222, 128, 255},
    };
    const ColorChoice choices[] = {
        [ROLE_BACKGROUND] = style->background,
        [ROLE_WALL] = style->color,
        [ROLE_PATH] = style->path_color,
        [ROLE_START] = {.is_set = false},
    };
    if (choices[role].is_set) {
        return choices[role].color;
    }
    return theme == THEME_DARK ? dark[role] : light[role];
}

static uint8_t mix(unsigned one, unsigned one_weight, unsigned other, unsigned other_weight) {
    unsigned total = one_weight + other_weight;
    return (uint8_t)((one * one_weight + other * other_weight + total / 2) / total);
}

static Color mix_colors(Color one, unsigned one_weight, Color other, unsigned other_weight) {
    return (Color){mix(one.red, one_weight, other.red, other_weight),
                   mix(one.green, one_weight, other.green, other_weight),
                   mix(one.blue, one_weight, other.blue, other_weight), 255};
}

Color heat_color(Theme theme, unsigned level) {
    /* Lightness moves one way along each ramp, so that it reads in grey and without red-green. */
    static const Color light[] = {
        {255, 250, 190, 255}, {170, 226, 170, 255}, {92, 190, 205, 255}, {104, 126, 220, 255}};
    static const Color dark[] = {
        {128, 112, 30, 255}, {34, 106, 72, 255}, {22, 72, 112, 255}, {46, 28, 88, 255}};
    const Color *stops = theme == THEME_DARK ? dark : light;
    unsigned along = level * (unsigned)(COUNT_OF(light) - 1);
    unsigned stop = along / HEAT_LEVELS;
    unsigned past = along % HEAT_LEVELS;
    return mix_colors(stops[stop], HEAT_LEVELS - past, stops[stop + 1], past);
}

Color color_over(Color top, Color bottom) {
    unsigned top_weight = top.alpha * 255U;
    unsigned bottom_weight = bottom.alpha * (255U - top.alpha);
    if (top_weight + bottom_weight == 0) {
        return bottom;
    }
    Color mixed = mix_colors(top, top_weight, bottom, bottom_weight);
    mixed.alpha = (uint8_t)((top_weight + bottom_weight + 127) / 255);
    return mixed;
}
