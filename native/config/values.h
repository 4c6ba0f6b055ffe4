/* The value of a profile's key. */
#ifndef NKB_VALUES_H
#define NKB_VALUES_H

#include "document.h"
#include "nkb/settings.h"

/* False after reporting what is wrong with it. */
bool nkb_read_value(nkb_problems *problems, nkb_key key, const nkb_entry *entry, double *value);

#endif
