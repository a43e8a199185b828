#include "base/digits.h"

#define TEN(p) p "0", p "1", p "2", p "3", p "4", p "5", p "6", p "7", p "8", p "9"
#define HUNDRED(p)                                                                                 \
    TEN(p "0"), TEN(p "1"), TEN(p "2"), TEN(p "3"), TEN(p "4"), TEN(p "5"), TEN(p "6"),            \
        TEN(p "7"), TEN(p "8"), TEN(p "9")

const char digit_triples[1001][4] = {
    HUNDRED("0"), HUNDRED("1"), HUNDRED("2"), HUNDRED("3"), HUNDRED("4"),
    HUNDRED("5"), HUNDRED("6"), HUNDRED("7"), HUNDRED("8"), HUNDRED("9"),
};

char *put_thousands(char *at, uint64_t number) {
    uint64_t scale = 1000;
    while (number / 1000 >= scale) {
        scale *= 1000;
    }
    at = put_below_thousand(at, number / scale);
    while ((scale /= 1000) > 0) {
        at = put_triple(at, number / scale % 1000);
    }
    return at;
}
