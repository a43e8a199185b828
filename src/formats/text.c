/* Text: line drawings made post by post, and the block view as a game map. */
#include "base/digits.h"
#include "base/error.h"
#include "draw/blocks.h"
#include "encode/token.h"
#include "formats/writer.h"

typedef struct {
    Token posts[POST_ARMS + 1]; /* by their arms */
    Token beam, gap;            /* between two posts; a gap is spaces, with room for a mark */
    Token upright;
    Token path;
} Alphabet;

#define FOUR_TIMES(text) TOKEN(text), TOKEN(text), TOKEN(text), TOKEN(text)

static const Alphabet alphabets[] = {
    [TEXT_ASCII] =
        {
            .posts = {FOUR_TIMES("+"), FOUR_TIMES("+"), FOUR_TIMES("+"), FOUR_TIMES("+")},
            .beam = TOKEN("---"),
            .gap = TOKEN("   "),
            .upright = TOKEN("|"),
            .path = TOKEN("*"),
        },
    [TEXT_UNICODE] =
        {
            .posts = {TOKEN("·"), TOKEN("╵"), TOKEN("╶"), TOKEN("└"), TOKEN("╷"), TOKEN("│"),
                      TOKEN("┌"), TOKEN("├"), TOKEN("╴"), TOKEN("┘"), TOKEN("─"), TOKEN("┴"),
                      TOKEN("┐"), TOKEN("┤"), TOKEN("┬"), TOKEN("┼")},
            .beam = TOKEN("───"),
            .gap = TOKEN("   "),
            .upright = TOKEN("│"),
            .path = TOKEN("•"),
        },
};

static const Token space = TOKEN(" ");
static const Token start_mark = TOKEN("S");
static const Token goal_mark = TOKEN("G");
static const Token fill_mark = TOKEN("#");

/* Added to a route's cells. */
enum {
    ROUTE_START = 32,
    ROUTE_GOAL = 64,
    ROUTE_FILLED = 128
};

enum {
    POST_KINDS = (POST_STANDS | POST_ARMS) + 1
};

typedef struct {
    const Alphabet *alphabet;
    const Grid *grid;
    const uint8_t *posts;

    /* A post or an upright, joined to what lies east of it. */
    Token on_posts[POST_KINDS];
    Token on_cells[2];
} Drawing;

static Token joined(const Token *left, const Token *east) {
    Token token = *left;
    memcpy(token.bytes + left->length, east->bytes, sizeof "───");
    token.length += east->length;
    return token;
}

static void join_tokens(Drawing *drawing) {
    const Alphabet *alphabet = drawing->alphabet;
    drawing->on_posts[0] = joined(&space, &alphabet->gap);
    for (unsigned arms = 0; arms <= POST_ARMS; arms++) {
        const Token *east = arms & MAZE_EAST ? &alphabet->beam : &alphabet->gap;
        drawing->on_posts[POST_STANDS | arms] = joined(&alphabet->posts[arms], east);
    }
    drawing->on_cells[0] = drawing->on_posts[0];
    drawing->on_cells[1] = joined(&alphabet->upright, &alphabet->gap);
}

static const Token *cell_mark(const Alphabet *alphabet, unsigned route) {
    if (route & (ROUTE_START | ROUTE_GOAL)) {
        return route & ROUTE_START ? &start_mark : &goal_mark;
    }
    return route & ROUTE_FILLED ? &fill_mark : &alphabet->path;
}

/* Puts a mark in the middle of the gap that ends at `at`. */
static char *mark_gap(const Drawing *drawing, char *at, const Token *mark) {
    size_t after = drawing->alphabet->gap.length / 2U;
    at = put_token(at - after - 1, mark);
    return (char *)memset(at, ' ', after) + after;
}

/* Inlined twice, so that a maze with nothing to mark takes one store for each post. */
static ALWAYS_INLINE char *put_post_line(const Drawing *drawing, const uint8_t *route, Cell first,
                                         char *at) {
    const uint8_t *posts = drawing->posts;

    UNROLL
    for (size_t slot = first, end = first + drawing->grid->stride; slot < end; slot++) {
        at = put_token(at, &drawing->on_posts[posts[slot]]);
        if (route && route[slot] & MAZE_NORTH) {
            at = mark_gap(drawing, at, &drawing->alphabet->path);
        }
    }
    return at;
}

static ALWAYS_INLINE char *put_cell_line(const Drawing *drawing, const uint8_t *route, Cell first,
                                         char *at) {
    const uint8_t *posts = drawing->posts;
    for (size_t slot = first, end = first + drawing->grid->stride; slot < end; slot++) {
        if (route && route[slot] & MAZE_WEST) {
            at = put_token(put_token(at, &drawing->alphabet->path), &drawing->alphabet->gap);
        } else {
            at = put_token(at, &drawing->on_cells[posts[slot] >> SOUTH & 1]);
        }
        if (route && route[slot] & ~POST_ARMS) {
            at = mark_gap(drawing, at, cell_mark(drawing->alphabet, route[slot]));
        }
    }
    return at;
}

static ALWAYS_INLINE char *put_row(const Drawing *drawing, const uint8_t *route, int32_t y,
                                   char *at) {
    const Grid *grid = drawing->grid;
    Cell first = grid->first + (Cell)y * grid->stride;
    /* The last post has nothing east of it, so its gap makes way for the line's end. */
    size_t gap = drawing->alphabet->gap.length;
    at = put_text(put_post_line(drawing, route, first, at) - gap, "\n");
    if (y < grid->rows) {
        at = put_text(put_cell_line(drawing, route, first, at) - gap, "\n");
    }
    return at;
}

/* A door is drawn from the slot to its east or south, which past a seam holds no cell. */
static void mark_far_doors(const Grid *grid, uint8_t *route) {
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        route[cell + 1] |= route[cell] & MAZE_EAST ? MAZE_WEST : 0;
        route[cell + grid->stride] |= route[cell] & MAZE_SOUTH ? MAZE_NORTH : 0;
    }
}

/* NULL if there is nothing to mark. */
static const uint8_t *marked_route(const RenderJob *job) {
    const Maze *model = job->maze;
    if (!model->has_ends && model->filled_cells == 0) {
        return NULL;
    }
    uint8_t *route = route_of(model, job->style->solution, job->scratch);
    if (model->grid.wrap) {
        mark_far_doors(&model->grid, route);
    }
    for (Cell slot = 0; (slot = grid_next_used(&model->grid, slot)) != NO_CELL; slot++) {
        route[slot] |= model->grid.uses[slot] == USE_FILLED ? ROUTE_FILLED : 0;
    }
    if (model->has_ends && job->style->marks) {
        route[model->ends.start.cell] |= ROUTE_START;
        route[model->ends.end.cell] |= ROUTE_GOAL;
    }
    return route;
}

static void write_drawing(const RenderJob *job) {
    const Grid *grid = &job->maze->grid;
    const Alphabet *alphabet = &alphabets[job->style->text];
    Drawing drawing = {.alphabet = alphabet, .grid = grid, .posts = posts_of(grid, job->scratch)};
    const uint8_t *route = marked_route(job);
    join_tokens(&drawing);
    for (int32_t y = 0; y <= grid->rows; y++) {
        char *at = buffer_reserve(job->out, 2 * sizeof(Token) * (grid->stride + 1));
        if (!at) {
            return;
        }
        at = route ? put_row(&drawing, route, y, at) : put_row(&drawing, NULL, y, at);
        buffer_commit(job->out, at);
    }
}

/* Two characters a post: the wall above it or the floor through it, and the floor to its east. */
CPU_DISPATCH static void put_narrow_posts(const uint8_t *posts, size_t count, char *restrict at) {
    const uint8_t through = MAZE_EAST | MAZE_WEST;
    for (size_t i = 0; i < count; i++) {
        uint8_t post = posts[i];
        char floor = (post & through) == through ? '_' : ' ';
        at[2 * i] = (char)(post & MAZE_NORTH ? '|' : floor);
        at[2 * i + 1] = post & MAZE_EAST ? '_' : ' ';
    }
}

/* A cell shares its character with the wall below it, so it is marked only if that is open. */
static void write_narrow(const RenderJob *job) {
    const Grid *grid = &job->maze->grid;
    size_t stride = grid->stride;
    size_t count = stride * (size_t)(grid->rows + 1);
    char *at = buffer_reserve(job->out, 2 * count);
    if (!at) {
        return;
    }
    put_narrow_posts(posts_of(grid, job->scratch) + grid->first, count, at);
    for (size_t line_end = stride; line_end <= count; line_end += stride) {
        at[2 * line_end - 1] = '\n';
    }
    const uint8_t *route = marked_route(job);
    for (Cell cell = grid->first; route && cell < grid->end; cell++) {
        char *floor = &at[2 * (cell - grid->first + stride) + 1];
        if (route[cell] & ~POST_ARMS && *floor == ' ') {
            *floor = cell_mark(&alphabets[TEXT_ASCII], route[cell])->bytes[0];
        }
    }
    buffer_commit(job->out, at + 2 * count);
}

static Token token_of(const char *character) {
    Token token = {.length = (uint8_t)strlen(character)};
    memcpy(token.bytes, character, token.length);
    return token;
}

static void mark_block(const Blocks *blocks, Cell cell, uint8_t mark, int32_t y, uint8_t *line) {
    Position center = blocks_center(blocks, cell);
    if (center.y == y) {
        line[center.x] = mark;
    }
}

static void write_map(const RenderJob *job) {
    enum {
        BLOCK_START = BLOCK_PATH + 1,
        BLOCK_GOAL
    };
    const Maze *model = job->maze;
    const Token tokens[] = {
        [BLOCK_FLOOR] = token_of(job->style->floor_char),
        [BLOCK_WALL] = token_of(job->style->wall_char),
        [BLOCK_PATH] = alphabets[TEXT_ASCII].path,
        [BLOCK_START] = start_mark,
        [BLOCK_GOAL] = goal_mark,
    };
    Blocks blocks = blocks_of(model, tile_sizes(job->style, true), job->scratch);
    uint8_t *line = blocks_take_line(&blocks, job->scratch);
    size_t widest = MAX_OF(tokens[BLOCK_FLOOR].length, tokens[BLOCK_WALL].length);
    for (int32_t y = 0; y < blocks.height; y++) {
        char *at = buffer_reserve(job->out, widest * (size_t)blocks.width + sizeof(Token));
        if (!at) {
            return;
        }
        blocks_paint_line(&blocks, y, line);
        if (model->has_ends && job->style->marks) {
            mark_block(&blocks, model->ends.end.cell, BLOCK_GOAL, y, line);
            mark_block(&blocks, model->ends.start.cell, BLOCK_START, y, line);
        }
        for (int32_t x = 0; x < blocks.width; x++) {
            at = put_token(at, &tokens[line[x]]);
        }
        buffer_commit(job->out, put_text(at, "\n"));
    }
}

static bool write_text(RenderJob *job, maze_error *error) {
    (void)error;
    if (job->style->text == TEXT_BLOCKS) {
        write_map(job);
    } else if (job->style->text == TEXT_NARROW) {
        write_narrow(job);
    } else {
        write_drawing(job);
    }
    return true;
}

/* On a map that a program reads, each character must mean one thing. */
static bool check_characters(const RenderJob *job, maze_error *error) {
    const Style *style = job->style;
    bool has_marks = style->marks && job->blueprint->spec.ends != MAZE_ENDS_NONE;
    const char *used[] = {has_marks ? start_mark.bytes : "", has_marks ? goal_mark.bytes : "",
                          style->solution ? alphabets[TEXT_ASCII].path.bytes : "", style->wall_char,
                          style->floor_char};
    for (size_t later = COUNT_OF(used) - 2; later < COUNT_OF(used); later++) {
        const char *parameter = used[later] == style->wall_char ? "wall_char" : "floor_char";
        for (size_t earlier = 0; earlier < later; earlier++) {
            if (strcmp(used[earlier], used[later]) == 0) {
                return refuse(error, parameter,
                              "\"%s\" already has a meaning on this map. Choose another %s.",
                              used[later], parameter);
            }
        }
    }
    return true;
}

static bool estimate_text(const RenderJob *job, RenderCost *cost, maze_error *error) {
    const Grid *plan = &job->blueprint->plan;
    const Style *style = job->style;
    Blocks blocks = blocks_plan(plan, tile_sizes(style, true));
    cost->scratch_bytes = blocks_scratch_bytes(&blocks);
    if (style->text == TEXT_BLOCKS) {
        if (!check_characters(job, error)) {
            return false;
        }
        uint64_t widest = MAX_OF(strlen(style->wall_char), strlen(style->floor_char));
        cost->body_bytes = (widest * (uint64_t)blocks.width + 1) * (uint64_t)blocks.height;
    } else if (style->text == TEXT_NARROW) {
        cost->body_bytes = 2 * (uint64_t)plan->stride * (uint64_t)(plan->rows + 1);
    } else {
        const Alphabet *alphabet = &alphabets[style->text];
        uint64_t post = (uint64_t)alphabet->posts[POST_ARMS].length + alphabet->beam.length;
        uint64_t cell = 2U * alphabet->upright.length + alphabet->gap.length - 1U;
        cost->body_bytes = ((post + cell) * plan->stride + 2) * (uint64_t)(plan->rows + 1);
    }
    cost->nanos = 1000 + cost->body_bytes;
    return true;
}

const Writer text_writer = {.estimate = estimate_text, .item = write_text};
