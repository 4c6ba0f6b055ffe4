#include "figures.h"

#include <math.h>

#include "columns.h"
#include "json.h"
#include "number.h"

void nkb_add_figures(nkb_buffer *out, const nkb_figure *figures, size_t count, bool as_json) {
    if (as_json) {
        nkb_json_begin_object(out, NULL);
        for (size_t i = 0; i < count; i++) {
            nkb_json_number(out, figures[i].key, figures[i].value);
        }
        nkb_json_end_object(out);
        nkb_buffer_add(out, "\n");
        return;
    }
    nkb_buffer rows = {0};
    for (size_t i = 0; i < count; i++) {
        for (const char *letter = figures[i].key; *letter; letter++) {
            nkb_buffer_append(&rows, *letter == '_' ? " " : letter, 1);
        }
        if (isnan(figures[i].value)) {
            nkb_buffer_add(&rows, "\tnever\n");
        } else {
            nkb_buffer_print(&rows, "\t%s %s\n", nkb_fixed(figures[i].value, 5).text, figures[i].unit);
        }
    }
    nkb_add_columns(out, &rows);
}
