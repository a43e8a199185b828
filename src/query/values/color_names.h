/* The named colours of CSS. */
#pragma once

#include "query/values/parameter.h"

/* Each choice's number is 0xrrggbbaa. */
Choice color_name_at(unsigned index);
