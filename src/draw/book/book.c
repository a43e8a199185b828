#include "draw/book/book.h"

#include "base/digits.h"

enum {
    MOST_ANSWERS_PER_PAGE = 4
};

/* ---- Counting pages ---- */

/* As though the mazes before `first` had filled their pages. */
static int64_t first_page(const Style *style, Series series) {
    return (MAX_OF(series.first - 1, 0) + style->per_page - 1) / style->per_page + 1;
}

static int32_t count_puzzle_pages(const Style *style, Series series) {
    return (series_length(series) + style->per_page - 1) / style->per_page;
}

/* Those before the key, which in a bound book begins on the right. */
static int32_t count_front_pages(const Style *style, Series series) {
    int32_t pages = count_puzzle_pages(style, series);
    bool ends_on_right = (first_page(style, series) + pages) % 2 == 0;
    return pages + (style->solution && style->binding && ends_on_right);
}

int32_t book_most_pages(const Style *style, Series series) {
    return count_front_pages(style, series) + (style->solution ? series_length(series) : 0);
}

static Sheet sheet_for(const Style *style, Series series, int32_t pages) {
    return sheet_of(style, first_page(style, series) + pages - 1);
}

Sheet book_narrowest_sheet(const Style *style, Series series) {
    return sheet_for(style, series, book_most_pages(style, series));
}

/* For the page that begins with this answer: as many as all on it allow, and as it can fill. */
static int32_t answers_per_page(const Book *book, int32_t index) {
    int32_t left = series_length(book->series) - index;
    int32_t per_page = MOST_ANSWERS_PER_PAGE;
    for (; per_page > 1; per_page /= 2) {
        bool suits_all = left > per_page / 2;
        for (int32_t i = 0; i < MIN_OF(per_page, left); i++) {
            suits_all = suits_all && book->most_per_page[index + i] >= per_page;
        }
        if (suits_all) {
            break;
        }
    }
    return per_page;
}

static int32_t count_pages(const Book *book) {
    int32_t pages = count_front_pages(book->style, book->series);
    int32_t answers = book->style->solution ? series_length(book->series) : 0;
    for (int32_t index = 0; index < answers; index += answers_per_page(book, index)) {
        pages++;
    }
    return pages;
}

void book_survey(Book *book, const Puzzle *puzzle) {
    Sheet sheet = book_narrowest_sheet(book->style, book->series);
    Box area = sheet_area(&sheet, 1);
    Paragraph heading = heading_of(puzzle->labels.words[LABEL_ANSWERS], area);
    uint8_t per_page = book->style->solution ? MOST_ANSWERS_PER_PAGE : 1;
    for (; per_page > 1; per_page /= 2) {
        Box box = share_of(area, &heading, per_page, 0);
        if (MIN_OF(box.width, box.height) >= SMALLEST_PANEL) {
            Panel panel = panel_plan(puzzle, box);
            if (panel_is_roomy(&panel, puzzle)) {
                break;
            }
        }
    }
    book->most_per_page[puzzle->number - book->series.first] = per_page;
}

/* ---- Drawing them ---- */

static void begin_page(Book *book, const char *heading, int32_t per_page) {
    Box area = sheet_area(&book->sheet, book->page);
    book->heading = heading_of(heading, area);
    book->per_page = per_page;
    paragraph_draw(book->canvas, &book->heading, (Point){area.left, area.top});
}

/* A lone worksheet needs no number. */
static void end_page(Book *book) {
    const Style *style = book->style;
    if (series_length(book->series) > style->per_page || book->series.first > 1 || style->binding) {
        char number[MAX_DIGITS];
        *put_signed(number, book->page) = '\0';
        Box area = sheet_area(&book->sheet, book->page);
        Text footer = text_of(number, FOOTER_SIZE, SMALL_PRINT_GREY);
        Point baseline = {area.left + area.width / 2, area.top + area.height - 1};
        draw_centered(book->canvas, &footer, baseline);
    }
    book->canvas->end_page(book->canvas);
    book->page++;
    book->place = 0;
}

void book_add(Book *book, const Puzzle *puzzle, const Maze *model, Arena *scratch) {
    const Style *style = book->style;
    int32_t count = series_length(book->series);
    if (book->panels_drawn == 0) {
        book->sheet = sheet_for(style, book->series, count_pages(book));
        book->page = first_page(style, book->series);
    }
    if (book->panels_drawn == count && style->binding && book->page % 2 == 0) {
        book->canvas->end_page(book->canvas);
        book->page++;
    }
    bool is_answer = book->panels_drawn >= count;
    int32_t index = book->panels_drawn++ % count;
    if (book->place == 0 && is_answer) {
        begin_page(book, puzzle->labels.words[LABEL_ANSWERS], answers_per_page(book, index));
    } else if (book->place == 0) {
        begin_page(book, book->title, style->per_page);
    }
    Box area = sheet_area(&book->sheet, book->page);
    Box box = share_of(area, &book->heading, book->per_page, book->place++);
    panel_draw(book->canvas, box, puzzle, model, is_answer, scratch);
    if (book->place == book->per_page || index == count - 1) {
        end_page(book);
    }
}
