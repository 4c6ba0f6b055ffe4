#include <string.h>

#include "number.h"
#include "table.h"

typedef void add_cell(nkb_buffer *row, const nkb_table *table, size_t column);

static void add_name(nkb_buffer *row, const nkb_table *table, size_t column) {
    nkb_buffer_add(row, table->columns[column].name);
}

static void add_value(nkb_buffer *row, const nkb_table *table, size_t column) {
    nkb_cell cell = table->cells[column];
    if (table->columns[column].kind == NKB_TEXT_CELL) {
        nkb_csv_add_text(row, cell.text);
    } else if (cell.text && !cell.text[strspn(cell.text, "0123456789.eE-")]) {
        nkb_buffer_add(row, cell.text);
    } else {
        nkb_buffer_add(row, nkb_number(cell.value).text);
    }
}

/* The file's columns in its own order, then the computed ones that it lacks. */
static void write_line(nkb_table *table, nkb_sink sink, add_cell *add) {
    if (table->status != NKB_OK) {
        return;
    }
    nkb_buffer *row = &table->csv.line; /* already split, so free for reuse */
    nkb_buffer_clear(row);
    const char *text = table->csv.cells.data;
    for (size_t position = 0; position < table->width; position++, text += strlen(text) + 1) {
        if (table->column_at[position] < table->column_count) {
            add(row, table, table->column_at[position]);
        } else {
            nkb_csv_add_text(row, text);
        }
        nkb_buffer_append(row, ",", 1);
    }
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].role == NKB_COMPUTED && !table->is_present[column]) {
            add(row, table, column);
            nkb_buffer_append(row, ",", 1);
        }
    }
    /* The next read reports a failed buffer. */
    if (!row->failed) {
        row->data[row->length - 1] = '\n';
        sink.write(sink.context, row->data, row->length);
    }
}

void nkb_table_write_header(nkb_table *table, nkb_sink sink) {
    write_line(table, sink, add_name);
}

void nkb_table_write_row(nkb_table *table, nkb_sink sink) {
    write_line(table, sink, add_value);
}
