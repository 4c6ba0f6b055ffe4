#include "layout.h"

#include <string.h>

#define BLANKS " \t"

/* libyaml counts Unicode's three extra line breaks too. */
static size_t break_length(const char *at) {
    static const char *const breaks[] = {"\r\n", "\n", "\r", "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};
    for (size_t i = 0; i < sizeof breaks / sizeof *breaks; i++) {
        if (*at == breaks[i][0] && strncmp(at, breaks[i], strlen(breaks[i])) == 0) {
            return strlen(breaks[i]);
        }
    }
    return 0;
}

static size_t end_of_line(const nkb_buffer *text, size_t offset) {
    while (offset < text->length && break_length(text->data + offset) == 0) {
        offset++;
    }
    return offset;
}

static size_t next_line(const nkb_buffer *text, size_t offset) {
    offset = end_of_line(text, offset);
    return offset < text->length ? offset + break_length(text->data + offset) : offset;
}

static size_t after_blanks(const nkb_buffer *text, size_t offset) {
    return offset + strspn(nkb_buffer_text(text) + offset, BLANKS);
}

static size_t before_blanks(const nkb_buffer *text, size_t offset) {
    while (offset > 0 && strchr(BLANKS, text->data[offset - 1])) {
        offset--;
    }
    return offset;
}

size_t nkb_offset_of(const nkb_buffer *text, nkb_location location) {
    size_t offset = 0;
    for (uint32_t line = 1; line < location.line; line++) {
        offset = next_line(text, offset);
    }
    for (uint32_t column = 1; column < location.column && offset < text->length; column++) {
        do {
            offset++;
        } while ((text->data[offset] & 0xC0) == 0x80);
    }
    return offset;
}

size_t nkb_trim_back(const nkb_buffer *text, size_t offset) {
    while (offset > 0 && strchr(BLANKS "\r\n", text->data[offset - 1])) {
        offset--;
    }
    return offset;
}

nkb_span nkb_value_span(const nkb_buffer *text, const nkb_entry *entry) {
    nkb_span span = {nkb_offset_of(text, entry->value_start),
                     nkb_trim_back(text, nkb_offset_of(text, entry->value_end))};
    bool has_real_anchor = !entry->value->anchor_is_text;
    while (has_real_anchor && span.start < span.end && strchr("&!", text->data[span.start])) {
        span.start += strcspn(text->data + span.start, BLANKS "\r\n");
        span.start += strspn(text->data + span.start, BLANKS "\r\n");
    }
    span.start = span.start < span.end ? span.start : span.end;
    return span;
}

size_t nkb_end_of_block(const nkb_buffer *text, size_t offset, size_t indent) {
    for (;;) {
        size_t line = next_line(text, offset);
        size_t first = after_blanks(text, line);
        if (first - line <= indent || nkb_buffer_text(text)[first] != '#') {
            return end_of_line(text, offset);
        }
        offset = first;
    }
}

nkb_span nkb_indent_of_next_dash(const nkb_buffer *text, size_t offset) {
    do {
        offset = next_line(text, offset);
    } while (offset < text->length && text->data[after_blanks(text, offset)] != '-');
    return (nkb_span){offset, after_blanks(text, offset)};
}

nkb_span nkb_with_comma(const nkb_buffer *text, nkb_span entry) {
    size_t after = after_blanks(text, entry.end);
    size_t before = before_blanks(text, entry.start);
    if (text->data[after] == ',') {
        entry.end = after_blanks(text, after + 1);
    } else if ((text->data[after] == '}' || text->data[after] == ']') && before > 0 && text->data[before - 1] == ',') {
        entry.start = before - 1;
    }
    return entry;
}

nkb_span nkb_with_lines(const nkb_buffer *text, nkb_span entry, bool keeps_comment) {
    size_t after = after_blanks(text, entry.end);
    if (keeps_comment && text->data[after] == '#') {
        return (nkb_span){entry.start, after};
    }
    return (nkb_span){before_blanks(text, entry.start), next_line(text, entry.end)};
}

nkb_span nkb_first_comment(const nkb_buffer *text, nkb_span within) {
    char quote = '\0';
    for (size_t at = within.start; at < within.end; at++) {
        char character = text->data[at];
        const char *before = at > 0 ? &text->data[at - 1] : " ";
        if (quote) {
            at += quote == '"' && character == '\\';
            quote = (char)(character == quote ? '\0' : quote);
        } else if (character == '#' && strchr(BLANKS "\r\n", *before)) {
            return (nkb_span){at, end_of_line(text, at)};
        } else if (strchr("'\"", character) && strchr(BLANKS "\r\n[{,'", *before)) {
            quote = character;
        }
    }
    return (nkb_span){within.end, within.end};
}

const char *nkb_line_break_of(const nkb_buffer *text) {
    const char *first = strpbrk(nkb_buffer_text(text), "\r\n");
    if (!first || *first == '\n') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}

void nkb_splice(nkb_buffer *text, nkb_span span, nkb_buffer *replacement) {
    nkb_buffer spliced = {.failed = text->failed || replacement->failed};
    if (!spliced.failed) {
        nkb_buffer_append(&spliced, nkb_buffer_text(text), span.start);
        nkb_buffer_add(&spliced, nkb_buffer_text(replacement));
        nkb_buffer_add(&spliced, nkb_buffer_text(text) + span.end);
    }
    nkb_buffer_free(replacement);
    if (spliced.failed) {
        nkb_buffer_free(&spliced);
        text->failed = true;
    } else {
        nkb_buffer_free(text);
        *text = spliced;
    }
}
