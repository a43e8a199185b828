#include "draw/font.h"

#include "base/compiler.h"
#include "base/utf8.h"

#include <cairo-ft.h>
#include <freetype/ftadvanc.h>
#include <pthread.h>
#include <string.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

__asm__(".pushsection .rodata\n"
        "font_file: .incbin \"" FONT_FILE "\"\n"
        "font_file_end:\n"
        ".popsection");
extern const unsigned char font_file[] __attribute__((visibility("hidden")));
extern const unsigned char font_file_end[] __attribute__((visibility("hidden")));

enum {
    CHARACTER_LIMIT = 0x20000 /* the font has none beyond Unicode's first two planes */
};

/*
 * Made once and kept. FreeType allows a face one user at a time, and only cairo holds its lock, so
 * its characters and their widths are listed before cairo takes it.
 */
static pthread_once_t loaded = PTHREAD_ONCE_INIT;
static FT_Library library;
static cairo_font_face_t *font;
static uint16_t glyphs[CHARACTER_LIMIT];
static FT_Fixed advances[MAX_GLYPHS];
static double units_per_em = 1;

static void load_font(void) {
    FT_Long size = (FT_Long)((uintptr_t)font_file_end - (uintptr_t)font_file);
    FT_Face face;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, font_file, size, 0, &face) != 0 ||
        face->num_glyphs > MAX_GLYPHS ||
        FT_Get_Advances(face, 0, (FT_UInt)face->num_glyphs, FT_LOAD_NO_SCALE, advances) != 0) {
        return;
    }
    units_per_em = face->units_per_EM;
    FT_UInt glyph;
    FT_ULong character = FT_Get_First_Char(face, &glyph);
    while (glyph != 0 && character < CHARACTER_LIMIT) {
        glyphs[character] = (uint16_t)glyph;
        character = FT_Get_Next_Char(face, character, &glyph);
    }
    font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

const uint8_t *font_bytes(void) {
    return font_file;
}

uint16_t font_glyph(uint32_t character) {
    pthread_once(&loaded, load_font);
    return character < CHARACTER_LIMIT ? glyphs[character] : 0;
}

double font_advance(uint16_t glyph) {
    return (double)advances[glyph] / units_per_em;
}

double font_width(const Text *text) {
    double ems = 0;
    for (const char *at = text->bytes; at < text->bytes + text->length;) {
        ems += font_advance(font_glyph(utf8_take(&at)));
    }
    return ems * text->size;
}

const char *font_composed(const Text *text, char room[COMPOSED_ROOM]) {
    size_t size = COMPOSED_ROOM - 1;
    bool done = u8_normalize(UNINORM_NFC, (const uint8_t *)text->bytes,
                             MIN_OF(text->length, MAX_LINE_BYTES), (uint8_t *)room, &size);
    room[done ? size : 0] = '\0';
    return room;
}

void font_show(cairo_t *cairo, const Text *text, Point baseline) {
    char room[COMPOSED_ROOM];
    pthread_once(&loaded, load_font);
    cairo_set_font_face(cairo, font);
    cairo_set_font_size(cairo, text->size);
    cairo_move_to(cairo, baseline.x, baseline.y);
    cairo_show_text(cairo, font_composed(text, room));
    cairo_new_path(cairo);
}

uint32_t font_first_unprintable(const char *text) {
    char room[COMPOSED_ROOM];
    const Text whole = {.bytes = text, .length = strlen(text)};
    const uint8_t *rest = (const uint8_t *)font_composed(&whole, room);
    ucs4_t character;
    while ((rest = u8_next(&character, rest))) {
        int direction = uc_bidi_category(character);
        if (direction == UC_BIDI_R || direction == UC_BIDI_AL || !font_glyph(character)) {
            return character;
        }
    }
    return 0;
}
