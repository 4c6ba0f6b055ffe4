/* The errors and warnings of one file, gathered in any order and reported in the file's. */
#ifndef NKB_PROBLEMS_H
#define NKB_PROBLEMS_H

#include <stdint.h>

#include "name_table.h"
#include "nkb/problem.h"

/* Both count from 1. */
typedef struct nkb_location {
    uint32_t line, column;
} nkb_location;

typedef struct nkb_problems {
    nkb_pool *pool;
    struct nkb_found_problem *newest;
    size_t stored, errors, omitted;
    nkb_name_table folded_names; /* for nkb_fold_written_name */
    nkb_name_table name_lists;   /* these three are for nkb_read_name_list */
    size_t listed_names, listed_bytes;
    bool has_too_many_values; /* then the file is YAML, and is not tried as a pasted list */
    bool is_saved_copy;       /* see nkb_config_load_copy */
    bool errors_are_warnings; /* while reading what only a saved copy may have */
} nkb_problems;

NKB_PRINTF(3, 4) void nkb_error(nkb_problems *problems, nkb_location location, const char *format, ...);
NKB_PRINTF(3, 4) void nkb_warning(nkb_problems *problems, nkb_location location, const char *format, ...);

/* A warning with a code of its own. `subject` is in the pool, and names what it is about without any line's number. */
NKB_PRINTF(5, 6)
void nkb_coded_warning(nkb_problems *problems, nkb_location location, nkb_problem_code code, const char *subject,
                       const char *format, ...);

/* Appends them to the list in the file's order. */
void nkb_list_problems(const nkb_problems *problems, nkb_problem_list *list);

/* Appends one problem to the list, which takes over its buffers. */
void nkb_add_problem(nkb_problem_list *list, nkb_problem problem);

/* nkb_print_problems, then nkb_problem_list_free. */
void nkb_print_and_free_problems(nkb_problem_list *list, const char *file_name, nkb_buffer *out);

/* Whether the report is cut short already, so that reading on would only take time. */
bool nkb_has_too_many_errors(const nkb_problems *problems);

/* A nearest name takes a comparison with every candidate, so only a file's first errors get one. */
bool nkb_has_hint_budget(const nkb_problems *problems, size_t candidates);

#endif
