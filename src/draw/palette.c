#include "draw/palette.h"

#include "base/compiler.h"

#include <string.h>

#define RGB(hex)                                                                                   \
    { (hex) >> 16, (hex) >> 8 & 255, (hex)&255, 255 }

/* WCAG's contrast for graphics, which every line that we choose reaches. */
static const double good_contrast = 3;

/* A new ground changes the whole picture, so the theme's stays until a line is fainter than this.
 */
static const double least_contrast = 1.5;

/* Colours that are nearer than this are taken for each other. */
static const double least_distance = 72;

static const Color white = RGB(0xffffff);
static const Color black = RGB(0x000000);

/* For each role: the light theme's colour, the dark theme's, and two for when neither will do. */
enum {
    SHADE_COUNT = 4
};
static const Color shades[ROLE_HEAT][SHADE_COUNT] = {
    [ROLE_BACKGROUND] = {RGB(0xffffff), RGB(0x111418), RGB(0x808080), RGB(0x000000)},
    [ROLE_WALL] = {RGB(0x000000), RGB(0xe6e9ee), RGB(0x595959), RGB(0xa6a6a6)},
    [ROLE_PATH] = {RGB(0xdc2626), RGB(0xff6b6b), RGB(0x6b0000), RGB(0xffc4b8)},
    [ROLE_START] = {RGB(0x15803d), RGB(0x4ade80), RGB(0x004d00), RGB(0xa0ffa0)},
};

/* Paper is often printed in grey, where the light theme's path and start are the same dark shade.
 */
static const Color paper_shades[ROLE_HEAT] = {
    [ROLE_BACKGROUND] = RGB(0xffffff),
    [ROLE_WALL] = RGB(0x000000),
    [ROLE_PATH] = RGB(0xf05e56),
    [ROLE_START] = RGB(0x0b5d2a),
};

static Color shade_of(Role role, size_t shade, Medium medium) {
    return medium == ON_PAPER && shade == THEME_LIGHT ? paper_shades[role] : shades[role][shade];
}

/* For when a role's own hue is taken. */
static const Color spares[] = {RGB(0x1d4ed8), RGB(0x60c8ff), RGB(0x000090), RGB(0xffff40),
                               RGB(0x50ffff), RGB(0x600060), RGB(0xffffff), RGB(0x000000)};

/* Lightness moves one way along each ramp, so that it reads in grey and without red-green. */
enum {
    STOP_COUNT = 4
};
static const Color ramps[][STOP_COUNT] = {
    [THEME_LIGHT] = {RGB(0xfffabe), RGB(0xaae2aa), RGB(0x5cbecd), RGB(0x687edc)},
    [THEME_DARK] = {RGB(0x80701e), RGB(0x226a48), RGB(0x164870), RGB(0x2e1c58)},
};

typedef struct {
    Palette palette;
    bool is_settled[ROLE_HEAT];
    Medium medium;
    Theme theme;  /* light or dark */
    Color ground; /* the background, over what is thought to lie behind it */
} Choice;

static Theme other_theme(Theme theme) {
    return theme == THEME_LIGHT ? THEME_DARK : THEME_LIGHT;
}

/* A merit is 1 or more if a colour will do, and otherwise says how near it comes. */
static double ground_merit(const Choice *choice, Color ground) {
    double merit = 1;
    for (Role role = ROLE_WALL; role < ROLE_HEAT; role++) {
        if (choice->is_settled[role]) {
            Color line = color_over(choice->palette.colors[role], ground);
            double contrast = color_contrast(line, ground) / least_contrast;
            merit = MIN_OF(merit, contrast);
        }
    }
    return merit;
}

static double line_merit(const Choice *choice, Color line) {
    double merit = color_contrast(line, choice->ground) / good_contrast;
    for (Role role = ROLE_WALL; role < ROLE_HEAT; role++) {
        if (choice->is_settled[role]) {
            Color rival = color_over(choice->palette.colors[role], choice->ground);
            double distance = color_distance(line, rival) / least_distance;
            merit = MIN_OF(merit, distance);
        }
    }
    return merit;
}

/* Takes the first candidate that will do, or else the best. */
static void settle(Choice *choice, Role role, double (*merit_of)(const Choice *, Color)) {
    size_t count = SHADE_COUNT + (role == ROLE_BACKGROUND ? 0 : COUNT_OF(spares));
    double best = -1;
    for (size_t i = 0; !choice->is_settled[role] && best < 1 && i < count; i++) {
        size_t shade = choice->theme == THEME_DARK && i < 2 ? 1 - i : i;
        Color candidate =
            i < SHADE_COUNT ? shade_of(role, shade, choice->medium) : spares[i - SHADE_COUNT];
        double merit = merit_of(choice, candidate);
        if (merit > best) {
            best = merit;
            choice->palette.colors[role] = candidate;
        }
    }
    choice->is_settled[role] = true;
}

/* Faded towards white or black by some quarters. */
static void fill_ramp(Color *ramp, Theme theme, unsigned fading) {
    Color stops[STOP_COUNT];
    for (unsigned i = 0; i < STOP_COUNT; i++) {
        stops[i] =
            color_mix(ramps[theme][i], 4 - fading, theme == THEME_DARK ? black : white, fading);
    }
    for (unsigned level = 0; level < HEAT_LEVELS; level++) {
        unsigned stop = level * (STOP_COUNT - 1) / HEAT_LEVELS;
        unsigned past = level * (STOP_COUNT - 1) % HEAT_LEVELS;
        ramp[level] = color_mix(stops[stop], HEAT_LEVELS - past, stops[stop + 1], past);
    }
}

/* Thin walls need lightness to be seen. For the path and the marks, another hue is enough. */
static double ramp_merit(const Palette *palette, const Color *ramp) {
    double merit = 1;
    for (unsigned level = 0; level < HEAT_LEVELS; level++) {
        for (Role role = ROLE_WALL; role < ROLE_HEAT; role++) {
            Color line = color_over(palette->colors[role], ramp[level]);
            double clearness =
                role == ROLE_WALL ? 0 : color_distance(line, ramp[level]) / least_distance;
            if (clearness < 1) {
                double contrast = (color_contrast(line, ramp[level]) - 1) / (least_contrast - 1);
                clearness = MAX_OF(clearness, contrast);
            }
            merit = MIN_OF(merit, clearness);
        }
    }
    return merit;
}

static void settle_ramp(Choice *choice) {
    double best = -1;
    for (unsigned i = 0; best < 1 && i < 2 * 4; i++) {
        Color ramp[HEAT_LEVELS];
        fill_ramp(ramp, i % 2 == 0 ? choice->theme : other_theme(choice->theme), i / 2);
        double merit = ramp_merit(&choice->palette, ramp);
        if (merit > best) {
            best = merit;
            memcpy(choice->palette.colors + ROLE_HEAT, ramp, sizeof ramp);
        }
    }
}

static Palette theme_palette(Theme theme, bool has_heat, Medium medium) {
    Palette palette = {0};
    for (Role role = ROLE_BACKGROUND; role < ROLE_HEAT; role++) {
        palette.colors[role] = shade_of(role, theme, medium);
    }
    if (has_heat) {
        fill_ramp(palette.colors + ROLE_HEAT, theme, 0);
    }
    return palette;
}

Palette palette_of(const Style *style, bool has_ends, Medium medium) {
    bool is_dark =
        style->theme == THEME_AUTO ? medium == ON_DARK_SCREEN : style->theme == THEME_DARK;
    Theme theme = is_dark ? THEME_DARK : THEME_LIGHT;
    bool has_path_color = style->path_color.is_set && uses_path_color(style, has_ends);
    if (!style->background.is_set && !style->color.is_set && !has_path_color) {
        return theme_palette(theme, style->heat, medium);
    }
    Choice choice = {
        .palette = {{style->background.color, style->color.color, style->path_color.color}},
        .is_settled = {style->background.is_set, style->color.is_set, has_path_color},
        .medium = medium,
        .theme = theme,
    };
    settle(&choice, ROLE_BACKGROUND, ground_merit);
    Color behind = medium == ON_PAPER ? white : shades[ROLE_BACKGROUND][theme];
    choice.ground = color_over(choice.palette.colors[ROLE_BACKGROUND], behind);
    if (color_contrast(shades[ROLE_WALL][theme], choice.ground) < good_contrast) {
        choice.theme = other_theme(theme);
    }
    for (Role role = ROLE_WALL; role < ROLE_HEAT; role++) {
        settle(&choice, role, line_merit);
    }
    if (style->heat) {
        settle_ramp(&choice);
    }
    return choice.palette;
}

void palette_flatten(Palette *palette) {
    Color ground = color_over(palette->colors[ROLE_BACKGROUND], white);
    for (Role role = ROLE_WALL; role < ROLE_HEAT; role++) {
        palette->colors[role] = color_over(palette->colors[role], ground);
    }
    palette->colors[ROLE_BACKGROUND] = ground;
}

Color lettering_on(Color ground) {
    return color_contrast(white, ground) >= good_contrast ? white : black;
}
