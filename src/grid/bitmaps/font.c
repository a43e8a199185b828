#include "grid/bitmaps/font.h"

#include "base/compiler.h"
#include "base/utf8.h"

#include <string.h>

/* Less than between letters, so that the shortest bridge from an accent leads to its own letter. */
enum {
    ACCENT_GAP = 2
};

/* -1 if it is not there. */
static int32_t index_in(const char32_t *characters, char32_t character) {
    for (int32_t i = 0; characters[i]; i++) {
        if (characters[i] == character) {
            return i;
        }
    }
    return -1;
}

/* ---- Reading characters ---- */

/* 0 if the two do not make one character. */
static char32_t combined(char32_t character, char32_t next) {
    if (next == 0xfe0e || next == 0xfe0f) {
        return character; /* these only choose between the text and emoji forms */
    }
    for (unsigned i = 0; next >= accent_at(0)->mark && accent_at(i); i++) {
        const Accent *accent = accent_at(i);
        if (accent->mark == next && index_in(accent->plain, character) >= 0) {
            return accent->accented[index_in(accent->plain, character)];
        }
    }
    return 0;
}

char32_t font_take_character(const char **text) {
    static const char32_t typed[] = U"‘’ʼ´`‚“”‐‑–—−❤♡Đ\u00a0\u202f";
    static const char32_t drawn[] = U"''''',\"\"-----♥♥Ð  ";
    char32_t character = utf8_take(text);
    const char *after = *text;
    char32_t both = combined(character, utf8_take(&after));
    if (both) {
        character = both;
        *text = after;
    }
    int32_t alike = index_in(typed, character);
    return alike >= 0 ? drawn[alike] : character;
}

/* ---- Finding their drawings ---- */

static bool has_ink(const Stamp *stamp, int32_t row) {
    for (int32_t i = 0; stamp->rows[row] && i < stamp->dots; i++) {
        if (stamp->rows[row][stamp->column + i] != '.') {
            return true;
        }
    }
    return false;
}

static Stamp stamp_from(const char *const *rows, int32_t index) {
    const char *drawing = rows[0];
    for (; index > 0; drawing++) {
        index -= *drawing == ' ';
    }
    Stamp stamp = {rows, (int32_t)(drawing - rows[0]), (int32_t)strcspn(drawing, " "),
                   .bottom = STAMP_ROWS};
    while (!has_ink(&stamp, stamp.top / STROKE)) {
        stamp.top += STROKE;
    }
    while (!has_ink(&stamp, stamp.bottom / STROKE - 1)) {
        stamp.bottom -= STROKE;
    }
    return stamp;
}

static Letter drawn_letter(char32_t character) {
    for (unsigned i = 0; sheet_at(i); i++) {
        int32_t index = index_in(sheet_at(i)->characters, character);
        if (index >= 0) {
            Stamp stamp = stamp_from(sheet_at(i)->rows, index);
            return (Letter){{stamp}, 1, stamp.dots * STROKE};
        }
    }
    return (Letter){0};
}

static Letter accented_letter(char32_t plain, const Accent *accent) {
    Letter letter = drawn_letter(plain == 'i' ? U'ı' : plain == 'j' ? U'ȷ' : plain);
    Stamp *body = &letter.stamps[0];
    Stamp mark = stamp_from(accent->rows, 0);
    letter.width = MAX_OF(body->dots, mark.dots) * STROKE;
    body->x = (letter.width - body->dots * STROKE) / 2;
    mark.x = (letter.width - mark.dots * STROKE) / (accent->place == HANGING_RIGHT ? 1 : 2);
    if (accent->place == ABOVE) {
        mark.y = body->top - ACCENT_GAP - mark.bottom;
    } else {
        mark.y = body->bottom + (accent->place == BELOW ? ACCENT_GAP : 0);
    }
    letter.stamps[letter.count++] = mark;
    return letter;
}

Letter font_letter(char32_t character) {
    Letter letter = drawn_letter(character);
    for (unsigned i = 0; letter.count == 0 && accent_at(i); i++) {
        int32_t index = index_in(accent_at(i)->accented, character);
        if (index >= 0) {
            letter = accented_letter(accent_at(i)->plain[index], accent_at(i));
        }
    }
    return letter;
}

/* ---- Drawing them ---- */

/* A bit at the left edge of each dot. */
typedef struct {
    uint32_t all, solid;
} Dots;

static Dots dots_in_row(const Stamp *stamp, int32_t row) {
    Dots dots = {0};
    for (int32_t i = 0; row * STROKE < stamp->bottom && i < stamp->dots; i++) {
        char dot = stamp->rows[row][stamp->column + i];
        dots.all |= (uint32_t)(dot != '.') << (i * STROKE);
        dots.solid |= (uint32_t)(dot == 'O') << (i * STROKE);
    }
    return dots;
}

static void press_pen(uint32_t *pixels, uint32_t left_edges) {
    for (unsigned y = 0; y < STROKE; y++) {
        pixels[y] |= left_edges | left_edges << 1 | left_edges << 2;
    }
}

void font_draw(const Stamp *stamp, uint32_t pixels[STAMP_ROWS]) {
    memset(pixels, 0, STAMP_ROWS * sizeof *pixels);
    Dots next = dots_in_row(stamp, 0);
    for (int32_t y = 0; y < stamp->bottom; y += STROKE) {
        Dots row = next;
        next = dots_in_row(stamp, y / STROKE + 1);
        uint32_t to_right = next.all >> STROKE & (row.solid | ~(next.all | row.all >> STROKE));
        uint32_t to_left = next.all << STROKE & (row.solid | ~(next.all | row.all << STROKE));
        press_pen(pixels + y, row.all);
        for (int32_t step = 1; step < STROKE && next.all; step++) {
            press_pen(pixels + y + step,
                      (row.all & to_right) << step | (row.all & to_left) >> step);
        }
    }
}
