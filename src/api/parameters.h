/* The table of parameters, which gives parsing, messages, the canonical URL and --help. */
#pragma once

#include "api/request.h"

typedef struct Parameter Parameter;

/* The rows of the table. */
typedef enum {
    PARAMETER_ALGO,
    PARAMETER_W,
    PARAMETER_H,
    PARAMETER_SIZE,
    PARAMETER_SEED,
    PARAMETER_SHAPE,
    PARAMETER_MASK,
    PARAMETER_BIAS,
    PARAMETER_PICK,
    PARAMETER_ORIGIN,
    PARAMETER_BRAID,
    PARAMETER_DIFFICULTY,
    PARAMETER_FROM_ROW,
    PARAMETER_ENDS,
    PARAMETER_START,
    PARAMETER_END,
    PARAMETER_OPEN,
    PARAMETER_SOLVE,
    PARAMETER_COUNT,
    PARAMETER_FIRST,
    PARAMETER_FORMAT,
    PARAMETER_CELL,
    PARAMETER_WALL,
    PARAMETER_MARGIN,
    PARAMETER_COLOR,
    PARAMETER_BG,
    PARAMETER_PATH_COLOR,
    PARAMETER_THEME,
    PARAMETER_MARKS,
    PARAMETER_HEAT,
    PARAMETER_ANIMATE,
    PARAMETER_TITLE,
    PARAMETER_INCLUDE,
    PARAMETER_STYLE,
    PARAMETER_SPAN,
    PARAMETER_WALL_CHAR,
    PARAMETER_FLOOR_CHAR,
    PARAMETER_PAPER,
    PARAMETER_PER_PAGE,
    PARAMETERS_IN_ALL
} ParameterId;

/* One of a parameter's listed values. */
typedef struct {
    const char *name;
    const char *aliases; /* separated by spaces; or NULL */
    int32_t number;
} Choice;

/* A kind of value: how it is read into its field of a Request, and written back. */
typedef struct {
    size_t size;
    bool is_verbatim; /* spaces around it count */
    bool (*read)(const Parameter *parameter, char *text, void *field, maze_error *error);
    void (*write)(const Parameter *parameter, const void *field, Buffer *out);
    void (*describe)(const Parameter *parameter, maze_error *message);
} ValueKind;

struct Parameter {
    const char *name;
    const char *aliases; /* separated by spaces; or NULL */
    const char *help;    /* one sentence, which ends with the default */
    const ValueKind *kind;
    size_t offset;                    /* of its field in a Request */
    int64_t least, most;              /* a number's range, or a text's length in bytes */
    const char *unit;                 /* a suffix that a number may carry; or NULL */
    Choice (*choice)(unsigned index); /* the listed values, ended by a NULL name; or NULL */
    bool takes_none;                  /* "none" means the same as leaving it out */
    unsigned formats;       /* the FormatBits that a style affects; 0 if it names the maze */
    unsigned json_includes; /* the Include bits with which it affects JSON too */
};

/* NULL past the last. */
const Parameter *parameter_at(unsigned index);

/* By name or alias, in any case, and with '-' for '_'. NULL if there is none. */
const Parameter *parameter_named(const char *name);

/* Whether its bare name means true. */
bool parameter_is_switch(const Parameter *parameter);

/* Appends what it accepts, such as "a whole number from 1 to 10000", to the message. */
void parameter_describe(const Parameter *parameter, maze_error *message);

bool parameter_values_equal(const Parameter *parameter, const void *one, const void *other);

static inline bool request_has(const Request *request, ParameterId id) {
    return request->given >> id & 1;
}
