#include "draw/book/sheet.h"

#include "base/compiler.h"

/* In inches. Amazon KDP's, since a thicker book hides more of each page. */
static double least_gutter(int64_t pages) {
    static const int64_t thicker_after[] = {150, 300, 500, 700};
    double gutter = 0.375;
    for (size_t i = 0; i < COUNT_OF(thicker_after); i++) {
        gutter += pages > thicker_after[i] ? 0.125 : 0;
    }
    return gutter;
}

Sheet sheet_of(const Style *style, int64_t last_page) {
    const double usual_margin = 42;
    const double room_for_a_pencil = 0.375 * POINTS_PER_INCH;
    Sheet sheet = {.size = {points_of(style->paper.width), points_of(style->paper.height)}};
    bool is_given = length_is_true(style->typed.margin);
    double shorter_side = MIN_OF(sheet.size.x, sheet.size.y);
    sheet.margin =
        is_given ? points_of(style->typed.margin) : MIN_OF(usual_margin, shorter_side / 10);
    double gutter = least_gutter(last_page) * POINTS_PER_INCH + room_for_a_pencil;
    sheet.inner_margin = style->binding ? MAX_OF(sheet.margin, gutter) : sheet.margin;
    return sheet;
}

Box sheet_area(const Sheet *sheet, int64_t page) {
    return (Box){.left = page % 2 == 1 ? sheet->inner_margin : sheet->margin,
                 .top = sheet->margin,
                 .width = sheet->size.x - sheet->margin - sheet->inner_margin,
                 .height = sheet->size.y - 2 * sheet->margin};
}

Paragraph heading_of(const char *words, Box area) {
    const double least_size = 11;
    double size = MAX_OF(MIN_OF(area.width, area.height) / 25, 14);
    return paragraph_fit(text_of(words, size, BLACK_INK), least_size, area.width, area.height / 4);
}

Box share_of(Box area, const Paragraph *heading, int32_t per_page, int32_t place) {
    const double gap = 14;
    int32_t fewer = per_page >= 4 ? 2 : 1;
    int32_t columns = area.width > area.height ? per_page / fewer : fewer;
    int32_t rows = per_page / columns;
    int32_t row = place / columns;
    double top = area.top + heading->height + gap / 3;
    double bottom = area.top + area.height - FOOTER_SIZE;
    double width = (area.width + gap) / columns;
    double height = (bottom - top) / rows;
    return (Box){area.left + place % columns * width, top + row * height, width - gap,
                 height - gap};
}
