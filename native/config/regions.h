/* An arena's `region`. */
#ifndef NKB_REGIONS_H
#define NKB_REGIONS_H

#include "document.h"
#include "nkb/config.h"

/* A position with decimals means the block around it. The result means nothing after an error. */
nkb_region nkb_read_region(nkb_problems *problems, const nkb_entry *entry);

#endif
