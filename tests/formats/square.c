#include "square.h"

#include <string.h>

const char *const square_mazes[] = {
    "w=1&h=1&seed=1",
    "w=1&h=1&seed=1&ends=corners",
    "w=1&h=9&seed=2&ends=sides",
    "w=13&h=1&seed=3&ends=corners",
    "w=2&h=2&seed=4&braid=100",
    "w=30&h=30&seed=42",
    "w=63&h=5&seed=5&algo=sidewinder&ends=random",
    "w=64&h=6&seed=6&algo=backtracker&ends=longest",
    "w=65&h=7&seed=7&algo=division&ends=center",
    "w=17&h=14&seed=8&braid=100&ends=corners&open=false",
    "w=12&h=6&seed=9&algo=sidewinder&from_row=1000000000000000",
    "w=15&h=3&seed=10&algo=binary-tree&from_row=7",
    "w=21&h=19&seed=11&mask=heart&ends=corners",
    "w=16&h=16&seed=12&mask=ring&braid=70&ends=sides",
    "w=4&h=3&seed=13&mask=0110,1111,0110&start=1,1&end=3,1",
    "w=3&h=600&seed=14&algo=binary-tree&ends=corners",
    "w=14&h=9&seed=15&algo=world&from_col=-7&from_row=-1000000000000000",
    "w=20&h=17&seed=16&rooms=6&hub=3&braid=60&ends=center",
    "prune=70&w=20&h=20&seed=17&rooms=8&ends=none",
    "prune=50&w=25&h=23&seed=18&rooms=5&mask=heart&ends=corners",
    "prune=100&w=9&h=8&seed=19&ends=anywhere",
    NULL,
};

static Spot spot_of(const cJSON *pair) {
    return (Spot){number_at(pair, 0), number_at(pair, 1)};
}

static int *read_walls(const cJSON *rows, int width, int height) {
    int *walls = take_zeroed((size_t)width * (size_t)height, sizeof *walls);
    int *next = walls;
    assert_int_equal(cJSON_GetArraySize(rows), height);
    for (const cJSON *row = rows->child; row; row = row->next) {
        assert_int_equal(cJSON_GetArraySize(row), width);
        for (const cJSON *cell = row->child; cell; cell = cell->next) {
            *next++ = cJSON_IsNull(cell) ? MASKED : cell->valueint;
        }
    }
    return walls;
}

/* The cells that are null only for `prune`, which must then come first in the query. */
static bool *read_filled(const Square *square, const char *query) {
    bool *filled = take_zeroed((size_t)square->width * (size_t)square->height, sizeof *filled);
    if (strncmp(query, "prune=", strlen("prune=")) == 0) {
        const cJSON *whole = member(ask_json(strchr(query, '&') + 1), "walls");
        const int *walls = read_walls(whole, square->width, square->height);
        for (int i = 0; i < square->width * square->height; i++) {
            filled[i] = square->walls[i] == MASKED && walls[i] != MASKED;
        }
    }
    return filled;
}

static bool *read_rooms(const Square *square, const cJSON *json) {
    bool *in_room = take_zeroed((size_t)square->width * (size_t)square->height, sizeof *in_room);
    const cJSON *item;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(json, "rooms")) {
        int width = member(item, "w")->valueint;
        int first = member(item, "y")->valueint * square->width + member(item, "x")->valueint;
        for (int i = 0; i < width * member(item, "h")->valueint; i++) {
            in_room[first + i / width * square->width + i % width] = true;
        }
    }
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(json, "hub")) {
        in_room[spot_of(item).y * square->width + spot_of(item).x] = true;
    }
    return in_room;
}

Square ask_square(const char *query) {
    const cJSON *json = ask_json(query);
    Square square = {.width = member(json, "width")->valueint,
                     .height = member(json, "height")->valueint,
                     .has_ends = cJSON_HasObjectItem(json, "start")};
    square.walls = read_walls(member(json, "walls"), square.width, square.height);
    square.is_filled = read_filled(&square, query);
    square.is_in_room = read_rooms(&square, json);
    if (square.has_ends) {
        square.start = spot_of(member(json, "start"));
        square.end = spot_of(member(json, "end"));
    }
    const cJSON *solution = cJSON_GetObjectItem(json, "solution");
    square.solution = take_zeroed((size_t)cJSON_GetArraySize(solution), sizeof(Spot));
    for (const cJSON *step = solution ? solution->child : NULL; step; step = step->next) {
        square.solution[square.solution_length++] = spot_of(step);
    }
    return square;
}

int square_walls(const Square *square, int x, int y) {
    bool is_inside = x >= 0 && x < square->width && y >= 0 && y < square->height;
    return is_inside ? square->walls[y * square->width + x] : MASKED;
}

bool square_lacks_post(const Square *square, int x, int y) {
    const bool *here = &square->is_in_room[y * square->width + x];
    return x > 0 && y > 0 && here[0] && here[-1] && here[-square->width] &&
           here[-square->width - 1];
}

/* A cell with its walls is three by three parts. These are the walls that fill each. */
enum {
    POST = 16,
    FLOOR = 32
};
static const int parts[3][3] = {
    {POST, MAZE_NORTH, POST}, {MAZE_WEST, FLOOR, MAZE_EAST}, {POST, MAZE_SOUTH, POST}};

static void paint_parts(Image image, Sizes sizes, Spot cell, int wanted, uint32_t color) {
    const int edges[] = {0, sizes.wall, sizes.cell, sizes.cell + sizes.wall};
    int left = sizes.margin + cell.x * sizes.cell;
    int top = sizes.margin + cell.y * sizes.cell;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Area part = {left + edges[x], top + edges[y], left + edges[x + 1], top + edges[y + 1]};
            if (parts[y][x] & wanted) {
                image_fill(image, part, color);
            }
        }
    }
}

static Image paint_cells(const Square *square, Sizes sizes, bool paints_walls, uint32_t ink,
                         uint32_t paper) {
    int border = 2 * sizes.margin + sizes.wall;
    Image image = image_filled(square->width * sizes.cell + border,
                               square->height * sizes.cell + border, paper);
    for (int y = 0; y < square->height; y++) {
        for (int x = 0; x < square->width; x++) {
            int walls = square_walls(square, x, y);
            if (walls != MASKED) {
                int solid = walls | POST;
                paint_parts(image, sizes, (Spot){x, y}, paints_walls ? solid : ~solid, ink);
            } else if (paints_walls && square->is_filled[y * square->width + x]) {
                paint_parts(image, sizes, (Spot){x, y}, ~0, ink);
            }
            if (square_lacks_post(square, x, y)) {
                Spot at = {sizes.margin + x * sizes.cell, sizes.margin + y * sizes.cell};
                Area post = {at.x, at.y, at.x + sizes.wall, at.y + sizes.wall};
                image_fill(image, post, paints_walls ? paper : ink);
            }
        }
    }
    return image;
}

Image paint_walls(const Square *square, Sizes sizes, uint32_t ink, uint32_t paper) {
    return paint_cells(square, sizes, true, ink, paper);
}

Image paint_tiles(const Square *square, int span, uint32_t wall, uint32_t floor) {
    return paint_cells(square, (Sizes){span + 1, 1, 0}, false, floor, wall);
}
