/*
 * A map in Tiled's JSON format, and its tile sheet. Tiled drops a layer that lacks `opacity` or
 * `visible`, and Phaser needs `x`, `y`, `version` and an embedded tileset with its image's size.
 * Tileson needs `tiledversion`.
 */
#include "encode/json_document.h"
#include "encode/png_encoder.h"
#include "formats/json/arrays.h"
#include "formats/writer.h"

enum {
    TILE_PIXELS = 16,
    FLOOR_TILE = 0,
    WALL_TILE = 1,
    TILE_KINDS = 2,
    FIRST_GID = 1
};

enum {
    START_ID = 1,
    GOAL_ID,
    SOLUTION_ID,
    FIRST_ROOM_ID
};

typedef struct {
    const RenderJob *job;
    Blocks blocks;
    JsonDocument json;
} Map;

static Position center_pixel(const Map *map, Cell cell) {
    Position position = grid_position(map->blocks.grid, cell);
    int32_t pitch = (map->blocks.sizes.passage + 1) * TILE_PIXELS;
    int32_t middle = (pitch + TILE_PIXELS) / 2;
    return (Position){position.x * pitch + middle, position.y * pitch + middle};
}

static void write_layer_data(const void *context, Buffer *out) {
    const Map *map = context;
    uint8_t *line = blocks_take_line(&map->blocks, map->job->scratch);
    buffer_text(out, "[");
    for (int32_t y = 0; y < map->blocks.height; y++) {
        blocks_paint_line(&map->blocks, y, line);
        write_tile_line(line, map->blocks.width, '0' + FIRST_GID + FLOOR_TILE, out);
    }
    json_close_array(out, "]");
}

static void write_polyline(const void *context, Buffer *out) {
    const Map *map = context;
    Path path = map->job->maze->solution;
    buffer_text(out, "[");
    for (uint32_t i = 0; i < path.length; i++) {
        Position point = center_pixel(map, path.cells[i]);
        buffer_text(out, "{\"x\":");
        buffer_number(out, point.x);
        buffer_text(out, ",\"y\":");
        buffer_number(out, point.y);
        buffer_text(out, "},");
    }
    json_close_array(out, "]");
}

/* Each covers its floor tiles. There may be thousands, so they are written without a tree. */
static void write_room_objects(const void *context, Buffer *out) {
    const Map *map = context;
    Rooms rooms = map->job->maze->rooms;
    int32_t pitch = (map->blocks.sizes.passage + 1) * TILE_PIXELS;
    buffer_text(out, "[");
    for (uint32_t i = 0; i < rooms.count; i++) {
        maze_room area = rooms.items[i].area;
        const char *name = i == 0 && rooms.has_hub ? "hub" : "room";
        buffer_printf(
            out,
            "{\"name\":\"%s\",\"type\":\"%s\",\"id\":%u,\"x\":%d,\"y\":%d,\"visible\":true,"
            "\"width\":%d,\"height\":%d,\"rotation\":0},",
            name, name, FIRST_ROOM_ID + i, area.x * pitch + TILE_PIXELS,
            area.y * pitch + TILE_PIXELS, area.width * pitch - TILE_PIXELS,
            area.height * pitch - TILE_PIXELS);
    }
    json_close_array(out, "]");
}

static void add_size(JsonDocument *json, cJSON *parent, int32_t width, int32_t height) {
    json_add_integer(json, parent, "width", width);
    json_add_integer(json, parent, "height", height);
}

static void add_tile_size(JsonDocument *json, cJSON *parent) {
    json_add_integer(json, parent, "tilewidth", TILE_PIXELS);
    json_add_integer(json, parent, "tileheight", TILE_PIXELS);
}

static cJSON *add_named(JsonDocument *json, cJSON *list, const char *name, const char *type) {
    cJSON *item = json_add_object(json, list, NULL);
    json_add_string(json, item, "name", name);
    json_add_string(json, item, "type", type);
    return item;
}

static void add_placement(JsonDocument *json, cJSON *item, int32_t id, Position at) {
    json_add_integer(json, item, "id", id);
    json_add_integer(json, item, "x", at.x);
    json_add_integer(json, item, "y", at.y);
    json_add_bool(json, item, "visible", true);
}

static cJSON *add_layer(JsonDocument *json, cJSON *layers, int32_t id, const char *name,
                        const char *type) {
    cJSON *layer = add_named(json, layers, name, type);
    add_placement(json, layer, id, (Position){0, 0});
    json_add_integer(json, layer, "opacity", 1);
    return layer;
}

static cJSON *add_object(JsonDocument *json, cJSON *objects, int32_t id, const char *name,
                         Position at) {
    cJSON *object = add_named(json, objects, name, name);
    add_placement(json, object, id, at);
    add_size(json, object, 0, 0);
    json_add_integer(json, object, "rotation", 0);
    return object;
}

static void add_objects(Map *map, cJSON *objects) {
    JsonDocument *json = &map->json;
    const Maze *model = map->job->maze;
    if (model->has_ends) {
        Position start = center_pixel(map, model->ends.start.cell);
        Position goal = center_pixel(map, model->ends.end.cell);
        json_add_bool(json, add_object(json, objects, START_ID, "start", start), "point", true);
        json_add_bool(json, add_object(json, objects, GOAL_ID, "goal", goal), "point", true);
    }
    if (map->job->style->solution) {
        cJSON *solution = add_object(json, objects, SOLUTION_ID, "solution", (Position){0, 0});
        json_add_hole(json, solution, "polyline", write_polyline);
    }
}

static void add_layers(Map *map) {
    JsonDocument *json = &map->json;
    cJSON *layers = json_add_array(json, json->root, "layers");
    cJSON *tiles = add_layer(json, layers, 1, "maze", "tilelayer");
    add_size(json, tiles, map->blocks.width, map->blocks.height);
    json_add_hole(json, tiles, "data", write_layer_data);
    cJSON *markers = add_layer(json, layers, 2, "markers", "objectgroup");
    json_add_string(json, markers, "draworder", "topdown");
    add_objects(map, json_add_array(json, markers, "objects"));
    if (spec_has_rooms(&map->job->blueprint->spec)) {
        cJSON *rooms = add_layer(json, layers, 3, "rooms", "objectgroup");
        json_add_string(json, rooms, "draworder", "topdown");
        json_add_hole(json, rooms, "objects", write_room_objects);
    }
    json_add_integer(json, json->root, "nextlayerid", cJSON_GetArraySize(layers) + 1);
    json_add_integer(json, json->root, "nextobjectid", FIRST_ROOM_ID + map->job->maze->rooms.count);
}

static void add_tileset(JsonDocument *json) {
    cJSON *tileset = json_add_object(json, json_add_array(json, json->root, "tilesets"), NULL);
    json_add_string(json, tileset, "name", "maze");
    json_add_integer(json, tileset, "firstgid", FIRST_GID);
    json_add_string(json, tileset, "image", "tiles.png");
    json_add_integer(json, tileset, "imagewidth", (int64_t)TILE_KINDS * TILE_PIXELS);
    json_add_integer(json, tileset, "imageheight", TILE_PIXELS);
    add_tile_size(json, tileset);
    json_add_integer(json, tileset, "tilecount", TILE_KINDS);
    json_add_integer(json, tileset, "columns", TILE_KINDS);
    json_add_integer(json, tileset, "margin", 0);
    json_add_integer(json, tileset, "spacing", 0);
    cJSON *wall = json_add_object(json, json_add_array(json, tileset, "tiles"), NULL);
    json_add_integer(json, wall, "id", WALL_TILE);
    cJSON *collides = add_named(json, json_add_array(json, wall, "properties"), "collides", "bool");
    json_add_bool(json, collides, "value", true);
}

static bool write_tiled(RenderJob *job, maze_error *error) {
    (void)error;
    Map map = {job, blocks_of(job->maze, tile_sizes(job->style, false), job->scratch), json_new()};
    JsonDocument *json = &map.json;
    json_add_string(json, json->root, "type", "map");
    json_add_string(json, json->root, "version", "1.8");
    json_add_string(json, json->root, "tiledversion", "1.8.2");
    json_add_string(json, json->root, "orientation", "orthogonal");
    json_add_string(json, json->root, "renderorder", "right-down");
    json_add_bool(json, json->root, "infinite", false);
    add_size(json, json->root, map.blocks.width, map.blocks.height);
    add_tile_size(json, json->root);
    cJSON *properties = json_add_array(json, json->root, "properties");
    json_add_string(json, add_named(json, properties, "seed", "string"), "value", job->seed);
    json_add_string(json, add_named(json, properties, "url", "string"), "value", job->url);
    add_tileset(json);
    add_layers(&map);
    json_finish(json, &map, job->out);
    return true;
}

static bool estimate_tiled(const RenderJob *job, RenderCost *cost, maze_error *error) {
    (void)error;
    const Grid *plan = &job->blueprint->plan;
    Blocks blocks = blocks_plan(plan, tile_sizes(job->style, false));
    uint64_t tiles = (uint64_t)blocks.width * (uint64_t)blocks.height;
    uint64_t points = job->style->solution ? plan->cell_count : 0;
    /* A large maze's points have up to seven digits each way, but then mostly five. */
    cost->body_bytes = 1500 + job_text_bytes(job) + 2 * tiles + points * 23;
    cost->scratch_bytes = blocks_scratch_bytes(&blocks);
    cost->nanos = 12000 + 2 * tiles + 10 * points;
    if (spec_has_rooms(&job->blueprint->spec)) {
        uint64_t rooms = most_rooms(&job->blueprint->spec, plan) + 1;
        cost->body_bytes += 150 + 130 * rooms;
        cost->nanos += 500 * rooms;
    }
    return true;
}

const Writer tiled_writer = {.estimate = estimate_tiled, .item = write_tiled};

void write_tile_sheet(Buffer *out) {
    static const Color colors[TILE_KINDS] = {
        [FLOOR_TILE] = {241, 238, 230, 255}, [WALL_TILE] = {47, 54, 66, 255}};
    const PngHeader header = {TILE_KINDS * TILE_PIXELS, TILE_PIXELS, colors, TILE_KINDS,
                              .density = 0};
    Arena scratch = {0};
    if (!arena_reserve(&scratch, png_scratch_bytes(&header))) {
        out->failed = true;
        return;
    }
    uint8_t pixels[TILE_KINDS * TILE_PIXELS + PNG_OVERREAD] = {0};
    memset(pixels + (size_t)WALL_TILE * TILE_PIXELS, WALL_TILE, TILE_PIXELS);
    PngEncoder png = png_begin(&header, &scratch, out);
    png_add_row(&png, pixels);
    png_repeat_row(&png, TILE_PIXELS - 1);
    png_end(&png);
    arena_release(&scratch);
}
