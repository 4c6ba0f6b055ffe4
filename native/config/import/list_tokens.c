#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "encoding.h"
#include "list.h"
#include "number.h"

#define DIGITS "0123456789"

enum {
    MINUS_SIGN = 0x2212,
    FIRST_WIDE = 0xFF01, /* the full-width forms of ASCII, from ! to ~ */
    LAST_WIDE = 0xFF5E,
};

/* 0 drops the character. */
static utf8proc_int32_t plain_form_of(utf8proc_int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    if (character < 0x80) {
        return character == '\r' || character == '\n' ? '\n' : category == UTF8PROC_CATEGORY_CC ? ' ' : character;
    }
    if (character >= FIRST_WIDE && character <= LAST_WIDE) {
        return character - FIRST_WIDE + '!';
    }
    if (category == UTF8PROC_CATEGORY_PD || character == MINUS_SIGN) {
        return '-';
    }
    bool is_in_words = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
    bool is_emoji_style = character == 0xFE0F;
    return category == UTF8PROC_CATEGORY_CF || is_emoji_style ? 0 : is_in_words ? character : ' ';
}

/* Of a colour code, or of a forum's or a web page's tag, that the text starts with; else 0. */
static size_t markup_length(const char *text) {
    static const char *const tags[] = {"[b]",     "[/b]", "[i]",  "[/i]", "[u]",   "[/u]", "[code]",
                                       "[/code]", "<b>",  "</b>", "<li>", "</li>", "<br>", "&nbsp;"};
    /* At the end of a line, [b] is a list's name. */
    bool is_heading = *text == '[' && strnlen(text, 3) == 3 && text[2] == ']' && strchr("\r\n", text[3]);
    for (size_t i = 0; !is_heading && strchr("[<&", *text) && i < sizeof tags / sizeof *tags; i++) {
        if (strncasecmp(text, tags[i], strlen(tags[i])) == 0) {
            return strlen(tags[i]);
        }
    }
    if (strncmp(text, "\x1B[", 2) == 0) {
        size_t length = 2 + strspn(text + 2, DIGITS ";");
        return text[length] == 'm' ? length + 1 : 0;
    }
    size_t sign = *text == '&' ? 1 : strncmp(text, "§", strlen("§")) == 0 ? strlen("§") : 0;
    return sign > 0 && text[sign] && strchr(DIGITS "abcdefklmnor", text[sign]) ? sign + 1 : 0;
}

static void blank_block_comments(char *text) {
    char *end = NULL;
    for (char *at = strstr(text, "/*"); at && (end = strstr(at + 2, "*/")); at = strstr(at, "/*")) {
        for (; at < end + 2; at++) {
            *at = *at == '\n' ? '\n' : ' ';
        }
    }
}

bool nkb_clean_text(const void *bytes, size_t size, nkb_buffer *text) {
    nkb_buffer decoded = {0};
    (void)nkb_decode(bytes, size, &decoded);
    nkb_buffer_add(text, "");
    const char *at = nkb_buffer_text(&decoded);
    const char *end = at + decoded.length;
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t length = 0;
         *at && (length = utf8proc_iterate((const utf8proc_uint8_t *)at, end - at, &character)) > 0;) {
        size_t markup = markup_length(at);
        at += markup > 0 ? markup : (size_t)length;
        if (markup > 0) {
            nkb_buffer_add(text, at[-1] == ';' ? " " : "");
            continue;
        }
        utf8proc_int32_t plain = character == '\r' && *at == '\n' ? 0 : plain_form_of(character);
        utf8proc_uint8_t encoded[4];
        nkb_buffer_append(text, (const char *)encoded, plain ? (size_t)utf8proc_encode_char(plain, encoded) : 0);
    }
    bool is_text = at == end;
    text->failed |= decoded.failed;
    nkb_buffer_free(&decoded);
    if (!text->failed) {
        blank_block_comments(text->data);
    }
    return is_text && !text->failed;
}

char *nkb_cut_comment(char *line) {
    for (char *at = line; *at; at++) {
        bool is_address = at > line && at[-1] == ':';
        if (*at == '#' || (at[0] == '/' && at[1] == '/' && !is_address)) {
            *at = '\0';
            return at + 1;
        }
    }
    return NULL;
}

const char *nkb_skip_line_prefix(const char *line) {
    line += strspn(line, " ");
    if (line[0] == '[' && nkb_is_digit(line[1]) && strchr(line, ']')) {
        return strchr(line, ']') + 1;
    }
    const char *after = line + strspn(line, DIGITS);
    return after > line && (*after == '.' || *after == ')') && after[1] == ' ' ? after + 1 : line;
}

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || character & 0x80;
}

static bool starts_number(const char *text) {
    text += *text == '-' || *text == '+';
    return nkb_is_digit(text[*text == '.']);
}

nkb_token nkb_next_token(const char *text) {
    while (*text && !is_letter(*text) && !starts_number(text) && *text != ':' && *text != '=') {
        text++;
    }
    if (!*text || *text == ':' || *text == '=') {
        size_t length = *text ? strspn(text, ":=") : 0;
        return (nkb_token){*text ? NKB_TOKEN_SEPARATOR : NKB_TOKEN_END, {text, length}, text + length};
    }
    bool is_number = starts_number(text);
    const char *end = text + 1;
    while (is_letter(*end) || nkb_is_digit(*end) || (*end && strchr(is_number ? ".-+%" : ".-_'", *end)) ||
           (is_number && *end && strchr(",/_'", *end) && nkb_is_digit(end[1]))) {
        end++;
    }
    /* A sentence's full stop is no part of it. */
    const char *last = end;
    while (last[-1] == '.' || (!is_number && strchr("-_'", last[-1]))) {
        last--;
    }
    return (nkb_token){is_number ? NKB_TOKEN_NUMBER : NKB_TOKEN_WORDS, {text, (size_t)(last - text)}, end};
}

nkb_token nkb_next_phrase(const char *text) {
    nkb_token phrase = nkb_next_token(text);
    for (nkb_token word = phrase; word.kind == NKB_TOKEN_WORDS; word = nkb_next_token(word.end)) {
        phrase.label.length = (size_t)(word.label.text - phrase.label.text) + word.label.length;
        phrase.end = word.end;
    }
    return phrase;
}
