/* Opens a table: finds its header, its separator and the position of each column. */
#include "table.h"

#include <stdio.h>
#include <string.h>

#include "names.h"
#include "nearest.h"
#include "quote.h"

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
    while (table->csv.line_number <= MAX_LINES_ABOVE_HEADER && nkb_table_read_line(table)) {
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
