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

/* The strokes and fills of one maze, counted as straight lines. */
static uint64_t count_lines(const Grid *plan, SceneSize size) {
    /* Upright walls merge into about half as many lines. An arc is a curve of six numbers. */
    WallKind kind = geometry_of(plan)->wall_kind;
    uint64_t walls = kind == WALLS_UPRIGHT ? size.walls * 3 / 5 : size.walls;
    return (walls + size.path_steps / 8 + 3 * size.heat_cells) * (kind == WALLS_CURVED ? 2 : 1) +
           2 * size.curves;
}

static bool estimate_pdf(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Style *style = job->style;
    SceneSize size = scene_size(job->blueprint, style);
    uint64_t lines = count_lines(&job->blueprint->plan, size);
    uint64_t count = (uint64_t)series_length(job->series);
    uint64_t sections = count_sections(style);
    cost->opening_bytes = 100000;
    cost->body_bytes = sections * (2000 + 20 * lines);
    cost->scratch_bytes = sizeof(Pdf) + size.scratch_bytes;

    /* cairo records a whole page before it writes any of it, and keeps a note of each. */
    const uint64_t cairo_bytes = 700000;
    uint64_t on_a_page = (uint64_t)MAX_OF(style->per_page, style->solution ? ANSWERS_PER_PAGE : 1);
    cost->library_bytes =
        cairo_bytes + MIN_OF(count, on_a_page) * lines * 40 + count * sections * 500;
    if (style->look == LOOK_CORRIDOR) {
        cost->library_bytes += MIN_OF(lines, LONGEST_WHOLE_OUTLINE) * 500; /* to stroke it */
    }

    /* A heading is measured again for each letter that does not fit its line. */
    uint64_t letters = style->title ? strlen(style->title) : 0;
    cost->opening_nanos = 2000000;
    cost->nanos =
        sections * (200000 + 3200 * lines) + 80 * letters * letters / (uint64_t)style->per_page;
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
