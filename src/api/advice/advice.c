#include "api/advice/advice.h"

#include "api/advice/positions.h"
#include "api/advice/remedies.h"
#include "base/error.h"

#include <stdio.h>

/* Advice is sought on a network thread, so a bitmap that is slow to judge gets fewer trials. */
enum {
    EFFORT_TO_REFINE = 1500, /* advice that fits already */
    EFFORT_TO_KEEP_MASK = 4000
};

static const ParameterId positions[] = {PARAMETER_ORIGIN, PARAMETER_START, PARAMETER_END};

static bool blames(Verdict verdict, const maze_error *error, ParameterId id) {
    return verdict == VERDICT_INVALID && error->parameter &&
           strcmp(error->parameter, parameter_at(id)->name) == 0;
}

static Verdict weigh_draft(const Advice *advice, const Limits *limits, Estimate *estimate,
                           maze_error *error) {
    Order order;
    Verdict verdict = weigh(&advice->query, limits, &order, estimate, error);
    *advice->effort += estimate->mask_effort;
    return verdict;
}

/*
 * A hub or rooms that a smaller grid has no space for are left out, and a wall goes back to its
 * default in a smaller cell.
 */
static Verdict weigh_advice(Advice *advice, const Limits *limits) {
    Estimate estimate;
    maze_error error;
    Verdict verdict = weigh_draft(advice, limits, &estimate, &error);
    static const ParameterId spacious[] = {PARAMETER_HUB, PARAMETER_ROOMS, PARAMETER_ROOM_SIZE};
    for (size_t i = 0; i < COUNT_OF(spacious); i++) {
        if (blames(verdict, &error, spacious[i])) {
            advice_leave_out(advice, spacious[i]);
            verdict = weigh_draft(advice, limits, &estimate, &error);
        }
    }
    if (blames(verdict, &error, PARAMETER_WALL) && advice->query.given[PARAMETER_WALL]) {
        query_unset(&advice->query, parameter_at(PARAMETER_WALL));
        advice_change(advice, PARAMETER_WALL, "%s",
                      length_text(query_settled(&advice->query).style.typed.wall).text);
        verdict = weigh_draft(advice, limits, &estimate, &error);
    }
    bool is_doubtful = verdict == VERDICT_FITS && advice->shrinks_grid && estimate.may_lack_room;
    return is_doubtful || advice->is_unreadable ? VERDICT_INVALID : verdict;
}

/* Positions come last, since only a maze that is otherwise settled can tell where it has cells. */
static Verdict try_advice(Advice *advice, const Limits *limits) {
    Advice bare = *advice;
    bool has_positions = false;
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        has_positions |= advice->query.given[positions[i]];
        query_unset(&bare.query, parameter_at(positions[i]));
    }
    Verdict verdict = weigh_advice(has_positions ? &bare : advice, limits);
    if (verdict != VERDICT_FITS || !has_positions) {
        return verdict;
    }
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        if (advice->query.given[positions[i]]) {
            move_position(advice, positions[i], &bare.query);
        }
    }
    return weigh_advice(advice, limits);
}

static bool is_worth_a_trial(const Advice *base, bool has_advice) {
    return !spec_is_masked(&base->query.spec) ||
           *base->effort < (has_advice ? EFFORT_TO_REFINE : EFFORT_TO_KEEP_MASK);
}

static void give(const Advice *advice, const char *ending, maze_error *error) {
    error->parameter = advice->subject;
    error_append(error, " %s fits%s", advice->text, ending);
}

/* Advises the largest value that fits. One that is refused for another reason is too small. */
static bool apply(const Remedy *remedy, const Advice *base, const Limits *limits,
                  maze_error *error) {
    Advice best = {.subject = NULL};
    int32_t low = 0;
    int32_t too_large = remedy->asked(&base->query);
    while (low + 1 < too_large && is_worth_a_trial(base, best.subject)) {
        int32_t value = (low + too_large) / 2;
        Advice trial = *base;
        remedy->set(&trial, value);
        Verdict verdict = try_advice(&trial, limits);
        if (verdict == VERDICT_TOO_LARGE) {
            too_large = value;
        } else {
            low = value;
            best = verdict == VERDICT_FITS ? trial : best;
        }
    }
    if (best.subject) {
        give(&best, remedy->ending, error);
    }
    return best.subject;
}

static bool shrink_one_maze(const Advice *base, const Limits *limits, maze_error *error) {
    for (size_t i = 0; i < MAZE_REMEDY_COUNT; i++) {
        if (apply(&maze_remedies[i], base, limits, error)) {
            return true;
        }
    }
    return false;
}

static bool give_as_it_is(Advice advice, const Limits *limits, maze_error *error) {
    bool fits = is_worth_a_trial(&advice, false) && try_advice(&advice, limits) == VERDICT_FITS;
    if (fits) {
        give(&advice, ".", error);
    }
    return fits;
}

static void advise_smaller(Advice base, const Limits *limits, maze_error *error) {
    if (apply(&narrower_ranges, &base, limits, error) ||
        apply(&fewer_mazes, &base, limits, error)) {
        return;
    }
    *base.effort = 0; /* one maze is far quicker to judge, so it gets its own trials */
    if (base.query.series.count > 1) {
        fewer_mazes.set(&base, 1);
        if (give_as_it_is(base, limits, error)) {
            return;
        }
    }
    /* These may cost too much at any size, or need a grid that does. */
    static const ParameterId luxuries[] = {PARAMETER_MARGIN, PARAMETER_LENGTH, PARAMETER_INVERT,
                                           PARAMETER_MASK,   PARAMETER_TEXT,   PARAMETER_SPLIT};
    bool is_advised = shrink_one_maze(&base, limits, error);
    for (size_t i = 0; !is_advised && i < COUNT_OF(luxuries); i++) {
        if (base.query.given[luxuries[i]]) {
            advice_leave_out(&base, luxuries[i]);
            base.subject = parameter_at(luxuries[i])->name;
            is_advised =
                give_as_it_is(base, limits, error) || shrink_one_maze(&base, limits, error);
        }
    }
}

/* Takes up the advice that a refusal ends with, and cuts it off. Returns false if it has none. */
static bool follow(Advice *advice, const Limits *limits, maze_error *refusal) {
    size_t length = 0;
    const char *found = advice_in(refusal->message, &length);
    if (!found) {
        return false;
    }
    char *pairs = refusal->message + (found - refusal->message);
    pairs[-1] = pairs[length] = '\0';
    bool resizes = strncmp(pairs, "w=", 2) == 0;
    for (char *value; (value = strsep(&pairs, "&"));) {
        const Parameter *parameter = parameter_named(strsep(&value, "="));
        advice_change(advice, parameter_id(parameter), "%s", value);
    }
    if (resizes) {
        advice_leave_out(advice, PARAMETER_SIZE);
        (void)try_advice(advice, limits); /* for what it does to positions and rooms */
    }
    return true;
}

/* A rule's own advice mends only that rule, for one kind of maze. Others may lie behind it. */
static void complete_advice(Advice advice, const Limits *limits, maze_error *error) {
    const unsigned most_rounds = 8;
    maze_error next = *error;
    for (unsigned round = 0; round < most_rounds && follow(&advice, limits, &next); round++) {
        maze_error mended = next;
        Order order;
        Estimate estimate;
        /* A range may ask a little more of each maze, so its last one saves many rounds. */
        int32_t last = series_length(advice.query.series) - 1;
        Verdict verdict = order_draft(&order, &advice.query, last, &next)
                              ? weigh_draft(&advice, limits, &estimate, &next)
                              : VERDICT_INVALID;
        if (verdict == VERDICT_FITS) {
            *error = mended;
            error_append(error, " %s fits.", advice.text);
            return;
        }
        if (verdict == VERDICT_TOO_LARGE) {
            /* Both causes stand, but not the first one's own remedy. */
            *error = mended;
            char *remedy = strstr(error->message, ". Use ");
            *(remedy ? remedy + 1 : strchr(error->message, '\0')) = '\0';
            error_append(error, " Also: %s", next.message);
            advise_smaller(advice, limits, error);
            return;
        }
    }
}

void advise(const Query *query, Verdict verdict, const Limits *limits, maze_error *error) {
    uint64_t effort = 0;
    Advice base = {.asked = query, .query = *query, .effort = &effort};
    if (verdict == VERDICT_TOO_LARGE) {
        advise_smaller(base, limits, error);
    } else {
        complete_advice(base, limits, error);
    }
}

const char *advice_in(const char *message, size_t *length) {
    /* Whatever the user typed is in quotes, and could look like advice. */
    const char *last_quote = strrchr(message, '"');
    const char *own_words = last_quote ? last_quote : message;
    for (const char *end = own_words; (end = strstr(end, " fits")); end++) {
        const char *start = end;
        while (start > own_words && start[-1] != ' ') {
            start--;
        }
        *length = (size_t)(end - start);
        if (memchr(start, '=', *length)) {
            return start;
        }
    }
    return NULL;
}
