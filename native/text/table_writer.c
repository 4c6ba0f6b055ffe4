#include <string.h>

#include "number.h"
#include "table.h"

static bool is_written_as_read(const nkb_table *table, size_t column) {
    const nkb_cell *cell = &table->cells[column];
    return nkb_cell_is_empty(*cell) || (cell->text && table->columns[column].kind != NKB_TEXT_CELL &&
                                        !cell->text[strspn(cell->text, "0123456789.eE-")]);
}

static void add_text(nkb_buffer *row, const char *text) {
    nkb_csv_add_text(row, text);
    nkb_buffer_append(row, ",", 1);
}

static void add_number(nkb_buffer *row, nkb_table *table, size_t index) {
    const nkb_column *column = &table->columns[index];
    double value = table->cells[index].value;
    if (!nkb_column_allows(column, value) && table->status == NKB_OK) {
        nkb_table_refuse(table, "'%s' would be %s, but it must stay from %s to %s.", column->name,
                         nkb_number(value).text, nkb_number(column->minimum).text, nkb_number(column->maximum).text);
    }
    nkb_buffer_add(row, nkb_number(value).text);
    nkb_buffer_append(row, ",", 1);
}

static const char *text_at(const nkb_table *table, size_t position) {
    return table->csv.cells.data + table->csv.starts[position];
}

/* The line was already split, so its buffer is free for reuse. */
static nkb_buffer *start_line(nkb_table *table) {
    nkb_buffer_clear(&table->csv.line);
    return &table->csv.line;
}

/* Writes nothing that it could not read again. The next read reports a failed buffer. */
static void end_line(nkb_table *table, nkb_buffer *row, nkb_sink sink) {
    if (row->length > NKB_MAX_ROW_BYTES + 1) {
        nkb_table_refuse(table, "This row is too long. The limit is %d bytes, with the results.", NKB_MAX_ROW_BYTES);
    } else if (!row->failed && table->status == NKB_OK) {
        row->data[row->length - 1] = '\n';
        sink.write(sink.context, row->data, row->length);
    }
}

/* The file's columns in its own order, then the computed ones that it lacks. */
void nkb_table_write_header(nkb_table *table, nkb_sink sink) {
    if (table->status != NKB_OK) {
        return;
    }
    nkb_buffer *row = start_line(table);
    for (size_t position = 0; position < table->width; position++) {
        size_t column = table->column_at[position];
        add_text(row, column < table->column_count ? table->columns[column].name : text_at(table, position));
    }
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].role == NKB_COMPUTED && !table->is_present[column]) {
            add_text(row, table->columns[column].name);
        }
    }
    end_line(table, row, sink);
}

void nkb_table_write_row(nkb_table *table, nkb_sink sink) {
    if (table->status != NKB_OK) {
        return;
    }
    nkb_buffer *row = start_line(table);
    for (size_t position = 0; position < table->width; position++) {
        size_t column = table->column_at[position];
        bool is_known = column < table->column_count;
        if (is_known && is_written_as_read(table, column)) {
            nkb_buffer_add(row, text_at(table, position));
            nkb_buffer_append(row, ",", 1);
        } else if (is_known && table->columns[column].kind != NKB_TEXT_CELL) {
            add_number(row, table, column);
        } else {
            add_text(row, text_at(table, position));
        }
    }
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].role == NKB_COMPUTED && !table->is_present[column]) {
            add_number(row, table, column);
        }
    }
    end_line(table, row, sink);
}
