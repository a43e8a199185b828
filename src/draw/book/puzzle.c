#include "draw/book/puzzle.h"

#include "base/digits.h"
#include "query/parameters.h"

/* Empty if the maze has none. */
static const char *difficulty_name(const Spec *spec) {
    bool is_implied = spec->difficulty == MAZE_DIFFICULTY_ANY && spec_is_designed(spec);
    int32_t level = (int32_t)(is_implied ? DEFAULT_DESIGN_LEVEL : spec->difficulty);
    Choice (*choice)(unsigned index) = parameter_at(PARAMETER_DIFFICULTY)->choice;
    for (unsigned i = 0; choice(i).name; i++) {
        if (choice(i).number == level) {
            return choice(i).name;
        }
    }
    return "";
}

static const char *pattern_of(const Style *style, bool has_difficulty) {
    if (style->caption) {
        return strcasecmp(style->caption, "none") == 0 ? "" : style->caption;
    }
    return has_difficulty ? "Maze {n}  ·  {difficulty}  ·  seed {seed}"
                          : "Maze {n}  ·  seed {seed}";
}

/* One that the font cannot show is printed as it is written in a URL. */
static const char *printable_seed(const char *seed, Buffer *encoded) {
    if (!font_first_unprintable(seed)) {
        return seed;
    }
    buffer_percent_encoded(encoded, seed);
    return buffer_string(encoded);
}

static void fill_caption(Puzzle *puzzle, const char *seed) {
    char number[MAX_DIGITS];
    char room[3 * MAZE_MAX_SEED_BYTES + 1];
    Buffer encoded = {.data = room, .capacity = sizeof room}; /* enough, so it never allocates */
    *put_signed(number, puzzle->number) = '\0';
    const char *difficulty = difficulty_name(&puzzle->blueprint->spec);
    const struct {
        const char *name, *value;
    } fields[] = {
        {"{n}", number}, {"{seed}", printable_seed(seed, &encoded)}, {"{difficulty}", difficulty}};

    size_t length = 0;
    for (const char *rest = pattern_of(puzzle->style, *difficulty); *rest != '\0';) {
        const char *piece = rest;
        size_t piece_length = 1;
        size_t taken = 1;
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            if (strncasecmp(rest, fields[i].name, strlen(fields[i].name)) == 0) {
                piece = fields[i].value;
                piece_length = strlen(piece);
                taken = strlen(fields[i].name);
            }
        }
        piece_length = MIN_OF(piece_length, sizeof puzzle->caption - 1 - length);
        memcpy(puzzle->caption + length, piece, piece_length);
        length += piece_length;
        rest += taken;
    }
    puzzle->caption[length] = '\0';
}

void puzzle_begin(Puzzle *puzzle, const Blueprint *blueprint, const Style *style, const char *seed,
                  int64_t number) {
    puzzle->blueprint = blueprint;
    puzzle->style = style;
    puzzle->number = number;
    (void)labels_read(&puzzle->labels, style->labels); /* checked when it was typed */
    fill_caption(puzzle, seed);
}
