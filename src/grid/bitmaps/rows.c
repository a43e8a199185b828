#include "grid/bitmaps/rows.h"

#include "base/error.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* ---- The clean form ---- */

bool is_clean_rows(const char *text) {
    return text[strspn(text, "01,")] == '\0' || text[strspn(text, "X.,")] == '\0';
}

static bool refuse_ragged(const char *unit, size_t number, size_t length, size_t columns,
                          maze_error *error) {
    return refuse(error, "mask",
                  "The mask is ragged: %s %zu is %zu long, but the first row is %zu.", unit, number,
                  length, columns);
}

bool rows_parse(Bitmap *bitmap, const char *text, maze_error *error) {
    size_t columns = strcspn(text, ",");
    size_t rows = 0;
    for (const char *row = text;; row += columns + 1) {
        size_t length = strcspn(row, ",");
        rows++;
        if (length != columns) {
            return refuse_ragged("row", rows, length, columns, error);
        }
        if (row[length] == '\0') {
            break;
        }
    }
    *bitmap = (Bitmap){
        .kind = *text == 'X' || *text == '.' ? BITMAP_BOOK_ROWS : BITMAP_DIGITS,
        .source = text,
        .columns = (int32_t)columns,
        .rows = (int32_t)rows,
        .has_ink = strpbrk(text, "1."),
        .has_blank = strpbrk(text, "0X"),
    };
    return bitmap_check_size(columns, rows, error);
}

void rows_read_row(const Bitmap *bitmap, int32_t y, bool *pixels) {
    const char *row = bitmap->source + (ptrdiff_t)y * (bitmap->columns + 1);
    char ink = bitmap->kind == BITMAP_DIGITS ? '1' : '.';
    for (int32_t x = 0, columns = bitmap->columns; x < columns; x++) {
        pixels[x] = row[x] == ink;
    }
}

/* ---- Tidying ---- */

#define SPACES " \t\r\n"

typedef struct {
    const char *start, *end;
} Piece;

typedef struct {
    bool by_lines;
    const char *unit; /* what a message calls a row */
    size_t number;    /* of the one being read, from 1 */
    char *clean, *end;
    size_t columns, rows;
    size_t stated[2], stated_at; /* the size line, and its number if there is one */
} Tidier;

static bool is_among(char character, const char *set) {
    return character != '\0' && strchr(set, character);
}

/* Takes a row off the text, which is NULL after the last. */
static Piece take_row(const char **text, bool by_lines) {
    Piece row = {*text, *text + strcspn(*text, by_lines ? "\r\n" : ",")};
    *text = *row.end == '\0' ? NULL : row.end + 1 + (row.end[0] == '\r' && row.end[1] == '\n');
    while (row.end > row.start && is_among(row.end[-1], by_lines ? SPACES ",;" : SPACES)) {
        row.end--;
    }
    while (row.start < row.end && is_among(*row.start, SPACES)) {
        row.start++;
    }
    return row;
}

/* Such as 10x10 or 10 × 10. */
static bool read_size(Tidier *tidier, Piece row) {
    if (!is_among(*row.start, "123456789")) {
        return false;
    }
    char *at = NULL;
    tidier->stated[0] = strtoul(row.start, &at, 10);
    at += strspn(at, " ");
    size_t sign = is_among(*at, "xX") ? 1 : strncmp(at, "×", strlen("×")) == 0 ? strlen("×") : 0;
    tidier->stated[1] = strtoul(at + sign, &at, 10);
    return sign > 0 && tidier->stated[1] > 0 && at == row.end;
}

static bool refuse_character(const Tidier *tidier, const char *at, maze_error *error) {
    uint32_t character = utf8_take(&at);
    refuse(error, "mask", "In %s %zu of the mask, ", tidier->unit, tidier->number);
    if (character == NOT_UTF8) {
        error_append(error, "a byte that is not UTF-8");
    } else if (character >= ' ' && character <= '~') {
        error_append(error, "\"%c\"", (char)character);
    } else {
        error_append(error, "U+%04X", character);
    }
    return error_append(error, " is unclear. Write either 1 for a cell and 0 for none, or . for a "
                               "cell and X for none, with commas or line ends between rows.");
}

/* The first cell of all decides between the two sets of characters. */
static bool copy_cells(Tidier *tidier, Piece row, maze_error *error) {
    /* A space among Xs might stand for a cell, so only digits may have spaces between them. */
    const char *separators = is_among(*row.start, "01") ? ",;\t " : ",;\t";
    char separator = '\0';
    if (tidier->by_lines && is_among(row.start[1], separators)) {
        separator = row.start[1];
    }
    for (const char *at = row.start; at < row.end; at++) {
        char first = *(tidier->end > tidier->clean ? tidier->clean : at);
        if (!is_among(*at, is_among(first, "01") ? "01" : "Xx.-")) {
            return refuse_character(tidier, at, error);
        }
        *tidier->end++ = (char)(*at == 'x' ? 'X' : *at == '-' ? '.' : *at);
        if (separator && at + 1 < row.end) {
            if (*++at != separator) {
                return refuse_character(tidier, (char[]){separator, 0}, error);
            }
            at += separator != ' ' && at[1] == ' ';
        }
    }
    return true;
}

static bool add_row(Tidier *tidier, Piece row, maze_error *error) {
    if (tidier->rows++ > 0) {
        *tidier->end++ = ',';
    }
    const char *start = tidier->end;
    if (!copy_cells(tidier, row, error)) {
        return false;
    }
    size_t length = (size_t)(tidier->end - start);
    tidier->columns = tidier->rows == 1 ? length : tidier->columns;
    return length == tidier->columns ||
           refuse_ragged(tidier->unit, tidier->number, length, tidier->columns, error);
}

/* Programs differ on which side comes first, and the rows themselves leave no doubt. */
static bool check_stated_size(const Tidier *tidier, maze_error *error) {
    const size_t *stated = tidier->stated;
    return !tidier->stated_at || (stated[0] == tidier->columns && stated[1] == tidier->rows) ||
           (stated[1] == tidier->columns && stated[0] == tidier->rows) ||
           refuse(error, "mask", "In %s %zu the mask says %zux%zu, but it is %zux%zu.",
                  tidier->unit, tidier->stated_at, stated[0], stated[1], tidier->columns,
                  tidier->rows);
}

bool rows_tidy(char *text, bool by_lines, maze_error *error) {
    static const char byte_order_mark[] = "\ufeff";
    const size_t mark_bytes = strlen(byte_order_mark);
    Tidier tidier = {by_lines, by_lines ? "line" : "row", .clean = text, .end = text};
    const char *rest = text + (strncmp(text, byte_order_mark, mark_bytes) == 0 ? mark_bytes : 0);
    while (rest) {
        Piece row = take_row(&rest, by_lines);
        tidier.number++;
        if (by_lines && row.start == row.end) {
            continue;
        }
        if (tidier.rows == 0 && !tidier.stated_at && read_size(&tidier, row)) {
            tidier.stated_at = tidier.number;
        } else if (!add_row(&tidier, row, error)) {
            return false;
        }
    }
    *tidier.end = '\0';
    return check_stated_size(&tidier, error);
}
