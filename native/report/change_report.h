#ifndef NKB_CHANGE_REPORT_H
#define NKB_CHANGE_REPORT_H

#include "nkb/config.h"

/* Appends lines that say what `after` has removed, changed and added, in that order, or nothing if the two have the
 * same settings. Long lists are cut short and counted, so there are fewer than 50 lines. Returns whether
 * they tell of a removed profile, arena, rule or key. */
bool nkb_report_changes(const nkb_config *before, const nkb_config *after, nkb_buffer *out);

#endif
