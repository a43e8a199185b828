/*
 * Valleys are random staircases that run downhill: short ones from many springs to fewer forks,
 * and long ones from the forks to the pits. The other posts form slopes that rise from the valleys.
 *
 * Springs, forks and pits are spread evenly, one to a plot. Plots are squares on the diagonals
 * u = x + y and v = x - y, so two posts of one plot are fewer steps apart than its side is long.
 */
#include "generators/world/terrain.h"

#include "base/bits.h"
#include "base/compiler.h"

#include <stdlib.h>

/* The sides of the plots, each even. */
enum {
    SPRING_PLOT = 8,
    FORK_PLOT = 14,
    PIT_PLOT = 42
};

enum {
    HIGHEST_FORK = PIT_PLOT - 1,
    HIGHEST_SPRING = HIGHEST_FORK + FORK_PLOT - 1,
    LEDGES = 2, /* the heights at which a slope may begin, which make it ragged */
    UNKNOWN = 0x7f
};

_Static_assert(LEDGES + SPRING_PLOT - 2 == SLOPE_STEPS, "a slope from its spring reaches a post");
_Static_assert(HIGHEST_SPRING + SLOPE_STEPS == HIGHEST_POST, "the slopes end at the top");

/* ---- Plots ---- */

typedef struct {
    RandomKey key;
    uint32_t side;
} Plots;

/* Plots lie in strips, each shifted at random, so that every row and column is like any other. */
typedef struct {
    RandomKey key;
    uint64_t u, shift;
} Strip;

static ALWAYS_INLINE Strip strip_at(Plots plots, uint64_t u) {
    RandomKey key = random_word(plots.key, u / plots.side);
    uint64_t shift = 2 * (uint64_t)random_below(key, plots.side / 2);
    return (Strip){key, u - u % plots.side, shift};
}

/* The chosen post of a plot, and the key of the valley that leaves it. */
typedef struct {
    uint64_t u, v;
    RandomKey key;
} Site;

static ALWAYS_INLINE uint64_t plot_at(Plots plots, Strip strip, uint64_t v) {
    return (v + strip.shift) / plots.side;
}

static ALWAYS_INLINE Site site_of_plot(Plots plots, Strip strip, uint64_t plot) {
    RandomKey key = random_word(strip.key, plot);
    uint64_t across = random_index(key, plots.side);
    uint64_t along = 2 * (uint64_t)random_below(key, plots.side / 2) + across % 2;
    return (Site){strip.u + across, plot * plots.side - strip.shift + along, key};
}

/* ---- Valleys ---- */

/* From a terrain's top left, and perhaps outside it. */
typedef struct {
    int32_t x, y;
} Post;

static ALWAYS_INLINE Post post_of(Terrain terrain, Site site) {
    return (Post){(int32_t)((site.u + site.v) / 2 - terrain.left),
                  (int32_t)((site.u - site.v) / 2 - terrain.top)};
}

static ALWAYS_INLINE bool misses(int32_t from, int32_t to, size_t length) {
    bool is_before = MAX_OF(from, to) < 0;
    bool is_after = MIN_OF(from, to) >= (int32_t)length;
    return is_before | is_after;
}

static ALWAYS_INLINE void lower_to(Terrain terrain, Post post, uint32_t height) {
    if ((uint32_t)post.x < terrain.width && (uint32_t)post.y < terrain.rows) {
        uint8_t *old = terrain.heights + (size_t)post.y * terrain.width + (size_t)post.x;
        *old = (uint8_t)MIN_OF(*old, height);
    }
}

/* Any of the shortest ways, on which a post is at most `base` plus the steps that are left. */
static ALWAYS_INLINE void dig_valley(Terrain terrain, Post at, Post mouth, uint32_t base,
                                     RandomKey key) {
    Post way = {mouth.x < at.x ? -1 : 1, mouth.y < at.y ? -1 : 1};
    uint32_t steps_across = (uint32_t)abs(mouth.x - at.x);
    KEEP_ROLLED
    for (uint32_t steps = steps_across + (uint32_t)abs(mouth.y - at.y); steps > 0; steps--) {
        lower_to(terrain, at, base + steps);
        int32_t goes_across = random_index(random_word(key, steps), steps) < steps_across;
        steps_across -= (uint32_t)goes_across;
        at.x += way.x & -goes_across;
        at.y += way.y & (goes_across - 1);
    }
    lower_to(terrain, mouth, base);
}

/* Bounds on v for the posts with u in [from, to] that lie in a terrain. */
static ALWAYS_INLINE uint64_t least_v(Terrain terrain, uint64_t from, uint64_t to) {
    uint64_t bottom = terrain.top + terrain.rows;
    return MAX_OF(MAX_OF(2 * terrain.left - to, from - 2 * bottom), terrain.left - bottom);
}

static ALWAYS_INLINE uint64_t most_v(Terrain terrain, uint64_t from, uint64_t to) {
    uint64_t right = terrain.left + terrain.width;
    return MIN_OF(MIN_OF(2 * right - from, to - 2 * terrain.top), right - terrain.top);
}

/* From each site of `sources` that is near enough to matter, to the site of the plot around it. */
static ALWAYS_INLINE void dig_valleys(Terrain terrain, Plots sources, Plots mouths, uint32_t base) {
    uint64_t reach = mouths.side - 1;
    uint64_t first = terrain.left + terrain.top - reach;
    uint64_t last = first + terrain.width + terrain.rows + 2 * reach;
    for (uint64_t u = first - first % sources.side; u <= last; u += sources.side) {
        Strip strip = strip_at(sources, u);
        /* Strips of mouths are wider, so this one overlaps two at most. */
        const Strip under[] = {strip_at(mouths, u), strip_at(mouths, u + sources.side - 1)};
        uint64_t first_v = least_v(terrain, u - reach, u + sources.side + reach) - reach;
        uint64_t last_v = most_v(terrain, u - reach, u + sources.side + reach) + reach;
        uint64_t last_plot = plot_at(sources, strip, last_v);
        for (uint64_t plot = plot_at(sources, strip, first_v); plot <= last_plot; plot++) {
            Site source = site_of_plot(sources, strip, plot);
            Strip around = under[source.u >= under[1].u];
            Site mouth = site_of_plot(mouths, around, plot_at(mouths, around, source.v));
            Post from = post_of(terrain, source);
            Post to = post_of(terrain, mouth);
            if (!misses(from.x, to.x, terrain.width) && !misses(from.y, to.y, terrain.rows)) {
                dig_valley(terrain, from, to, base, source.key);
            }
        }
    }
}

/* ---- Slopes ---- */

/* Spills into the next row, so rows must be rolled from the top down. */
static ALWAYS_INLINE void roll_dice(Terrain terrain, RandomKey key) {
    size_t skipped = terrain.left % 8;
    for (size_t y = 0; y < terrain.rows; y++) {
        RandomKey row_key = random_word(key, terrain.top + y);
        uint8_t *row = terrain.dice + y * terrain.width;
        store_word(row, random_word(row_key, terrain.left / 8) >> 8 * skipped);
        for (size_t x = 8 - skipped; x < terrain.width; x += 8) {
            store_word(row + x, random_word(row_key, (terrain.left + x) / 8));
        }
    }
}

/* Each post comes down to one above its lowest neighbour, but not below a ledge of its own. */
static ALWAYS_INLINE void extend_slopes(Terrain terrain, const uint8_t *restrict heights,
                                        size_t edge_rows, uint8_t *restrict next) {
    size_t width = terrain.width;
    for (size_t i = edge_rows * width, end = (terrain.rows - edge_rows) * width; i < end; i++) {
        uint8_t across = MIN_OF(heights[i - 1], heights[i + 1]);
        uint8_t along = MIN_OF(heights[i - width], heights[i + width]);
        uint8_t slope = (uint8_t)(MIN_OF(across, along) + 1);
        uint8_t ledge = (uint8_t)(HIGHEST_SPRING + 1 + terrain.dice[i] % LEDGES);
        uint8_t offered = MAX_OF(slope, ledge);
        next[i] = MIN_OF(heights[i], offered);
    }
}

CPU_DISPATCH static void survey(Terrain terrain, RandomKey key, uint8_t *spare) {
    Plots pits = {random_word(key, 0), PIT_PLOT};
    Plots forks = {random_word(key, 1), FORK_PLOT};
    Plots springs = {random_word(key, 2), SPRING_PLOT};
    dig_valleys(terrain, forks, pits, 0);
    dig_valleys(terrain, springs, forks, HIGHEST_FORK);
    roll_dice(terrain, random_word(key, 3));
    for (size_t step = 1; step < SLOPE_STEPS; step += 2) {
        extend_slopes(terrain, terrain.heights, step, spare);
        extend_slopes(terrain, spare, step + 1, terrain.heights);
    }
}

void terrain_survey(Terrain *terrain, RandomKey key, Arena *arena) {
    size_t count = terrain->width * terrain->rows;
    terrain->heights = arena_take_filled(arena, count, UNKNOWN);
    terrain->dice = arena_take(arena, count + sizeof(uint64_t));
    size_t mark = arena->used;
    survey(*terrain, key, arena_take(arena, count));
    arena_rewind(arena, mark);
}
