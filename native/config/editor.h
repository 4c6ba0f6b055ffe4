/* An edit under way. A function that returns false has written the refusal. */
#ifndef NKB_EDITOR_H
#define NKB_EDITOR_H

#include "difference.h"
#include "nkb/edit.h"
#include "pool.h"

typedef struct nkb_editor {
    const nkb_config *before;
    const nkb_edit *edit;
    nkb_buffer text;
    nkb_buffer *refusal;
    nkb_pool pool;
    nkb_scope scope;
    double value; /* that a number or word must read back as */
} nkb_editor;

NKB_PRINTF(2, 3) bool nkb_refuse_edit(nkb_editor *editor, const char *format, ...);

/* The text as a YAML scalar, in the editor's pool. */
const char *nkb_scalar_of(nkb_editor *editor, const char *text);

/* Appends a report's lines without their places, which are in a text that the admin has never seen. */
void nkb_refuse_with_report(nkb_editor *editor, const char *report);

/* False after appending what uses the profile. */
bool nkb_is_unused(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *reason);

bool nkb_add_profile(nkb_editor *editor);
bool nkb_delete_profile(nkb_editor *editor);
bool nkb_change_key(nkb_editor *editor);
bool nkb_merge_file(nkb_editor *editor);

#endif
