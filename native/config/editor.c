#include "editor.h"

#include "names.h"
#include "quote.h"
#include "yaml_edit.h"

bool nkb_refuse_edit(nkb_editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(editor->refusal, format, arguments);
    va_end(arguments);
    return false;
}

const char *nkb_scalar_of(nkb_editor *editor, const char *text) {
    nkb_buffer yaml = {0};
    nkb_add_scalar(&yaml, text);
    return nkb_pool_keep(&editor->pool, &yaml);
}

void nkb_refuse_with_errors(nkb_editor *editor, const nkb_problem_list *list) {
    for (const nkb_problem *problem = list->first; problem; problem = problem->next) {
        if (problem->severity != NKB_WARNING) {
            nkb_refuse_edit(editor, "%s%s", editor->refusal->length > 0 ? "\n" : "", nkb_buffer_text(&problem->text));
        }
    }
    editor->refusal->failed |= list->failed;
}

bool nkb_refuse_with_problems(nkb_editor *editor, const nkb_problems *problems) {
    nkb_problem_list list = {0};
    nkb_list_problems(problems, &list);
    nkb_refuse_with_errors(editor, &list);
    nkb_problem_list_free(&list);
    return false;
}

bool nkb_can_be_written(nkb_editor *editor, const char *text) {
    return nkb_is_writable_text(text) ||
           nkb_refuse_edit(editor, "%s cannot be written into the file.", nkb_quote(text).text);
}

bool nkb_check_new_name(nkb_editor *editor, const char *name) {
    return nkb_is_valid_name(name) ||
           nkb_refuse_edit(editor, "%s cannot be a name. " NKB_NAME_ADVICE, nkb_quote(name).text);
}
