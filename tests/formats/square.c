#include "square.h"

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

Square ask_square(const char *query) {
    const cJSON *json = ask_json(query);
    Square square = {.width = member(json, "width")->valueint,
                     .height = member(json, "height")->valueint,
                     .has_ends = cJSON_HasObjectItem(json, "start")};
    square.walls = read_walls(member(json, "walls"), square.width, square.height);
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
