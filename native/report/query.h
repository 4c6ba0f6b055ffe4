/* A subcommand that `nkb` and /kb share. One definition drives its parsing and its help. */
#ifndef NKB_QUERY_H
#define NKB_QUERY_H

#include "nkb/config.h"
#include "pool.h"

/* Also the command's exit status. */
typedef enum nkb_outcome {
    NKB_DONE,
    NKB_BAD_INPUT,
    NKB_USAGE_ERROR,
} nkb_outcome;

enum {
    NKB_MAX_OPTIONS = 32
};

typedef struct nkb_option {
    const char *name;
    const char *value; /* its name in the help; NULL for a switch */
    const char *help;
    bool is_required;
    bool is_shell_only;
    const char *const *choices; /* the words to offer in chat, ending in NULL; NULL for none */
} nkb_option;

/* Called between the steps of a long sweep. May be NULL. */
typedef void nkb_progress(size_t done, size_t total);

typedef struct nkb_request {
    const struct nkb_query *query;
    const nkb_config *config;
    const char *values[NKB_MAX_OPTIONS]; /* in step with the query's options */
    bool is_given[NKB_MAX_OPTIONS];      /* also for a switch that is turned off, which has no value */
    const char *const *operands;
    size_t operand_count;
    bool is_from_chat;
    bool wants_help;
    nkb_progress *progress;

    nkb_buffer out;
    nkb_buffer page;     /* for --html */
    nkb_buffer refusal;  /* one line with no end, when the outcome is not NKB_DONE */
    nkb_buffer messages; /* whole lines that name their own file */

    struct nkb_arc *arcs; /* see drawn_arcs.h */
    nkb_pool pool;        /* for the arcs, and for what an answer needs while it works */
} nkb_request;

typedef struct nkb_query {
    const char *name;
    const char *operands; /* their names in the help; NULL for none */
    size_t min_operands, max_operands;
    const char *summary;
    nkb_option options[NKB_MAX_OPTIONS];
    nkb_outcome (*answer)(nkb_request *request);
} nkb_query;

#define NKB_CONFIG_OPTION                                                                                              \
    {                                                                                                                  \
        "config", "FILE", "read your profiles from this knockback.yml (default: only the built-in profiles)",          \
            .is_shell_only = true                                                                                      \
    }
#define NKB_JSON_OPTION                                                                                                \
    { "json", NULL, "print the result as JSON", .is_shell_only = true }
#define NKB_PROFILE_OPTION                                                                                             \
    { "profile", "NAME", "the profile to use", .is_required = true }

extern const nkb_query nkb_show_query, nkb_which_query, nkb_hit_query, nkb_compare_query, nkb_motion_query,
    nkb_cps_query, nkb_tune_query;

size_t nkb_option_count(const nkb_query *query);

/* In chat, a required option has no name: its value is the first word. */
static inline bool nkb_is_chat_option(const nkb_option *option) {
    return !option->is_shell_only && !option->is_required;
}

/* Fills in the request's options and operands. The operands live in its pool.
 *
 * In a shell, an option starts with --, and may be cut short if only one starts that way. Operands stand anywhere, and
 * all words after a lone -- are operands.
 *
 * In chat, an option needs no dashes: `distance 3`, `distance=3` and `--distance 3` are the same. The operands come
 * first, and where a query needs --profile, the first word is its value. */
nkb_outcome nkb_read_arguments(nkb_request *request, const char *const *words, size_t count);

/* Reads a chat command's words, and answers the request. */
nkb_outcome nkb_answer_words(nkb_request *request, const char *const *words, size_t count);

/* Checks that nothing is missing or too much, then answers. */
nkb_outcome nkb_request_answer(nkb_request *request);
void nkb_request_free(nkb_request *request);

/* What follows is for a query's `answer`. A function that returns false or NULL has written the refusal. */

NKB_PRINTF(2, 3) nkb_outcome nkb_usage_error(nkb_request *request, const char *format, ...);

/* How the user would type an option's start: "--", or nothing in chat. */
const char *nkb_dashes(const nkb_request *request);

/* NULL when the option is not given, and "" for a switch that is. */
const char *nkb_value(const nkb_request *request, const char *option);

/* These leave the result alone when the option is not given. */
bool nkb_option_number(nkb_request *request, const char *option, double minimum, double maximum, double *number);
bool nkb_option_whole(nkb_request *request, const char *option, int32_t minimum, int32_t maximum, int32_t *number);
/* Reads up to *count numbers between commas, and sets *count. */
bool nkb_option_numbers(nkb_request *request, const char *option, double minimum, double maximum, double *numbers,
                        size_t *count);
/* `choices` ends in NULL. */
bool nkb_option_choice(nkb_request *request, const char *option, const char *const *choices, int *index);
bool nkb_choose(nkb_request *request, const char *what, const char *text, const char *const *choices, int *index);

const nkb_named_profile *nkb_request_profile(nkb_request *request, const char *name);
/* Also refuses a profile with the `server` algorithm, which has nothing to compute. */
const nkb_named_profile *nkb_request_computed_profile(nkb_request *request, const char *name);

#define NKB_NAME_OPTION(usual)                                                                                         \
    { "name", "NAME", "the name of the new profile (default " usual ")" }

/* Answers with a knockback.yml that has one new profile, which /kb merges into the live file. `base` may be NULL. The
 * profile extends it only where the answer can count on it being there. */
nkb_outcome nkb_propose(nkb_request *request, const char *usual_name, const char *description,
                        const nkb_settings *settings, const nkb_named_profile *base);

#endif
