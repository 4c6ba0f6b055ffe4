/* A query's usage line and its list of options. */
#ifndef NKB_HELP_H
#define NKB_HELP_H

#include "query.h"

/* These two are for `nkb`. */
void nkb_add_usage(nkb_buffer *out, const nkb_query *query);
void nkb_add_help(nkb_buffer *out, const nkb_query *query);

/* For /kb: a line "name VALUE - help" for each option that chat has. */
void nkb_list_chat_options(const nkb_query *query, nkb_buffer *out);

#endif
