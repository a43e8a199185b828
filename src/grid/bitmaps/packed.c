#include "grid/bitmaps/packed.h"

#include "base/error.h"

#include <stdlib.h>

enum {
    DIGIT_PIXELS = 6,
    ALL_INK = (1 << DIGIT_PIXELS) - 1,
    NOT_A_DIGIT
};

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static unsigned value_of(char digit) {
    return (unsigned)(strchrnul(digits, digit) - digits);
}

bool is_packed(const char *text) {
    for (const char *mark = "x."; *mark; mark++) {
        size_t length = strspn(text, "0123456789");
        if (length == 0 || text[length] != *mark) {
            return false;
        }
        text += length + 1;
    }
    return true;
}

/* Returns false, and leaves `next` there, at what is neither a digit nor a repeat. */
static bool take_run(PackedRun *run) {
    bool repeats = *run->next == '.' && run->end > 0;
    run->next += repeats;
    unsigned value = value_of(*run->next);
    if (value == NOT_A_DIGIT) {
        run->next -= repeats;
        return false;
    }
    run->next++;
    run->digit = repeats ? run->digit : value;
    run->end += DIGIT_PIXELS * (int64_t)(repeats ? value : 1);
    return true;
}

static bool check_pixels(Bitmap *bitmap, const char *text, maze_error *error) {
    int64_t pixels = (int64_t)bitmap->columns * bitmap->rows;
    PackedRun run = {.next = bitmap->source};
    for (int64_t first = 0; take_run(&run); first = run.end) {
        unsigned used = ALL_INK & ~(ALL_INK >> MIN_OF(MAX_OF(pixels - first, 0), DIGIT_PIXELS));
        bitmap->has_ink |= (run.digit & used) != 0;
        bitmap->has_blank |= (~run.digit & used) != 0;
    }
    if (*run.next != '\0') {
        return refuse(error, "mask",
                      "Character %td of the mask is out of place. After its size come digits of "
                      "base64url (A-Z, a-z, 0-9, - and _), each perhaps with a dot and a count.",
                      run.next - text + 1);
    }
    /* An encoder that works in bytes fills up the last byte, and then the last digit. */
    int64_t most = (pixels + 7) / 8 * 8 + DIGIT_PIXELS - 1;
    return (run.end >= pixels && run.end <= most) ||
           refuse(error, "mask", "A mask of %dx%d has %lld pixels, but this one spells %lld.",
                  bitmap->columns, bitmap->rows, (long long)pixels, (long long)run.end);
}

bool packed_parse(Bitmap *bitmap, const char *text, maze_error *error) {
    char *rest = NULL;
    uint64_t columns = strtoull(text, &rest, 10);
    uint64_t rows = strtoull(rest + 1, &rest, 10);
    if (!bitmap_check_size(columns, rows, error)) {
        return false;
    }
    if (columns * rows == 0) {
        return refuse(error, "mask", "A mask has at least one row and one column.");
    }
    *bitmap = (Bitmap){BITMAP_PACKED, rest + 1, .columns = (int32_t)columns, .rows = (int32_t)rows};
    return check_pixels(bitmap, text, error);
}

void packed_read_row(const Bitmap *bitmap, PackedRun *run, int32_t y, bool *pixels) {
    int64_t pixel = (int64_t)y * bitmap->columns;
    for (int32_t x = 0; x < bitmap->columns; x++, pixel++) {
        while (run->end <= pixel) {
            take_run(run);
        }
        pixels[x] = run->digit >> (run->end - 1 - pixel) % DIGIT_PIXELS & 1;
    }
}

static char digit_from(const bool *pixels, size_t first, size_t end) {
    unsigned value = 0;
    for (size_t i = first; i < first + DIGIT_PIXELS; i++) {
        value = value << 1 | (i < end && pixels[i]);
    }
    return digits[value];
}

void packed_write(const bool *pixels, int32_t columns, int32_t rows, Buffer *out) {
    size_t end = (size_t)columns * (size_t)rows;
    buffer_printf(out, "%dx%d.", columns, rows);
    for (size_t at = 0; at < end;) {
        char digit = digit_from(pixels, at, end);
        size_t count = 0;
        for (; at < end && count <= ALL_INK && digit_from(pixels, at, end) == digit; count++) {
            at += DIGIT_PIXELS;
        }
        const char plain[] = {digit, digit, digit};
        const char repeated[] = {digit, '.', digits[count - 1]};
        buffer_append(out, count > sizeof plain ? repeated : plain, MIN_OF(count, sizeof plain));
    }
}
