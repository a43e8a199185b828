#include "cli/masks/mask_file.h"

#include "base/error.h"
#include "cli/masks/silhouette.h"
#include "grid/bitmaps/packed.h"
#include "grid/bitmaps/rows.h"
#include "query/parameters.h"
#include "query/values/values.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MEGABYTE = 1000000,
    MAX_FILE_BYTES = 32 * MEGABYTE,
    CHUNK_BYTES = 65536
};

/* So that a mistyped name is reported as a missing file. No mask has a slash or such an ending. */
static bool looks_like_path(const char *value) {
    const char *dot = strrchr(value, '.');
    bool has_extension = dot && isalpha((unsigned char)dot[1]) && dot[strspn(dot, "Xx.-, \r\n")];
    return !is_packed(value) && (has_extension || strchr(value, '/'));
}

bool names_mask_file(const char *value) {
    /* These mean the same in every folder. */
    if (find_choice(parameter_at(PARAMETER_MASK), value).name || strcasecmp(value, "none") == 0 ||
        value[strspn(value, "01,")] == '\0') {
        return false;
    }
    return strcmp(value, "-") == 0 || access(value, F_OK) == 0 || looks_like_path(value);
}

static bool convert_rows(char *text, Buffer *out, maze_error *error) {
    bool by_lines = strpbrk(trimmed(text), "\r\n"); /* a single line is read as in a URL */
    Bitmap bitmap;
    if (!rows_tidy(text, by_lines, error) || !rows_parse(&bitmap, text, error)) {
        return false;
    }
    if (bitmap.columns == 0) {
        return refuse(error, "mask", "It holds no rows.");
    }
    bool *pixels = malloc((size_t)bitmap.columns * (size_t)bitmap.rows);
    if (!pixels) {
        return fail_no_memory(error);
    }
    for (int32_t y = 0; y < bitmap.rows; y++) {
        rows_read_row(&bitmap, y, pixels + (ptrdiff_t)y * bitmap.columns);
    }
    packed_write(pixels, bitmap.columns, bitmap.rows, out);
    free(pixels);
    return true;
}

bool mask_file_convert(char *bytes, size_t length, Buffer *out, maze_error *error) {
    if (!is_png(bytes, length) && memchr(bytes, '\0', length)) {
        return refuse(error, "mask",
                      "It is neither a PNG nor plain text. Save a picture as PNG, and rows as "
                      "UTF-8 rather than UTF-16.");
    }
    bool is_read = is_png(bytes, length) ? silhouette_write(bytes, length, out, error)
                                         : convert_rows(bytes, out, error);
    return is_read && (buffer_string(out) || fail_no_memory(error));
}

static bool read_all(FILE *file, Buffer *bytes, maze_error *error) {
    while (!feof(file)) {
        char *room = buffer_reserve(bytes, CHUNK_BYTES);
        if (!room) {
            return fail_no_memory(error);
        }
        buffer_commit(bytes, room + fread(room, 1, CHUNK_BYTES, file));
        if (ferror(file)) {
            return refuse(error, "mask", "%s.", strerror(errno));
        }
        if (bytes->length > MAX_FILE_BYTES) {
            return refuse(error, "mask", "A mask's file may have at most %d MB.",
                          MAX_FILE_BYTES / MEGABYTE);
        }
    }
    return buffer_string(bytes) || fail_no_memory(error);
}

bool mask_file_read(const char *path, Buffer *out, maze_error *error) {
    FILE *file = strcmp(path, "-") == 0 ? fdopen(dup(STDIN_FILENO), "rb") : fopen(path, "rb");
    if (!file) {
        return refuse(error, "mask", "%.200s: %s.", path, strerror(errno));
    }
    Buffer bytes = {0};
    maze_error cause;
    bool is_read =
        read_all(file, &bytes, &cause) && mask_file_convert(bytes.data, bytes.length, out, &cause);
    (void)fclose(file);
    buffer_release(&bytes);
    if (!is_read) {
        refuse(error, "mask", "%.200s: %s", path, cause.message);
        error->status = cause.status;
    }
    return is_read;
}
