/* Lengths, and sizes of paper. */
#include "query/values/values.h"

#include "base/error.h"
#include "query/style.h"
#include "query/values/words.h"

#include <ctype.h>

/* A decimal in parts of its unit, without strtod(), which heeds the locale. NULL if there is none.
 */
static const char *scan_decimal(const char *text, int32_t *parts) {
    const size_t most_digits = 4;
    text += strspn(text, " ");
    size_t whole = strspn(text, "0123456789");
    size_t fraction = text[whole] == '.' ? strspn(text + whole + 1, "0123456789") : 0;
    if (whole + fraction == 0 || whole > most_digits + strspn(text, "0")) {
        return NULL;
    }
    *parts = 0;
    for (size_t i = 0; i < whole; i++) {
        *parts = *parts * 10 + (text[i] - '0') * PARTS_PER_UNIT;
    }
    for (int32_t i = 0, worth = PARTS_PER_UNIT / 10; i < (int32_t)fraction; i++, worth /= 10) {
        *parts += (text[whole + 1 + (size_t)i] - '0') * worth;
    }
    text += whole + (fraction > 0) + fraction;
    return text + strspn(text, " ");
}

/* Leaves the unit alone if none follows the number. */
static const char *scan_length(const char *text, Length *length) {
    static const struct {
        const char *name;
        Unit unit;
        int32_t factor;
    } units[] = {{"mm", UNIT_MM, 1},     {"cm", UNIT_MM, 10},  {"inches", UNIT_INCH, 1},
                 {"inch", UNIT_INCH, 1}, {"in", UNIT_INCH, 1}, {"\"", UNIT_INCH, 1}};
    text = scan_decimal(text, &length->amount);
    for (size_t i = 0; text && i < COUNT_OF(units); i++) {
        if (strncasecmp(text, units[i].name, strlen(units[i].name)) == 0) {
            *length = (Length){length->amount * units[i].factor, units[i].unit};
            text += strlen(units[i].name);
            return text + strspn(text, " ");
        }
    }
    return text;
}

static bool is_between(Length length, Length least, Length most) {
    return length_inches(length) >= length_inches(least) &&
           length_inches(length) <= length_inches(most);
}

/* ---- Lengths ---- */

/* A wall may be a cutter's hairline, but a cell must hold a few of a PNG's pixels. */
static Length shortest(const Parameter *parameter) {
    int32_t hairlines = parameter->least > 1 ? 100 : (int32_t)parameter->least;
    return (Length){hairlines * (PARTS_PER_UNIT / 100), UNIT_MM};
}

static Length longest(const Parameter *parameter) {
    return (Length){(int32_t)parameter->most * PARTS_PER_UNIT, UNIT_MM};
}

static bool read_length(const Parameter *parameter, char *text, void *field, maze_error *error) {
    Length *length = field;
    *length = (Length){0, UNIT_PIXEL};
    const char *rest = scan_length(text, length);
    if (!length_is_true(*length)) {
        return number_kind.read(parameter, text, &length->amount, error);
    }
    return (*rest == '\0' && is_between(*length, shortest(parameter), longest(parameter))) ||
           refuse_value(parameter, text, error);
}

static void write_length(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    buffer_text(out, length_text(*(const Length *)field).text);
}

static void describe_length(const Parameter *parameter, maze_error *message) {
    number_kind.describe(parameter, message);
    error_append(message, ", or a length in mm or in from %s to %s",
                 length_text(shortest(parameter)).text, length_text(longest(parameter)).text);
}

const ValueKind length_kind = {
    .size = sizeof(Length),
    .read = read_length,
    .write = write_length,
    .describe = describe_length,
    .name = "length",
    .samples = {"5mm", "2mm"},
};

/* ---- Paper ---- */

#define MM(amount)                                                                                 \
    { (amount) * PARTS_PER_UNIT, UNIT_MM }
#define INCHES(amount)                                                                             \
    { (int32_t)((amount)*PARTS_PER_UNIT), UNIT_INCH }

static const struct {
    const char *name;
    Paper paper;
} papers[] = {
    {"a3", {MM(297), MM(420)}},           {"a4", {MM(210), MM(297)}},
    {"a5", {MM(148), MM(210)}},           {"letter", {INCHES(8.5), INCHES(11)}},
    {"legal", {INCHES(8.5), INCHES(14)}}, {"6x9", {INCHES(6), INCHES(9)}},
};

/* So that millimetres without their unit are never taken for inches. */
static const Length shortest_side = INCHES(3);
static const Length longest_side = INCHES(60);

Choice paper_name_at(unsigned index) {
    return (Choice){index < COUNT_OF(papers) ? papers[index].name : NULL, NULL, (int32_t)index};
}

static Paper turned(Paper paper) {
    return (Paper){paper.height, paper.width};
}

static bool scan_size(const char *text, Paper *paper) {
    *paper = (Paper){{0, UNIT_PIXEL}, {0, UNIT_PIXEL}};
    const char *cross = scan_length(text, &paper->width);
    if (!cross || (tolower((unsigned char)*cross) != 'x' && strncmp(cross, "\u00d7", 2) != 0)) {
        return false;
    }
    const char *second = cross + (isalpha((unsigned char)*cross) ? 1 : 2);
    const char *rest = scan_length(second, &paper->height);
    if (!rest || *rest != '\0') {
        return false;
    }
    /* The unit at the end holds for both sides. */
    if (!length_is_true(paper->height)) {
        paper->height.unit = UNIT_INCH;
    }
    if (!length_is_true(paper->width)) {
        paper->width.amount *= strcasestr(second, "cm") ? 10 : 1;
        paper->width.unit = paper->height.unit;
    }
    return paper->width.unit == paper->height.unit &&
           is_between(paper->width, shortest_side, longest_side) &&
           is_between(paper->height, shortest_side, longest_side);
}

/* Returns whether the text ended in the word. */
static bool cut_ending(char *text, const char *word) {
    char *end = strcasestr(text, word);
    if (!end || end[strlen(word)] != '\0') {
        return false;
    }
    while (end > text && strchr("-_ ", end[-1])) {
        end--;
    }
    *end = '\0';
    return true;
}

static bool read_paper(const Parameter *parameter, char *text, void *field, maze_error *error) {
    char size[64] = "";
    strncat(size, text, strlen(text) < sizeof size ? sizeof size - 1 : 0);
    bool is_landscape = cut_ending(size, "landscape");
    Choice named = find_choice(parameter, size);
    Paper *paper = field;
    if (!scan_size(size, paper)) {
        if (!named.name) {
            return refuse_value(parameter, text, error);
        }
        *paper = papers[named.number].paper;
    }
    if (is_landscape && paper->width.amount < paper->height.amount) {
        *paper = turned(*paper);
    }
    return true;
}

static void write_paper(const Parameter *parameter, const void *field, Buffer *out) {
    (void)parameter;
    const Paper *paper = field;
    bool is_landscape = paper->width.amount > paper->height.amount;
    Paper upright = is_landscape ? turned(*paper) : *paper;
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        if (memcmp(&upright, &papers[i].paper, sizeof upright) == 0) {
            buffer_printf(out, "%s%s", papers[i].name, is_landscape ? "-landscape" : "");
            return;
        }
    }
    LengthText width = length_text(paper->width);
    buffer_printf(out, "%.*sx%s", (int)strspn(width.text, "0123456789."), width.text,
                  length_text(paper->height).text);
}

static void describe_paper(const Parameter *parameter, maze_error *message) {
    error_append(message,
                 "a size such as 8.5x11 (inches) or 148x210mm, from 3 to 60 in a side, or, "
                 "perhaps with -landscape, ");
    choice_kind.describe(parameter, message);
}

const ValueKind paper_kind = {
    .size = sizeof(Paper),
    .read = read_paper,
    .write = write_paper,
    .describe = describe_paper,
    .name = "paper",
};
