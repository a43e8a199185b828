/* Specs written as text, such as "algo=prim w=9 h=4 solve=1". A later value replaces an earlier. */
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

/* A new maze, which the test frees. Fails the test if the recipe is refused. */
maze *make(const char *format, ...) PRINTF_LIKE(1, 2);

/* Why the recipe is refused. Fails the test if it is not. */
maze_error refusal(const char *format, ...) PRINTF_LIKE(1, 2);

/* An assertion that names the latest recipe when it fails. */
#define EXPECT(condition) ((condition) ? (void)0 : fail_expectation(#condition, __FILE__, __LINE__))
_Noreturn void fail_expectation(const char *condition, const char *file, int line);

/* Lists that end with NULL. */
extern const char *const every_variant[];       /* each algorithm with each of its options */
extern const char *const *const graph_variants; /* the tail of those, which work on any grid */
extern const char *const lattices[];
extern const char *const shapes[];
extern const char *const outlines[];

#define FOR_EACH(item, list)                                                                       \
    for (const char *const *item##_at = (list), *(item) = *item##_at; (item); (item) = *++item##_at)
