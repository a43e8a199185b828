#include "draw/raster/polyline.h"

void polyline_add_curve(Polyline *line, Point control, Point to) {
    Point from = line->points[line->count - 1];
    Point leaving = from_to(from, control);
    Point bend = from_to(leaving, from_to(control, to));
    unsigned chords = 1 + (unsigned)sqrt(length_of(bend) / (4 * FLATNESS));
    for (unsigned i = 1; i < chords; i++) {
        double share = (double)i / chords;
        polyline_add(line, moved(moved(from, leaving, 2 * share), bend, share * share));
    }
    polyline_add(line, to);
}

void polyline_add_arc(Polyline *line, Point center, double turns) {
    Point spoke = from_to(center, line->points[line->count - 1]);
    double angle = 2 * M_PI * turns;
    unsigned chords = 1 + (unsigned)(fabs(angle) * sqrt(length_of(spoke) / (8 * FLATNESS)));
    double cosine = cos(angle / chords);
    double sine = sin(angle / chords);
    for (unsigned i = 0; i < chords; i++) {
        spoke = moved(scaled(spoke, cosine), left_of(spoke), -sine);
        polyline_add(line, moved(center, spoke, 1));
    }
}
