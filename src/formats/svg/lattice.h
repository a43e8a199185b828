/* The canvas's quick ways to write paths whose numbers are all whole. */
#pragma once

#include "formats/svg/path.h"

void svg_write_band(Canvas *canvas, const Band *band);
void svg_write_strokes(Canvas *canvas, const Stroke *strokes, size_t count);
