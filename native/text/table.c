#include "table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "names.h"
#include "nearest.h"
#include "number.h"
#include "quote.h"

void nkb_table_refuse(nkb_table *table, const char *format, ...) {
    nkb_buffer_print(table->messages, "%s:%zu: ", table->csv.source.name, table->line);
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(table->messages, format, arguments);
    va_end(arguments);
    nkb_buffer_add(table->messages, "\n");
    table->status = NKB_INVALID;
}

static bool accepts_step(nkb_table *table, nkb_csv_step step) {
    if (table->csv.line.failed || table->csv.cells.failed) {
        nkb_table_refuse(table, "There is not enough memory.");
        table->status = NKB_NO_MEMORY;
    } else if (step == NKB_CSV_TOO_LONG) {
        nkb_table_refuse(table, "This row is too long. The limit is %d bytes.", NKB_MAX_ROW_BYTES);
    } else if (step == NKB_CSV_NOT_TEXT) {
        nkb_table_refuse(table, "This is not UTF-8 text. It may be UTF-16 or an Excel workbook. Save it as CSV UTF-8.");
    } else if (step == NKB_CSV_OPEN_QUOTE && table->csv.cells.length > NKB_MAX_ROW_BYTES) {
        nkb_table_refuse(table, "This row is too long. The limit is %d bytes. Look for a quote that is never closed.",
                         NKB_MAX_ROW_BYTES);
    } else if (step == NKB_CSV_OPEN_QUOTE) {
        nkb_table_refuse(table, "A quote in this row is never closed.");
    }
    return step == NKB_CSV_READ && table->status == NKB_OK;
}

/* Reads the next line, without splitting it. False at the end, or after an error. */
static bool table_read_line(nkb_table *table) {
    nkb_csv_step step = nkb_csv_read_line(&table->csv);
    table->line = table->csv.line_number;
    return accepts_step(table, step);
}

nkb_status nkb_table_close(nkb_table *table) {
    nkb_csv_free(&table->csv);
    return table->status;
}

static void read_flag(nkb_table *table, const nkb_column *column, nkb_cell *cell) {
    if (!nkb_number_parse(cell->text, &cell->value)) {
        cell->value = nkb_find_switch(cell->text);
    }
    if (cell->value != 0 && cell->value != 1) {
        nkb_table_refuse(table, "'%s' is %s. Write 0 or 1.", column->name, nkb_quote(cell->text).text);
    }
}

/* A number has one mark at most. Zero for none. */
static char decimal_mark_of(const char *text) {
    if (strchr(text, '.')) {
        return '.';
    }
    return strchr(text, ',') || strstr(text, "，") ? ',' : '\0';
}

/* 1.234 is a decimal unless the file has decimal commas, and 1,234 unless it has decimal points. */
static void check_decimal_mark(nkb_table *table, const nkb_column *column, const nkb_cell *cell, char mark) {
    nkb_mark_use *use = &table->marks[mark == ','];
    bool could_be_thousands =
        (use->ambiguous_line == 0 || column->kind == NKB_WHOLE_CELL) && nkb_could_be_thousands(cell->text);
    if (could_be_thousands && column->kind == NKB_WHOLE_CELL) {
        nkb_table_refuse(table, "'%s' is %s, which could mean two things. Write whole numbers with no comma or point.",
                         column->name, nkb_quote(cell->text).text);
        return;
    }
    use->first_line = use->first_line > 0 ? use->first_line : table->line;
    if (could_be_thousands && use->ambiguous_line == 0) {
        use->ambiguous_line = table->line;
        use->ambiguous_column = column->name;
    }
    for (size_t i = 0; i < 2 && table->status == NKB_OK; i++) {
        if (table->marks[i].ambiguous_line > 0 && table->marks[!i].first_line > 0) {
            table->line = table->marks[i].ambiguous_line;
            nkb_table_refuse(table,
                             "The %s in '%s' could mean two things, because line %zu has a decimal %s. Use only one "
                             "kind of decimal mark, and no thousands separators.",
                             i ? "comma" : "point", table->marks[i].ambiguous_column, table->marks[!i].first_line,
                             i ? "point" : "comma");
        }
    }
}

static void read_number(nkb_table *table, const nkb_column *column, nkb_cell *cell) {
    if (!nkb_number_parse(cell->text, &cell->value)) {
        nkb_table_refuse(table, "'%s' is %s. Write a number, with no thousands separators.", column->name,
                         nkb_quote(cell->text).text);
        return;
    }
    char mark = decimal_mark_of(cell->text);
    if (mark) {
        check_decimal_mark(table, column, cell, mark);
    }
    bool is_whole = column->kind == NKB_WHOLE_CELL;
    bool is_outside = !nkb_column_allows(column, cell->value);
    if (table->status == NKB_OK && (is_outside || (is_whole && cell->value != floor(cell->value)))) {
        nkb_table_refuse(table, "'%s' is %s. Write a %snumber from %s to %s.", column->name, nkb_quote(cell->text).text,
                         is_whole ? "whole " : "", nkb_number(column->minimum).text, nkb_number(column->maximum).text);
    }
}

static void read_cell(nkb_table *table, const nkb_column *column, nkb_cell *cell) {
    if (!*cell->text) {
        if (column->role == NKB_REQUIRED) {
            nkb_table_refuse(table, "'%s' is empty. Fill it in.", column->name);
        }
    } else if (column->kind == NKB_FLAG_CELL) {
        read_flag(table, column, cell);
    } else if (column->kind != NKB_TEXT_CELL) {
        read_number(table, column, cell);
    }
}

/* Cells past the header's width are allowed if they are empty, and then each is one zero byte. */
static bool fits_header(const nkb_table *table) {
    const nkb_csv *csv = &table->csv;
    return csv->cell_count >= table->width &&
           csv->cells.length - csv->starts[table->width] == csv->cell_count - table->width;
}

static void read_cells(nkb_table *table) {
    if (!fits_header(table)) {
        nkb_table_refuse(
            table,
            "This row has %zu cells, but the header has %zu. Look for a missing cell, or for a '%c' inside a cell.",
            table->csv.cell_count, table->width, table->separator);
        return;
    }
    for (size_t column = 0; column < table->column_count; column++) {
        table->cells[column] = (nkb_cell){.text = ""};
    }
    for (size_t position = 0; position < table->width; position++) {
        if (table->column_at[position] < table->column_count) {
            table->cells[table->column_at[position]].text = table->csv.cells.data + table->csv.starts[position];
        }
    }
    for (size_t column = 0; column < table->column_count && table->status == NKB_OK; column++) {
        read_cell(table, &table->columns[column], &table->cells[column]);
    }
}

bool nkb_table_next(nkb_table *table) {
    while (table->status == NKB_OK && table_read_line(table) &&
           accepts_step(table, nkb_csv_split(&table->csv, table->separator, true))) {
        bool is_blank = table->csv.cells.length == table->csv.cell_count;
        bool is_fence =
            table->csv.cell_count == 1 && strcmp(table->csv.cells.data, "```") == 0; /* pasted from a chat */
        if (!is_blank && !is_fence) {
            read_cells(table);
            return table->status == NKB_OK;
        }
    }
    return false;
}

enum {
    MAX_LINES_ABOVE_HEADER = 100
};

/* column_count for none. */
static size_t column_named(const nkb_table *table, const char *name) {
    nkb_key_buffer scratch;
    const char *folded = nkb_fold_key_in(&scratch, name);
    size_t column = 0;
    while (column < table->column_count && !nkb_key_is(folded, table->columns[column].name)) {
        column++;
    }
    return column;
}

static bool is_header(nkb_table *table, char separator) {
    nkb_csv *csv = &table->csv;
    if (nkb_csv_split(csv, separator, false) != NKB_CSV_READ || csv->cells.failed) {
        return false;
    }
    size_t known = 0;
    const char *cell = csv->cells.data;
    for (size_t i = 0; i < csv->cell_count && i < NKB_MAX_COLUMNS; i++, cell += strlen(cell) + 1) {
        known += column_named(table, cell) < table->column_count;
    }
    return known >= 2;
}

static void warn_if_misspelt(nkb_table *table, const char *name, size_t position) {
    char without_unit[64];
    (void)snprintf(without_unit, sizeof without_unit, "%.*s", (int)strcspn(name, "(["), name);
    nkb_nearest nearest = {.typed = without_unit};
    for (size_t column = 0; column < table->column_count; column++) {
        if (!table->is_present[column]) {
            nkb_nearest_offer(&nearest, table->columns[column].name);
        }
    }
    if (nearest.has_close_name) {
        nkb_buffer_print(table->messages, "%s:%zu: warning: Column %s (column %zu) is not used. ",
                         table->csv.source.name, table->line, nkb_quote(name).text, position + 1);
        nkb_buffer_print(table->messages, "%s%s%s\n", nearest.name ? "Did you mean '" : "Check its spelling.",
                         nearest.name ? nearest.name : "", nearest.name ? "'?" : "");
    }
}

void nkb_table_require_column(nkb_table *table, size_t column) {
    if (!table->is_present[column]) {
        nkb_table_refuse(table, "The header has no column '%s'. Add it.", table->columns[column].name);
    }
}

static void check_columns(nkb_table *table) {
    const char *name = table->csv.cells.data;
    for (size_t position = 0; position < table->width; position++, name += strlen(name) + 1) {
        if (table->column_at[position] == table->column_count) {
            warn_if_misspelt(table, name, position);
        }
    }
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].role == NKB_REQUIRED) {
            nkb_table_require_column(table, column);
        }
    }
}

static void map_columns(nkb_table *table) {
    size_t computed = 0;
    const char *name = table->csv.cells.data;
    for (size_t position = 0; position < table->csv.cell_count; position++, name += strlen(name) + 1) {
        size_t column = *name ? column_named(table, name) : table->column_count;
        if (position < NKB_MAX_WIDTH) {
            table->column_at[position] = column;
        }
        if (!*name) {
            continue;
        }
        computed +=
            column < table->column_count && table->columns[column].role == NKB_COMPUTED && !table->is_present[column];
        if (position >= NKB_MAX_COLUMNS + computed) {
            nkb_table_refuse(table, "There are too many columns. The limit is %d.", NKB_MAX_COLUMNS);
            return;
        }
        if (column < table->column_count) {
            if (table->is_present[column]) {
                nkb_table_refuse(table, "Column '%s' is repeated. Remove one.", table->columns[column].name);
            }
            table->is_present[column] = true;
        }
        table->width = position + 1;
    }
    check_columns(table);
}

static void read_header(nkb_table *table) {
    while (table->csv.line_number <= MAX_LINES_ABOVE_HEADER && table_read_line(table)) {
        for (const char *separator = ",;\t|"; *separator; separator++) {
            if (is_header(table, *separator)) {
                table->separator = *separator;
                map_columns(table);
                return;
            }
        }
    }
    if (table->status != NKB_OK) {
        return;
    }
    nkb_buffer required = {0};
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].role == NKB_REQUIRED) {
            nkb_buffer_print(&required, "%s%s", required.length > 0 ? "," : "", table->columns[column].name);
        }
    }
    table->line = 1;
    nkb_table_refuse(table,
                     "No header was found. The limit is %d lines above the header. Start the file with this line: %s",
                     MAX_LINES_ABOVE_HEADER, nkb_buffer_text(&required));
    table->messages->failed |= required.failed;
    nkb_buffer_free(&required);
}

void nkb_table_open(nkb_table *table, nkb_source source, const nkb_column *columns, size_t column_count,
                    nkb_buffer *messages) {
    *table = (nkb_table){.columns = columns, .column_count = column_count, .messages = messages, .csv = {source}};
    read_header(table);
}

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
