#ifndef NKB_EDIT_REPORT_H
#define NKB_EDIT_REPORT_H

#include "nkb/edit.h"

/* What an edit has done, in blocks where it changed a key. */
void nkb_report_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out);

#endif
