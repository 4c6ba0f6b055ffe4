/* An edit in progress. A function that returns false has written the refusal. */
#ifndef NKB_EDITOR_H
#define NKB_EDITOR_H

#include "nkb/difference.h"
#include "nkb/edit.h"
#include "problems.h"

/* What an edit is allowed to change. */
typedef struct nkb_scope {
    const char *profile, *arena;     /* each NULL for none */
    unsigned key;                    /* of that profile: an nkb_key, or one of those in nkb/difference.h */
    size_t added_rule, removed_rule; /* counted from 1; 0 for none */
    bool default_profile;
    bool additions; /* new profiles, also in the place of a built-in, new arenas, and rules at the end */
} nkb_scope;

/* The name of something outside the scope that is written differently in the two, or NULL. */
const char *nkb_unintended_change(const nkb_config *before, const nkb_config *after, const nkb_scope *scope);

typedef struct nkb_editor {
    const nkb_config *before;
    const nkb_edit *edit;
    nkb_buffer text;
    nkb_buffer *refusal;
    nkb_pool pool;
    nkb_scope scope;
    double value;      /* that a number or word must read back as */
    const char *world; /* that an arena's worlds must read back as */
} nkb_editor;

NKB_PRINTF(2, 3) bool nkb_refuse_edit(nkb_editor *editor, const char *format, ...);

/* The text as a YAML scalar, in the editor's pool. */
const char *nkb_scalar_of(nkb_editor *editor, const char *text);

/* Whether a typed text can be a key or a value in the file. */
bool nkb_can_be_written(nkb_editor *editor, const char *text);

/* For a profile or an arena that the edit adds. */
bool nkb_check_new_name(nkb_editor *editor, const char *name);

/* Appends the list's errors without their line numbers, which are those of a text that the admin has never seen. */
void nkb_refuse_with_errors(nkb_editor *editor, const nkb_problem_list *list);

/* Refuses with the errors that were found in a typed value. */
bool nkb_refuse_with_problems(nkb_editor *editor, const nkb_problems *problems);

/* False after appending what uses the profile. */
bool nkb_is_unused(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *reason);

bool nkb_add_profile(nkb_editor *editor);
bool nkb_delete_profile(nkb_editor *editor);
bool nkb_change_key(nkb_editor *editor);
bool nkb_bind_arena(nkb_editor *editor);
bool nkb_unbind_arena(nkb_editor *editor);
bool nkb_merge_file(nkb_editor *editor);
bool nkb_add_rule(nkb_editor *editor);
bool nkb_remove_rule(nkb_editor *editor);

/* Whether the arena is as nkb_bind_arena meant it to be. */
bool nkb_has_binding(const nkb_editor *editor, const nkb_config *after, const nkb_arena *arena);

#endif
