#include "draw/book/panel.h"

#include "base/buffer.h"
#include "draw/book/labels.h"
#include "draw/book/lettering.h"
#include "draw/font.h"

#include <math.h>

static const double caption_size = 7.5;
static const double caption_room = 14;

/* A seed that the font cannot show is printed as it is written in a URL. */
static bool draw_caption(Canvas *canvas, Point baseline, double room, const Puzzle *puzzle) {
    Buffer caption = {0};
    buffer_printf(&caption, "Maze %lld  ·  seed ", (long long)puzzle->number);
    size_t seed_offset = caption.length;
    bool is_encoded = font_first_unprintable(puzzle->seed);
    if (is_encoded) {
        buffer_percent_encoded(&caption, puzzle->seed);
    } else {
        buffer_text(&caption, puzzle->seed);
    }
    bool written = buffer_string(&caption);
    /* It shrinks to fit. An encoded seed can be cut anywhere, so a long one takes two lines. */
    size_t cut =
        is_encoded && caption.length > 160 ? seed_offset + (caption.length - seed_offset) / 2 : 0;
    const size_t bounds[] = {0, cut ? cut : caption.length, caption.length};
    for (size_t i = 0; written && i < 2 && bounds[i] < bounds[i + 1]; i++) {
        Text line = {.bytes = caption.data + bounds[i],
                     .length = bounds[i + 1] - bounds[i],
                     .size = caption_size,
                     .color = SMALL_PRINT_GREY};
        double fitting = room / canvas->text_width(canvas, &line);
        line.size *= MIN_OF(fitting, 1);
        draw_centered(canvas, &line, baseline);
        baseline.y += line.size;
    }
    buffer_release(&caption);
    return written;
}

/* Cells of a round size keep the file's numbers short, and so quick to write. */
static double fit_scale(const Frame *frame, double width, double height) {
    const double largest_cell = 54;
    double cell = frame->cells.scale * MIN_OF(width / frame->width, height / frame->height);
    cell = MIN_OF(cell, largest_cell);
    double unit = cell >= 12 ? 1 : cell >= 6 ? 0.5 : 0.25;
    return (cell >= 3 ? floor(cell / unit) * unit : cell) / frame->cells.scale;
}

static Placement place_in(Box box, const Frame *frame, double side_room) {
    double scale =
        fit_scale(frame, box.width - 2 * side_room, box.height - 2 * LABEL_ROOM - caption_room);
    double left = box.left + (box.width - frame->width * scale) / 2;
    double top = box.top + (box.height - caption_room - frame->height * scale) / 2;
    Point inset = {frame->cells.origin.x * scale, frame->cells.origin.y * scale};
    return (Placement){{round(left + inset.x) - inset.x, round(top + inset.y) - inset.y}, scale};
}

/* The usual worksheet has its words above and below, which leaves more width for the maze. */
static double side_room_for(const Scene *scene, const Spec *spec) {
    bool is_usual = scene->geometry->wall_kind == WALLS_UPRIGHT && !spec->wrap &&
                    spec->ends == MAZE_ENDS_CORNERS && !position_is_set(spec->start) &&
                    !position_is_set(spec->end);
    return is_usual ? LABEL_ROOM / 2 : LABEL_ROOM;
}

bool draw_panel(Canvas *canvas, Box box, Scene *scene, const Puzzle *puzzle) {
    double side_room = side_room_for(scene, puzzle->spec);
    scene->placement = place_in(box, &scene->frame, side_room);
    /* The background reaches under the words too, and so sets light outer walls off from the paper.
     */
    scene->bleed = (Point){side_room + 2, LABEL_ROOM};
    scene_draw(scene, canvas);
    if (scene->style->marks && scene->maze->has_ends) {
        draw_labels(scene, canvas);
    }
    double bottom = placed(scene->placement, (Point){0, scene->frame.height}).y;
    Point baseline = {box.left + box.width / 2, bottom + LABEL_ROOM + caption_size};
    return draw_caption(canvas, baseline, box.width, puzzle);
}
