/* The objects that make a subset the file's one font. Text names its glyphs by two-byte codes. */
#pragma once

#include "formats/pdf/file.h"
#include "formats/pdf/subset.h"

void pdf_embed_font(PdfFile *file, Subset *subset);
