#include "csv.h"

#include <string.h>

#include "number.h"

enum {
    END_OF_INPUT = -1
};

static int next_byte(nkb_csv *csv) {
    if (csv->chunk_used == csv->chunk_length) {
        csv->chunk_length = csv->source.read(csv->source.context, csv->chunk, sizeof csv->chunk - 1);
        csv->chunk_used = 0;
    }
    return csv->chunk_length > 0 ? (unsigned char)csv->chunk[csv->chunk_used++] : END_OF_INPUT;
}

/* How many bytes of the chunk come before a line ending or a zero byte. */
static size_t ordinary_bytes_ahead(nkb_csv *csv) {
    csv->chunk[csv->chunk_length] = '\0';
    return strcspn(csv->chunk + csv->chunk_used, "\r\n");
}

nkb_csv_step nkb_csv_read_line(nkb_csv *csv) {
    nkb_buffer_clear(&csv->line);
    int byte = next_byte(csv);
    if (byte == '\n' && csv->after_return) {
        byte = next_byte(csv);
    }
    if (byte == END_OF_INPUT) {
        return NKB_CSV_END;
    }
    csv->line_number++;
    for (size_t length = 0; byte != END_OF_INPUT && byte != '\n' && byte != '\r'; byte = next_byte(csv)) {
        if (byte == 0) {
            return NKB_CSV_NOT_TEXT;
        }
        size_t ahead = ordinary_bytes_ahead(csv);
        length += 1 + ahead;
        if (length > NKB_MAX_ROW_BYTES) {
            return NKB_CSV_TOO_LONG;
        }
        nkb_buffer_append(&csv->line, csv->chunk + csv->chunk_used - 1, 1 + ahead);
        csv->chunk_used += ahead;
    }
    csv->after_return = byte == '\r';
    return NKB_CSV_READ;
}

/* 0 if the text does not start with one. */
static size_t byte_order_mark_length(const char *text) {
    static const char mark[] = "\xEF\xBB\xBF";
    return strncmp(text, mark, sizeof mark - 1) == 0 ? sizeof mark - 1 : 0;
}

static const char *after_spaces(const char *text) {
    while (*text == ' ') {
        text++;
    }
    return text;
}

/* Starts after the opening quote, and leaves *at after the closing one. */
static nkb_csv_step read_quoted(nkb_csv *csv, const char **at, bool reads_on) {
    for (;;) {
        size_t length = strcspn(*at, "\"");
        const char *end = *at + length;
        nkb_buffer_append(&csv->cells, *at, length);
        if (end[0] == '"' && end[1] != '"') {
            *at = end + 1;
            return NKB_CSV_READ;
        }
        nkb_buffer_add(&csv->cells, *end ? "\"" : "\n");
        if (*end) {
            *at = end + 2;
            continue;
        }
        bool may_go_on = reads_on && csv->cells.length <= NKB_MAX_ROW_BYTES && !csv->cells.failed;
        if (!may_go_on || nkb_csv_read_line(csv) != NKB_CSV_READ) {
            return NKB_CSV_OPEN_QUOTE;
        }
        *at = nkb_buffer_text(&csv->line);
    }
}

nkb_csv_step nkb_csv_split(nkb_csv *csv, char separator, bool reads_on) {
    const char *at = nkb_buffer_text(&csv->line);
    at += byte_order_mark_length(at);
    nkb_buffer_clear(&csv->cells);
    csv->cell_count = 0;
    do {
        at = after_spaces(at);
        if (*at == '"') {
            at++;
            if (read_quoted(csv, &at, reads_on) != NKB_CSV_READ) {
                return NKB_CSV_OPEN_QUOTE;
            }
        }
        const char *end = strchr(at, separator);
        size_t length = end ? (size_t)(end - at) : strlen(at);
        size_t trimmed = length;
        while (trimmed > 0 && at[trimmed - 1] == ' ') {
            trimmed--;
        }
        nkb_buffer_append(&csv->cells, at, trimmed);
        nkb_buffer_append(&csv->cells, "", 1);
        if (++csv->cell_count <= NKB_MAX_WIDTH) {
            csv->starts[csv->cell_count] = csv->cells.length;
        }
        at += length;
    } while (*at++);
    return NKB_CSV_READ;
}

void nkb_csv_free(nkb_csv *csv) {
    nkb_buffer_free(&csv->line);
    nkb_buffer_free(&csv->cells);
}

/* Outside quotes, a reader drops the spaces around a cell, and a byte order mark. */
static bool needs_quotes(const char *text) {
    return strpbrk(text, ",;\"\t\r\n") || byte_order_mark_length(text) > 0 ||
           (*text && (*text == ' ' || text[strlen(text) - 1] == ' '));
}

void nkb_csv_add_text(nkb_buffer *out, const char *text) {
    double number = 0;
    bool is_formula = *text && strchr("=+-@\t\r\n", *text) && !nkb_number_parse(text, &number);
    const char *quote = needs_quotes(text) ? "\"" : "";
    nkb_buffer_add(out, quote);
    nkb_buffer_add(out, is_formula ? "'" : "");
    for (const char *inner = strchr(text, '"'); inner; inner = strchr(text, '"')) {
        nkb_buffer_append(out, text, (size_t)(inner - text));
        nkb_buffer_add(out, "\"\"");
        text = inner + 1;
    }
    nkb_buffer_add(out, text);
    nkb_buffer_add(out, quote);
}
