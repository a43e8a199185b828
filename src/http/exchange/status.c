#include "http/exchange/status.h"

#define STATUS_ROW(name, code, title) {STATUS_##name, #code, title},

static const struct {
    Status status;
    const char *label, *title;
} rows[STATUS_SLOTS] = {STATUS_ROWS(STATUS_ROW){.label = "other", .title = "Error"}};

unsigned status_index(Status status) {
    unsigned index = 0;
    while (index < STATUS_INDEX_OTHER && rows[index].status != status) {
        index++;
    }
    return index;
}

const char *status_label(unsigned index) {
    return rows[index].label;
}

const char *status_title(Status status) {
    return rows[status_index(status)].title;
}
