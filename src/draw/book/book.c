#include "draw/book/book.h"

#include "base/compiler.h"
#include "draw/book/lettering.h"
#include "draw/message.h"

#include <stdio.h>

enum {
    HEADING_SIZE = 18,
    SMALL_HEADING_SIZE = 11,
    FOOTER_SIZE = 8,
    PANEL_GAP = 8
};

Sheet sheet_of(Paper paper) {
    /* The book's margin is wider, to clear a binding. */
    static const Sheet sheets[] = {
        [PAPER_A4] = {595.276, 841.89, 42},
        [PAPER_LETTER] = {612, 792, 42},
        [PAPER_6X9] = {432, 648, 45},
    };
    return sheets[paper];
}

/* The page within its margins. */
static Box printed_area(const Book *book) {
    Sheet sheet = sheet_of(book->style->paper);
    return (Box){sheet.margin, sheet.margin, sheet.width - 2 * sheet.margin,
                 sheet.height - 2 * sheet.margin};
}

/* Returns the y below it. A long heading is set smaller, on as many lines as it needs. */
static double draw_heading(const Book *book, const char *heading) {
    Canvas *canvas = book->canvas;
    Box area = printed_area(book);
    Text line = text_of(heading, HEADING_SIZE, (Color){0, 0, 0, 255});
    double fitting = HEADING_SIZE * 0.99 * area.width / canvas->text_width(canvas, &line);
    line.size = MAX_OF(MIN_OF(fitting, HEADING_SIZE), SMALL_HEADING_SIZE);
    double y = area.top;
    while (*line.bytes != '\0') {
        line.length = strlen(line.bytes);
        for (size_t columns = 2 * line.length; canvas->text_width(canvas, &line) > area.width;) {
            line.length = wrapped_length(line.bytes, --columns);
        }
        draw_centered(canvas, &line, (Point){area.left + area.width / 2, y + line.size});
        y += 1.3 * line.size;
        line.bytes += line.length + (line.bytes[line.length] == ' ');
    }
    return y;
}

static void end_page(Book *book) {
    book->pages_drawn++;
    if (book->maze_count > book->style->per_page) {
        char number[16];
        (void)snprintf(number, sizeof number, "%d", book->pages_drawn);
        Box area = printed_area(book);
        Text footer = text_of(number, FOOTER_SIZE, SMALL_PRINT_GREY);
        draw_centered(book->canvas, &footer,
                      (Point){area.left + area.width / 2, area.top + area.height});
    }
    book->canvas->end_page(book->canvas);
}

static Box panel_box(const Book *book, int32_t per_page, int32_t place) {
    Box area = printed_area(book);
    int32_t columns = per_page >= 4 ? 2 : 1;
    int32_t rows = per_page / columns;
    int32_t row = place / columns;
    double bottom = area.top + area.height - FOOTER_SIZE;
    double width = (area.width + PANEL_GAP) / columns;
    double height = (bottom - book->top) / rows;
    return (Box){area.left + place % columns * width, book->top + row * height, width - PANEL_GAP,
                 height - PANEL_GAP};
}

bool book_add(Book *book, const Puzzle *puzzle, Arena *scratch) {
    bool is_answer = book->panels_drawn >= book->maze_count;
    int32_t index = book->panels_drawn++ % book->maze_count;
    int32_t per_page = is_answer ? ANSWERS_PER_PAGE : book->style->per_page;
    int32_t place = index % per_page;
    if (place == 0) {
        book->top = draw_heading(book, is_answer ? "Answers" : book->title);
    }
    Style style = *puzzle->style;
    style.margin = 0;
    Scene scene = scene_of(puzzle->maze, &style, ON_PAPER, scratch);
    style.solution = is_answer; /* only now, so that a puzzle has the colours of its answer */
    bool is_drawn = draw_panel(book->canvas, panel_box(book, per_page, place), &scene, puzzle);
    if (place == per_page - 1 || index == book->maze_count - 1) {
        end_page(book);
    }
    return is_drawn;
}
