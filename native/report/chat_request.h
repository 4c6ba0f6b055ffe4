#ifndef NKB_CHAT_REQUEST_H
#define NKB_CHAT_REQUEST_H

#include "pool.h"
#include "query.h"

/* Fills a request from a chat command's words and answers it. Options need no dashes: `distance 3`, `distance=3` and
 * `--distance 3` are alike. Where a query needs --profile, the leading words name it. */
nkb_outcome nkb_answer_words(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count);

/* The options that chat may use, one a line. */
void nkb_list_chat_options(const nkb_query *query, nkb_buffer *out);

#endif
