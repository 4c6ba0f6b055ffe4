#include "columns.h"

#include <string.h>

#include "utf8.h"

enum {
    MAX_COLUMNS = 32,
    GAP = 2
};

/* Measures the cells when `out` is NULL, and writes them otherwise. A line's last cell widens no column. */
static void pass(nkb_buffer *out, nkb_buffer *rows, size_t *widths) {
    size_t column = 0;
    for (size_t at = 0; at < rows->length;) {
        char *cell = rows->data + at;
        size_t length = strcspn(cell, "\t\n");
        char end = cell[length];
        cell[length] = '\0';
        size_t width = nkb_text_width(cell);
        if (end == '\t' && width > widths[column]) {
            widths[column] = width;
        }
        if (out && end == '\t') {
            nkb_buffer_print(out, "%s%*s", cell, (int)(widths[column] - width + GAP), "");
        } else if (out) {
            nkb_buffer_print(out, "%s\n", cell);
        }
        cell[length] = end;
        column = end == '\t' ? (column + 1) % MAX_COLUMNS : 0;
        at += length + 1;
    }
}

void nkb_add_columns(nkb_buffer *out, nkb_buffer *rows) {
    size_t widths[MAX_COLUMNS] = {0};
    pass(NULL, rows, widths);
    pass(out, rows, widths);
    out->failed |= rows->failed;
    nkb_buffer_free(rows);
}
