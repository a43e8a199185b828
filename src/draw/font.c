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
    MAX_TEXT_BYTES = 1024
};

/* Made once and kept. cairo locks the face that it draws with; the other is only looked up in. */
static pthread_once_t loaded = PTHREAD_ONCE_INIT;
static FT_Library library;
static FT_Face drawing_face, lookup_face;
static cairo_font_face_t *font;

static void load_font(void) {
    FT_Long size = (FT_Long)((uintptr_t)font_file_end - (uintptr_t)font_file);
    if (FT_Init_FreeType(&library) == 0 &&
        FT_New_Memory_Face(library, font_file, size, 0, &lookup_face) == 0 &&
        FT_New_Memory_Face(library, font_file, size, 0, &drawing_face) == 0) {
        font = cairo_ft_font_face_create_for_ft_face(drawing_face, FT_LOAD_NO_HINTING);
    }
}

void font_select(cairo_t *cairo, double size) {
    pthread_once(&loaded, load_font);
    cairo_set_font_face(cairo, font);
    cairo_set_font_size(cairo, size);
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

double font_width(cairo_t *cairo, const char *text, size_t length) {
    char room[MAX_TEXT_BYTES];
    cairo_text_extents_t extents;
    cairo_text_extents(cairo, composed(text, length, room), &extents);
    return extents.x_advance;
}

void font_show(cairo_t *cairo, Point baseline, double align, const char *text, size_t length) {
    char room[MAX_TEXT_BYTES];
    double shift = align > 0 ? align * font_width(cairo, text, length) : 0;
    cairo_move_to(cairo, baseline.x - shift, baseline.y);
    cairo_show_text(cairo, composed(text, length, room));
    cairo_new_path(cairo);
}

uint32_t font_first_unprintable(const char *text) {
    pthread_once(&loaded, load_font);
    char room[MAX_TEXT_BYTES];
    const uint8_t *rest = (const uint8_t *)composed(text, strlen(text), room);
    ucs4_t character;
    while ((rest = u8_next(&character, rest))) {
        int direction = uc_bidi_category(character);
        if (direction == UC_BIDI_R || direction == UC_BIDI_AL ||
            FT_Get_Char_Index(lookup_face, character) == 0) {
            return character;
        }
    }
    return 0;
}
