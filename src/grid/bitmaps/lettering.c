#include "grid/bitmaps/lettering.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/utf8.h"

/* In pixels. */
enum {
    LETTER_GAP = 3,
    SPACE_WIDTH = 6,
    LINE_GAP = 3 * STROKE, /* two fences, and a lane between them */
    EMPTY_LINE = 12
};

typedef struct {
    int32_t first, end; /* its stamps */
    int32_t width;
} Line;

static bool refuse_character(const char *typed, const char *end, maze_error *error) {
    const char *rest = typed;
    uint32_t character = utf8_take(&rest);
    refuse(error, "text", "The font has no ");
    if (!is_control_character(character) && !is_noncharacter(character)) {
        error_append(error, "\"%.*s\", ", (int)(end - typed), typed);
    }
    return error_append(error,
                        "U+%04X. It has Latin letters with European accents, digits, common "
                        "punctuation and ♥; | breaks the line.",
                        character);
}

/* Sets letters up to the end of a line, and leaves the text there. Spaces at its ends are lost. */
static bool set_line(Lettering *lettering, const char **text, Line *line, maze_error *error) {
    *line = (Line){.first = lettering->count};
    int32_t x = 0;
    while (**text != '\0' && **text != '|') {
        const char *typed = *text;
        char32_t character = font_take_character(text);
        if (character == ' ') {
            x += x > 0 ? SPACE_WIDTH : 0;
            continue;
        }
        Letter letter = font_letter(character);
        if (letter.count == 0) {
            return refuse_character(typed, *text, error);
        }
        for (int32_t i = 0; i < letter.count; i++) {
            letter.stamps[i].x += x;
            lettering->stamps[lettering->count++] = letter.stamps[i];
        }
        line->width = x + letter.width;
        x = line->width + LETTER_GAP;
    }
    line->end = lettering->count;
    return true;
}

/* Moves a line so that its ink begins at `y`. */
static LineBox place_line(Lettering *lettering, Line line, int32_t y) {
    Stamp *stamps = lettering->stamps;
    int32_t top = INT32_MAX;
    int32_t bottom = 0;
    for (int32_t i = line.first; i < line.end; i++) {
        top = MIN_OF(top, stamps[i].y + stamps[i].top);
        bottom = MAX_OF(bottom, stamps[i].y + stamps[i].bottom);
    }
    int32_t left = (lettering->columns - line.width) / 2;
    for (int32_t i = line.first; i < line.end; i++) {
        stamps[i].x += left;
        stamps[i].y += y - top;
    }
    return (LineBox){left, y, left + line.width, y + bottom - top};
}

static bool check_length(const char *text, maze_error *error) {
    size_t length = 0;
    for (; *text != '\0'; length++) {
        font_take_character(&text);
    }
    return length <= MAX_TEXT_CHARACTERS ||
           refuse(error, "text", "text has %zu characters; the limit is %d.", length,
                  MAX_TEXT_CHARACTERS);
}

bool lettering_set(Lettering *lettering, const char *text, int32_t frame, maze_error *error) {
    if (strlen(text) > MAX_TEXT_CHARACTERS && !check_length(text, error)) {
        return false;
    }
    Line lines[MAX_TEXT_CHARACTERS + 1];
    Line *end = lines;
    lettering->count = lettering->box_count = lettering->columns = 0;
    do {
        if (!set_line(lettering, &text, end, error)) {
            return false;
        }
        lettering->columns = MAX_OF(lettering->columns, end->width + 2 * frame);
        end++;
    } while (*text++ == '|');

    int32_t y = frame;
    for (const Line *line = lines; line < end; line++) {
        if (line->width > 0) {
            LineBox box = place_line(lettering, *line, y);
            lettering->boxes[lettering->box_count++] = box;
            lettering->rows = box.bottom + frame;
            y = box.bottom + LINE_GAP;
        } else if (line->first > 0) {
            y += EMPTY_LINE;
        }
    }
    return lettering->count > 0 || refuse(error, "text", "text has no letter to draw.");
}

Fence lettering_fence(const Lettering *lettering, int32_t y) {
    for (int32_t i = 1; i < lettering->box_count; i++) {
        LineBox above = lettering->boxes[i - 1];
        LineBox below = lettering->boxes[i];
        if (y >= above.bottom && y < above.bottom + STROKE) {
            return (Fence){0, above.right - STROKE};
        }
        if (y >= below.top - STROKE && y < below.top) {
            return (Fence){below.left + STROKE, lettering->columns};
        }
    }
    return (Fence){0, 0};
}

void lettering_begin(LetteringReader *reader, const char *text, int32_t frame) {
    maze_error none;
    (void)lettering_set(&reader->lettering, text, frame, &none);
    for (int32_t i = 0; i < reader->lettering.count; i++) {
        font_draw(&reader->lettering.stamps[i], reader->drawn[i]);
    }
}

void lettering_read_row(const LetteringReader *reader, int32_t y, bool *pixels) {
    const Lettering *lettering = &reader->lettering;
    memset(pixels, 0, (size_t)lettering->columns);
    for (int32_t i = 0; i < lettering->count; i++) {
        const Stamp *stamp = &lettering->stamps[i];
        int32_t row = y - stamp->y;
        uint32_t ink = row >= 0 && row < STAMP_ROWS ? reader->drawn[i][row] : 0;
        for (bool *at = pixels + stamp->x; ink; ink >>= 8, at += 8) {
            store_word(at, load_word(at) | bits_to_bytes(ink));
        }
    }
}
