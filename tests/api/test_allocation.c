/* Each allocation on the way to an answer is made to fail in turn. */
#include "ask.h"

#include "formats/writer.h"

#include <cJSON.h>
#include <stdlib.h>

static long until_failure = -1;

static bool should_fail(void) {
    return until_failure >= 0 && until_failure-- == 0;
}

/* The linker's --wrap gives these their symbols. */
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *real_aligned_alloc(size_t alignment, size_t size) __asm__("__real_aligned_alloc");
void *failing_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
void *failing_aligned_alloc(size_t alignment, size_t size) __asm__("__wrap_aligned_alloc");

void *failing_realloc(void *memory, size_t size) {
    return should_fail() ? NULL : real_realloc(memory, size);
}

void *failing_aligned_alloc(size_t alignment, size_t size) {
    return should_fail() ? NULL : real_aligned_alloc(alignment, size);
}

static void *failing_malloc(size_t size) {
    return should_fail() ? NULL : malloc(size);
}

static void expect_clean_failures(const char *url) {
    Reply expected = ask(url);
    assert_true(expected.ok);
    long refused = 0;
    for (long turn = 0; until_failure < 0; turn++) {
        until_failure = turn;
        Reply reply = ask(url);
        if (reply.ok) {
            assert_int_equal(reply.body.length, expected.body.length);
            assert_memory_equal(reply.body.data, expected.body.data, expected.body.length);
        } else {
            assert_int_equal(reply.error.status, MAZE_NO_MEMORY);
            refused++;
        }
        reply_release(&reply);
    }
    until_failure = -1;
    assert_true(refused >= 3);
    reply_release(&expected);
}

static void answers_fail_cleanly(void **state) {
    (void)state;
    static const char *const urls[] = {
        "maze.json?seed=1&w=90&solve&include=stats,graph,distances,tiles",
        "maze.ndjson?seed=1&w=3&count=3",
        "maze.ndjson?seed=1&w=3&count=3&unique&include=text",
        "maze.npy?seed=1&w=200&solve",
        "maze.svg?seed=1&w=150&solve&heat&theme=auto",
        "maze.svg?seed=1&w=100&shape=circle",
        "maze.png?seed=1&w=200&heat",
        "maze.png?seed=1&w=40&shape=circle",
        "maze.pdf?seed=1&count=2&solve",
        "maze.txt?seed=1&w=200",
        "maze.txt?seed=1&w=200&style=blocks",
        "maze.tmj?seed=1&w=120&solve",
    };
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        expect_clean_failures(urls[i]);
    }
}

static void write_other(unsigned which, Buffer *out) {
    const Problem problem = {400, "Bad Request", "Something is wrong.", "w"};
    if (format_at(which)) {
        problem_write(&problem, format_at(which), out);
    } else if (format_at(which - 1)) {
        algorithms_write(out);
    } else {
        write_tile_sheet(out);
    }
}

static void other_bodies_show_their_failure(void **state) {
    (void)state;
    for (unsigned which = 0; which < 2 || format_at(which - 2); which++) {
        for (long turn = 0; until_failure < 0; turn++) {
            Buffer out = {0};
            until_failure = turn;
            write_other(which, &out);
            assert_int_equal(out.failed, until_failure < 0);
            buffer_release(&out);
        }
        until_failure = -1;
    }
}

int main(void) {
    cJSON_InitHooks(&(cJSON_Hooks){failing_malloc, free});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_fail_cleanly),
        cmocka_unit_test(other_bodies_show_their_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
