#include "formats/writer.h"

#include "base/error.h"

#define ADDRESS(name, ...) &name##_writer,
static const Writer *const writers[] = {FORMAT_ROWS(ADDRESS)};

const Writer *writer_of(const Format *format) {
    return writers[format->index];
}

bool check_history_size(const RenderJob *job, uint32_t most_cells, RenderCost *cost,
                        maze_error *error) {
    Wish wish = job->blueprint->spec.needing_order;
    uint32_t cells = job->blueprint->plan.cell_count;
    cost->is_too_large = cells > most_cells;
    return !cost->is_too_large ||
           refuse(error, wish.parameter, "That is %u cells; the limit for %s is %u.", cells,
                  wish.phrase, most_cells);
}
