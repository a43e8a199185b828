/* Sizes, series, compression, and bytes that never change. */
#include "ask.h"
#include "encode/gzip.h"

#include <stdlib.h>
#include <zlib.h>

static void a_30_by_30_maze_is_small(void **state) {
    (void)state;
    for (int seed = 0; seed < 200; seed++) {
        const char *query =
            printed("size=30&seed=%d&algo=%s", seed, seed % 2 ? "kruskal" : "sidewinder");
        assert_in_range(ask("svg", query).length, 1, 3600);
        assert_in_range(ask("json", query).length, 1, 2700);
        assert_in_range(ask("png", query).length, 1, 1500);
    }
}

static void assert_lines_come_from_their_urls(const char *query, int first, int count) {
    char *rest = ask("ndjson", printed("%s&seed=set&first=%d&count=%d", query, first, count)).data;
    assert_int_equal(count_of(rest, "\n"), count);
    for (int i = first; i < first + count; i++) {
        const char *line = printed("%s\n", strsep(&rest, "\n"));
        const cJSON *json = parse_json(line);
        assert_string_equal(member(json, "seed")->valuestring, printed("set-%d", i));
        char *url = member(json, "url")->valuestring;
        assert_string_equal(strsep(&url, "?"), "maze.json");
        assert_string_equal(ask("json", url).data, line);
    }
    assert_string_equal(rest, "");
}

static void each_line_of_a_series_comes_again_from_its_url(void **state) {
    (void)state;
    assert_lines_come_from_their_urls("w=6&h=4", 1, 50);
    assert_lines_come_from_their_urls("size=7&solve&include=stats,graph,distances,tiles&span=2", 8,
                                      5);
    assert_lines_come_from_their_urls("size=9&shape=hex&mask=ring&include=graph&cell=9", 99, 3);
    assert_lines_come_from_their_urls("size=8&shape=circle&difficulty=hard&braid=30", 1, 3);
    assert_lines_come_from_their_urls("size=5&algo=sidewinder&from_row=1000000000000000", 0, 3);
    assert_lines_come_from_their_urls("size=5&heat&include=stats", 1, 2);
    assert_same_bytes(ask("ndjson", "size=5&seed=1"), ask("json", "size=5&seed=1"));
}

static void assert_zlib_unpacks_with(Bytes plain, Codebook *codebook) {
    Arena scratch = {0};
    Buffer buffer = {0};
    gzip_write(plain.data, plain.length, codebook, &scratch, &buffer);
    arena_release(&scratch);
    Bytes packed = bytes_of(&buffer);
    assert_in_range(packed.length, 1, gzip_bound(plain.length));

    const int gzip_only = 16;
    Bytes unpacked = {take_zeroed(plain.length, 1), 0};
    z_stream stream = {.next_in = (Bytef *)packed.data,
                       .avail_in = (uInt)packed.length,
                       .next_out = (Bytef *)unpacked.data,
                       .avail_out = (uInt)plain.length + 1};
    assert_int_equal(inflateInit2(&stream, MAX_WBITS + gzip_only), Z_OK);
    assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
    assert_int_equal(stream.avail_in, 0);
    unpacked.length = stream.total_out;
    inflateEnd(&stream);
    assert_same_bytes(unpacked, plain);
}

/* Also with codes that were made for quite another text. */
static void assert_zlib_unpacks(Bytes plain) {
    Bytes other = ask("svg", "size=60&seed=2");
    Codebook *codebook = codebook_learn(&(Buffer){.data = other.data, .length = other.length}, 1);
    assert_non_null(codebook);
    assert_zlib_unpacks_with(plain, codebook);
    assert_zlib_unpacks_with(plain, NULL);
    free(codebook);
}

static void zlib_unpacks_every_text_format(void **state) {
    (void)state;
    for (unsigned i = 0; format_at(i); i++) {
        int too_large = format_is(format_at(i), FORMAT_PLAYED) ? 201 : 1000;
        for (int size = 1; size < too_large && format_is_compressible(format_at(i)); size *= 5) {
            assert_zlib_unpacks(
                ask(format_at(i)->extension, printed("size=%d&seed=1&solve", size)));
        }
    }
    assert_zlib_unpacks(ask("svg", "size=150&seed=1&shape=circle&heat"));
    assert_zlib_unpacks(ask("json", "size=150&seed=1&shape=circle&include=graph,distances"));
}

static void zlib_unpacks_the_shortest_texts(void **state) {
    (void)state;
    for (size_t length = 0; length <= 40; length++) {
        assert_zlib_unpacks((Bytes){printed("%040d", 0), length});
        assert_zlib_unpacks((Bytes){ask("json", "seed=1").data, length});
    }
}

/* Left to itself, ISA-L would let the address of its state into the output. */
static void compressed_bytes_do_not_depend_on_addresses(void **state) {
    (void)state;
    enum {
        PLACES = 1000
    };
    const char *query = "w=4&cell=5&wall=2&margin=1&seed=fuzz";
    Bytes first = ask("png", query);
    Workspace *workspaces = take_zeroed(PLACES, sizeof *workspaces);
    for (int i = 0; i < PLACES; i++) {
        assert_same_bytes(ask_in(&workspaces[i], "png", query), first);
    }
    for (int i = 0; i < PLACES; i++) {
        workspace_release(&workspaces[i]);
    }
}

/* ask() fails if an answer is larger than its request was judged to be. */
static void the_wordiest_answers_keep_to_their_size_bounds(void **state) {
    (void)state;
    static const char *const grids[] = {"size=120",
                                        "w=1500&h=1",
                                        "w=2&h=1500",
                                        "size=90&mask=star",
                                        "size=90&shape=hex",
                                        "size=90&shape=triangle",
                                        "size=90&shape=circle",
                                        "w=1&h=900&shape=hex"};
    static const char *const options[] = {"algo=backtracker&solve&heat&theme=auto&animate",
                                          "algo=prim&braid=100&cell=511&margin=1024&ends=random"};
    for (size_t i = 0; i < COUNT_OF(grids) * COUNT_OF(options); i++) {
        const char *query = printed("%s&%s&seed=1", grids[i / 2], options[i % 2]);
        ask("svg", query);
        ask("pdf", query);
        ask("json", printed("%s&include=stats,graph,distances", query));
        if (!strstr(query, "shape")) {
            ask("tmj", printed("%s&span=3", query));
            ask("txt", printed("%s&style=unicode", query));
        }
    }
}

/* JSON examples are broken over lines, and each added line begins with a space. */
static char *unfolded(const char *text) {
    char *joined = printed("%s", text);
    for (char *fold; (fold = strstr(joined, "\n \""));) {
        memmove(fold, fold + 2, strlen(fold + 2) + 1);
    }
    return joined;
}

/* An example is a URL in a paragraph of its own, with its answer in a block below. */
static void the_manuals_examples_are_real(void **state) {
    (void)state;
    char *rest = RUN((Bytes){0}, "cat", MANUAL).data;
    int examples = 0;
    while ((rest = strstr(rest, "\n`/maze."))) {
        rest += strlen("\n`/maze.");
        const char *extension = strsep(&rest, "?");
        Bytes answer = ask(extension, strsep(&rest, "`"));
        if (strncmp(rest, "\n\n```", 5) == 0) {
            rest = strchr(rest + 5, '\n') + 1;
            assert_string_equal(unfolded(strsep(&rest, "`")), answer.data);
            examples++;
        }
    }
    assert_true(examples >= 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_30_by_30_maze_is_small),
        cmocka_unit_test(the_manuals_examples_are_real),
        cmocka_unit_test(each_line_of_a_series_comes_again_from_its_url),
        cmocka_unit_test(zlib_unpacks_every_text_format),
        cmocka_unit_test(zlib_unpacks_the_shortest_texts),
        cmocka_unit_test(compressed_bytes_do_not_depend_on_addresses),
        cmocka_unit_test(the_wordiest_answers_keep_to_their_size_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
