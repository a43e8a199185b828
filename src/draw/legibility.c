#include "draw/legibility.h"

#include "base/error.h"
#include "draw/curves/proportions.h"

int32_t thickest_wall(const Blueprint *blueprint, const Style *style, Medium medium) {
    int32_t cell = style->cell;
    if (blueprint->spec.weave > 0) {
        return cell / 5; /* which leaves room to show a crossing, and so any passage */
    }
    const Geometry *geometry = geometry_of(&blueprint->plan);
    Curves curves = curves_of(geometry, style);
    bool is_upright = geometry->wall_kind == WALLS_UPRIGHT;
    double way = curves.narrowest * cell;
    double narrowest = MIN_OF(way, curves.clearance * cell);
    double eighth = cell / 8.0;

    /* A gap that does not lie on whole pixels is shared between two, and so must be wider. */
    double thickest = way - (is_upright ? 1 : 2);
    if (medium == ON_PAPER) {
        /* A page scales its pixels away, and keeps only the proportions. */
        thickest = MIN_OF(thickest, narrowest - eighth);
    } else if (!is_upright) {
        /* Smoothed edges also blur a mark that has too little room. */
        thickest = MIN_OF(thickest, curves.clearance * cell - eighth);
    }
    if (style->look == LOOK_CORRIDOR) {
        /* Its bends are smoothed, and pass nearer to a cell's centre than its straights do. */
        thickest = MIN_OF(thickest, MIN_OF(narrowest - 2, 2 * narrowest / 3));
    }
    /* Walls of one pixel are too faint to fill as much. */
    const double gap_between_hairlines = 1.3;
    return MAX_OF((int32_t)thickest, narrowest >= 1 + gap_between_hairlines ? 1 : 0);
}

static bool check_wall(const Blueprint *blueprint, const Style *style, Medium medium,
                       maze_error *error) {
    const char *kind = blueprint->spec.weave > 0 ? "woven" : blueprint->plan.shape->adjective;
    int32_t thickest = thickest_wall(blueprint, style, medium);
    if (style->wall <= thickest) {
        return true;
    }
    LengthText asked = length_text(style->typed.cell);
    if (thickest >= 1) {
        return refuse(
            error, "wall",
            "Walls that thick would close the passages of a %s maze with cell=%s. wall=%s fits.",
            kind, asked.text, style_advice(style, thickest).text);
    }
    Style larger = *style;
    while (thickest_wall(blueprint, &larger, medium) < 1) {
        larger.cell++;
    }
    return refuse(error, "cell",
                  "Any wall would close the passages of a %s maze with cell=%s. cell=%d%s fits.",
                  kind, asked.text, larger.cell, style->wall > 1 ? "&wall=1" : "");
}

static bool shows_on(Color line, Color ground) {
    const double faintest = 8;
    return color_distance(color_over(line, ground), ground) >= faintest;
}

/* A screen may show anything through a clear background, so one page that works is enough. */
static bool shows_on_background(const Palette *palette, Role role, Medium medium) {
    const Color white = {255, 255, 255, 255};
    const Color black = {0, 0, 0, 255};
    Color background = palette->colors[ROLE_BACKGROUND];
    return shows_on(palette->colors[role], color_over(background, white)) ||
           (medium != ON_PAPER && shows_on(palette->colors[role], color_over(background, black)));
}

static bool walls_show_on_heat(const Style *style, bool has_ends, Medium medium) {
    Palette palette = palette_of(style, has_ends, medium);
    return shows_on(palette.colors[ROLE_WALL], palette.colors[ROLE_HEAT]);
}

static bool refuse_color(const char *parameter, const char *what, maze_error *error) {
    return refuse(
        error, parameter,
        "With this %s, %s could not be told from the background. Choose another, or leave %s out.",
        parameter, what, parameter);
}

/* Only given colours can fail, since the others are chosen to stand out. */
static bool check_colors(const Style *style, bool has_ends, Medium medium, maze_error *error) {
    if (!style->color.is_set && !style->path_color.is_set) {
        return true;
    }
    Style without_heat = *style; /* whose ramp is slow to choose, and seldom needed here */
    without_heat.heat = false;
    Palette palette = palette_of(&without_heat, has_ends, medium);
    if (!shows_on_background(&palette, ROLE_WALL, medium) &&
        !(style->heat && walls_show_on_heat(style, has_ends, medium))) {
        return refuse_color("color", "the walls", error);
    }
    return shows_on_background(&palette, ROLE_PATH, medium) ||
           refuse_color("path_color", style->solution ? "the solution" : "the end's mark", error);
}

bool check_legibility(const Blueprint *blueprint, const Style *style, Medium medium,
                      maze_error *error) {
    return check_wall(blueprint, style, medium, error) &&
           check_colors(style, blueprint->spec.ends != MAZE_ENDS_NONE, medium, error);
}
