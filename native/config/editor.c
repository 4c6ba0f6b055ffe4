#include "editor.h"

#include <string.h>

#include "names.h"
#include "quote.h"
#include "yaml_scalar.h"

bool nkb_refuse_edit(nkb_editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(editor->refusal, format, arguments);
    va_end(arguments);
    return false;
}

const char *nkb_keep_text(nkb_editor *editor, nkb_buffer *text) {
    const char *copy = nkb_pool_keep(&editor->pool, text);
    return copy ? copy : "";
}

const char *nkb_scalar_of(nkb_editor *editor, const char *text) {
    nkb_buffer yaml = {0};
    nkb_add_scalar(&yaml, text);
    return nkb_keep_text(editor, &yaml);
}

void nkb_refuse_with_report(nkb_editor *editor, const char *report) {
    for (const char *line = report; *line; line += strcspn(line, "\n") + 1) {
        const char *message = strstr(line, ": ") + 2;
        if (strncmp(message, "warning: ", strlen("warning: ")) != 0) {
            nkb_refuse_edit(editor, "%s%.*s", editor->refusal->length > 0 ? "\n" : "", (int)strcspn(message, "\n"),
                            message);
        }
    }
}

bool nkb_refuse_with_problems(nkb_editor *editor, const nkb_problems *problems) {
    nkb_buffer report = {0};
    nkb_problems_report(problems, "", &report);
    nkb_refuse_with_report(editor, nkb_keep_text(editor, &report));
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
