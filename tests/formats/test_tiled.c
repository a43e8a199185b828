/* Maps as Tiled itself draws them, with the service's tile sheet beside them. */
#include "square.h"

#include "formats/writer.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TILE = 16
};

static void save(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
}

static Bytes tile_sheet(void) {
    Buffer sheet = {0};
    write_tile_sheet(&sheet);
    return bytes_of(&sheet);
}

/* A new folder that holds maze.tmj and its tiles. */
static const char *folder_with_map(const char *query) {
    char *folder = mkdtemp(printed(P_tmpdir "/maze-tiled-XXXXXX"));
    assert_non_null(folder);
    save(printed("%s/maze.tmj", folder), ask("tmj", query));
    save(printed("%s/tiles.png", folder), tile_sheet());
    return folder;
}

/* One pixel for each tile. */
static Image draw_with_tiled(const char *query) {
    const char *folder = folder_with_map(query);
    const char *map = printed("%s/maze.tmj", folder);
    const char *picture = printed("%s/maze.png", folder);
    const Bytes nothing = {0};
    RUN(nothing, "env", "QT_QPA_PLATFORM=offscreen", printed("XDG_RUNTIME_DIR=%s", folder),
        "tmxrasterizer", "--no-smoothing", "--tilesize=1", "--hide-layer=markers",
        "--hide-layer=rooms", map, picture);
    Image image = decode_png(RUN(nothing, "cat", picture));
    RUN(nothing, "rm", "-r", folder);
    image.name = query;
    return image;
}

static void tiled_draws_the_walls(void **state) {
    (void)state;
    RUN(tile_sheet(), "pngcheck");
    Image sheet = decode_png(tile_sheet());
    uint32_t floor = pixel_at(sheet, 0, 0);
    uint32_t wall = pixel_at(sheet, TILE, 0);
    assert_false(colors_match(floor, wall, 100));
    for (int i = 0; square_mazes[i]; i++) {
        int span = 1 + i % 3;
        Square square = ask_square(square_mazes[i]);
        const char *solve = square.has_ends ? "&solve" : "";
        assert_images_match(draw_with_tiled(printed("%s&span=%d%s", square_mazes[i], span, solve)),
                            paint_tiles(&square, span, wall, floor), 0);
    }
}

static void assert_is_in_the_middle(const cJSON *point, Spot cell, int span) {
    assert_int_equal(member(point, "x")->valueint, (cell.x * (span + 1) + 1) * TILE + span * 8);
    assert_int_equal(member(point, "y")->valueint, (cell.y * (span + 1) + 1) * TILE + span * 8);
}

static void markers_stand_in_the_middle_of_their_cells(void **state) {
    (void)state;
    for (int span = 1; span <= 2; span++) {
        const char *query = printed("w=9&h=7&seed=1&ends=random&solve&span=%d", span);
        Square square = ask_square(query);
        const cJSON *layers = member(parse_json(ask("tmj", query).data), "layers");
        const cJSON *start = member(cJSON_GetArrayItem(layers, 1), "objects")->child;
        const cJSON *goal = start->next;
        assert_string_equal(member(start, "name")->valuestring, "start");
        assert_string_equal(member(goal, "name")->valuestring, "goal");
        assert_is_in_the_middle(start, square.start, span);
        assert_is_in_the_middle(goal, square.end, span);

        const cJSON *points = member(goal->next, "polyline");
        assert_int_equal(cJSON_GetArraySize(points), square.solution_length);
        for (int i = 0; i < square.solution_length; i++) {
            assert_is_in_the_middle(cJSON_GetArrayItem(points, i), square.solution[i], span);
        }
    }
}

static void a_map_has_what_tileson_insists_on(void **state) {
    (void)state;
    const cJSON *map = parse_json(ask("tmj", "size=3").data);
    assert_true(cJSON_IsString(member(map, "tiledversion")));
    assert_true(cJSON_IsNumber(member(map, "nextobjectid")));
    const cJSON *tileset = member(map, "tilesets")->child;
    assert_true(cJSON_IsNumber(member(tileset, "margin")));
    assert_true(cJSON_IsNumber(member(tileset, "spacing")));
}

/* Tiled reads the map and writes it out again, so these are the objects as it understood them. */
static const cJSON *objects_by_tiled(const char *query, int layer) {
    const char *folder = folder_with_map(query);
    const char *map = printed("%s/maze.tmj", folder);
    const char *copy = printed("%s/copy.json", folder);
    const Bytes nothing = {0};
    RUN(nothing, "env", "QT_QPA_PLATFORM=offscreen", printed("XDG_RUNTIME_DIR=%s", folder),
        printed("HOME=%s", folder), "tiled", "--export-map", "json", map, copy);
    const cJSON *layers = member(parse_json(RUN(nothing, "cat", copy).data), "layers");
    RUN(nothing, "rm", "-r", folder);
    return member(cJSON_GetArrayItem(layers, layer), "objects");
}

static void assert_covers(const cJSON *object, const char *name, Spot first, Spot size) {
    const int pitch = 3 * TILE;
    assert_string_equal(member(object, "name")->valuestring, name);
    assert_int_equal(member(object, "x")->valueint, first.x * pitch + TILE);
    assert_int_equal(member(object, "y")->valueint, first.y * pitch + TILE);
    assert_int_equal(member(object, "width")->valueint, size.x * pitch - TILE);
    assert_int_equal(member(object, "height")->valueint, size.y * pitch - TILE);
}

static void rooms_are_objects_that_cover_their_floors(void **state) {
    (void)state;
    const char *query = "size=30&seed=1&rooms=8&hub=4&prune=70&solve&span=2";
    const cJSON *objects = objects_by_tiled(query, 2);
    assert_int_equal(cJSON_GetArraySize(objects), 1 + 8);
    const cJSON *object = objects->child;
    assert_covers(object, "hub", (Spot){13, 13}, (Spot){4, 4});
    for (const cJSON *room = member(ask_json(query), "rooms")->child; room; room = room->next) {
        object = object->next;
        assert_covers(object, "room",
                      (Spot){member(room, "x")->valueint, member(room, "y")->valueint},
                      (Spot){member(room, "w")->valueint, member(room, "h")->valueint});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiled_draws_the_walls),
        cmocka_unit_test(markers_stand_in_the_middle_of_their_cells),
        cmocka_unit_test(rooms_are_objects_that_cover_their_floors),
        cmocka_unit_test(a_map_has_what_tileson_insists_on),
    };
    return cmocka_run_group_tests(tests, NULL, release_all);
}
