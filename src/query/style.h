/* How a maze is shown. Nothing here moves a wall. */
#pragma once

#include "query/length.h"

typedef struct {
    uint8_t red, green, blue, alpha;
} Color;

typedef struct {
    Color color;
    bool is_set; /* otherwise the theme decides */
} ColorChoice;

typedef enum {
    THEME_LIGHT,
    THEME_DARK,
    THEME_AUTO
} Theme;

typedef enum {
    LOOK_LINES,
    LOOK_ROUNDED,
    LOOK_CORRIDOR
} Look;

typedef enum {
    MARKS_NONE,
    MARKS_DOTS,
    MARKS_ARROWS
} Marks;

typedef enum {
    ANIMATE_NOTHING,
    ANIMATE_SOLUTION,
    ANIMATE_CARVING
} Animation;

typedef enum {
    INCLUDE_STATS = 1 << 0,
    INCLUDE_GRAPH = 1 << 1,
    INCLUDE_DISTANCES = 1 << 2,
    INCLUDE_TILES = 1 << 3,
    INCLUDE_TEXT = 1 << 4,
    INCLUDE_CARVING = 1 << 5
} Include;

typedef enum {
    TEXT_ASCII,
    TEXT_NARROW,
    TEXT_UNICODE,
    TEXT_BLOCKS
} TextStyle;

typedef struct {
    Length width, height;
} Paper;

typedef struct {
    Length cell, wall, margin;
} Lengths;

enum {
    DEFAULT_CELL = 16,
    CELL_PER_WALL = 8,  /* by default */
    PRINT_DENSITY = 300 /* of a PNG with a true size, in pixels an inch */
};

typedef struct {
    Lengths typed;
    int32_t cell, wall, margin; /* those in pixels, once the query is settled */
    Unit unit;                  /* of the first of them that is a true length */
    int32_t density;            /* pixels an inch; 0 if none is */
    ColorChoice color, background, path_color;
    Theme theme;
    Look look;
    Marks marks;
    bool solution, heat;
    Animation animate;
    int32_t duration;  /* in seconds; 0 leaves it to the maze */
    const char *title; /* or NULL */
    int32_t include;   /* Include bits */
    TextStyle text;
    int32_t span;
    const char *wall_char, *floor_char;
    Paper paper;
    int32_t per_page;
    bool binding;
    const char *caption; /* or NULL */
    const char *labels;
} Style;

/* Some of its pixels, as a refusal would advise them. */
static inline LengthText style_advice(const Style *style, int32_t pixels) {
    return style->density ? length_advice((double)pixels / style->density, style->unit)
                          : length_text((Length){pixels, UNIT_PIXEL});
}
