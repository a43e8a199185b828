/* A length as it was typed: in pixels, or in a unit of the real world. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    UNIT_PIXEL,
    UNIT_MM,
    UNIT_INCH
} Unit;

enum {
    PARTS_PER_UNIT = 10000
};

#define MM_PER_INCH 25.4

typedef struct {
    int32_t amount; /* whole pixels, or else parts of the unit */
    Unit unit;
} Length;

static inline bool length_is_true(Length length) {
    return length.unit != UNIT_PIXEL;
}

/* Beside true lengths a pixel is CSS's, so that an SVG and a PNG have the same proportions. */
static inline double length_inches(Length length) {
    static const double per_inch[] = {
        [UNIT_PIXEL] = 96, [UNIT_MM] = MM_PER_INCH * PARTS_PER_UNIT, [UNIT_INCH] = PARTS_PER_UNIT};
    return length.amount / per_inch[length.unit];
}

/* Rounded down. The unit is not UNIT_PIXEL. */
Length length_of_inches(double inches, Unit unit);

/* As it would be typed: "16", "2.5mm" or "0.25in". */
typedef struct {
    char text[32];
} LengthText;

LengthText length_text(Length length);

/* The same for a length that advice names, with its last digits cut off. */
LengthText length_advice(double inches, Unit unit);
