#include "draw/book/panel.h"

#include "draw/book/labels.h"
#include "draw/book/sheet.h"
#include "draw/layers/table.h"
#include "draw/legibility.h"

#include <math.h>

/* The scene's lengths are whole pixels, so on paper a cell has very many. */
enum {
    CELL_PIXELS = 16000
};

static const Geometry *geometry_for(const Puzzle *puzzle) {
    return geometry_of(&puzzle->blueprint->plan);
}

static Style fine_style(const Puzzle *puzzle) {
    Style style = *puzzle->style;
    style.cell = CELL_PIXELS;
    style.wall = CELL_PIXELS / CELL_PER_WALL;
    return style;
}

static Curves curves_for(const Puzzle *puzzle) {
    Style style = fine_style(puzzle);
    return curves_of(geometry_for(puzzle), &style);
}

/* ---- Lines ---- */

static double thickest_per_cell(const Puzzle *puzzle) {
    Style style = fine_style(puzzle);
    return (double)thickest_wall(puzzle->blueprint, &style, ON_PAPER) / CELL_PIXELS;
}

static double wall_per_cell(const Style *style) {
    return (double)style->wall / style->cell;
}

bool book_chooses_walls(const Style *style) {
    return style->cell == DEFAULT_CELL && style->wall == DEFAULT_CELL / CELL_PER_WALL;
}

static double wall_for(const Puzzle *puzzle, double cell) {
    const Style *style = puzzle->style;
    if (length_is_true(style->typed.wall)) {
        return points_of(style->typed.wall);
    }
    double wall = cell * wall_per_cell(style);
    if (!book_chooses_walls(style)) {
        return wall;
    }
    /* Left to us, walls do not grow heavy among large cells, and print well among small ones. */
    double weight = style->look == LOOK_CORRIDOR ? 0.6 : 1; /* it has two lines for each wall */
    wall = weight * fmin(wall, 1.5 + cell / 24);
    double bearable = fmin(curves_for(puzzle).narrowest / 2, thickest_per_cell(puzzle)) * cell;
    bool is_for_zooming = bearable < THINNEST_LINE; /* no press could show its passages */
    return is_for_zooming ? wall : fmax(wall, THINNEST_LINE);
}

double panel_thickest_wall(const Panel *panel, const Puzzle *puzzle) {
    return thickest_per_cell(puzzle) * panel->cell;
}

bool panel_is_roomy(const Panel *panel, const Puzzle *puzzle) {
    double fitting = panel->largest_cell;
    return fitting / CELL_PER_WALL >= THINNEST_LINE &&
           (length_is_true(puzzle->style->typed.wall)
                ? panel->wall <= panel_thickest_wall(panel, puzzle)
                : fitting * wall_per_cell(puzzle->style) >= THINNEST_LINE);
}

/* Well wider than a wall, since a grey print has no other way to tell them apart but shade. */
static double path_for(const Panel *panel, const Scene *scene) {
    double passage = scene->frame.passage * scene->placement.scale;
    double door = scene->frame.curves.narrowest * panel->cell - panel->wall;
    double width = fmin(0.4 * passage, fmax(2.5 * panel->wall, passage / 8));
    return fmin(fmax(width, THINNEST_LINE), door);
}

/* ---- Fitting ---- */

static bool has_ends(const Puzzle *puzzle) {
    return puzzle->blueprint->spec.ends != MAZE_ENDS_NONE;
}

static Paragraph caption_of(const Puzzle *puzzle, Box box) {
    /* One's own caption is there to be read, or written on. */
    bool is_own = puzzle->style->caption;
    double side = fmin(box.width, box.height);
    double size = is_own ? fmax(side / 42, 8) : fmax(side / 60, 7.5);
    Text text = text_of(puzzle->caption, size, is_own ? BLACK_INK : SMALL_PRINT_GREY);
    return paragraph_fit(text, SMALLEST_TYPE, box.width, box.height / 3);
}

static Panel fit(const Puzzle *puzzle, Box box, bool has_side_gap) {
    const Style *style = puzzle->style;
    Point extent = geometry_for(puzzle)->extent(&puzzle->blueprint->plan);
    double rim = curves_for(puzzle).rim;
    extent = (Point){extent.x + 2 * rim, extent.y + 2 * rim};
    double asked = length_is_true(style->typed.cell) ? points_of(style->typed.cell) : HUGE_VAL;
    Panel panel = {.caption = caption_of(puzzle, box)};

    double side = fmin(box.width, box.height);
    double rough_cell = fmin(fmin(box.width / extent.x, box.height / extent.y), asked);
    panel.label_size = fmax(fmin(side / 30, side / 60 + rough_cell / 8), SMALLEST_TYPE);
    panel.label_room = (Point){panel.label_size / 2, panel.label_size / 2};
    if (has_ends(puzzle)) {
        panel.label_room = label_room(&puzzle->labels, panel.label_size, has_side_gap);
        panel.label_room.x = fmin(panel.label_room.x, box.width / 4);
    }

    Point room = {box.width - 2 * panel.label_room.x, box.height - 2 * panel.label_room.y -
                                                          panel.caption.height -
                                                          panel.label_size / 2};
    /* The outer walls take room too. The cell can only shrink for them, and the wall with it. */
    double wall = wall_for(puzzle, fmin(room.x / extent.x, room.y / extent.y));
    wall = fmin(wall, fmin(room.x / (extent.x + 1), room.y / (extent.y + 1)));
    panel.largest_cell = fmin((room.x - wall) / extent.x, (room.y - wall) / extent.y);
    panel.cell = fmin(panel.largest_cell, asked);
    panel.wall = wall_for(puzzle, panel.cell);
    return panel;
}

Panel panel_plan(const Puzzle *puzzle, Box box) {
    const Blueprint *blueprint = puzzle->blueprint;
    const Spec *spec = &blueprint->spec;
    bool is_top_to_bottom = geometry_for(puzzle)->wall_kind == WALLS_UPRIGHT &&
                            !spec_is_masked(spec) && !spec->wrap &&
                            spec->ends == MAZE_ENDS_CORNERS && !position_is_set(spec->start) &&
                            !position_is_set(spec->end);
    return fit(puzzle, box, !is_top_to_bottom);
}

/* ---- Drawing ---- */

/* Rounded up, so that no line falls below the thinnest. */
static int32_t pixels(const Panel *panel, double points) {
    return MAX_OF((int32_t)ceil(points / panel->cell * CELL_PIXELS - 1e-6), 1);
}

void panel_draw(Canvas *canvas, Box box, const Puzzle *puzzle, const Maze *model, bool is_answer,
                Arena *scratch) {
    Panel panel = fit(puzzle, box, has_ends(puzzle) && has_side_gap(model));
    panel.wall = fmin(panel.wall, panel_thickest_wall(&panel, puzzle)); /* in a smaller answer */
    Style style = fine_style(puzzle);
    style.wall = pixels(&panel, panel.wall);
    Scene scene = scene_of(model, &style, ON_PAPER, scratch);
    palette_flatten(&scene.palette); /* print shops refuse transparency */
    style.solution = is_answer;      /* only now, so that a puzzle has the colours of its answer */

    double pixel = panel.cell / CELL_PIXELS;
    Point size = {scene.frame.width * pixel, scene.frame.height * pixel};
    double below = panel.caption.height + panel.label_size / 2;
    Point origin = {box.left + (box.width - size.x) / 2,
                    box.top + (box.height - below - size.y) / 2};
    scene.placement = (Placement){origin, pixel};
    scene.frame.path_width = pixels(&panel, path_for(&panel, &scene));

    /* The background reaches under the words, and so sets light outer walls off from the paper. */
    double widest_word = has_ends(puzzle) ? widest_label(&puzzle->labels, panel.label_size) : 0;
    double overhang = (fmin(widest_word + panel.label_size, box.width) - size.x) / 2;
    scene.bleed = (Point){fmax(panel.label_room.x, overhang), panel.label_room.y};
    scene_draw(&scene, canvas);
    if (has_ends(puzzle) && style.marks != MARKS_NONE) {
        draw_labels(&scene, canvas, &puzzle->labels, panel.label_size);
    }
    double bottom = origin.y + size.y + panel.label_room.y + panel.label_size / 2;
    paragraph_draw(canvas, &panel.caption, (Point){box.left, bottom});
}
