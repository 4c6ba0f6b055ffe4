#ifndef FUZZ_MEANING_H
#define FUZZ_MEANING_H

#include "nkb/edit.h"

/* Makes the edit, which must change what it names and nothing else, or be refused and change nothing at all. */
void try_edit(const nkb_config *before, const void *file, size_t size, const nkb_edit *edit);

#endif
