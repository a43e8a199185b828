#include "formats/svg/motion.h"

#include "base/digits.h"

#include <math.h>

#define IF_WELCOME(rules) "@media (prefers-reduced-motion:no-preference){" rules "}"

static const char common_rules[] = "@keyframes mazed-hide{from,to{visibility:hidden}}";

/* The dashes exist only while it plays. */
static const char solution_rules[] =
    "@keyframes mazed-draw{from{stroke-dasharray:1 2;stroke-dashoffset:1}"
    "to{stroke-dasharray:1 2;stroke-dashoffset:0}}" IF_WELCOME(
        ".mazed-draw{animation:mazed-draw var(--time) linear var(--t),mazed-hide var(--t)}");

static const char carving_rules[] =
    "@keyframes mazed-show{from,to{visibility:visible}}"
    "@keyframes mazed-clear{from{visibility:visible}to{visibility:visible;opacity:0}}" IF_WELCOME(
        ".mazed-waits>g{animation:mazed-hide var(--time)}"
        ".mazed-clears path{animation:mazed-clear .15s linear var(--t) backwards}"
        ".mazed-rises path{animation:mazed-show calc(var(--time) - var(--t)) var(--t)}");

void motion_write_rules(Timing timing, Buffer *out) {
    buffer_text(out, timing.solution > 0 || timing.carving > 0 ? common_rules : "");
    buffer_text(out, timing.solution > 0 ? solution_rules : "");
    buffer_text(out, timing.carving > 0 ? carving_rules : "");
}

void motion_begin_group(Motion motion, Timing timing, Buffer *out) {
    static const char *const openings[] = {
        [MOTION_WAITS] = "<g class=\"mazed-waits\"",
        [MOTION_CLEARS] = "<g class=\"mazed-clears\" visibility=\"hidden\"",
        [MOTION_RISES] = "<g class=\"mazed-rises\" visibility=\"hidden\"",
    };
    buffer_printf(out, "%s style=\"--time:%us\">", openings[motion], timing.carving);
}

void motion_end_group(Buffer *out) {
    buffer_text(out, "</g>");
}

static char *put_seconds(char *at, const char *before, double seconds) {
    return put_text(put_hundredths(put_text(at, before), llrint(100 * seconds)), "s");
}

void motion_open_works(char opening[OPENING_ROOM], Timing timing, double from) {
    char *at = put_seconds(opening, "<path style=\"--t:", from * timing.carving);
    *put_text(at, "\" d=\"") = '\0';
}

void motion_open_solution(char opening[OPENING_ROOM], Timing timing, double from, double to) {
    char *at = put_text(opening, "<path class=\"mazed-draw\" pathLength=\"1\"");
    at = put_seconds(at, " style=\"--t:", timing.carving + from * timing.solution);
    at = put_seconds(at, ";--time:", (to - from) * timing.solution);
    *put_text(at, "\" d=\"") = '\0';
}
