#include "formats/writer.h"

#define ADDRESS(name, ...) &name##_writer,
static const Writer *const writers[] = {FORMAT_ROWS(ADDRESS)};

const Writer *writer_of(const Format *format) {
    return writers[format->index];
}
