#include "base/utf8.h"

uint32_t utf8_take(const char **text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000}; /* for each length */
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    unsigned length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    uint32_t character = bytes[0] & (0xffU >> length);
    for (unsigned i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return NOT_UTF8;
        }
        character = character << 6 | (bytes[i] & 0x3f);
    }
    bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    if (bytes[0] < 0xc0 || character < least[length] || character > 0x10ffff || is_surrogate) {
        return NOT_UTF8;
    }
    *text += length - 1;
    return character;
}

bool utf8_is_valid(const char *text) {
    while (*text != '\0') {
        if (utf8_take(&text) == NOT_UTF8) {
            return false;
        }
    }
    return true;
}
