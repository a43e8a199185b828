/* Reading UTF-8. The C library does it only under a locale, which is the program's to choose. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NOT_UTF8 UINT32_MAX

/* Takes one character off the text, or one byte that begins none. */
uint32_t utf8_take(const char **text);

bool utf8_is_valid(const char *text);

static inline bool is_control_character(uint32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

/* XML and cairo both refuse these. */
static inline bool is_noncharacter(uint32_t character) {
    return (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);
}
