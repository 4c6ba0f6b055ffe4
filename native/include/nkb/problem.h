/* Errors and warnings as data. Choose what to do by a problem's severity and code: its text may change in any release.
 *
 *     nkb_problem_list problems = {0};
 *     // Pass &problems to nkb_config_read, for example.
 *     for (const nkb_problem *problem = problems.first; problem; problem = problem->next) {
 *         printf("line %u: %s\n", problem->line, nkb_buffer_text(&problem->text));
 *     }
 *     nkb_problem_list_free(&problems);
 */
#ifndef NKB_PROBLEM_H
#define NKB_PROBLEM_H

#include <stdint.h>

#include "nkb/buffer.h"

typedef enum nkb_severity {
    NKB_ERROR,   /* the file is refused */
    NKB_WARNING, /* the file works, but perhaps not as meant */
    NKB_NOTE,    /* about the list itself */
} nkb_severity;

typedef enum nkb_problem_code {
    NKB_BAD_CONTENT,     /* something that the file says, or how it says it, with no code of its own */
    NKB_HIDDEN_ARENA,    /* an earlier arena covers the same area */
    NKB_HIDDEN_RULE,     /* earlier rules match all its hits */
    NKB_UNMATCHED_ARENA, /* it matches no loaded world */
    NKB_UNMATCHED_RULE,  /* it asks for something that the server lacks */
    NKB_MORE_PROBLEMS,   /* the list is cut short */
} nkb_problem_code;

typedef struct nkb_problem {
    nkb_severity severity;
    nkb_problem_code code;
    uint32_t line, column; /* counted from 1; both 0 for the file as a whole */
    nkb_buffer text;       /* one line with no end, and without the position and the severity */
    nkb_buffer subject;    /* empty unless the text cites a line; see nkb_problem_subject */
    struct nkb_problem *next;
} nkb_problem;

/* Start from {0}, and end with nkb_problem_list_free. The list owns its problems. */
typedef struct nkb_problem_list {
    nkb_problem *first, *last;
    bool failed; /* an allocation failed, so a problem is missing */
} nkb_problem_list;

/* Two problems with equal codes and subjects are the same one, even if an edit has moved it to another line. */
const char *nkb_problem_subject(const nkb_problem *problem);

/* Appends `FILE:LINE:COLUMN: TEXT`, with "warning: " before a warning's text, and no line end. */
void nkb_print_problem(const nkb_problem *problem, const char *file_name, nkb_buffer *out);

/* The same for each problem, on a line of its own. Sets `out->failed` if the list has failed. */
void nkb_print_problems(const nkb_problem_list *list, const char *file_name, nkb_buffer *out);

/* Frees the problems and resets the list to {0}. */
void nkb_problem_list_free(nkb_problem_list *list);

#endif
