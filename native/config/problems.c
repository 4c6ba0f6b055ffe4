#include "problems.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_STORED = 10000, /* of each kind, so that warnings cannot crowd out an error */
    MAX_HINT_COMPARISONS = 50000
};

typedef struct nkb_found_problem {
    struct nkb_found_problem *older;
    nkb_location location;
    nkb_severity severity;
    nkb_problem_code code;
    const char *text, *subject;
} found_problem;

NKB_PRINTF(3, 0)
static void store(nkb_problems *problems, found_problem found, const char *format, va_list arguments) {
    if ((found.severity == NKB_ERROR ? problems->errors++ : problems->stored) >= MAX_STORED) {
        problems->omitted++;
        return;
    }
    found.text = nkb_pool_vprint(problems->pool, format, arguments);
    found.older = problems->newest;
    found_problem *stored = nkb_pool_take(problems->pool, 1, sizeof *stored);
    if (stored) {
        *stored = found;
        problems->newest = stored;
        problems->stored++;
    }
}

void nkb_error(nkb_problems *problems, nkb_location location, const char *format, ...) {
    nkb_severity severity = problems->errors_are_warnings ? NKB_WARNING : NKB_ERROR;
    va_list arguments;
    va_start(arguments, format);
    store(problems, (found_problem){.location = location, .severity = severity}, format, arguments);
    va_end(arguments);
}

void nkb_warning(nkb_problems *problems, nkb_location location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    store(problems, (found_problem){.location = location, .severity = NKB_WARNING}, format, arguments);
    va_end(arguments);
}

void nkb_coded_warning(nkb_problems *problems, nkb_location location, nkb_problem_code code, const char *subject,
                       const char *format, ...) {
    found_problem found = {.location = location, .severity = NKB_WARNING, .code = code, .subject = subject};
    va_list arguments;
    va_start(arguments, format);
    store(problems, found, format, arguments);
    va_end(arguments);
}

bool nkb_has_too_many_errors(const nkb_problems *problems) {
    return problems->errors > MAX_STORED;
}

bool nkb_has_hint_budget(const nkb_problems *problems, size_t candidates) {
    return problems->errors < MAX_HINT_COMPARISONS / (candidates + 1) + 1;
}

static int compare_problems(const void *left, const void *right) {
    const found_problem *a = left;
    const found_problem *b = right;
    if (a->location.line != b->location.line) {
        return a->location.line < b->location.line ? -1 : 1;
    }
    if (a->location.column != b->location.column) {
        return a->location.column < b->location.column ? -1 : 1;
    }
    if (a->severity != b->severity) {
        return a->severity < b->severity ? -1 : 1;
    }
    return strcmp(a->text, b->text);
}

static void list_problem(const found_problem *found, nkb_problem_list *list) {
    nkb_problem problem = {found->severity, found->code, found->location.line, found->location.column};
    nkb_buffer_add(&problem.text, found->text);
    if (found->subject) {
        nkb_buffer_add(&problem.subject, found->subject);
    }
    nkb_add_problem(list, problem);
}

void nkb_list_problems(const nkb_problems *problems, nkb_problem_list *list) {
    found_problem *sorted = nkb_pool_take(problems->pool, problems->stored, sizeof *sorted);
    if (!sorted) {
        return;
    }
    size_t count = 0;
    for (const found_problem *at = problems->newest; at; at = at->older) {
        sorted[count++] = *at;
    }
    qsort(sorted, count, sizeof *sorted, compare_problems);
    for (size_t i = 0; i < count; i++) {
        /* An error under an anchor is found again at each alias. */
        if (i == 0 || compare_problems(&sorted[i - 1], &sorted[i]) != 0) {
            list_problem(&sorted[i], list);
        }
    }
    if (problems->omitted > 0) {
        nkb_problem more = {NKB_NOTE, NKB_MORE_PROBLEMS};
        nkb_buffer_print(&more.text, "More messages are not shown. The limit is %d.", MAX_STORED);
        nkb_add_problem(list, more);
    }
}

void nkb_add_problem(nkb_problem_list *list, nkb_problem problem) {
    nkb_problem *added = problem.text.failed || problem.subject.failed ? NULL : malloc(sizeof *added);
    if (!added) {
        nkb_buffer_free(&problem.text);
        nkb_buffer_free(&problem.subject);
        list->failed = true;
        return;
    }
    *added = problem;
    *(list->last ? &list->last->next : &list->first) = added;
    list->last = added;
}

const char *nkb_problem_subject(const nkb_problem *problem) {
    return nkb_buffer_text(problem->subject.length > 0 ? &problem->subject : &problem->text);
}

void nkb_print_problem(const nkb_problem *problem, const char *file_name, nkb_buffer *out) {
    nkb_buffer_add(out, file_name);
    if (problem->line > 0) {
        nkb_buffer_print(out, ":%u:%u", problem->line, problem->column);
    }
    nkb_buffer_print(out, ": %s%s", problem->severity == NKB_WARNING ? "warning: " : "",
                     nkb_buffer_text(&problem->text));
}

void nkb_print_problems(const nkb_problem_list *list, const char *file_name, nkb_buffer *out) {
    for (const nkb_problem *problem = list->first; problem; problem = problem->next) {
        nkb_print_problem(problem, file_name, out);
        nkb_buffer_add(out, "\n");
    }
    out->failed |= list->failed;
}

void nkb_print_and_free_problems(nkb_problem_list *list, const char *file_name, nkb_buffer *out) {
    nkb_print_problems(list, file_name, out);
    nkb_problem_list_free(list);
}

void nkb_problem_list_free(nkb_problem_list *list) {
    while (list->first) {
        nkb_problem *problem = list->first;
        list->first = problem->next;
        nkb_buffer_free(&problem->text);
        nkb_buffer_free(&problem->subject);
        free(problem);
    }
    *list = (nkb_problem_list){0};
}
