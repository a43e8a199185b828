#include "formats/format.h"

#include <strings.h>

static const Format *const formats[] = {&json_format, &svg_format,   &png_format,   &pdf_format,
                                        &text_format, &tiled_format, &ndjson_format};

const Format *format_at(unsigned index) {
    return index < COUNT_OF(formats) ? formats[index] : NULL;
}

const Format *format_with_extension(const char *extension) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcasecmp(formats[i]->extension, extension) == 0) {
            return formats[i];
        }
    }
    return NULL;
}
