/* From a method and a path to a reply. */
#pragma once

#include "http/routes/visit.h"

Handled route_request(const Visit *visit);
