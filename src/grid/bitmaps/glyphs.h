/*
 * The drawings of the font. A # is a dot, which joins a dot at its corner unless a third dot joins
 * them already. An O always does, which smooths the edge of a solid shape.
 */
#pragma once

#include <uchar.h>

/* Capitals stand on row 6, and small letters begin at row 2. */
enum {
    GLYPH_ROWS = 9
};

/* Drawings side by side, with a space between them. */
typedef struct {
    const char32_t *characters;
    const char *rows[GLYPH_ROWS];
} Sheet;

typedef enum {
    ABOVE,
    BELOW,
    HANGING, /* from the letter's foot */
    HANGING_RIGHT
} AccentPlace;

typedef struct {
    char32_t mark; /* Unicode's combining form */
    AccentPlace place;
    const char *rows[GLYPH_ROWS]; /* NULL after the last */
    const char32_t *plain;        /* the letters that take it, */
    const char32_t *accented;     /* and what each becomes; a drawing on a sheet goes first */
} Accent;

/* Both return NULL past the last. */
const Sheet *sheet_at(unsigned index);
const Accent *accent_at(unsigned index);
