/* `--mask FILE`. The file becomes the packed spelling, so that the answer's URL holds the mask. */
#pragma once

#include "base/buffer.h"

#include <maze/maze.h>

/* Whether the option's value is a file's name, or "-", rather than a mask as a URL has it. */
bool names_mask_file(const char *value);

/* Appends the spelling, with a NUL after it. A refusal names the file. */
bool mask_file_read(const char *path, Buffer *out, maze_error *error);

/* The same from a file's bytes, which have a NUL after them and may be edited. */
bool mask_file_convert(char *bytes, size_t length, Buffer *out, maze_error *error);
