#include "draw/book/lettering.h"

#include "base/compiler.h"
#include "base/utf8.h"

static const double line_spacing = 1.3;

/* Takes at least one character, and breaks at a space if there is one. */
static Text take_line(Text *rest, double width) {
    Text line = *rest;
    const char *end = rest->bytes + rest->length;
    size_t last_space = 0;
    double used = 0;
    for (const char *at = rest->bytes; at < end;) {
        size_t before = (size_t)(at - rest->bytes);
        last_space = *at == ' ' ? before : last_space;
        used += font_advance(font_glyph(utf8_take(&at))) * line.size;
        if (used > width && before > 0) {
            line.length = last_space > 0 ? last_space : before;
            break;
        }
    }
    size_t taken = line.length + (line.length < rest->length && rest->bytes[line.length] == ' ');
    rest->bytes += taken;
    rest->length -= taken;
    return line;
}

static double height_of(Text text, double width) {
    double height = 0;
    while (text.length > 0) {
        height += line_spacing * take_line(&text, width).size;
    }
    return height;
}

Paragraph paragraph_fit(Text text, double least_size, double width, double most_height) {
    double one_line = 0.99 * width / MAX_OF(font_width(&text), 1) * text.size;
    text.size = MAX_OF(MIN_OF(one_line, text.size), least_size);
    while (height_of(text, width) > most_height) {
        bool is_legible = text.size > SMALLEST_TYPE;
        text.size = is_legible ? MAX_OF(0.9 * text.size, SMALLEST_TYPE) : 0.9 * text.size;
    }
    return (Paragraph){text, width, height_of(text, width)};
}

void paragraph_draw(Canvas *canvas, const Paragraph *paragraph, Point top_left) {
    Text rest = paragraph->text;
    Point baseline = {top_left.x + paragraph->width / 2, top_left.y + rest.size};
    while (rest.length > 0) {
        Text line = take_line(&rest, paragraph->width);
        draw_centered(canvas, &line, baseline);
        baseline.y += line_spacing * line.size;
    }
}
