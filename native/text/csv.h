/* CSV lines and cells, in constant memory. */
#ifndef NKB_CSV_H
#define NKB_CSV_H

#include "nkb/buffer.h"

/* Where bytes come from and go to. The caller does the I/O. */

typedef struct nkb_source {
    const char *name;                                            /* for messages */
    size_t (*read)(void *context, char *bytes, size_t capacity); /* 0 at the end */
    void *context;
} nkb_source;

typedef struct nkb_sink {
    void (*write)(void *context, const char *bytes, size_t length);
    void *context;
} nkb_sink;

enum {
    NKB_MAX_ROW_BYTES = 65536,
    NKB_MAX_COLUMNS = 64, /* not counting those that a command computes, so that it can read its own output */
    NKB_MAX_WIDTH = 2 * NKB_MAX_COLUMNS /* with them */
};

typedef enum nkb_csv_step {
    NKB_CSV_READ,
    NKB_CSV_END,
    NKB_CSV_TOO_LONG,
    NKB_CSV_NOT_TEXT,
    NKB_CSV_OPEN_QUOTE,
} nkb_csv_step;

/* Start from {source}. */
typedef struct nkb_csv {
    nkb_source source;
    size_t line_number;
    nkb_buffer line;
    nkb_buffer cells; /* each ends in a zero byte */
    size_t cell_count;
    size_t starts[NKB_MAX_WIDTH + 1]; /* of the first cells in `cells`, then where the last of those ends */

    char chunk[1024 + 1]; /* with room for a zero byte */
    size_t chunk_length, chunk_used;
    bool after_return;
} nkb_csv;

/* Accepts LF, CRLF and CR. */
nkb_csv_step nkb_csv_read_line(nkb_csv *csv);

/* Splits the line into cells, without the spaces around them. With `reads_on`, a quoted cell may go on over more
 * lines. */
nkb_csv_step nkb_csv_split(nkb_csv *csv, char separator, bool reads_on);

void nkb_csv_free(nkb_csv *csv);

/* Appends a cell that a spreadsheet will show as this text, and never run as a formula. */
void nkb_csv_add_text(nkb_buffer *out, const char *text);

#endif
