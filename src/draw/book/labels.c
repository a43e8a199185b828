#include "draw/book/labels.h"

#include "base/compiler.h"
#include "base/utf8.h"
#include "draw/arrow.h"
#include "draw/book/clearing.h"
#include "draw/book/lettering.h"

#include <math.h>

/* In sizes of the type. */
static const double arrow_length = 1.4;
static const double ascent = 0.8;
static const double descent = 0.25;
static const double spacing = 0.4;

enum {
    END_COUNT = 2
};

typedef struct {
    const Scene *scene;
    Canvas *canvas;
    double size;
    Arrow arrows[END_COUNT];
    Box taken[2 * END_COUNT]; /* by the arrows, and then by the words */
} Labelling;

static End end_of(const Maze *model, Label label) {
    return label == LABEL_START ? model->ends.start : model->ends.end;
}

static Role role_of(Label label) {
    return label == LABEL_START ? ROLE_START : ROLE_PATH;
}

bool has_side_gap(const Maze *model) {
    for (Label label = LABEL_START; label <= LABEL_FINISH; label++) {
        End end = end_of(model, label);
        if (end.gap != NO_SIDE && fabs(gap_outward(&model->grid, end).x) > 0.8) {
            return true;
        }
    }
    return false;
}

double widest_label(const Labels *labels, double size) {
    Text start = text_of(labels->words[LABEL_START], size, BLACK_INK);
    Text finish = text_of(labels->words[LABEL_FINISH], size, BLACK_INK);
    return fmax(font_width(&start), font_width(&finish));
}

Point label_room(const Labels *labels, double size, bool is_beside) {
    double word = widest_label(labels, size);
    double arrow = (arrow_length + 2 * spacing) * size;
    double line = (ascent + descent + spacing) * size;
    return (Point){is_beside ? fmax(arrow, word + 3 * spacing * size) : size,
                   word > 0 ? arrow + line : arrow};
}

/* ---- At a gap: an arrow, and a word near its outer end ---- */

static Box box_around(Arrow arrow) {
    double reach = ARROW_REACH * hypot(arrow.far.x - arrow.near.x, arrow.far.y - arrow.near.y);
    Point spread = {fabs(arrow.outward.y) * reach, fabs(arrow.outward.x) * reach};
    return (Box){fmin(arrow.near.x, arrow.far.x) - spread.x,
                 fmin(arrow.near.y, arrow.far.y) - spread.y,
                 fabs(arrow.far.x - arrow.near.x) + 2 * spread.x,
                 fabs(arrow.far.y - arrow.near.y) + 2 * spread.y};
}

/* Slides the word sideways, off whatever is on its line. False if it cannot stay by the anchor. */
static bool slide_clear(const Labelling *self, Box *word, double anchor) {
    const Scene *scene = self->scene;
    Box ground = scene_box(scene);
    double outside = scene->style->wall / 2.0 + scene->frame.curves.rim * scene->style->cell;
    outside *= scene->placement.scale; /* of the cells, which the walls cover */
    double air = spacing * self->size + outside;
    if (word->top < ground.top || word->top + word->height > ground.top + ground.height) {
        return false;
    }
    Box strip = {ground.left - outside, word->top - air, ground.width + 2 * outside,
                 word->height + 2 * air};
    Clearing clearing = clearing_of(scene, strip, anchor);
    clearing.top = word->top;
    clearing.bottom = word->top + word->height;
    for (size_t i = 0; i < COUNT_OF(self->taken); i++) {
        clearing_avoid(&clearing, self->taken[i]);
    }
    double left = clearing.left + air;
    double right = clearing.right - air;
    word->left = fmax(left, fmin(anchor - word->width / 2, right - word->width));
    return right - left >= word->width;
}

static Box place_word(const Labelling *self, Label label, double width) {
    Box arrow = self->taken[label];
    Box ground = scene_box(self->scene);
    double height = (ascent + descent) * self->size;
    double air = spacing / 2 * self->size;
    double above = arrow.top - air - height;
    double below = arrow.top + arrow.height + air;
    bool is_above = self->arrows[label].outward.y < 0.3;
    double anchor = self->arrows[label].far.x;
    double away = is_above ? -height / 2 : height / 2;
    double near = is_above ? above : below;
    const double tops[] = {near, near + away, is_above ? below : above, near + 2 * away,
                           near + 4 * away};
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        Box word = {0, tops[i], width, height};
        if (slide_clear(self, &word, anchor)) {
            return word;
        }
    }
    /* The ground's edges are clear of the maze, and each word has one to itself. */
    Point start = scene_center(self->scene, self->scene->maze->ends.start.cell);
    Point finish = scene_center(self->scene, self->scene->maze->ends.end.cell);
    bool is_upper = (start.y <= finish.y) == (label == LABEL_START);
    double left = fmin(anchor - width / 2, ground.left + ground.width - air - width);
    return (Box){fmax(left, ground.left + air),
                 is_upper ? ground.top + air : ground.top + ground.height - air - height, width,
                 height};
}

static void draw_word(Labelling *self, Label label, const char *letters) {
    const Scene *scene = self->scene;
    Text word = text_of(letters, self->size, lettering_on(scene->palette.colors[ROLE_BACKGROUND]));
    double width = scene->frame.width * scene->placement.scale + 2 * scene->bleed.x;
    double room = width - 2.5 * spacing * self->size;
    word.size *= fmin(room / fmax(font_width(&word), 1), 1);
    Box box = place_word(self, label, font_width(&word));
    self->taken[END_COUNT + label] = box;
    self->canvas->text(self->canvas, &word, (Point){box.left, box.top + ascent * self->size});
}

/* ---- In a cell: a disc, with the word's initial or else as a target for the finish ---- */

static Ink page_ink(Color color) {
    return (Ink){.color = color, .placement = IN_PLACE};
}

static Text initial_of(const char *word) {
    Text initial = {.bytes = word};
    if (*word != '\0') {
        utf8_take(&word);
    }
    initial.length = (size_t)(word - initial.bytes);
    return initial;
}

static bool initials_differ(const Labels *labels) {
    const char *start = labels->words[LABEL_START];
    const char *finish = labels->words[LABEL_FINISH];
    return *start != '\0' && *finish != '\0' && utf8_take(&start) != utf8_take(&finish);
}

static void draw_disc(const Labelling *self, Label label, const Labels *labels) {
    const Scene *scene = self->scene;
    Point center = placed(scene->placement, scene_center(scene, end_of(scene->maze, label).cell));
    double passage = scene->frame.passage * scene->placement.scale;
    double radius = fmax(fmin(0.45 * passage, fmax(self->size, passage / 4)), 3);
    Color color = scene->palette.colors[role_of(label)];
    canvas_disc(self->canvas, page_ink(color), center, radius);

    Text letter = initial_of(labels->words[label]);
    letter.size = 1.4 * radius;
    letter.color = lettering_on(color);
    if (letter.size >= SMALLEST_TYPE && initials_differ(labels)) {
        draw_centered(self->canvas, &letter, (Point){center.x, center.y + 0.365 * letter.size});
    } else if (label == LABEL_FINISH) {
        canvas_disc(self->canvas, page_ink(letter.color), center, radius * 2 / 3);
        canvas_disc(self->canvas, page_ink(color), center, radius / 3);
    }
}

void draw_labels(const Scene *scene, Canvas *canvas, const Labels *labels, double size) {
    Labelling self = {.scene = scene, .canvas = canvas, .size = size};
    const Maze *model = scene->maze;
    for (Label label = LABEL_START; label <= LABEL_FINISH; label++) {
        End end = end_of(model, label);
        if (end.gap == NO_SIDE) {
            draw_disc(&self, label, labels);
        } else {
            self.arrows[label] =
                arrow_at_gap(scene, end, role_of(label), arrow_length * size, spacing / 2 * size);
            self.taken[label] = box_around(self.arrows[label]);
            arrow_draw(scene, canvas, self.arrows[label]);
        }
    }
    for (Label label = LABEL_START; label <= LABEL_FINISH; label++) {
        End end = end_of(model, label);
        if (end.gap != NO_SIDE && labels->words[label][0] != '\0') {
            draw_word(&self, label, labels->words[label]);
        }
    }
}
