/* Reads the `rules` list. */
#ifndef NKB_RULES_READER_H
#define NKB_RULES_READER_H

#include "model.h"

/* `section` may be NULL. The profiles must have been read. */
void nkb_read_rules(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* Warns of each rule whose hits are all matched by earlier rules. */
void nkb_warn_of_hidden_rules(const nkb_config *config, nkb_problems *problems);

#endif
