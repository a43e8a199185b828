#include "formats/pdf/pages.h"

#include "base/digits.h"
#include "base/utf8.h"
#include "draw/vector.h"

#include <math.h>

enum {
    LONGEST_COMMAND = 12 * MAX_DIGITS,
    LONGEST_STROKE = 256 /* in segments; viewers and printers slow down on long paths */
};

/* ---- The page's stream ---- */

static char *put_number(char *at, double number) {
    return put_text(put_hundredths(at, llrint(100 * number)), " ");
}

/* Not negative, and to nine places, since a scale's error grows across the page. */
static char *put_fine_number(char *at, double number) {
    const int64_t places = 1000000000;
    int64_t scaled = llrint(number * (double)places);
    char *point = put_signed(at, scaled / places);
    at = put_signed(point, scaled % places + places);
    *point = '.'; /* over the leading 1 */
    return put_text(at, " ");
}

static void commit(PdfPages *self, const char *end) {
    self->length = (size_t)(end - self->chunk);
}

static void begin_page(PdfPages *self) {
    int32_t number = OBJECT_FIRST_PAGE + OBJECTS_PER_PAGE * self->page_count++;
    char size[2 * MAX_DIGITS];
    *put_number(put_number(size, self->size.x), self->size.y) = '\0';
    pdf_begin_object(&self->file, number);
    buffer_printf(self->file.out,
                  "<</Type/Page/Parent %d 0 R/MediaBox[0 0 %s]/TrimBox[0 0 %s]"
                  "/Resources<</Font<</F %d 0 R>>>>/Contents %d 0 R>>",
                  OBJECT_PAGE_TREE, size, size, OBJECT_FONT, number + 1);
    pdf_end_object(&self->file);
    pdf_begin_stream(&self->file, number + 1, "");
    self->is_page_open = true;

    /* A PDF's y points up. */
    char *at = put_number(put_text(self->chunk, "1 0 0 -1 0 "), self->size.y);
    commit(self, put_text(at, "cm 1 j\n"));
}

static void send_chunk(PdfPages *self, bool is_last) {
    self->cancelled = self->cancelled || cancel_requested(self->cancel);
    if (!self->cancelled) {
        pdf_write_stream(&self->file, self->chunk, self->length, is_last);
    }
    self->length = 0;
}

/* Where to write a command, to be followed by commit(). */
static char *reserve(PdfPages *self) {
    if (!self->is_page_open) {
        begin_page(self);
    }
    if (self->length > PAGES_CHUNK - LONGEST_COMMAND) {
        send_chunk(self, false);
    }
    return self->chunk + self->length;
}

static void write_command(PdfPages *self, const char *command) {
    commit(self, put_text(reserve(self), command));
}

static void end_page(Canvas *canvas) {
    PdfPages *self = (PdfPages *)canvas;
    reserve(self); /* a blank page has not begun */
    send_chunk(self, true);
    self->is_page_open = false;
}

/* ---- Paths ---- */

static char *put_point(const PdfPages *self, char *at, Point point) {
    return put_number(put_number(at, point.x * self->units), point.y * self->units);
}

static void move(PathSink *sink, Point to) {
    PdfPages *self = (PdfPages *)sink;
    if (self->is_stroke && self->segments >= LONGEST_STROKE) {
        write_command(self, "S\n");
        self->segments = 0;
    }
    self->segments++;
    self->at = to;
    commit(self, put_text(put_point(self, reserve(self), to), "m "));
}

static void line(PathSink *sink, Point to) {
    PdfPages *self = (PdfPages *)sink;
    self->segments++;
    self->at = to;
    commit(self, put_text(put_point(self, reserve(self), to), "l\n"));
}

static void cubic(PdfPages *self, Point leaving, Point arriving, Point to) {
    self->segments++;
    self->at = to;
    char *at = put_point(self, put_point(self, reserve(self), leaving), arriving);
    commit(self, put_text(put_point(self, at, to), "c\n"));
}

static void parabola(PathSink *sink, Point control, Point to) {
    PdfPages *self = (PdfPages *)sink;
    Point leaving = moved(control, from_to(control, self->at), 1.0 / 3);
    cubic(self, leaving, moved(control, from_to(control, to), 1.0 / 3), to);
}

/* As Bézier curves of up to a quarter turn, which stray by 0.03% of the radius. */
static void arc(PathSink *sink, const Arc *whole) {
    PdfPages *self = (PdfPages *)sink;
    int pieces = (int)ceil(fabs(whole->to - whole->from) * 4 - 1e-6);
    double turns = (whole->to - whole->from) / MAX_OF(pieces, 1);
    double handle = 4 * tan(M_PI * turns / 2) / 3;
    Point center = whole->center;
    Point from = arc_point(center, whole->radius, whole->from);
    for (int piece = 1; piece <= pieces; piece++) {
        Point to = arc_point(center, whole->radius, whole->from + piece * turns);
        Point leaving = {from.x - handle * (from.y - center.y),
                         from.y + handle * (from.x - center.x)};
        Point arriving = {to.x + handle * (to.y - center.y), to.y - handle * (to.x - center.x)};
        cubic(self, leaving, arriving, to);
        from = to;
    }
}

static void close_subpath(PathSink *sink) {
    write_command((PdfPages *)sink, "h\n");
}

/* A grey is stated as one, so that a press prints it with black ink alone. */
static char *put_color(char *at, Color color, bool is_stroke) {
    at = put_fine_number(at, color.red / 255.0);
    if (color.red == color.green && color.red == color.blue) {
        return put_text(at, is_stroke ? "G " : "g ");
    }
    at = put_fine_number(put_fine_number(at, color.green / 255.0), color.blue / 255.0);
    return put_text(at, is_stroke ? "RG " : "rg ");
}

/* Coordinates stay in the ink's own units, times a power of ten, which keeps a lattice's short. */
static void begin_ink(Canvas *canvas, const Ink *ink) {
    PdfPages *self = (PdfPages *)canvas;
    const double longest_unit = 4; /* in points */
    self->units = pow(10, ceil(log10(ink->placement.scale / longest_unit)));
    self->is_stroke = ink->width > 0;
    self->segments = 0;
    double scale = ink->placement.scale / self->units;
    char *at = put_color(put_text(reserve(self), "q "), ink->color, self->is_stroke);
    at = put_fine_number(put_text(put_fine_number(at, scale), "0 0 "), scale);
    at = put_number(put_number(at, ink->placement.origin.x), ink->placement.origin.y);
    at = put_text(at, "cm ");
    if (self->is_stroke) {
        /* Never rounded down, below a width that was chosen as the least. */
        at = put_fine_number(at, ink->width / scale + 1e-7);
        at = put_text(at, ink->has_square_caps ? "w 2 J\n" : "w 1 J\n");
    }
    commit(self, at);
}

static void end_ink(Canvas *canvas) {
    PdfPages *self = (PdfPages *)canvas;
    write_command(self, self->segments == 0 ? "Q\n" : self->is_stroke ? "S Q\n" : "f Q\n");
}

static char *put_box(char *at, Box box) {
    at = put_number(put_number(at, box.left), box.top);
    return put_text(put_number(put_number(at, box.width), box.height), "re ");
}

static void draw_background(Canvas *canvas, Box box, Color color) {
    PdfPages *self = (PdfPages *)canvas;
    char *at = put_color(reserve(self), color, false);
    commit(self, put_text(put_box(at, box), "f\n"));
}

static void clip(Canvas *canvas, Box box) {
    PdfPages *self = (PdfPages *)canvas;
    commit(self, put_text(put_box(put_text(reserve(self), "q "), box), "W n\n"));
}

static void unclip(Canvas *canvas) {
    write_command((PdfPages *)canvas, "Q\n");
}

/* ---- Text ---- */

static void draw_text(Canvas *canvas, const Text *text, Point baseline) {
    PdfPages *self = (PdfPages *)canvas;
    char *at = put_color(reserve(self), text->color, false);
    at = put_number(put_text(at, "BT /F "), text->size);
    at = put_number(put_number(put_text(at, "Tf 1 0 0 -1 "), baseline.x), baseline.y);
    commit(self, put_text(at, "Tm <"));
    char room[COMPOSED_ROOM];
    for (const char *rest = font_composed(text, room); *rest != '\0';) {
        unsigned code = subset_code(&self->subset, utf8_take(&rest));
        at = reserve(self);
        for (int shift = 12; shift >= 0; shift -= 4) {
            *at++ = "0123456789ABCDEF"[code >> shift & 15];
        }
        commit(self, at);
    }
    write_command(self, "> Tj ET\n");
}

/* ---- The whole ---- */

void pdf_pages_begin(PdfPages *pages, PdfFile file, Point size, Cancel cancel) {
    pages->canvas = (Canvas){.path = {move, line, arc, parabola, close_subpath, NULL},
                             .begin = begin_ink,
                             .end = end_ink,
                             .background = draw_background,
                             .clip = clip,
                             .unclip = unclip,
                             .text = draw_text,
                             .end_page = end_page};
    pages->file = file;
    pages->size = size;
    pages->cancel = cancel;
    pages->cancelled = false;
    pages->page_count = 0;
    pages->is_page_open = false;
    subset_begin(&pages->subset);
}

void pdf_pages_end(PdfPages *pages, const char *title) {
    PdfFile *file = &pages->file;
    pdf_embed_font(file, &pages->subset);
    pdf_begin_object(file, OBJECT_PAGE_TREE);
    buffer_printf(file->out, "<</Type/Pages/Count %d/Kids[", pages->page_count);
    for (int32_t page = 0; page < pages->page_count; page++) {
        buffer_printf(file->out, "%d 0 R\n", OBJECT_FIRST_PAGE + OBJECTS_PER_PAGE * page);
    }
    buffer_text(file->out, "]>>");
    pdf_end_object(file);
    pdf_file_end(file, title);
}
