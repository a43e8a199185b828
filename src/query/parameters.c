#include "query/parameters.h"

#include "base/error.h"
#include "generators/generator.h"
#include "grid/grid.h"
#include "grid/masks/sides.h"
#include "query/labels.h"
#include "query/values/color_names.h"
#include "query/values/values.h"
#include "query/values/words.h"

static Choice algorithms(unsigned index) {
    const Generator *generator = generator_at(index);
    return generator ? (Choice){generator->name, generator->aliases, 0} : (Choice){0};
}

static Choice shapes(unsigned index) {
    const Shape *shape = shape_at(index);
    return shape ? (Choice){shape->name, shape->aliases, 0} : (Choice){0};
}

static Choice outlines(unsigned index) {
    return (Choice){outline_at(index) ? outline_at(index)->name : NULL, NULL, 0};
}

static Choice formats(unsigned index) {
    const Format *format = format_at(index);
    return format ? (Choice){format->extension, format->aliases, (int32_t)index} : (Choice){0};
}

/* Defines a function like those above from a list of choices. */
#define LISTED(function, ...)                                                                      \
    static Choice function(unsigned index) {                                                       \
        static const Choice choices[] = {__VA_ARGS__};                                             \
        return index < COUNT_OF(choices) ? choices[index] : (Choice){0};                           \
    }

LISTED(sides, {"auto", NULL, SIDE_AUTO})
LISTED(periods, {"hour", "hourly", EVERY_HOUR}, {"day", "daily", EVERY_DAY},
       {"week", "weekly", EVERY_WEEK})
LISTED(biases, {"ne", "northeast", MAZE_BIAS_NE}, {"nw", "northwest", MAZE_BIAS_NW},
       {"se", "southeast", MAZE_BIAS_SE}, {"sw", "southwest", MAZE_BIAS_SW})
LISTED(picks, {"newest", NULL, MAZE_PICK_NEWEST}, {"oldest", NULL, MAZE_PICK_OLDEST},
       {"middle", NULL, MAZE_PICK_MIDDLE}, {"random", NULL, MAZE_PICK_RANDOM})
LISTED(wraps, {"x", "horizontal", MAZE_WRAP_X}, {"y", "vertical", MAZE_WRAP_Y},
       {"both", "xy torus", MAZE_WRAP_BOTH})
LISTED(difficulties, {"easy", NULL, MAZE_DIFFICULTY_EASY}, {"medium", NULL, MAZE_DIFFICULTY_MEDIUM},
       {"hard", NULL, MAZE_DIFFICULTY_HARD})
LISTED(ends, {"none", NULL, MAZE_ENDS_NONE}, {"corners", NULL, MAZE_ENDS_CORNERS},
       {"sides", NULL, MAZE_ENDS_SIDES}, {"center", "centre", MAZE_ENDS_CENTER},
       {"longest", NULL, MAZE_ENDS_LONGEST}, {"random", NULL, MAZE_ENDS_RANDOM},
       {"tips", NULL, MAZE_ENDS_TIPS}, {"anywhere", NULL, MAZE_ENDS_ANYWHERE})
LISTED(splits, {"train", "training", SPLIT_TRAIN},
       {"validation", "val valid dev", SPLIT_VALIDATION}, {"test", NULL, SPLIT_TEST})
LISTED(themes, {"light", NULL, THEME_LIGHT}, {"dark", NULL, THEME_DARK}, {"auto", NULL, THEME_AUTO})
LISTED(looks, {"lines", NULL, LOOK_LINES}, {"rounded", "round", LOOK_ROUNDED},
       {"corridor", NULL, LOOK_CORRIDOR})
LISTED(marks, {"true", "1 yes on dots", MARKS_DOTS}, {"false", "0 no off none", MARKS_NONE},
       {"arrows", "arrow", MARKS_ARROWS})
LISTED(animations, {"true", "1 yes on", ANIMATE_SOLUTION}, {"false", "0 no off", ANIMATE_NOTHING},
       {"carve", "carving", ANIMATE_CARVING})
LISTED(includes, {"stats", NULL, INCLUDE_STATS}, {"graph", NULL, INCLUDE_GRAPH},
       {"distances", NULL, INCLUDE_DISTANCES}, {"tiles", NULL, INCLUDE_TILES},
       {"text", NULL, INCLUDE_TEXT}, {"carving", "carve", INCLUDE_CARVING})
LISTED(text_styles, {"ascii", NULL, TEXT_ASCII}, {"narrow", NULL, TEXT_NARROW},
       {"unicode", NULL, TEXT_UNICODE}, {"blocks", NULL, TEXT_BLOCKS})
LISTED(page_counts, {"1", NULL, 1}, {"2", NULL, 2}, {"4", NULL, 4}, {"6", NULL, 6})

#define FIELD(member) .offset = offsetof(Query, member)
#define RANGE(from, to) .least = (from), .most = (to)

static bool with_ends(const Query *settled) {
    return spec_has_ends(&settled->spec);
}

static bool with_rooms(const Query *settled) {
    return settled->spec.rooms > 0;
}

static bool with_motion(const Query *settled) {
    return settled->style.animate != ANIMATE_NOTHING;
}

static bool with_blocks(const Query *settled) {
    return settled->style.text == TEXT_BLOCKS || !query_shows(settled, FORMAT_TEXT, INCLUDE_TEXT);
}

static bool with_tiles(const Query *settled) {
    return with_blocks(settled) || query_shows(settled, FORMAT_TILES, INCLUDE_TILES);
}

/* A page has no pixels. */
static bool with_own_margin(const Query *settled) {
    return !format_is(settled->format, FORMAT_PAGES) || length_is_true(settled->style.typed.margin);
}

/* For those that the canonical URL says in another way. */
static bool never(const Query *settled) {
    (void)settled;
    return false;
}

/* In the order of the canonical URL. */
/* clang-format off */
static const Parameter parameters[PARAMETERS_IN_ALL] = {
    [PARAMETER_ALGO] = {
        "algo", "algorithm", "How the maze is made.",
        &name_kind, FIELD(spec.algorithm), .choice = algorithms, .varies = VARIES_IN_TURN},
    [PARAMETER_W] = {
        "w", "width cols columns", "Cells across; without h, also down. auto keeps proportions.",
        &number_kind, FIELD(spec.width), RANGE(1, MAZE_MAX_SIDE), .choice = sides,
        .varies = VARIES_EVENLY},
    [PARAMETER_H] = {
        "h", "height rows", "Cells down; without w, also across. auto keeps proportions.",
        &number_kind, FIELD(spec.height), RANGE(1, MAZE_MAX_SIDE), .choice = sides,
        .varies = VARIES_EVENLY},
    [PARAMETER_SIZE] = {
        "size", NULL, "Sets both w and h.",
        &number_kind, FIELD(size), RANGE(1, MAZE_MAX_SIDE), .otherwise = "as w and h say",
        .choice = sides, .has_work = never, .varies = VARIES_EVENLY},
    [PARAMETER_SEED] = {
        "seed", NULL, "The same seed always gives the same maze.",
        &seed_kind, FIELD(spec.seed), .most = MAZE_MAX_SEED_BYTES, .otherwise = "a fresh one"},
    [PARAMETER_EVERY] = {
        "every", NULL, "Adds the date in UTC to the seed, so that the maze changes this often.",
        &choice_kind, FIELD(every), .choice = periods, .takes_none = true, .otherwise = "never",
        .example = "day"},
    [PARAMETER_SHAPE] = {
        "shape", NULL, "The shape of the cells.",
        &name_kind, FIELD(spec.shape), .choice = shapes, .varies = VARIES_IN_TURN},
    [PARAMETER_MASK] = {
        "mask", NULL, "An outline for the maze to fill.",
        &mask_kind, FIELD(spec.mask), .choice = outlines, .takes_none = true, .otherwise = "none",
        .varies = VARIES_IN_TURN},
    [PARAMETER_TEXT] = {
        "text", NULL, "Words for the maze to spell; | breaks the line.",
        &letters_kind, FIELD(spec.text), .otherwise = "no text", .example = "Emma"},
    [PARAMETER_INVERT] = {
        "invert", NULL, "The maze fills what the mask or text leaves empty.",
        &switch_kind, FIELD(spec.invert)},
    [PARAMETER_BIAS] = {
        "bias", NULL, "The way that binary-tree leans.",
        &choice_kind, FIELD(spec.bias), .choice = biases},
    [PARAMETER_PICK] = {
        "pick", NULL, "The cell that growing-tree extends, or the percent of newest.",
        &number_kind, FIELD(spec.pick), RANGE(0, 100), .unit = "%", .choice = picks},
    [PARAMETER_ORIGIN] = {
        "origin", NULL, "Where an algorithm that grows begins.",
        &position_kind, FIELD(spec.origin), .otherwise = "from the seed"},
    [PARAMETER_WRAP] = {
        "wrap", NULL, "Passages leave one side and come in at the other, so the picture repeats.",
        &choice_kind, FIELD(spec.wrap), .choice = wraps, .takes_none = true, .otherwise = "none",
        .example = "both"},
    [PARAMETER_ROOMS] = {
        "rooms", NULL, "Up to so many open rectangles, with the maze between them.",
        &number_kind, FIELD(spec.rooms), RANGE(0, 10000), .example = "6"},
    [PARAMETER_ROOM_SIZE] = {
        "room_size", NULL, "Cells along each side of a room.",
        &range_kind, FIELD(spec.room_size), RANGE(SMALLEST_ROOM, 100), .has_work = with_rooms,
        .example = "3-6"},
    [PARAMETER_HUB] = {
        "hub", NULL, "An open room in the middle, so many cells across, with one door.",
        &number_kind, FIELD(spec.hub), RANGE(0, 100), .example = "4"},
    [PARAMETER_WEAVE] = {
        "weave", NULL, "Passages cross over and under; 100 is as many crossings as fit.",
        &number_kind, FIELD(spec.weave), RANGE(0, 100), .unit = "%", .varies = VARIES_EVENLY,
        .example = "50"},
    [PARAMETER_BRAID] = {
        "braid", NULL, "The percent of dead ends to open into loops.",
        &number_kind, FIELD(spec.braid), RANGE(0, 100), .unit = "%", .varies = VARIES_EVENLY},
    [PARAMETER_PRUNE] = {
        "prune", NULL, "The percent of the cells in dead ends to fill in.",
        &number_kind, FIELD(spec.prune), RANGE(0, 100), .unit = "%", .example = "50"},
    [PARAMETER_DIFFICULTY] = {
        "difficulty", NULL, "Steers algo=puzzle, where it is medium; otherwise ranks several mazes.",
        &choice_kind, FIELD(spec.difficulty), .choice = difficulties, .takes_none = true,
        .otherwise = "any", .varies = VARIES_IN_RUNS},
    [PARAMETER_SPLIT] = {
        "split", NULL, "The part of a data set to draw from; no two share a maze.",
        &choice_kind, FIELD(spec.split), .choice = splits, .takes_none = true, .otherwise = "any",
        .example = "train"},
    [PARAMETER_FROM_ROW] = {
        "from_row", NULL, "Gives the rows of an endless maze that begin here.",
        &big_number_kind, FIELD(spec.from_row), RANGE(-MAZE_MAX_FROM_ROW, MAZE_MAX_FROM_ROW),
        .otherwise = "a whole maze, or 0 for world"},
    [PARAMETER_FROM_COL] = {
        "from_col", NULL, "Gives the columns of a world that begin here.",
        &big_number_kind, FIELD(spec.from_col), RANGE(-MAZE_MAX_FROM_ROW, MAZE_MAX_FROM_ROW),
        .example = "100"},
    [PARAMETER_ENDS] = {
        "ends", NULL, "Where the start and end lie; none by default, or corners where needed.",
        &choice_kind, FIELD(spec.ends), .choice = ends},
    [PARAMETER_START] = {
        "start", NULL, "The start cell.",
        &position_kind, FIELD(spec.start), .otherwise = "as ends says"},
    [PARAMETER_END] = {
        "end", NULL, "The end cell.",
        &position_kind, FIELD(spec.end), .otherwise = "as ends says"},
    [PARAMETER_LENGTH] = {
        "length", NULL, "Cells in the solution, whose ends are chosen to fit.",
        &range_kind, FIELD(spec.length), RANGE(2, (int64_t)MAZE_MAX_SIDE * MAZE_MAX_SIDE),
        .otherwise = "any", .example = "30"},
    [PARAMETER_OPEN] = {
        "open", NULL, "Cuts the outer wall at ends on the border.",
        &switch_kind, FIELD(spec.open), .has_work = with_ends},
    [PARAMETER_SOLVE] = {
        "solve", "solution", "Adds the shortest path, or a PDF's answer key.",
        &switch_kind, FIELD(spec.solve)},
    [PARAMETER_COUNT] = {
        "count", NULL, "Mazes in an ndjson, npy or pdf, with seeds SEED-1, SEED-2 and so on.",
        &number_kind, FIELD(series.count), RANGE(1, MAX_COUNT), .otherwise = "one maze"},
    [PARAMETER_FIRST] = {
        "first", NULL, "The number of the first maze of a count.",
        &big_number_kind, FIELD(series.first), RANGE(0, MAZE_MAX_FROM_ROW)},
    [PARAMETER_UNIQUE] = {
        "unique", NULL, "A count skips mazes whose inner walls it already gave.",
        &switch_kind, FIELD(series.is_unique)},
    [PARAMETER_FORMAT] = {
        "format", NULL, "The form of the answer.",
        &format_kind, FIELD(format), .choice = formats,
        .otherwise = "as the path or the client says", .has_work = never},
    [PARAMETER_LOOK] = {
        "look", NULL, "How walls are drawn; lines by default, or corridor for a weave.",
        &choice_kind, FIELD(style.look), .choice = looks, .varies = VARIES_IN_TURN,
        .formats = FORMAT_DRAWN, .json_includes = INCLUDE_GRAPH, .example = "rounded"},
    [PARAMETER_CELL] = {
        "cell", NULL, "From one cell to the next, in pixels or at a true size.",
        &length_kind, FIELD(style.typed.cell), RANGE(2, 512), .unit = "px",
        .formats = FORMAT_DRAWN, .json_includes = INCLUDE_GRAPH},
    [PARAMETER_WALL] = {
        "wall", NULL, "A wall's thickness, less than cell; it follows cell if left out.",
        &length_kind, FIELD(style.typed.wall), RANGE(1, 511), .unit = "px",
        .formats = FORMAT_DRAWN, .json_includes = INCLUDE_GRAPH},
    [PARAMETER_MARGIN] = {
        "margin", NULL, "Blank space around the maze; in mm or in, also a PDF's margins.",
        &length_kind, FIELD(style.typed.margin), RANGE(0, 1024), .unit = "px",
        .formats = FORMAT_DRAWN, .json_includes = INCLUDE_GRAPH, .has_work = with_own_margin},
    [PARAMETER_COLOR] = {
        "color", "colour fg", "The walls' colour.",
        &color_kind, FIELD(style.color), .choice = color_name_at, .formats = FORMAT_DRAWN,
        .otherwise = "from the theme"},
    [PARAMETER_BG] = {
        "bg", "background", "The background's colour.",
        &color_kind, FIELD(style.background), .choice = color_name_at, .formats = FORMAT_DRAWN,
        .otherwise = "from the theme"},
    [PARAMETER_PATH_COLOR] = {
        "path_color", "path_colour", "The colour of the solution and the end.",
        &color_kind, FIELD(style.path_color), .choice = color_name_at, .formats = FORMAT_DRAWN,
        .otherwise = "from the theme", .has_work = with_ends},
    [PARAMETER_THEME] = {
        "theme", NULL, "The colours not given; auto follows an SVG's viewer.",
        &choice_kind, FIELD(style.theme), .choice = themes, .formats = FORMAT_DRAWN},
    [PARAMETER_MARKS] = {
        "marks", NULL, "Marks the start and the end, with dots or with arrows.",
        &choice_kind, FIELD(style.marks), .choice = marks, .is_switch_too = true,
        .formats = FORMAT_DRAWN | FORMAT_TEXT, .json_includes = INCLUDE_GRAPH | INCLUDE_TEXT,
        .has_work = with_ends},
    [PARAMETER_HEAT] = {
        "heat", NULL, "Colours each cell by its distance from the start.",
        &switch_kind, FIELD(style.heat), .formats = FORMAT_DRAWN},
    [PARAMETER_ANIMATE] = {
        "animate", NULL, "An SVG's solution draws itself; with carve, the maze makes itself.",
        &choice_kind, FIELD(style.animate), .choice = animations, .is_switch_too = true,
        .formats = FORMAT_ANIMATED},
    [PARAMETER_DURATION] = {
        "duration", NULL, "The seconds that an animation takes.",
        &number_kind, FIELD(style.duration), RANGE(1, 600), .unit = "s",
        .formats = FORMAT_ANIMATED, .otherwise = "2 to 20, by its length", .has_work = with_motion,
        .example = "10"},
    [PARAMETER_TITLE] = {
        "title", NULL, "An SVG's name and a PDF's heading.",
        &title_kind, FIELD(style.title), .most = 200, .formats = FORMAT_TITLED,
        .otherwise = "a description"},
    [PARAMETER_INCLUDE] = {
        "include", NULL, "What JSON holds besides the walls.",
        &set_kind, FIELD(style.include), .choice = includes, .formats = FORMAT_DATA,
        .otherwise = "nothing"},
    [PARAMETER_STYLE] = {
        "style", NULL, "The characters of a text maze.",
        &choice_kind, FIELD(style.text), .choice = text_styles, .formats = FORMAT_TEXT,
        .json_includes = INCLUDE_TEXT},
    [PARAMETER_SPAN] = {
        "span", NULL, "Floor tiles across a passage, in blocks, tiles, tmj and npy.",
        &number_kind, FIELD(style.span), RANGE(1, 16),
        .formats = FORMAT_TEXT | FORMAT_TILES, .json_includes = INCLUDE_TILES | INCLUDE_TEXT,
        .has_work = with_tiles},
    [PARAMETER_WALL_CHAR] = {
        "wall_char", NULL, "A wall in style=blocks.",
        &character_kind, FIELD(style.wall_char), .most = 12, .formats = FORMAT_TEXT,
        .json_includes = INCLUDE_TEXT, .has_work = with_blocks},
    [PARAMETER_FLOOR_CHAR] = {
        "floor_char", NULL, "A floor in style=blocks.",
        &character_kind, FIELD(style.floor_char), .most = 12, .formats = FORMAT_TEXT,
        .json_includes = INCLUDE_TEXT, .has_work = with_blocks},
    [PARAMETER_PAPER] = {
        "paper", NULL, "A PDF's page size.",
        &paper_kind, FIELD(style.paper), .choice = paper_name_at, .formats = FORMAT_PAGES},
    [PARAMETER_PER_PAGE] = {
        "per_page", NULL, "Mazes on each page of a PDF.",
        &listed_number_kind, FIELD(style.per_page), RANGE(1, 6),
        .choice = page_counts, .formats = FORMAT_PAGES},
    [PARAMETER_BINDING] = {
        "binding", NULL, "Mirrors a PDF's margins round a gutter; the key begins on the right.",
        &switch_kind, FIELD(style.binding), .formats = FORMAT_PAGES},
    [PARAMETER_CAPTION] = {
        "caption", NULL, "The line under each maze of a PDF, with {n}, {seed}, {difficulty}; or none.",
        &title_kind, FIELD(style.caption), .most = 200, .formats = FORMAT_PAGES,
        .otherwise = "its number, difficulty and seed", .example = "Maze+{n}"},
    [PARAMETER_LABELS] = {
        "labels", NULL, "A PDF's words for the start, the finish and the answers.",
        &labels_kind, FIELD(style.labels), .most = MAX_LABELS_BYTES, .formats = FORMAT_PAGES,
        .example = "Start,Finish"},
};
/* clang-format on */

const Parameter *parameter_at(unsigned index) {
    return index < PARAMETERS_IN_ALL ? &parameters[index] : NULL;
}

const Parameter *parameter_named(const char *name) {
    for (const Parameter *row = parameters; row < parameters + PARAMETERS_IN_ALL; row++) {
        if (word_matches(name, row->name, row->aliases, false)) {
            return row;
        }
    }
    return NULL;
}

bool parameter_is_switch(const Parameter *parameter) {
    return parameter->kind == &switch_kind || parameter->is_switch_too;
}

void parameter_describe(const Parameter *parameter, maze_error *message) {
    parameter->kind->describe(parameter, message);
    if (parameter->varies == VARIES_EVENLY) {
        error_append(message, "; with count, also a range such as 10-40");
    } else if (parameter->varies != VARIES_NEVER) {
        error_append(message, "; with count, also a comma list of names");
    }
}

bool parameter_values_equal(const Parameter *parameter, const void *one, const void *other) {
    const ValueKind *kind = parameter->kind;
    if (kind->is_text) {
        const char *one_text = *(const char *const *)one;
        const char *other_text = *(const char *const *)other;
        return one_text && other_text ? strcmp(one_text, other_text) == 0 : one_text == other_text;
    }
    return memcmp(one, other, kind->size) == 0;
}

bool parameter_affects(const Parameter *parameter, const Query *query) {
    bool is_shown =
        parameter->formats == 0 || query_shows(query, parameter->formats, parameter->json_includes);
    return is_shown && (!parameter->has_work || parameter->has_work(query));
}

bool parameter_is_idle(const Parameter *parameter, const Query *settled) {
    return parameter->has_work != never && !parameter_affects(parameter, settled);
}
