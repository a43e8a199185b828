/* Text inside an element of SVG or HTML. */
#pragma once

#include "base/buffer.h"

/* Not for an attribute: quotes stay as they are. A NUL must come at `length` or after it. */
void write_markup_text(Buffer *out, const char *text, size_t length);
