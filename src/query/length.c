#include "query/length.h"

#include "base/digits.h"

Length length_of_inches(double inches, Unit unit) {
    const double rounding_error = 1e-6;
    return (Length){(int32_t)(inches / length_inches((Length){1, unit}) + rounding_error), unit};
}

LengthText length_text(Length length) {
    LengthText typed;
    if (!length_is_true(length)) {
        *put_signed(typed.text, length.amount) = '\0';
        return typed;
    }
    char *point = put_signed(typed.text, length.amount / PARTS_PER_UNIT);
    char *end = put_signed(point, length.amount % PARTS_PER_UNIT + PARTS_PER_UNIT);
    *point = '.'; /* over the leading 1 */
    while (end[-1] == '0') {
        end--;
    }
    end -= end[-1] == '.';
    *put_text(end, length.unit == UNIT_MM ? "mm" : "in") = '\0';
    return typed;
}

LengthText length_advice(double inches, Unit unit) {
    Length length = length_of_inches(inches, unit);
    int32_t step = 1;
    while (length.amount / step >= 1000) {
        step *= 10;
    }
    length.amount -= length.amount % step;
    return length_text(length);
}
