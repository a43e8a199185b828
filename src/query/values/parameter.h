/* What the table says about one parameter. */
#pragma once

#include "base/buffer.h"

#include <maze/maze.h>

typedef struct Parameter Parameter;
typedef struct Query Query;

/* One of a parameter's listed values. */
typedef struct {
    const char *name;
    const char *aliases; /* separated by spaces; or NULL */
    int32_t number;
} Choice;

enum {
    LARGEST_VALUE = 32 /* in bytes */
};

/* A kind of value: how it is read into its field of a Query, and written back. */
typedef struct {
    size_t size;
    bool is_text;     /* the field is a string's address */
    bool is_verbatim; /* spaces around it count */
    bool (*read)(const Parameter *parameter, char *text, void *field, maze_error *error);
    void (*write)(const Parameter *parameter, const void *field, Buffer *out);
    void (*describe)(const Parameter *parameter, maze_error *message);
    const char *name;       /* for clients */
    const char *samples[2]; /* to try out a parameter that has no list and no range */
} ValueKind;

/* How a parameter may change from one maze of a series to the next. */
typedef enum {
    VARIES_NEVER,
    VARIES_EVENLY,  /* over a range */
    VARIES_IN_RUNS, /* through a list, once */
    VARIES_IN_TURN  /* round and round a list */
} Varying;

struct Parameter {
    const char *name;
    const char *aliases; /* separated by spaces; or NULL */
    const char *help;    /* one sentence */
    const ValueKind *kind;
    size_t offset;         /* of its field in a Query */
    const char *otherwise; /* in words, if leaving it out is not the same as a value */
    const char *example; /* to refuse its bare name with; those of 1.0.0 have none, and ignore it */
    int64_t least, most; /* a number's range, or a text's length in bytes */
    const char *unit;    /* a suffix that a number may carry; or NULL */
    Choice (*choice)(unsigned index); /* the listed values, ended by a NULL name; or NULL */
    bool takes_none;                  /* "none" means the same as leaving it out */
    bool is_switch_too;               /* true and false are among its choices */
    Varying varies;
    unsigned formats;       /* the FormatTraits that a style affects; 0 if it names the maze */
    unsigned json_includes; /* the Include bits with which it affects JSON too */
    bool (*has_work)(const Query *settled); /* optional: other values may leave it idle */
};
