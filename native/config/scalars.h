/* Reads an entry's value as one name or one number. Each function reports its own errors. */
#ifndef NKB_SCALARS_H
#define NKB_SCALARS_H

#include "document.h"

/* NULL unless the value is one line of text. */
const char *nkb_read_name(nkb_problems *problems, const nkb_entry *entry, const char *noun);

/* `largest` is the key's maximum, which decides whether 1,000 is ambiguous. */
bool nkb_read_number(nkb_problems *problems, const char *key, const nkb_entry *entry, double largest, double *value);

#endif
