/* A puzzle book: pages of mazes, and then, if asked for, their answers. All in points. */
#include "base/error.h"
#include "draw/font.h"
#include "draw/message.h"
#include "formats/pdf/panel.h"
#include "formats/writer.h"

#include <cairo-pdf.h>
#include <stdio.h>
#include <unistr.h>

typedef struct {
    double width, height, margin;
} Sheet;

/* The book's margin is wider, to clear a binding. */
static const Sheet sheets[] = {
    [PAPER_A4] = {595.276, 841.89, 42},
    [PAPER_LETTER] = {612, 792, 42},
    [PAPER_6X9] = {432, 648, 45},
};

enum {
    ANSWERS_PER_PAGE = 4,
    HEADING_SIZE = 18,
    SMALL_HEADING_SIZE = 11,
    FOOTER_SIZE = 8,
    PANEL_GAP = 8
};

typedef struct {
    const char *title;
    char description[DESCRIPTION_ROOM];
    cairo_t *cairo;
    Sheet sheet;
    int32_t page_count;
    double top; /* of the panels on this page */
} Book;

static double text_width(const Book *book) {
    return book->sheet.width - 2 * book->sheet.margin;
}

/* Returns the y below it. A long heading is set smaller, on as many lines as it needs. */
static double draw_heading(const Book *book, const char *heading) {
    cairo_t *cairo = book->cairo;
    cairo_set_source_rgb(cairo, 0, 0, 0);
    font_select(cairo, HEADING_SIZE);
    double fitting =
        HEADING_SIZE * 0.99 * text_width(book) / font_width(cairo, heading, strlen(heading));
    double size = MAX_OF(MIN_OF(fitting, HEADING_SIZE), SMALL_HEADING_SIZE);
    font_select(cairo, size);
    double y = book->sheet.margin;
    while (*heading != '\0') {
        size_t length = strlen(heading);
        for (size_t columns = 2 * length; font_width(cairo, heading, length) > text_width(book);) {
            length = wrapped_length(heading, --columns);
        }
        font_show(cairo, (Point){book->sheet.width / 2, y + size}, 0.5, heading, length);
        y += 1.3 * size;
        heading += length + (heading[length] == ' ');
    }
    return y;
}

static void end_page(Book *book, bool is_numbered) {
    book->page_count++;
    if (is_numbered) {
        char number[16];
        size_t length = (size_t)snprintf(number, sizeof number, "%d", book->page_count);
        Point baseline = {book->sheet.width / 2, book->sheet.height - book->sheet.margin};
        cairo_set_source_rgb(book->cairo, 0.3, 0.3, 0.3);
        font_select(book->cairo, FOOTER_SIZE);
        font_show(book->cairo, baseline, 0.5, number, length);
    }
    cairo_show_page(book->cairo);
}

static Box panel_box(const Book *book, double top, int32_t per_page, int32_t place) {
    int32_t columns = per_page >= 4 ? 2 : 1;
    int32_t rows = per_page / columns;
    int32_t row = place / columns;
    double bottom = book->sheet.height - book->sheet.margin - FOOTER_SIZE;
    double width = (text_width(book) + PANEL_GAP) / columns;
    double height = (bottom - top) / rows;
    return (Box){book->sheet.margin + place % columns * width, top + row * height,
                 width - PANEL_GAP, height - PANEL_GAP};
}

static unsigned count_sections(const Style *style) {
    return style->solution ? 2 : 1;
}

static bool add_maze(RenderJob *job, maze_error *error) {
    Book *book = job->state;
    bool is_key = job->pass > 0;
    int32_t count = series_length(job->series);
    int32_t per_page = is_key ? ANSWERS_PER_PAGE : job->style->per_page;
    int32_t place = job->index % per_page;
    if (place == 0) {
        book->top = draw_heading(book, is_key ? "Answers" : book->title);
    }
    Box box = panel_box(book, book->top, per_page, place);
    if (!pdf_draw_panel(book->cairo, job, box, job->series.first + job->index, is_key, error)) {
        return false;
    }
    if (place == per_page - 1 || job->index == count - 1) {
        end_page(book, count > job->style->per_page);
    }
    return true;
}

static cairo_status_t append_bytes(void *out, const unsigned char *bytes, unsigned length) {
    buffer_append(out, bytes, length);
    return CAIRO_STATUS_SUCCESS; /* the buffer remembers a failure */
}

static void begin_pdf(RenderJob *job) {
    Book *book = job->state = ARENA_ARRAY(job->scratch, Book, 1);
    *book = (Book){.sheet = sheets[job->style->paper]};
    book->title = job_title(job, book->description);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        append_bytes, job->out, book->sheet.width, book->sheet.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, book->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazed");
    /* In place of today's date, so that the same URL gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    book->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
}

static void end_pdf(RenderJob *job) {
    const Book *book = job->state;
    cairo_surface_t *surface = cairo_get_target(book->cairo);
    cairo_surface_finish(surface);
    job->out->failed |= cairo_status(book->cairo) || cairo_surface_status(surface);
    cairo_destroy(book->cairo);
}

static bool check_title(const char *title, maze_error *error) {
    uint32_t missing = title ? font_first_unprintable(title) : 0;
    if (!missing) {
        return true;
    }
    uint8_t character[8] = {0};
    u8_uctomb(character, missing, sizeof character - 1);
    return refuse(error, "title",
                  "A PDF's font cannot print \"%s\" (U+%04X) in the title. It has Latin, Greek, "
                  "Cyrillic and many symbols.",
                  (const char *)character, missing);
}

static bool estimate_pdf(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Grid *plan = &job->blueprint->plan;
    SceneSize size = scene_size(job);
    uint64_t panels = count_sections(job->style);
    /* A square's walls merge into about half as many lines. An arc is a curve of six numbers. */
    uint64_t walls =
        geometry_of(plan)->wall_kind == WALLS_UPRIGHT ? size.walls * 3 / 5 : size.walls;
    uint64_t segments = (walls + size.path_steps / 8 + 3 * size.heat_cells) *
                        (geometry_of(plan)->wall_kind == WALLS_CURVED ? 2 : 1);
    uint64_t on_a_page = MIN_OF((uint64_t)series_length(job->series),
                                (uint64_t)MAX_OF(job->style->per_page, ANSWERS_PER_PAGE));
    cost->opening_bytes = 100000;
    cost->body_bytes = panels * (2000 + 20 * segments);
    cost->scratch_bytes = sizeof(Book) + size.scratch_bytes;
    /* cairo records a whole page before it writes any of it. */
    cost->library_bytes = (2 << 20) + on_a_page * segments * 40;
    cost->opening_nanos = 2000000;
    cost->nanos = panels * (200000 + 3200 * segments);
    return check_title(job->style->title, error);
}

const Writer pdf_writer = {
    .estimate = estimate_pdf,
    .passes = count_sections,
    .begin = begin_pdf,
    .item = add_maze,
    .end = end_pdf,
};
