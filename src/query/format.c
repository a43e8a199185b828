#include "query/format.h"

#include <stddef.h>
#include <strings.h>

#define DEFINITION(name, ...) const Format name##_format = {FORMAT_INDEX_##name, __VA_ARGS__};
FORMAT_ROWS(DEFINITION)

#define ADDRESS(name, ...) &name##_format,
static const Format *const formats[] = {FORMAT_ROWS(ADDRESS)};

const Format *format_at(unsigned index) {
    return index < FORMATS_IN_ALL ? formats[index] : NULL;
}

const Format *format_with_extension(const char *extension) {
    for (size_t i = 0; i < FORMATS_IN_ALL; i++) {
        if (strcasecmp(formats[i]->extension, extension) == 0) {
            return formats[i];
        }
    }
    return NULL;
}
