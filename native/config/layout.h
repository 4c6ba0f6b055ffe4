/* Where things are in the UTF-8 text of a YAML file, in bytes. */
#ifndef NKB_LAYOUT_H
#define NKB_LAYOUT_H

#include "document.h"

typedef struct nkb_span {
    size_t start, end;
} nkb_span;

size_t nkb_offset_of(const nkb_buffer *text, nkb_location location);

/* Steps back over spaces and line breaks. */
size_t nkb_trim_back(const nkb_buffer *text, size_t offset);

/* Without its anchor or tag. */
nkb_span nkb_value_span(const nkb_buffer *text, const nkb_entry *entry);

/* The end of the line, and of any comment lines below it that are indented further than `indent`. */
size_t nkb_end_of_block(const nkb_buffer *text, size_t offset, size_t indent);

/* The indentation of the next line that starts with a dash. Empty, at the end of the text, if there is none. */
nkb_span nkb_indent_of_next_dash(const nkb_buffer *text, size_t offset);

/* What goes with an entry that is removed: a comma between braces or brackets, and elsewhere its lines. */
nkb_span nkb_with_comma(const nkb_buffer *text, nkb_span entry);
nkb_span nkb_with_lines(const nkb_buffer *text, nkb_span entry, bool keeps_comment);

/* The first comment within a list or mapping, without its line break. Empty if there is none. */
nkb_span nkb_first_comment(const nkb_buffer *text, nkb_span within);

const char *nkb_line_break_of(const nkb_buffer *text);

/* Frees the replacement. */
void nkb_splice(nkb_buffer *text, nkb_span span, nkb_buffer *replacement);

#endif
