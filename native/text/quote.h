/* Adds quotes to a user's text for a message, and removes the quotes that a user typed. */
#ifndef NKB_QUOTE_H
#define NKB_QUOTE_H

#include "pool.h"

/* A user's text for a one-line message: in quotes, cut short, and with control characters made visible. */
typedef struct nkb_quoted {
    char text[208];
} nkb_quoted;

nkb_quoted nkb_quote(const char *text);

static inline const char *nkb_plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* The bytes of the curly quote that the text starts with, or 0. Phones and word processors type these. */
size_t nkb_curly_quote_length(const char *text);

/* A copy without the pair of curly quotes around it, if it has one. NULL when out of memory. */
char *nkb_copy_unquoted(nkb_pool *pool, const char *text, size_t length);

#endif
