/* A CSV file with named, typed columns, as a program or a spreadsheet saves it. It is read a row at a time, and can
 * be written back as clean CSV with computed columns filled in and the user's own columns kept. */
#ifndef NKB_TABLE_H
#define NKB_TABLE_H

#include "csv.h"
#include "nkb/status.h"

typedef enum nkb_cell_kind {
    NKB_TEXT_CELL,
    NKB_NUMBER_CELL,
    NKB_WHOLE_CELL,
    NKB_FLAG_CELL, /* 0 and 1, or any spelling of a switch */
} nkb_cell_kind;

typedef enum nkb_column_role {
    NKB_REQUIRED,
    NKB_OPTIONAL, /* may be absent or empty, and then reads as 0 */
    NKB_COMPUTED, /* the same, and written even when absent */
} nkb_column_role;

typedef enum nkb_member_type {
    NKB_NO_MEMBER,
    NKB_DOUBLE_MEMBER,
    NKB_FLOAT_MEMBER,
    NKB_INT32_MEMBER,
    NKB_BOOL_MEMBER,
} nkb_member_type;

typedef struct nkb_column {
    const char *name;
    nkb_cell_kind kind;
    nkb_column_role role;
    double minimum, maximum; /* equal for no range */

    /* For a caller that keeps a row in a struct. The table itself reads none of these. */
    unsigned group; /* says which rows have a value here */
    nkb_member_type type;
    size_t offset;
    double fallback; /* the member's value for an empty cell */
} nkb_column;

static inline bool nkb_column_allows(const nkb_column *column, double value) {
    return column->minimum == column->maximum || (value >= column->minimum && value <= column->maximum);
}

typedef struct nkb_cell {
    const char *text; /* "" when empty, NULL once computed */
    double value;
} nkb_cell;

/* Where the file uses a decimal point, or a decimal comma. */
typedef struct nkb_mark_use {
    size_t first_line;
    size_t ambiguous_line; /* where it could also separate thousands */
    const char *ambiguous_column;
} nkb_mark_use;

typedef struct nkb_table {
    nkb_cell cells[NKB_MAX_COLUMNS]; /* the current row, in the order of `columns` */
    size_t line;
    nkb_status status; /* once not NKB_OK, `messages` says why and no more rows come */

    const nkb_column *columns;
    size_t column_count;
    nkb_buffer *messages;
    nkb_csv csv;
    char separator;
    size_t column_at[NKB_MAX_WIDTH]; /* by position in the file; column_count for the user's own */
    size_t width;
    bool is_present[NKB_MAX_COLUMNS];
    nkb_mark_use marks[2];
} nkb_table;

/* Finds the header, below any title. Close the table whatever its status. */
void nkb_table_open(nkb_table *table, nkb_source source, const nkb_column *columns, size_t column_count,
                    nkb_buffer *messages);
bool nkb_table_next(nkb_table *table);
nkb_status nkb_table_close(nkb_table *table);

/* Reports an error if the header does not have the column. */
void nkb_table_require_column(nkb_table *table, size_t column);

/* Reports an error in the current row, and stops the table. */
NKB_PRINTF(2, 3) void nkb_table_refuse(nkb_table *table, const char *format, ...);

static inline bool nkb_cell_is_empty(nkb_cell cell) {
    return cell.text && !*cell.text;
}

static inline nkb_cell nkb_computed(double value) {
    return (nkb_cell){.value = value};
}

void nkb_table_write_header(nkb_table *table, nkb_sink sink);

/* Every computed column that the file lacks must have been given a value. */
void nkb_table_write_row(nkb_table *table, nkb_sink sink);

#endif
