#include "recipe.h"

#include <stdlib.h>
#include <string.h>

static char latest[1024];

/* Set when a recipe has something that only a URL can say. */
static bool needs_url;

/* A number, or one of the names, which count up from `first`. */
static int32_t read_value(const char *text, int32_t first, const char *const *names) {
    for (int32_t i = 0; names && names[i]; i++) {
        if (strcmp(text, names[i]) == 0) {
            return first + i;
        }
    }
    char *end;
    long number = strtol(text, &end, 10);
    needs_url |= end == text || (*end != '\0' && *end != ',');
    return (int32_t)number;
}

static int32_t read_number(const char *text) {
    return read_value(text, 0, NULL);
}

static maze_position read_position(const char *text) {
    return (maze_position){read_number(text), read_number(strchr(text, ',') + 1)};
}

static bool set_grid_field(maze_spec *spec, const char *name, const char *value) {
    if (strcmp(name, "shape") == 0) {
        spec->shape = value;
    } else if (strcmp(name, "mask") == 0) {
        spec->mask = value;
    } else if (strcmp(name, "w") == 0) {
        spec->width = read_number(value);
    } else if (strcmp(name, "h") == 0) {
        spec->height = read_number(value);
    } else if (strcmp(name, "size") == 0) {
        spec->width = spec->height = read_number(value);
    } else {
        return false;
    }
    return true;
}

static bool set_carving_field(maze_spec *spec, const char *name, const char *value) {
    static const char *const biases[] = {"ne", "nw", "se", "sw", NULL};
    static const char *const picks[] = {"oldest", "middle", NULL};
    if (strcmp(name, "algo") == 0) {
        spec->algorithm = value;
    } else if (strcmp(name, "seed") == 0) {
        spec->seed = value;
    } else if (strcmp(name, "bias") == 0) {
        spec->bias = (maze_bias)read_value(value, MAZE_BIAS_NE, biases);
    } else if (strcmp(name, "pick") == 0) {
        spec->pick = read_value(value, MAZE_PICK_OLDEST, picks);
    } else if (strcmp(name, "origin") == 0) {
        spec->origin = read_position(value);
    } else if (strcmp(name, "from_row") == 0) {
        spec->from_row = strtoll(value, NULL, 10);
        needs_url |= spec->from_row < 0;
    } else if (strcmp(name, "braid") == 0) {
        spec->braid = read_number(value);
    } else {
        return false;
    }
    return true;
}

static bool set_puzzle_field(maze_spec *spec, const char *name, const char *value) {
    static const char *const levels[] = {"easy", "medium", "hard", NULL};
    static const char *const ends[] = {"none",   "corners", "sides",    "center", "longest",
                                       "random", "tips",    "anywhere", NULL};
    if (strcmp(name, "difficulty") == 0) {
        spec->difficulty = (maze_difficulty)read_value(value, MAZE_DIFFICULTY_EASY, levels);
    } else if (strcmp(name, "ends") == 0) {
        spec->ends = (maze_ends)read_value(value, MAZE_ENDS_NONE, ends);
    } else if (strcmp(name, "start") == 0) {
        spec->start = read_position(value);
    } else if (strcmp(name, "end") == 0) {
        spec->end = read_position(value);
    } else if (strcmp(name, "open") == 0) {
        spec->open = read_number(value);
    } else if (strcmp(name, "solve") == 0) {
        spec->solve = read_number(value);
    } else {
        return false;
    }
    return true;
}

#define REMEMBER(format)                                                                           \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        int length = vsnprintf(latest, sizeof latest, format, arguments);                          \
        va_end(arguments);                                                                         \
        EXPECT(length < (int)sizeof latest);                                                       \
    } while (0)

static maze_spec latest_as_spec(void) {
    static char words[sizeof latest];
    memcpy(words, latest, strlen(latest) + 1);
    maze_spec spec = maze_default_spec();
    needs_url = false;
    for (char *name = strtok(words, " "); name; name = strtok(NULL, " ")) {
        char *value = strchr(name, '=');
        EXPECT(value);
        *value++ = '\0';
        bool is_field = set_grid_field(&spec, name, value) ||
                        set_carving_field(&spec, name, value) ||
                        set_puzzle_field(&spec, name, value);
        needs_url |= !is_field;
    }
    return spec;
}

/* Whether a later word sets the same name, or one sets `size` for a side. */
static bool is_replaced(const char *word) {
    char name[32];
    (void)snprintf(name, sizeof name, " %.*s=", (int)strcspn(word, "="), word);
    bool is_side = strcmp(name, " w=") == 0 || strcmp(name, " h=") == 0;
    return strstr(word, name) || (is_side && strstr(word, " size="));
}

static const char *latest_as_url(void) {
    static char url[sizeof latest + 1];
    char *end = url;
    for (const char *word = latest; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length > 0 && !is_replaced(word)) {
            end = mempcpy(end, word, length);
            *end++ = '&';
        }
        word += length;
    }
    *end = '\0';
    return url;
}

static bool generate_latest(maze *target, maze_error *error) {
    maze_spec spec = latest_as_spec();
    return needs_url ? maze_generate_url(target, latest_as_url(), 0, error)
                     : maze_generate(target, &spec, error);
}

maze_spec recipe(const char *format, ...) {
    REMEMBER(format);
    maze_spec spec = latest_as_spec();
    EXPECT(!needs_url);
    return spec;
}

const char *recipe_url(const char *format, ...) {
    REMEMBER(format);
    return latest_as_url();
}

maze *make(const char *format, ...) {
    REMEMBER(format);
    maze *made = maze_new();
    maze_error error;
    if (!generate_latest(made, &error)) {
        fail_msg("%s: %s", latest, error.message);
    }
    return made;
}

maze_error refusal(const char *format, ...) {
    REMEMBER(format);
    maze *unmade = maze_new();
    maze_error error;
    EXPECT(!generate_latest(unmade, &error));
    EXPECT(error.status == MAZE_INVALID && maze_rows(unmade) == 0);
    maze_free(unmade);
    return error;
}

void fail_expectation(const char *condition, const char *file, int line) {
    fail_msg("%s:%d: expected %s, with: %s", file, line, condition, latest);
    abort();
}
