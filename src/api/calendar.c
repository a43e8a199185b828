#include "api/calendar.h"

enum {
    HOUR = 3600,
    DAY = 24 * HOUR,
    WEEK = 7 * DAY,
    MONDAY_TO_EPOCH = 3 * DAY /* time_t counts from a Thursday */
};

Period period_at(Every every, time_t moment) {
    static const time_t lengths[] = {[EVERY_HOUR] = HOUR, [EVERY_DAY] = DAY, [EVERY_WEEK] = WEEK};
    time_t length = lengths[every];
    Period period = {.end = moment - (moment + MONDAY_TO_EPOCH) % length + length};
    struct tm date;
    gmtime_r(&moment, &date);
    /* Around New Year, the year of an ISO week (%G) need not be that of its days. */
    (void)strftime(period.name, sizeof period.name,
                   every == EVERY_HOUR  ? "%FT%H"
                   : every == EVERY_DAY ? "%F"
                                        : "%G-W%V",
                   &date);
    return period;
}

time_t calendar_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now); /* time() may lag by a tick, and so miss a turn */
    return now.tv_sec;
}
