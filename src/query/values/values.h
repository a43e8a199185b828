/* The kinds of value that parameters take. Each names the type of its field. */
#pragma once

#include "query/values/parameter.h"

extern const ValueKind number_kind;        /* int32_t: a number in range, or a choice's number */
extern const ValueKind big_number_kind;    /* int64_t */
extern const ValueKind range_kind;         /* Range: one number, or two in any order */
extern const ValueKind choice_kind;        /* int32_t, or an enum: a choice's number */
extern const ValueKind listed_number_kind; /* int32_t: a number that is among the choices */
extern const ValueKind name_kind;          /* const char *: a choice's name */
extern const ValueKind set_kind;           /* int32_t: the sum of a list of choices' numbers */
extern const ValueKind switch_kind;        /* bool */
extern const ValueKind position_kind;      /* maze_position */
extern const ValueKind mask_kind;          /* const char *: a choice's name, or a bitmap */
extern const ValueKind format_kind;        /* const Format * */

extern const ValueKind seed_kind;      /* const char * */
extern const ValueKind title_kind;     /* const char * */
extern const ValueKind letters_kind;   /* const char * */
extern const ValueKind character_kind; /* const char * */
extern const ValueKind labels_kind;    /* const char * */

extern const ValueKind length_kind; /* Length */
extern const ValueKind paper_kind;  /* Paper */
Choice paper_name_at(unsigned index);

extern const ValueKind color_kind; /* ColorChoice */

/* Says that `text` is not among what the parameter accepts, and suggests the nearest that is. */
bool refuse_value(const Parameter *parameter, const char *text, maze_error *error);

/* A NULL name if the parameter lists no such value. */
Choice find_choice(const Parameter *parameter, const char *text);

/* What parts the two numbers of a range. NULL if there is none. */
const char *find_dash(const char *text, size_t *length);

/* `text` must have a dash, and is edited in place. */
bool read_two_numbers(const Parameter *parameter, char *text, int32_t numbers[2],
                      maze_error *error);

/* Cuts the spaces from both ends, in place. */
char *trimmed(char *text);
