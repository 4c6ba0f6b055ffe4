/* Reads a command's words into a request, for `nkb` and /kb alike. */
#ifndef NKB_ARGUMENTS_H
#define NKB_ARGUMENTS_H

#include "pool.h"
#include "query.h"

/* Fills in the request's options and operands. The operands live in the pool.
 *
 * In a shell, an option starts with --, and may be cut short if only one starts that way. Operands stand anywhere, and
 * all words after a lone -- are operands.
 *
 * In chat, an option needs no dashes: `distance 3`, `distance=3` and `--distance 3` are the same. The operands come
 * first, and where a query needs --profile, the first word is its value. */
nkb_outcome nkb_read_arguments(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count);

/* Reads a chat command's words, and answers the request. */
nkb_outcome nkb_answer_words(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count);

#endif
