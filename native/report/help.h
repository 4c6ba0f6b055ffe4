/* A query's usage line and its list of options, for `nkb`. */
#ifndef NKB_HELP_H
#define NKB_HELP_H

#include "query.h"

void nkb_add_usage(nkb_buffer *out, const nkb_query *query);
void nkb_add_help(nkb_buffer *out, const nkb_query *query);

#endif
