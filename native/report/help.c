#include "help.h"

#include "columns.h"

static void add_option(nkb_buffer *out, const char *before, const nkb_option *option) {
    nkb_buffer_print(out, "%s%s%s%s", before, option->name, option->value ? " " : "",
                     option->value ? option->value : "");
}

void nkb_add_usage(nkb_buffer *out, const nkb_query *query) {
    nkb_buffer_print(out, "Usage: nkb %s", query->name);
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        if (query->options[i].is_required) {
            add_option(out, " --", &query->options[i]);
        }
    }
    nkb_buffer_print(out, " [options]%s%s\n", *query->operands ? " " : "", query->operands);
}

void nkb_add_help(nkb_buffer *out, const nkb_query *query) {
    nkb_add_usage(out, query);
    nkb_buffer_print(out, "%s\n\n", query->summary);
    nkb_buffer rows = {0};
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        add_option(&rows, "  --", &query->options[i]);
        nkb_buffer_print(&rows, "\t%s\n", query->options[i].help);
    }
    nkb_buffer_add(&rows, "  --help\tshow this help\n");
    nkb_add_columns(out, &rows);
}
