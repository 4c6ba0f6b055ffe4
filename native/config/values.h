/* The value of a profile's key. */
#ifndef NKB_VALUES_H
#define NKB_VALUES_H

#include "document.h"
#include "nkb/settings.h"

/* False after reporting what is wrong with it. */
bool nkb_read_value(nkb_problems *problems, nkb_key key, const nkb_entry *entry, double *value);

/* The text on one line, in `pool`. NULL for none, or after an error. */
const char *nkb_read_description(nkb_problems *problems, const nkb_entry *entry, nkb_pool *pool);

#endif
