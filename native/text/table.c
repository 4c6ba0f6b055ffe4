#include "table.h"

#include <math.h>
#include <string.h>

#include "names.h"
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

bool nkb_table_read_line(nkb_table *table) {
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
    while (table->status == NKB_OK && nkb_table_read_line(table) &&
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
