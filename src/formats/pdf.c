/* PDF: a book, on cairo's pages. */
#include "base/error.h"
#include "draw/book/book.h"
#include "draw/cairo_canvas.h"
#include "draw/font.h"
#include "draw/legibility.h"
#include "formats/writer.h"

#include <cairo-pdf.h>
#include <unistr.h>

typedef struct {
    CairoCanvas pages;
    Book book;
    char description[DESCRIPTION_ROOM];
} Pdf;

static unsigned count_sections(const Style *style) {
    return style->solution ? 2 : 1;
}

static cairo_status_t append_bytes(void *out, const unsigned char *bytes, unsigned length) {
    buffer_append(out, bytes, length);
    return CAIRO_STATUS_SUCCESS; /* the buffer remembers a failure */
}

static void begin_pdf(RenderJob *job) {
    Pdf *pdf = job->state = ARENA_ARRAY(job->scratch, Pdf, 1);
    const char *title = job_title(job, pdf->description);
    Sheet sheet = sheet_of(job->style->paper);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, job->out, sheet.width, sheet.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazed");
    /* In place of today's date, so that the same URL gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    pdf->pages = cairo_canvas_open(surface, job->maze->cancel);
    pdf->book = (Book){.canvas = &pdf->pages.canvas,
                       .style = job->style,
                       .title = title,
                       .maze_count = series_length(job->series)};
}

static bool add_maze(RenderJob *job, maze_error *error) {
    Pdf *pdf = job->state;
    Puzzle puzzle = {job->maze, &job->blueprint->spec, job->style, job->series.first + job->index,
                     job->seed};
    if (!book_add(&pdf->book, &puzzle, job->scratch)) {
        return fail_no_memory(error);
    }
    return !pdf->pages.cancelled || fail_cancelled(error);
}

static void end_pdf(RenderJob *job) {
    Pdf *pdf = job->state;
    bool is_whole = cairo_canvas_close(&pdf->pages);
    job->out->failed |= !is_whole;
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
    SceneSize size = scene_size(job->blueprint, job->style);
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
    cost->scratch_bytes = sizeof(Pdf) + size.scratch_bytes;
    /* cairo records a whole page before it writes any of it. */
    cost->library_bytes = (2 << 20) + on_a_page * segments * 40;
    cost->opening_nanos = 2000000;
    cost->nanos = panels * (200000 + 3200 * segments);
    return check_legibility(job->blueprint, job->style, ON_PAPER, error) &&
           check_title(job->style->title, error);
}

const Writer pdf_writer = {
    .estimate = estimate_pdf,
    .passes = count_sections,
    .begin = begin_pdf,
    .item = add_maze,
    .end = end_pdf,
};
