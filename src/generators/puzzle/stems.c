#include "generators/puzzle/stems.h"

#include "grid/place.h"

/* A stem is compared with the solution at two distances, to suit solvers who see more or less. */
enum {
    NEAR_SIGHT = 5,
    FAR_SIGHT = 10,
    CLEAR_LEAD = 3 * PLACE_UNIT, /* nobody is more tempted by a greater one */
    SHORT_STEM_PENALTY = 16
};

Stem sketch_stem(const Design *design, Cell root, uint32_t attempt, RandomKey key) {
    RandomKey steps = random_word(random_word(key, root), attempt);
    Stem stem = {{root}, 0};
    for (Cell cell = root; stem.length < design->level->stem_cells;) {
        unsigned sides = unvisited_sides(design, cell);
        if (sides == 0) {
            break;
        }
        cell = step_on(design, cell, sides, random_word(steps, stem.length));
        stem.cells[++stem.length] = cell;
    }
    for (uint32_t i = 1; i <= stem.length; i++) {
        design->unvisited[stem.cells[i]] = FLAGGED;
    }
    return stem;
}

/* What a solver who heads for one of the ends sees of the solution from a cell on it. */
typedef struct {
    Place goal;
    int64_t distance;  /* from that cell, and never 0 */
    int64_t near, far; /* squared distances, from the solution's cells at the two sights */
} View;

static View view_towards(const Grid *grid, Path solution, uint32_t step, uint32_t goal_step) {
    uint32_t near = goal_step > step ? MIN_OF(step + NEAR_SIGHT, goal_step)
                                     : step - MIN_OF(step - goal_step, NEAR_SIGHT);
    uint32_t far = goal_step > step ? MIN_OF(step + FAR_SIGHT, goal_step)
                                    : step - MIN_OF(step - goal_step, FAR_SIGHT);
    Place goal = place_of(grid, solution.cells[goal_step]);
    int64_t here = squared_distance(place_of(grid, solution.cells[step]), goal);
    return (View){goal, square_root((uint64_t)here) + PLACE_UNIT,
                  squared_distance(place_of(grid, solution.cells[near]), goal),
                  squared_distance(place_of(grid, solution.cells[far]), goal)};
}

/* About how much nearer the goal a place is, as a^2 - b^2 = (a - b)(a + b). */
static int32_t lead_over(const View *view, int64_t solution, Place place) {
    int64_t lead = (solution - squared_distance(place, view->goal)) / (2 * view->distance);
    return (int32_t)MAX_OF(-CLEAR_LEAD, MIN_OF(lead, CLEAR_LEAD));
}

/* People solve from either end, so the lesser of a stem's two leads counts most. */
static int32_t judge_promise(const Grid *grid, const View views[2], const Stem *stem) {
    Place near = place_of(grid, stem->cells[MIN_OF(stem->length, NEAR_SIGHT)]);
    Place far = place_of(grid, stem->cells[stem->length]);
    int32_t leads[2];
    for (size_t i = 0; i < 2; i++) {
        const View *view = &views[i];
        leads[i] = 2 * lead_over(view, view->near, near) + lead_over(view, view->far, far);
    }
    int32_t lead = 6 * MIN_OF(leads[0], leads[1]) + leads[0] + leads[1];
    return EVEN_APPEAL + lead * EVEN_APPEAL / (8 * 3 * CLEAR_LEAD);
}

Offer find_offer(const Design *design, Path solution, uint32_t step, RandomKey key) {
    const Grid *grid = design->carving->grid;
    const Level *level = design->level;
    Cell root = solution.cells[step];
    Offer best = {NO_APPEAL, 0, 0};
    if (unvisited_sides(design, root) == 0) {
        return best;
    }
    View views[2] = {0};
    if (level->lures) {
        views[0] = view_towards(grid, solution, step, 0);
        views[1] = view_towards(grid, solution, step, solution.length - 1);
    }
    for (uint32_t attempt = 0; attempt < level->stem_tries; attempt++) {
        Stem stem = sketch_stem(design, root, attempt, key);
        if (2 * stem.length < level->stem_cells) {
            continue;
        }
        int32_t appeal = level->lures ? judge_promise(grid, views, &stem)
                                      : (int32_t)random_below(random_word(key, root), EVEN_APPEAL);
        appeal -= stem.length < level->stem_cells ? SHORT_STEM_PENALTY : 0;
        appeal = MAX_OF(appeal, NO_APPEAL + 1);
        if (appeal > best.appeal) {
            best = (Offer){(uint8_t)appeal, (uint8_t)attempt, (uint8_t)stem.length};
        }
    }
    return best;
}
