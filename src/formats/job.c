#include "formats/job.h"

#include "base/digits.h"

static const char *on_one_line(const char *text, char room[DESCRIPTION_ROOM]) {
    *put_text(room, text) = '\0';
    for (char *bar = room; (bar = strchr(bar, '|'));) {
        *bar = ' ';
    }
    return room;
}

const char *job_title(const RenderJob *job, char room[DESCRIPTION_ROOM]) {
    if (job->style->title) {
        return job->style->title;
    }
    const Blueprint *blueprint = job->blueprint;
    if (blueprint->spec.text) {
        return on_one_line(blueprint->spec.text, room);
    }
    char *at = put_signed(room, blueprint->spec.width);
    at = put_signed(put_text(at, " by "), blueprint->spec.height);
    /* An outline is what one sees, whatever the cells. */
    const Mask *mask = &blueprint->mask;
    const char *kind = blueprint->spec.mask ? "shaped" : blueprint->plan.shape->adjective;
    at = put_text(put_text(at, " "),
                  mask->outline && !mask->is_inverted ? mask->outline->name : kind);
    at = put_text(at, job->series.count > 1 ? " mazes" : " maze");
    *at = '\0';
    return room;
}

uint64_t job_text_bytes(const RenderJob *job) {
    const Spec *spec = &job->blueprint->spec;
    return job->url_bytes + 2 * strlen(job->seed) + MAX_DIGITS / 2 +
           (spec->mask ? strlen(spec->mask) : 0) + (spec->text ? 2 * strlen(spec->text) : 0);
}
