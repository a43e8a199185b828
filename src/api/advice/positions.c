#include "api/advice/positions.h"

#include "maze/stages/needs.h"
#include "query/variation.h"

static Grid plan_of(const Query *query) {
    Spec spec = query_settled(query).spec;
    return grid_plan(shape_named(spec.shape), spec.width, spec.height);
}

/* Whether every maze of a query that fits is certain to have a cell there. */
static bool has_cell(const Query *query, Position at) {
    Order order;
    maze_error error;
    const Blueprint *blueprint = &order.blueprint;
    for (Kind kind = {0}; series_next_kind(query, &kind);) {
        if (!order_draft(&order, query, kind.index, &error) ||
            !need_on_grid(&blueprint->plan, "position", at, &error) ||
            (spec_is_masked(&blueprint->spec) &&
             !mask_covers(&blueprint->mask, &blueprint->plan, at, at))) {
            return false;
        }
    }
    return true;
}

void move_position(Advice *advice, ParameterId id, const Query *bare) {
    Position at = *(const Position *)query_field(advice->asked, parameter_at(id));
    Grid before = plan_of(advice->asked);
    Grid after = plan_of(bare);
    Position moved = at;
    bool was_on_grid = at.y < before.rows && at.x < grid_row(&before, at.y).length;
    if (was_on_grid && (after.width != before.width || after.rows != before.rows)) {
        moved.y = scaled(at.y, before.rows - 1, after.rows - 1);
        moved.x =
            scaled(at.x, grid_row(&before, at.y).length - 1, grid_row(&after, moved.y).length - 1);
    }
    if (!has_cell(bare, moved)) {
        advice_leave_out(advice, id);
    } else if (moved.x != at.x || moved.y != at.y) {
        advice_change(advice, id, "%d,%d", moved.x, moved.y);
    }
}
