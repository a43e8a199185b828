#include "grid/bitmaps/reader.h"

#include "grid/bitmaps/rows.h"

void bitmap_begin(BitmapReader *reader, const Bitmap *bitmap) {
    reader->bitmap = bitmap;
    reader->y = -1;
    memset(reader->pixels + bitmap->columns, 0, sizeof(uint64_t));
    if (bitmap->kind == BITMAP_LETTERS) {
        lettering_begin(&reader->letters, bitmap->source, bitmap->frame);
    } else {
        reader->run = (PackedRun){.next = bitmap->source};
    }
}

const bool *bitmap_row(BitmapReader *reader, int32_t y) {
    const Bitmap *bitmap = reader->bitmap;
    if (y == reader->y) {
        return reader->pixels;
    }
    reader->y = y;
    if (bitmap->kind == BITMAP_LETTERS) {
        lettering_read_row(&reader->letters, y, reader->pixels);
    } else if (bitmap->kind == BITMAP_PACKED) {
        packed_read_row(bitmap, &reader->run, y, reader->pixels);
    } else {
        rows_read_row(bitmap, y, reader->pixels);
    }
    return reader->pixels;
}
