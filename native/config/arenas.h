#ifndef NKB_ARENAS_H
#define NKB_ARENAS_H

#include "document.h"
#include "model.h"

/* Reads the `arenas` section, which may be NULL, once the profiles have been read. */
void nkb_read_arenas(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

#endif
