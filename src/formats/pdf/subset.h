/* The glyphs that a book uses, as a TrueType font of their own. The whole font has 750 KB. */
#pragma once

#include "base/buffer.h"
#include "draw/font.h"

/* A glyph's code is its place in the subset. */
typedef struct {
    uint16_t count;
    uint16_t glyphs[MAX_GLYPHS];     /* by code */
    uint32_t characters[MAX_GLYPHS]; /* by code; 0 for a mere part of other glyphs */
    uint16_t codes[MAX_GLYPHS];      /* by glyph; 0 until it is used */
} Subset;

void subset_begin(Subset *subset);

/* Adds the character if it is new. */
uint16_t subset_code(Subset *subset, uint32_t character);

/* Into an empty buffer. It first adds the glyphs that others are made of. */
void subset_write(Subset *subset, Buffer *out);
