#include "problems.h"

#include <stdlib.h>
#include <string.h>

/* Of each kind, so that warnings cannot crowd out an error. */
enum {
    MAX_STORED = 10000
};

enum {
    MAX_HINT_COMPARISONS = 50000
};

typedef struct nkb_problem {
    struct nkb_problem *older;
    nkb_location location;
    const char *text;
} problem;

NKB_PRINTF(4, 0)
static void store(nkb_problems *problems, nkb_location location, const char *prefix, const char *format,
                  va_list arguments) {
    nkb_buffer text = {0};
    nkb_buffer_add(&text, prefix);
    nkb_buffer_vprint(&text, format, arguments);
    problem *stored = nkb_pool_take(problems->pool, 1, sizeof *stored);
    const char *copy = nkb_pool_keep(problems->pool, &text);
    if (stored && copy) {
        *stored = (problem){problems->newest, location, copy};
        problems->newest = stored;
        problems->stored++;
    }
}

void nkb_error(nkb_problems *problems, nkb_location location, const char *format, ...) {
    if ((problems->errors_are_warnings ? problems->stored : problems->errors++) >= MAX_STORED) {
        problems->omitted++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    store(problems, location, problems->errors_are_warnings ? "warning: " : "", format, arguments);
    va_end(arguments);
}

void nkb_warning(nkb_problems *problems, nkb_location location, const char *format, ...) {
    if (problems->stored >= MAX_STORED) {
        problems->omitted++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    store(problems, location, "warning: ", format, arguments);
    va_end(arguments);
}

bool nkb_has_too_many_errors(const nkb_problems *problems) {
    return problems->errors > MAX_STORED;
}

bool nkb_has_hint_budget(const nkb_problems *problems, size_t candidates) {
    return problems->errors < MAX_HINT_COMPARISONS / (candidates + 1) + 1;
}

static int compare_problems(const void *left, const void *right) {
    const problem *a = left;
    const problem *b = right;
    if (a->location.line != b->location.line) {
        return a->location.line < b->location.line ? -1 : 1;
    }
    if (a->location.column != b->location.column) {
        return a->location.column < b->location.column ? -1 : 1;
    }
    return strcmp(a->text, b->text);
}

void nkb_problems_report(const nkb_problems *problems, const char *file_name, nkb_buffer *messages) {
    problem *sorted = nkb_pool_take(problems->pool, problems->stored, sizeof *sorted);
    if (!sorted) {
        return;
    }
    size_t count = 0;
    for (const problem *at = problems->newest; at; at = at->older) {
        sorted[count++] = *at;
    }
    qsort(sorted, count, sizeof *sorted, compare_problems);
    for (size_t i = 0; i < count; i++) {
        /* An error under an anchor is found again at each alias. */
        if (i == 0 || compare_problems(&sorted[i - 1], &sorted[i]) != 0) {
            nkb_buffer_print(messages, "%s:%u:%u: %s\n", file_name, sorted[i].location.line, sorted[i].location.column,
                             sorted[i].text);
        }
    }
    if (problems->omitted > 0) {
        nkb_buffer_print(messages, "%s: More messages are not shown. The limit is %d.\n", file_name, MAX_STORED);
    }
}
