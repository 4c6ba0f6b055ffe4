/* Reads an entry's value: a name, a number, or the value of a profile's key. Each function reports its own errors. */
#ifndef NKB_VALUES_H
#define NKB_VALUES_H

#include "document.h"
#include "nkb/settings.h"

/* NULL unless the value is one line of text. */
const char *nkb_read_name(nkb_problems *problems, const nkb_entry *entry, const char *noun);

/* `largest` is the key's maximum, which decides whether 1,000 is ambiguous. */
bool nkb_read_number(nkb_problems *problems, const char *key, const nkb_entry *entry, double largest, double *value);

/* False after reporting what is wrong with it. */
bool nkb_read_value(nkb_problems *problems, nkb_key key, const nkb_entry *entry, double *value);

/* The text on one line, in `pool`. NULL for none, or after an error. */
const char *nkb_read_description(nkb_problems *problems, const nkb_entry *entry, nkb_pool *pool);

#endif
