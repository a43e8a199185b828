/*
 * Mazes written as text, such as "algo=prim w=9 h=4 solve=1". A later value replaces an earlier.
 * One is made from a maze_spec if that can hold it, and otherwise from its URL.
 */
#pragma once

#include "base/compiler.h"

#include <maze/maze.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>

/* The spec's strings last until the next recipe is read. */
maze_spec recipe(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same as a query string, which lasts as long. */
const char *recipe_url(const char *format, ...) PRINTF_LIKE(1, 2);

/* A new maze, which the test frees. Fails the test if the recipe is refused. */
maze *make(const char *format, ...) PRINTF_LIKE(1, 2);

/* Why the recipe is refused. Fails the test if it is not. */
maze_error refusal(const char *format, ...) PRINTF_LIKE(1, 2);

/* An assertion that names the latest recipe when it fails. */
#define EXPECT(condition) ((condition) ? (void)0 : fail_expectation(#condition, __FILE__, __LINE__))
_Noreturn void fail_expectation(const char *condition, const char *file, int line);

/* Lists that end with NULL, drawn from the library's tables so that a new row joins each sweep. */
extern const char *every_variant[];  /* each algorithm of whole mazes, with each of its options */
extern const char *graph_variants[]; /* those that work on any grid */
extern const char *lattices[];       /* the shapes that take masks */
extern const char *shapes[];
extern const char *outlines[];

/* Whether a variant carves round its ends, as algo=puzzle does. */
bool is_designed(const char *variant);

#define FOR_EACH(item, list)                                                                       \
    for (const char *const *item##_at = (list), *(item) = *item##_at; (item); (item) = *++item##_at)
