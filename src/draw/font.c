#include "draw/font.h"

#include "base/compiler.h"

#include <cairo-ft.h>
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
    MAX_TEXT_BYTES = 1024,
    CHARACTER_LIMIT = 0x20000 /* the font has none beyond Unicode's first two planes */
};

/*
 * Made once and kept. FreeType allows a face one user at a time, and only cairo holds its lock, so
 * the characters that it has are listed before cairo takes it.
 */
static pthread_once_t loaded = PTHREAD_ONCE_INIT;
static FT_Library library;
static cairo_font_face_t *font;
static uint8_t character_bits[CHARACTER_LIMIT / 8];

static void load_font(void) {
    FT_Long size = (FT_Long)((uintptr_t)font_file_end - (uintptr_t)font_file);
    FT_Face face;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, font_file, size, 0, &face) != 0) {
        return;
    }
    FT_UInt glyph;
    FT_ULong character = FT_Get_First_Char(face, &glyph);
    while (glyph != 0 && character < CHARACTER_LIMIT) {
        character_bits[character / 8] |= (uint8_t)(1U << character % 8);
        character = FT_Get_Next_Char(face, character, &glyph);
    }
    font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

static bool has_character(ucs4_t character) {
    return character < CHARACTER_LIMIT && character_bits[character / 8] >> character % 8 & 1;
}

static void select_font(cairo_t *cairo, double size) {
    pthread_once(&loaded, load_font);
    /* Even the same size again would make cairo look its glyphs up anew. */
    cairo_matrix_t current;
    cairo_get_font_matrix(cairo, &current);
    cairo_set_font_face(cairo, font);
    if (current.xx != size) {
        cairo_set_font_size(cairo, size);
    }
}

/* cairo places each character by itself, so accents are first joined to their letters. */
static const char *composed(const char *text, size_t length, char room[MAX_TEXT_BYTES]) {
    size_t size = MAX_TEXT_BYTES - 1;
    /* Composing at most triples a text, so the result stays in `room`. */
    length = MIN_OF(length, size / 3);
    bool done = u8_normalize(UNINORM_NFC, (const uint8_t *)text, length, (uint8_t *)room, &size);
    room[done ? size : 0] = '\0';
    return room;
}

double font_width(cairo_t *cairo, const Text *text) {
    char room[MAX_TEXT_BYTES];
    cairo_text_extents_t extents;
    select_font(cairo, text->size);
    cairo_text_extents(cairo, composed(text->bytes, text->length, room), &extents);
    return extents.x_advance;
}

void font_show(cairo_t *cairo, const Text *text, Point baseline) {
    char room[MAX_TEXT_BYTES];
    select_font(cairo, text->size);
    cairo_move_to(cairo, baseline.x, baseline.y);
    cairo_show_text(cairo, composed(text->bytes, text->length, room));
    cairo_new_path(cairo);
}

uint32_t font_first_unprintable(const char *text) {
    pthread_once(&loaded, load_font);
    char room[MAX_TEXT_BYTES];
    const uint8_t *rest = (const uint8_t *)composed(text, strlen(text), room);
    ucs4_t character;
    while ((rest = u8_next(&character, rest))) {
        int direction = uc_bidi_category(character);
        if (direction == UC_BIDI_R || direction == UC_BIDI_AL || !has_character(character)) {
            return character;
        }
    }
    return 0;
}
