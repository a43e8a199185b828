/* PDF: a book, on pages that a print shop accepts. */
#include "base/error.h"
#include "draw/book/check.h"
#include "draw/layers/table.h"
#include "formats/pdf/pages.h"
#include "formats/writer.h"

typedef struct {
    PdfPages pages;
    Book book;
    char description[DESCRIPTION_ROOM];
} Pdf;

static unsigned count_sections(const Style *style) {
    return style->solution ? 2 : 1;
}

static void take_puzzle(Puzzle *puzzle, const RenderJob *job) {
    puzzle_begin(puzzle, job->blueprint, job->style, job->seed, job->series.first + job->index);
}

static void begin_pdf(RenderJob *job) {
    Pdf *pdf = job->state = ARENA_ARRAY(job->scratch, Pdf, 1);
    PdfFile file = pdf_file_begin(job->out, &job->out_offset,
                                  book_most_pages(job->style, job->series), job->scratch);
    pdf_pages_begin(&pdf->pages, file, sheet_of(job->style, 1).size, job->maze->cancel);
    pdf->book =
        (Book){.canvas = &pdf->pages.canvas,
               .style = job->style,
               .series = job->series,
               .title = job_title(job, pdf->description),
               .most_per_page = ARENA_ARRAY(job->scratch, uint8_t, series_length(job->series))};
}

static void survey_maze(const RenderJob *job) {
    Pdf *pdf = job->state;
    char description[DESCRIPTION_ROOM];
    if (strcmp(job_title(job, description), pdf->book.title) != 0) {
        pdf->book.title = "Mazes";
    }
    Puzzle puzzle;
    take_puzzle(&puzzle, job);
    book_survey(&pdf->book, &puzzle);
}

static bool add_maze(RenderJob *job, maze_error *error) {
    Pdf *pdf = job->state;
    Puzzle puzzle;
    take_puzzle(&puzzle, job);
    book_add(&pdf->book, &puzzle, job->maze, job->scratch);
    return !pdf->pages.cancelled || fail_cancelled(error);
}

static void end_pdf(RenderJob *job) {
    Pdf *pdf = job->state;
    pdf_pages_end(&pdf->pages, pdf->book.title);
}

/* The strokes and fills of one maze, counted as straight lines. */
static uint64_t count_lines(const Grid *plan, SceneSize size) {
    /* Upright walls merge into about half as many lines. An arc is a curve of six numbers. */
    WallKind kind = geometry_of(plan)->wall_kind;
    uint64_t walls = kind == WALLS_UPRIGHT ? size.walls * 3 / 5 : size.walls;
    uint64_t lines = walls + size.path_steps / 4 + 3 * size.heat_cells;
    return lines * (kind == WALLS_CURVED ? 2 : 1) + 2 * (size.curves + size.posts);
}

static uint64_t length_of(const char *text) {
    return text ? strlen(text) : 0;
}

static bool estimate_pdf(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Style *style = job->style;
    Puzzle puzzle;
    take_puzzle(&puzzle, job);
    SceneSize size = scene_size(job->blueprint, style);
    uint64_t lines = count_lines(&job->blueprint->plan, size);
    uint64_t sections = count_sections(style);
    char description[DESCRIPTION_ROOM];
    const char *title = job_title(job, description);
    uint64_t own_letters = strlen(title) + length_of(style->labels);
    uint64_t letters = own_letters + length_of(puzzle.caption);

    /* All of ASCII takes 17 KB, and the largest glyph 2,276 bytes for three of UTF-8. */
    uint64_t font_bytes =
        30000 + 800 * (own_letters + length_of(style->caption) + strlen(job->seed));
    cost->opening_bytes = font_bytes;
    cost->body_bytes = sections * (1500 + 8 * letters + 14 * lines);
    cost->scratch_bytes = sizeof(Pdf) + (uint64_t)series_length(job->series) + size.scratch_bytes +
                          pdf_file_scratch_bytes(book_most_pages(style, job->series));
    cost->library_bytes = 2 * font_bytes;
    cost->opening_nanos = 200000;
    cost->nanos = sections * (60000 + 500 * letters + 300 * lines);

    return check_printable(&puzzle, job->series, title, error);
}

const Writer pdf_writer = {
    .estimate = estimate_pdf,
    .passes = count_sections,
    .begin = begin_pdf,
    .survey = survey_maze,
    .item = add_maze,
    .end = end_pdf,
};
