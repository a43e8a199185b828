/*
 * Paint is given in presentation attributes, which every editor reads. CSS is used only for what
 * attributes cannot say: the viewer's colour scheme, and animation.
 *
 * In a page, an inline SVG's rules apply to the whole page. So they name only our own classes, are
 * the same for every maze, and take their values from variables on the element itself.
 */
#include "formats/svg/document.h"

#include "base/digits.h"
#include "draw/vector.h"
#include "encode/markup.h"
#include "formats/svg/lattice.h"

#include <math.h>

static const char dark_rules[] = "@media (prefers-color-scheme:dark){"
                                 ".mazed-fill{fill:var(--dark)}.mazed-stroke{stroke:var(--dark)}}";

static void write_color(Buffer *out, Color color) {
    const uint8_t channels[] = {color.red, color.green, color.blue};
    char text[] = "#rrggbb";
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        text[2 * i + 1] = "0123456789abcdef"[channels[i] >> 4];
        text[2 * i + 2] = "0123456789abcdef"[channels[i] & 15];
    }
    buffer_text(out, text);
}

/* To within a thousandth of a pixel at the largest cell. */
static void write_decimal(Buffer *out, double number) {
    const int64_t places = 1000000;
    int64_t scaled = llrint(fabs(number) * (double)places);
    char *at = buffer_reserve(out, (size_t)2 * MAX_DIGITS);
    if (!at) {
        return;
    }
    *at = '-';
    char *point = put_signed(at + (number < 0), scaled / places);
    if (scaled % places == 0) {
        buffer_commit(out, point);
        return;
    }
    at = put_signed(point, scaled % places + places); /* its leading 1 becomes the point */
    *point = '.';
    while (at[-1] == '0') {
        at--;
    }
    buffer_commit(out, at);
}

static ALWAYS_INLINE void write_attribute(Buffer *out, const char *opening, double number) {
    buffer_text(out, opening);
    write_decimal(out, number);
    buffer_text(out, "\"");
}

static void write_paint(Buffer *out, Color color, bool is_filled, bool is_stroke) {
    buffer_text(out, is_filled ? " fill=\"" : " fill=\"none");
    if (is_filled) {
        write_color(out, color);
    }
    if (is_stroke) {
        buffer_text(out, "\" stroke=\"");
        write_color(out, color);
    }
    buffer_text(out, "\"");
    if (color.alpha < 255) {
        write_attribute(out, " opacity=\"", color.alpha / 255.0);
    }
}

/* What the rules for a dark viewer need to know of an element. */
static void write_dark_paint(const Svg *svg, Role role, bool is_filled, bool is_stroke) {
    Buffer *out = svg->path.out;
    if (svg->options->dark) {
        const char *classes = !is_stroke  ? "mazed-fill"
                              : is_filled ? "mazed-fill mazed-stroke"
                                          : "mazed-stroke";
        buffer_printf(out, " class=\"%s\" style=\"--dark:", classes);
        write_color(out, svg->options->dark->colors[role]);
        buffer_text(out, "\"");
    }
}

static void write_transform(Buffer *out, Point origin, Point scale) {
    buffer_text(out, " transform=\"translate(");
    write_decimal(out, origin.x);
    buffer_text(out, " ");
    write_decimal(out, origin.y);
    buffer_text(out, ")scale(");
    write_decimal(out, scale.x);
    if (scale.y != scale.x) {
        buffer_text(out, " ");
        write_decimal(out, scale.y);
    }
    buffer_text(out, ")\"");
}

static void take_cue(Canvas *canvas, double from, double to) {
    Svg *svg = (Svg *)canvas;
    svg_path_finish(&svg->path);
    if (svg->draws_itself) {
        motion_open_solution(svg->opening, svg->options->timing, from, to);
    } else {
        motion_open_works(svg->opening, svg->options->timing, from);
    }
    svg->path.opening = svg->opening;
}

static void begin_ink(Canvas *canvas, const Ink *ink) {
    Svg *svg = (Svg *)canvas;
    Buffer *out = svg->path.out;
    Placement at = ink->placement;
    bool is_placed = at.scale != 1 || at.origin.x != 0 || at.origin.y != 0 || ink->grain.x > 0;
    int32_t units = ink->steps ? ink->steps : is_placed ? svg->options->units : 1;
    Point scale =
        scaled(ink->grain.x > 0 ? ink->grain : (Point){1.0 / units, 1.0 / units}, at.scale);
    bool is_stroke = ink->width > 0;
    bool is_filled = !is_stroke || ink->is_solid;
    buffer_text(out, "<g");
    write_dark_paint(svg, ink->role, is_filled, is_stroke);
    write_paint(out, ink->color, is_filled, is_stroke);
    if (is_placed) {
        write_transform(out, at.origin, scale);
    }
    if (is_stroke) {
        write_attribute(out, " stroke-width=\"", 2 * ink->width / (scale.x + scale.y));
        buffer_text(out, ink->has_square_caps
                             ? " stroke-linecap=\"square\""
                             : " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    }
    /* Square walls lie on whole pixels already, and snapping would make them uneven when scaled. */
    bool abuts_others = ink->is_tiling && ink->role != ROLE_WALL; /* one path has no seams */
    buffer_text(out, abuts_others ? " shape-rendering=\"crispEdges\">" : ">");
    svg->path.opening = "<path d=\"";
    svg->draws_itself = is_stroke && ink->role == ROLE_PATH && svg->options->timing.solution > 0;
    if (svg->draws_itself) {
        take_cue(canvas, 0, 1);
    }
    svg->path.is_stepped = ink->steps > 0 || ink->grain.x > 0;
    svg->path.fineness = svg->path.is_stepped ? units : 100 * units;
    svg->path.is_filled = is_filled;
    svg->path.is_outline = ink->is_outline;
}

static void end_ink(Canvas *canvas) {
    Svg *svg = (Svg *)canvas;
    svg_path_finish(&svg->path);
    buffer_text(svg->path.out, "</g>");
}

static void draw_background(Canvas *canvas, Box box, Color color) {
    const Svg *svg = (Svg *)canvas;
    Buffer *out = svg->path.out;
    buffer_text(out, "<rect");
    if (box.left != 0 || box.top != 0) {
        write_attribute(out, " x=\"", box.left);
        write_attribute(out, " y=\"", box.top);
    }
    write_attribute(out, " width=\"", box.width);
    write_attribute(out, " height=\"", box.height);
    write_dark_paint(svg, ROLE_BACKGROUND, true, false);
    write_paint(out, color, true, false);
    buffer_text(out, "/>");
}

/* A viewport clips with no id, which could clash in a page. The box begins at the origin. */
static void clip(Canvas *canvas, Box box) {
    Buffer *out = ((Svg *)canvas)->path.out;
    write_attribute(out, "<svg width=\"", box.width);
    write_attribute(out, " height=\"", box.height);
    buffer_text(out, ">");
}

static void unclip(Canvas *canvas) {
    buffer_text(((Svg *)canvas)->path.out, "</svg>");
}

static void draw_text(Canvas *canvas, const Text *text, Point baseline) {
    Buffer *out = ((Svg *)canvas)->path.out;
    write_attribute(out, "<text x=\"", baseline.x);
    write_attribute(out, " y=\"", baseline.y);
    write_attribute(out, " font-family=\"DejaVu Sans,sans-serif\" font-size=\"", text->size);
    write_paint(out, text->color, true, false);
    buffer_text(out, text->is_bold ? " font-weight=\"bold\">" : ">");
    write_markup_text(out, text->bytes, text->length);
    buffer_text(out, "</text>");
}

static char *put_side(char *at, int32_t pixels, const SvgOptions *options) {
    if (options->unit == UNIT_PIXEL) {
        return put_signed(at, pixels);
    }
    /* A side can be longer than any Length. */
    int64_t parts =
        (int64_t)pixels * length_of_inches(1.0 / options->density, options->unit).amount;
    Length fraction = {(int32_t)(parts % PARTS_PER_UNIT), options->unit};
    return put_text(put_signed(at, parts / PARTS_PER_UNIT), length_text(fraction).text + 1);
}

static void write_opening(Buffer *out, const SvgOptions *options) {
    char *at = buffer_reserve(out, 128 + (size_t)4 * MAX_DIGITS);
    if (at) {
        at = put_text(at, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
        at = put_side(put_text(at, " width=\""), options->width, options);
        at = put_side(put_text(at, "\" height=\""), options->height, options);
        at = put_signed(put_text(at, "\" viewBox=\"0 0 "), options->width);
        at = put_signed(put_text(at, " "), options->height);
        buffer_commit(out, put_text(at, "\"><title>"));
    }
    write_markup_text(out, options->title, strlen(options->title));
    buffer_text(out, "</title>");
}

Canvas *svg_begin(Svg *svg, const SvgOptions *options, Buffer *out) {
    write_opening(out, options);
    if (options->dark || options->timing.carving > 0 || options->timing.solution > 0) {
        buffer_text(out, "<style>");
        buffer_text(out, options->dark ? dark_rules : "");
        motion_write_rules(options->timing, out);
        buffer_text(out, "</style>");
    }
    svg_path_init(&svg->path, out);
    svg->options = options;
    Canvas *canvas = &svg->path.canvas;
    canvas->begin = begin_ink;
    canvas->end = end_ink;
    canvas->band = svg_write_band;
    canvas->strokes = svg_write_strokes;
    canvas->cue = take_cue;
    canvas->background = draw_background;
    canvas->clip = clip;
    canvas->unclip = unclip;
    canvas->text = draw_text;
    return canvas;
}

void svg_end(Svg *svg) {
    buffer_text(svg->path.out, "</svg>\n");
}
