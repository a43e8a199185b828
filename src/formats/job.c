#include "formats/job.h"

#include "base/digits.h"
#include "base/error.h"

bool job_build(RenderJob *job, int32_t index, maze_error *error) {
    char seed[MAZE_MAX_SEED_BYTES + MAX_DIGITS];
    char *end = put_text(seed, job->seed);
    if (job->series.count > 0) {
        *end++ = '-';
        end = put_signed(end, job->series.first + index);
    }
    *end++ = '\0';
    memcpy(job->maze_seed, seed, (size_t)(end - seed));
    return maze_build(job->maze, job->blueprint, job->maze_seed, error);
}

bool job_report(const RenderJob *job, int32_t done, int32_t total, maze_error *error) {
    if (job->out->failed) {
        return fail_no_memory(error);
    }
    const Progress *progress = job->progress;
    if (progress && !progress->report(progress->context, job->out, done, total)) {
        return fail_cancelled(error);
    }
    return true;
}

const char *job_title(const RenderJob *job, char room[DESCRIPTION_ROOM]) {
    if (job->style->title) {
        return job->style->title;
    }
    const Blueprint *blueprint = job->blueprint;
    char *at = put_signed(room, blueprint->spec.width);
    at = put_signed(put_text(at, " by "), blueprint->spec.height);
    at = put_text(put_text(at, " "), blueprint->plan.shape->adjective);
    at = put_text(at, job->series.count > 1 ? " mazes" : " maze");
    *at = '\0';
    return room;
}

uint64_t job_text_bytes(const RenderJob *job) {
    const uint64_t other_parameters = 400;
    const char *mask = job->blueprint->spec.mask;
    return other_parameters + 3 * strlen(job->seed) + (mask ? strlen(mask) : 0);
}
