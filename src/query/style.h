/* How a maze is shown. Nothing here moves a wall. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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
    INCLUDE_STATS = 1 << 0,
    INCLUDE_GRAPH = 1 << 1,
    INCLUDE_DISTANCES = 1 << 2,
    INCLUDE_TILES = 1 << 3,
    INCLUDE_TEXT = 1 << 4
} Include;

typedef enum {
    TEXT_ASCII,
    TEXT_NARROW,
    TEXT_UNICODE,
    TEXT_BLOCKS
} TextStyle;

typedef enum {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_6X9
} Paper;

typedef struct {
    int32_t cell, wall, margin; /* pixels */
    ColorChoice color, background, path_color;
    Theme theme;
    Look look;
    Marks marks;
    bool solution, heat, animate;
    const char *title; /* or NULL */
    int32_t include;   /* Include bits */
    TextStyle text;
    int32_t span;
    const char *wall_char, *floor_char;
    Paper paper;
    int32_t per_page;
} Style;
